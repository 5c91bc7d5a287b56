// What waits for this browser's player, kept fresh on every screen by the player's stream.
import { signal } from "@preact/signals";
import { type Game, seatName } from "flipdrop/client";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { client } from "../connection.ts";
import { playerRevision } from "../live/live.ts";
import { route, titleCount } from "../route.ts";
import { isAsked, mySeats, offerToMe } from "../seats.ts";
import { useLoaded } from "../ui/requests/use-loaded.ts";
import { describeStatus } from "../words.ts";
import { listGames } from "./game-list.tsx";

const PAGE_SIZE = 100;
/** For each page that has to be read. */
const REFRESH_MS = 5000;

/** The games in which somebody waits for this browser to join, move or answer, the most pressing first. */
export const dueGames = signal<readonly Game[]>([]);

/** A link to the most pressing of them, other than the one on the screen. It covers and moves nothing. */
export function DueLink(): VNode {
  const shownId = route.value.get("game");
  const [pages, setPages] = useState(1);
  const { value } = useLoaded("due games", readDue, {
    refreshMs: REFRESH_MS * pages,
    revisions: [shownId, playerRevision.value],
  });
  const others = value?.games.filter((game) => game.id !== shownId) ?? [];
  useEffect(() => {
    dueGames.value = value?.games ?? [];
    titleCount.value = others.length;
    setPages(value?.pages ?? pages);
  }, [value, shownId]);
  return (
    <div class="due-link" aria-live="polite">
      {others[0] && <a href={client.gameLink(others[0].id)}>{describeDue(others[0])}</a>}
    </div>
  );
}

/** The list has the newest first and challenges last, so all of it is read. */
async function readDue(signal: AbortSignal): Promise<{ games: Game[]; pages: number }> {
  const games: Game[] = [];
  let cursor: string | undefined;
  let pages = 0;
  do {
    const page = await listGames({ scope: "mine", turn: "mine", limit: PAGE_SIZE, cursor }, signal);
    // A game at one device is always somebody's turn, and keeps nobody waiting.
    games.push(...page.games.filter((game) => mySeats(game).length < 2));
    cursor = page.next ?? undefined;
    pages++;
  } while (cursor);
  games.sort((a, b) => rankOf(a) - rankOf(b) || a.updatedAt.localeCompare(b.updatedAt));
  return { games, pages };
}

/** A tournament's game holds up a whole round, and a bot does not mind waiting. */
function rankOf({ tournament, players }: Game): number {
  if (tournament) return 0;
  return players.some(({ control }) => control === "bot") ? 2 : 1;
}

function describeDue(game: Game): string {
  if (isAsked(game) || offerToMe(game)) return describeStatus(game);
  return `${seatName(game, game.turn === 0 ? 1 : 0)} waits for you`;
}
