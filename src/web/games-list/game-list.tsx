import "./games-list.css";
import type { Game, GameList as Page, Query } from "flipdrop/client";
import type { ComponentChildren, VNode } from "preact";
import { client } from "../connection.ts";
import { isUnknownToken, needsMe, tokenFault } from "../identity.ts";
import { playerEvent } from "../live/live.ts";
import { GameThumbnail } from "../ui/thumbnail.tsx";
import { type Loaded, useLoaded } from "../ui/use-loaded.ts";
import { describeDate, describePlayers, describeSetup, describeStatus } from "../words.ts";

const REFRESH_MS = 5000;
const NO_GAMES: Page = { games: [], next: null };

/**
 * @param revision - Any value whose change means that the list has changed.
 * @returns One page of one of the server's lists, kept fresh while it is in sight.
 */
export function useGameList(query: Query<"listGames">, revision?: unknown): Loaded<Page> {
  const load = async (signal: AbortSignal): Promise<Page> =>
    query.scope === "mine" && (!client.token || tokenFault.value)
      ? NO_GAMES
      : client
          .listGames({ ...query, signal })
          .catch((error) => (isUnknownToken(error) ? NO_GAMES : Promise.reject(error)));
  return useLoaded(`games ${JSON.stringify(query)}`, load, {
    refreshMs: REFRESH_MS,
    revisions: [revision, query.scope === "mine" && playerEvent.value],
  });
}

interface GameListProps {
  readonly list: Pick<Loaded<Pick<Page, "games">>, "value" | "error">;
  /** Gives what stands beside a game. */
  readonly aside?: (game: Game) => ComponentChildren;
  /** What to say when there are none. */
  readonly children: string;
}

/** Games as links, each with its board, date and state. */
export function GameList({ list: { value, error }, aside, children }: GameListProps): VNode {
  if (!value?.games.length)
    return <p class="muted">{value ? children : (error?.message ?? "Loading…")}</p>;
  return (
    <ul class="games">
      {value.games.map((game) => (
        <li key={game.id}>
          <GameLink game={game} />
          {aside?.(game)}
        </li>
      ))}
    </ul>
  );
}

function GameLink({ game }: { game: Game }): VNode {
  return (
    <a class={game.kind} href={client.gameLink(game.id)}>
      <GameThumbnail game={game} />
      <b>{describePlayers(game)}</b>
      <small>
        <time dateTime={game.createdAt}>{describeDate(game.createdAt)}</time> ·{" "}
        {describeSetup(game)}
      </small>
      <small class={needsMe(game) ? "due" : undefined}>{describeStatus(game)}</small>
    </a>
  );
}
