import "./play.css";
import { FlipdropError } from "flipdrop/client";
import type { VNode } from "preact";
import { HOME_LINK, useTitle } from "../route.ts";
import { GameScreen } from "./game-screen.tsx";
import { useGame } from "./use-game.ts";

/** One game, for its players, for an invited guest and for spectators. */
export function GamePage({ id, code }: { id: string; code: string | null }): VNode {
  const { history, news, error } = useGame(id);
  const game = history.at(-1);
  if (error) return <Missing error={error} />;
  if (!game) return <main aria-busy="true" />;
  return <GameScreen game={game} history={history} news={news} code={code} />;
}

function Missing({ error }: { error: Error | "missing" }): VNode {
  const isGone =
    error === "missing" || (error instanceof FlipdropError && error.code === "not_found");
  const title = isGone ? "No such game" : "The game did not load";
  useTitle(title);
  return (
    <main class="card stack missing">
      <h1>{title}</h1>
      <p class="muted">
        {isGone ? "It was cancelled or deleted, or the link is incomplete." : error.message}
      </p>
      <a class="button primary" href={HOME_LINK}>
        Start a new game
      </a>
    </main>
  );
}
