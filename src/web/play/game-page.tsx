import "./play.css";
import type { VNode } from "preact";
import { NotLoaded } from "../ui/requests/not-loaded.tsx";
import { GameScreen } from "./game-screen.tsx";
import { useGame } from "./use-game.ts";

/** One game, for its players, for an invited guest and for spectators. */
export function GamePage({ id, code }: { id: string; code: string | null }): VNode {
  const followed = useGame(id);
  const game = followed.history.at(-1);
  if (!game) return <NotLoaded what="game" error={followed.error} />;
  return <GameScreen game={game} followed={followed} code={code} />;
}
