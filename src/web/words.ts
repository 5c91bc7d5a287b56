// Describes a game in sentences, for display and for screen readers.
import {
  FlipdropError,
  type Game,
  type Offer,
  type Result,
  type Seat,
  type Seek,
  seatName,
} from "flipdrop/client";
import { GAMES } from "./games.ts";
import { isAsked, isMe, mySeats, offerToMe } from "./seats.ts";
import { explain } from "./ui/requests/explain.ts";

export const PASS = "pass";

const SECONDS_PER_MINUTE = 60;

/** What a game and a seek have in common. Without `rules` it has the usual ones. */
interface Setup extends Pick<Game, "kind" | "rated" | "imported"> {
  readonly rules?: Game["rules"] | undefined;
  readonly clock: Seek["clock"] | null;
}

/** The endings that every game has. A game's view words its own. */
const COMMON_ENDINGS: Partial<Record<Result["reason"], string>> = {
  resignation: "by resignation",
  timeout: "on time",
  agreement: "by agreement",
  adjudication: "by a ruling",
};

/** Says what the game asks of this browser if anything, or else how it stands. */
export function describeStatus(game: Game): string {
  const offer = offerToMe(game);
  return offer ? describeOffer(game, offer) : describeTurn(game);
}

/** Says who asks for what. */
export function describeOffer(game: Game, { type, by }: Offer): string {
  return `${nameOf(game, by)} ${type === "draw" ? "offered a draw" : "asked to take back a move"}`;
}

/** Says who must move or join, or how the game ended. */
export function describeTurn(game: Game): string {
  const { result, ruling, turn } = game;
  if (ruling) return describeRuling(game, ruling);
  if (result) return describeResult(game, result);
  if (turn === null) return describeWait(game);
  if (game.legalMoves.includes(PASS)) return `${nameOf(game, turn)} must pass`;
  if (isYou(game, turn)) return "Your move";
  return `${nameOf(game, turn)} ${game.players[turn].level ? "is thinking" : "to move"}`;
}

/** Says how a game itself ended, if its tournament counts another result. */
export function describeOverruled(game: Game): string | undefined {
  const { result, ruling } = game;
  // A ruling that ends a game in play, and gives a score, corrects nothing.
  if (!result || !ruling || (result.reason === "adjudication" && result.winner === ruling.winner))
    return undefined;
  return `The organiser has corrected the result. It was: ${describeResult(game, result)}.`;
}

/** Describes the last move and what followed from it. */
export function describeLastMove(game: Game): string {
  if (!game.lastMove) return "No moves yet.";
  const { seat, move, flipped, announcements } = game.lastMove;
  const action = move === PASS ? "passed" : `played ${describeMove(game, move)}`;
  const effect = flipped?.length ? `, flipping ${flipped.length}` : "";
  return [`${nameOf(game, seat)} ${action}${effect}.`, ...announcements].join(" ");
}

/**
 * Returns the move as it is said aloud.
 * @param move - As the API spells it.
 */
export function describeMove({ kind }: Game, move: string): string {
  return move === PASS ? "a pass" : GAMES[kind].describeMove(move);
}

/** Describes a game's kind, unusual rules, clock and origin. */
export function describeSetup({ kind, rules, clock, rated, imported }: Setup): string {
  const view = GAMES[kind];
  return [
    view.title,
    ...(rules ? view.describeRules(rules) : []),
    clock && describeClock(clock),
    rated && "rated",
    imported && "imported",
    imported?.event,
    imported?.date,
  ]
    .filter(Boolean)
    .join(" · ");
}

/**
 * @param clock - A time control, in seconds.
 * @returns Such as "5 min + 3 s".
 */
export function describeClock(clock: {
  initial?: number;
  increment?: number;
  perMove?: number;
}): string {
  const { initial = 0, increment, perMove } = clock;
  if (perMove) return `${describeSeconds(perMove)} a move`;
  return describeSeconds(initial) + (increment ? ` + ${describeSeconds(increment)}` : "");
}

/** Returns the player's name, or "You" for the one seat that this browser plays. */
export function nameOf(game: Game, seat: Seat): string {
  return isYou(game, seat) ? "You" : seatName(game, seat);
}

/** Returns whether `seat` is the only seat that this browser plays. */
export function isYou(game: Game, seat: Seat): boolean {
  const seats = mySeats(game);
  return seats.length === 1 && seats[0] === seat;
}

/** Names those who sit in a game. */
export function describePlayers(game: Game): string {
  return (
    game.players.flatMap(({ joined, seat }) => (joined ? seatName(game, seat) : [])).join(" vs ") ||
    "Two free seats"
  );
}

/**
 * Says why something is not shown.
 * @param what - Such as `game`.
 * @param error - Without one it is still loading.
 */
export function describeNotLoaded(
  what: string,
  error: Error | "missing" | undefined,
): { title: string; detail?: string } {
  if (!error) return { title: "Loading" };
  if (error === "missing" || (error instanceof FlipdropError && error.code === "not_found"))
    return {
      title: `No such ${what}`,
      detail: "It may have been removed, or the link is incomplete.",
    };
  return { title: `The ${what} did not load`, detail: explain(error) };
}

/** @returns The day in the user's own way, or the time if it is today. */
export function describeDate(time: string): string {
  const date = new Date(time);
  const isToday = date.toDateString() === new Date().toDateString();
  return date.toLocaleString(undefined, isToday ? { timeStyle: "short" } : { dateStyle: "medium" });
}

/** @returns Such as "1 disc" or "18 discs". */
export function plural(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

function describeResult(game: Game, result: Result): string {
  const { winner, reason } = result;
  if (reason === "aborted") return describeAbort(game);
  return describeWin(
    game,
    winner,
    COMMON_ENDINGS[reason] ?? GAMES[game.kind].describeEnding(result),
  );
}

function describeRuling(game: Game, ruling: NonNullable<Game["ruling"]>): string {
  const score = GAMES[game.kind].describeEnding({ ...ruling, reason: "adjudication" });
  return describeWin(
    game,
    ruling.winner,
    `${ruling.score ? `${score} ` : ""}${COMMON_ENDINGS.adjudication}`,
  );
}

function describeWin(game: Game, winner: Seat | null, ending: string): string {
  const how = ending && ` ${ending}`;
  if (winner === null) return `Draw${how}`;
  return `${nameOf(game, winner)} ${isYou(game, winner) ? "win" : "wins"}${how}`;
}

function describeWait(game: Game): string {
  if (!isAsked(game)) return "Waiting for a player";
  const seated = game.players.find(({ joined }) => joined);
  if (!seated) return "A seat is kept for you";
  const host = seatName(game, seated.seat);
  return game.rematchOf ? `${host} wants a rematch` : `${host} challenges you`;
}

function describeAbort(game: Game): string {
  const { players, rematchOf, tournament, abortedBy } = game;
  if (tournament) return "Called off by its tournament";
  if (players.every(({ joined }) => joined)) return "Aborted: no first move in time";
  if (abortedBy === undefined)
    return rematchOf ? "The rematch is off" : "Called off before it began";
  const who = isMe(players[abortedBy]) ? "You" : seatName(game, abortedBy);
  if (!players.some(({ reserved }) => reserved)) return `${who} called the game off`;
  const verb = players[abortedBy].joined ? "withdrew" : "declined";
  return `${who} ${verb} the ${rematchOf ? "rematch" : "challenge"}`;
}

function describeSeconds(seconds: number): string {
  return seconds % SECONDS_PER_MINUTE ? `${seconds} s` : `${seconds / SECONDS_PER_MINUTE} min`;
}
