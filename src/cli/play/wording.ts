// The terminal's messages about a game, in addition to the board's caption.
import {
  formatClock,
  type Game,
  type GameEvent,
  type Seat,
  type ServerClock,
  seatName,
} from "../../client/index.ts";
import { isMyTurn, offerToMe, type View } from "./view.ts";

/** After this long without a move, a player who waits is told that they need not. */
const LONG_WAIT_MS = 60_000;

const MOVE_WANTED = { square: "X and Y (or a square)", column: "column" } as const;

/**
 * @param view - A game that the player has just come to.
 * @returns Which side is theirs, and where to find help.
 */
export function greeting({ game, seats }: View): string {
  const own = game.players.filter(({ seat }) => seats.includes(seat));
  if (own.length === 0) {
    // A shell cuts a link that is not in quotes at its "&", and so drops the code.
    const isCodeMissing = game.players.some(
      ({ control, joined }) => control === "invite" && !joined,
    );
    const advice = isCodeMissing ? "To play, give the whole invite link, in quotes. " : "";
    return `You are watching. ${advice}Type quit to leave.`;
  }
  if (game.status === "waiting")
    return "Type abort to call the game off, or quit to come back to it later.";
  const side = own.length === 1 ? `You play ${own[0]?.color}. ` : "";
  return `${side}Type a move, or hint, undo, draw, resign, quit or help.`;
}

/**
 * @param view - An unfinished game.
 * @param waitedMs - How long ago the game last changed.
 * @param x - The first half of a square, if the player has given only that.
 * @returns What to show before the cursor.
 */
export function promptFor(view: View, clock: ServerClock, waitedMs: number, x?: string): string {
  const { game, unit, seats } = view;
  if (game.turn === null) return "(waiting) ";
  const mover = seatName(game, game.turn) + moversTime(game, game.turn, clock);
  const mayHaveLeft = waitedMs > LONG_WAIT_MS && !game.clock && seats.length > 0;
  if (!isMyTurn(view))
    return `(waiting for ${mover}${mayHaveLeft ? ", who may have left; quit saves the game" : ""}) `;
  if (game.legalMoves.includes("pass")) return `${mover}, type pass: `;
  return `${mover}, ${x === undefined ? MOVE_WANTED[unit] : `X is ${x}, and Y`}: `;
}

/**
 * @param view - A game that has just been drawn.
 * @returns Lines for below its board: the clocks, and how to answer an offer.
 */
export function footnotes(view: View): string[] {
  const { clock, players, result } = view.game;
  const times = players.map(
    ({ seat }) => `${seatName(view.game, seat)} ${formatClock(clock?.remainingMs[seat] ?? 0)}`,
  );
  return [
    ...(clock && !result ? [`Clock: ${times.join(", ")}`] : []),
    ...ratingLines(view.game),
    ...howToAnswer(view),
  ];
}

function ratingLines(game: Game): string[] {
  if (game.rated && game.result && game.ply < 2)
    return ["No rating changes: a game counts once both sides have moved."];
  const changes = game.players.flatMap(({ seat, rating, ratingChange: change, control }) =>
    rating === undefined || change === undefined || control === "bot"
      ? []
      : `${seatName(game, seat)} ${rating + change} (${change < 0 ? "" : "+"}${change})`,
  );
  return changes.length > 0 ? [`Ratings: ${changes.join(", ")}`] : [];
}

/**
 * Returns the lines to show for an event, and whether the board must be redrawn.
 * @param view - The game as it left it.
 */
export function describeEvent(event: GameEvent, view: View): { lines: string[]; redraw: boolean } {
  const who = event.seat === undefined ? "" : seatName(view.game, event.seat);
  switch (event.type) {
    case "joined":
      return {
        lines: [`${who} has joined.`, ...(view.seats.length > 0 ? [greeting(view)] : [])],
        redraw: true,
      };
    case "taken-back":
      return { lines: [`${who} takes a move back.`], redraw: true };
    case "offered":
      return { lines: [`${who} asks for a ${event.offer}.`, ...howToAnswer(view)], redraw: false };
    case "declined":
      return { lines: [`${who} declines the ${event.offer}.`], redraw: false };
    case "rematched":
      return { lines: ["Your opponent wants to play again."], redraw: false };
    default:
      return { lines: [], redraw: true };
  }
}

/**
 * Summarises a game in one line, for a menu.
 * @param title - The name of its kind.
 */
export function summary(game: Game, title: string): string {
  const seats = game.you?.seats ?? [];
  const names = game.players.map(
    ({ seat }) => seatName(game, seat) + (seats.length === 1 && seats[0] === seat ? " (you)" : ""),
  );
  const wait = seats.length === 0 ? "a challenge to you" : "waiting for a player";
  const progress = game.status === "waiting" ? wait : `at move ${game.ply + 1}`;
  const began = new Date(game.createdAt).toLocaleDateString(undefined, { dateStyle: "medium" });
  return `${title}, ${names.join(" against ")}, ${progress} (${began})`;
}

function howToAnswer(view: View): string[] {
  return offerToMe(view) ? ["Type accept or decline."] : [];
}

/** A first move is not charged to the clock, and has a limit of its own. */
function moversTime(game: Game, seat: Seat, clock: ServerClock): string {
  const leftMs = clock.timeLeftMs(game, seat);
  if (leftMs === null) return "";
  const firstMoveMs = clock.firstMoveLeftMs(game);
  const limit = firstMoveMs === null ? "" : `; first move within ${formatClock(firstMoveMs)}`;
  return ` [${formatClock(leftMs)}${limit}]`;
}
