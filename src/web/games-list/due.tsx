// What waits for this browser's player, kept fresh on every screen by the player's stream.
import { signal } from "@preact/signals";
import { type Game, seatName } from "flipdrop/client";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { client } from "../connection.ts";
import { route, titleCount } from "../route.ts";
import { isAsked, mySeats, offerToMe } from "../seats.ts";
import { describeStatus } from "../words.ts";
import { useGameList } from "./game-list.tsx";

const MAX_DUE = 10;

/** The games that need this browser to join, move or answer. */
export const dueGames = signal<readonly Game[]>([]);

/** A link to the most pressing of them, other than the one on the screen. It covers and moves nothing. */
export function DueLink(): VNode {
  const shownId = route.value.get("game");
  const games = useGameList({ scope: "mine", turn: "mine", limit: MAX_DUE }, shownId).value?.games;
  // A game at one device is always somebody's turn, and keeps nobody waiting.
  const others = games?.filter((game) => game.id !== shownId && mySeats(game).length < 2) ?? [];
  const first = others.find(({ tournament }) => tournament) ?? others.find(isAsked) ?? others[0];
  useEffect(() => {
    dueGames.value = games ?? [];
    titleCount.value = others.length;
  }, [games, shownId]);
  return (
    <div class="due-link" aria-live="polite">
      {first && <a href={client.gameLink(first.id)}>{describeDue(first)}</a>}
    </div>
  );
}

function describeDue(game: Game): string {
  if (isAsked(game) || offerToMe(game)) return describeStatus(game);
  return `${seatName(game, game.turn === 0 ? 1 : 0)} waits for you`;
}
