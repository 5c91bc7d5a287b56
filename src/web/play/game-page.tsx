import "./play.css";
import type { VNode } from "preact";
import { NotLoaded } from "../ui/not-loaded.tsx";
import { GameScreen } from "./game-screen.tsx";
import { useGame } from "./use-game.ts";

/** One game, for its players, for an invited guest and for spectators. */
export function GamePage({ id, code }: { id: string; code: string | null }): VNode {
  const { history, news, error } = useGame(id);
  const game = history.at(-1);
  if (!game) return <NotLoaded what="game" error={error} />;
  return <GameScreen game={game} history={history} news={news} code={code} />;
}
