import "./games-list.css";
import type { Game, GameList as Page, Query } from "flipdrop/client";
import type { ComponentChildren, VNode } from "preact";
import { client, isUnknownToken } from "../connection.ts";
import { hasUsableToken } from "../identity.ts";
import { playerRevision } from "../live/live.ts";
import { needsMe } from "../seats.ts";
import { GameThumbnail } from "../ui/board/thumbnail.tsx";
import { explain } from "../ui/requests/action.tsx";
import { type Loaded, useLoaded } from "../ui/requests/use-loaded.ts";
import { describeDate, describePlayers, describeSetup, describeStatus } from "../words.ts";

const REFRESH_MS = 5000;
const NO_GAMES: Page = { games: [], next: null };

/** @returns One page of one of the server's lists. A browser without a player has no games. */
export async function listGames(query: Query<"listGames">, signal: AbortSignal): Promise<Page> {
  if (query.scope === "mine" && !hasUsableToken()) return NO_GAMES;
  return client
    .listGames({ ...query, signal })
    .catch((error) => (isUnknownToken(error) ? NO_GAMES : Promise.reject(error)));
}

/**
 * @param revision - Any value whose change means that the list has changed.
 * @returns One page of one of the server's lists, kept fresh while it is in sight.
 */
export function useGameList(query: Query<"listGames">, revision?: unknown): Loaded<Page> {
  return useLoaded(`games ${JSON.stringify(query)}`, (signal) => listGames(query, signal), {
    refreshMs: REFRESH_MS,
    revisions: [revision, query.scope === "mine" && playerRevision.value],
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
    return <p class="muted">{value ? children : error ? explain(error) : "Loading…"}</p>;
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
      <small>{describeOrigin(game)}</small>
      <small class={needsMe(game) ? "due" : undefined}>{describeStatus(game)}</small>
    </a>
  );
}

/** A line is cut short on a phone, so it begins with when the game was played, as far as that is known. */
function describeOrigin(game: Game): ComponentChildren {
  const { imported, createdAt } = game;
  if (imported)
    return [
      imported.date ?? "No date",
      imported.event,
      describeSetup({ ...game, imported: undefined }),
    ]
      .filter(Boolean)
      .join(" · ");
  return (
    <>
      <time dateTime={createdAt}>{describeDate(createdAt)}</time> · {describeSetup(game)}
    </>
  );
}
