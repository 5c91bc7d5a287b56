import type { Game, GameList as Page, Query } from "flipdrop/client";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { client, useOnline } from "../connection.ts";
import { isUnknownToken, mySeats } from "../identity.ts";
import { gameLink } from "../route.ts";
import { Thumbnail } from "../ui/thumbnail.tsx";
import { describeSetup, describeStatus } from "../words.ts";

const PAGE_SIZE = 5;
const REFRESH_MS = 5000;
const NO_GAMES: Page = { games: [], next: null };

interface GameListProps {
  readonly title: string;
  readonly query: Query<"listGames">;
  /** What to say when there are none. */
  readonly children: string;
}

/** One of the server's lists, a page at a time, kept fresh while it is in sight. */
export function GameList({ title, query, children }: GameListProps): VNode {
  const [cursors, setCursors] = useState<string[]>([]);
  const [page, setPage] = useState<Page>();
  const [error, setError] = useState<string>();
  const isOnline = useOnline();

  useEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    let timer: number | undefined;
    async function refresh(): Promise<void> {
      try {
        if (query.scope === "mine" && !client.token) setPage(NO_GAMES);
        else if (!document.hidden || !timer) {
          const cursor = cursors.at(-1);
          setPage(await client.listGames({ ...query, cursor, limit: PAGE_SIZE, signal }));
        }
        timer = setTimeout(refresh, REFRESH_MS);
      } catch (failure) {
        if (isUnknownToken(failure)) setPage(NO_GAMES);
        else if (!signal.aborted) setError((failure as Error).message);
      }
    }
    refresh();
    return () => {
      leaving.abort();
      clearTimeout(timer);
    };
  }, [cursors, isOnline]);

  const next = page?.next;
  return (
    <section class="card stack" aria-label={title}>
      <h2>{title}</h2>
      {page?.games.length ? (
        <ul class="games">
          {page.games.map((game) => (
            <GameEntry key={game.id} game={game} />
          ))}
        </ul>
      ) : (
        <p class="muted">{page ? children : (error ?? "Loading…")}</p>
      )}
      {(next || cursors.length > 0) && (
        <div class="spread">
          <button
            type="button"
            class="button"
            aria-disabled={cursors.length === 0}
            onClick={() => setCursors(cursors.slice(0, -1))}
          >
            Newer
          </button>
          <button
            type="button"
            class="button"
            aria-disabled={!next}
            onClick={() => next && !cursors.includes(next) && setCursors([...cursors, next])}
          >
            Older
          </button>
        </div>
      )}
    </section>
  );
}

function GameEntry({ game }: { game: Game }): VNode {
  const names = game.players.filter(({ joined }) => joined).map(({ name }) => name);
  const needsMe = mySeats(game).some((seat) => seat === game.turn);
  return (
    <li>
      <a class={game.kind} href={gameLink(game.id)}>
        <Thumbnail
          rows={game.board.cells.map((row) => row.map((seat) => seat ?? ".").join(""))}
          colors={game.players.map(({ color }) => color)}
        />
        <b>{names.join(" vs ") || "Two free seats"}</b>
        <small>{describeSetup(game)}</small>
        <small class={needsMe ? "due" : undefined}>{describeStatus(game)}</small>
      </a>
    </li>
  );
}
