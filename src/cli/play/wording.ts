// The terminal's messages about a game, in addition to the board's caption.
import type { Game, GameEvent } from "../../client/index.ts";
import { isMyTurn, offerToMe, type View } from "./view.ts";

const MS_PER_SECOND = 1000;
const SECONDS_PER_MINUTE = 60;
const MINUTES_PER_HOUR = 60;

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
  const side = own.length === 1 ? `You play ${own[0]?.color}. ` : "";
  return `${side}Type a move, or hint, undo, draw, resign, quit or help.`;
}

/**
 * @param view - An unfinished game.
 * @param now - The time by the server's clock.
 * @param x - The first half of a square, if the player has given only that.
 * @returns What to show before the cursor.
 */
export function promptFor(view: View, now: number, x?: string): string {
  const { game, unit } = view;
  if (game.turn === null) return "(waiting) ";
  const deadline = game.clock?.deadline;
  const time = deadline ? ` [${duration(Date.parse(deadline) - now)}]` : "";
  const mover = game.players[game.turn].name + time;
  if (!isMyTurn(view)) return `(waiting for ${mover}) `;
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
    ({ name, seat }) => `${name} ${duration(clock?.remainingMs[seat] ?? 0)}`,
  );
  return [...(clock && !result ? [`Clock: ${times.join(", ")}`] : []), ...howToAnswer(view)];
}

/**
 * Returns the lines to show for an event, and whether the board must be redrawn.
 * @param view - The game as it left it.
 */
export function describeEvent(event: GameEvent, view: View): { lines: string[]; redraw: boolean } {
  const who = event.seat === undefined ? "" : view.game.players[event.seat].name;
  switch (event.type) {
    case "joined":
      return { lines: [`${who} has joined.`], redraw: true };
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
  const names = game.players.map(({ name, seat }) =>
    seats.length === 1 && seats[0] === seat ? `${name} (you)` : name,
  );
  const progress = game.status === "waiting" ? "waiting for a player" : `at move ${game.ply + 1}`;
  const began = new Date(game.createdAt).toLocaleDateString(undefined, { dateStyle: "medium" });
  return `${title}, ${names.join(" against ")}, ${progress} (${began})`;
}

function howToAnswer(view: View): string[] {
  return offerToMe(view) ? ["Type accept or decline."] : [];
}

function duration(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / MS_PER_SECOND));
  const minutes = Math.floor(seconds / SECONDS_PER_MINUTE);
  const hours = Math.floor(minutes / MINUTES_PER_HOUR);
  const twoDigits = (count: number): string => String(count).padStart(2, "0");
  const start = hours > 0 ? `${hours}:${twoDigits(minutes % MINUTES_PER_HOUR)}` : minutes;
  return `${start}:${twoDigits(seconds % SECONDS_PER_MINUTE)}`;
}
