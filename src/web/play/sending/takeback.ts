import type { Game } from "flipdrop/client";
import { mySeats } from "../../seats.ts";
import { PASS } from "../../words.ts";
import type { Followed } from "../use-game.ts";
import { turnOf } from "./outbox.ts";

/** @returns Whether this browser has made a move that no random event has followed. */
export function hasMoveToTakeBack(game: Game, { history, openingPlies }: Followed): boolean {
  if (turnOf(game).inFlight) return true;
  const moves = history.slice(openingPlies + 1).flatMap(({ lastMove }) => lastMove ?? []);
  const own = moves.findLastIndex(
    ({ seat, move }) => move !== PASS && mySeats(game).includes(seat),
  );
  return own >= 0 && moves.slice(own).every(({ announcements }) => announcements.length === 0);
}
