// A game as a model reads it. Sides go by their letters, and a name appears once, in quotes.
import { isDeepStrictEqual } from "node:util";
import {
  type Flipdrop,
  formatClock,
  type Game,
  type KindDescription,
  type MoveRecord,
  type Player,
  type Result,
  type Seat,
} from "../../client/index.ts";
import { printable } from "../output/output.ts";
import type { OpenGame } from "../play/game-loop.ts";
import { type Drawing, readDrawing } from "./drawing.ts";

/** The words by which `move` makes or accepts each offer. */
export const OFFER_WORDS = { draw: "draw", takeback: "undo" } as const;

/** Format characters, with which a name could carry text that its reader sees and a person does not. */
const INVISIBLE = /\p{Cf}/gu;

/** @returns The standing offer, if it is the model's to accept or decline. */
export function offerToAnswer({ offer, you }: Game): Game["offer"] {
  return you?.seats.some((seat) => seat !== offer?.by) ? offer : null;
}

/** @returns The line that lists the moves which can be made. */
export function legalMovesLine(moves: readonly string[]): string {
  return `Legal moves: ${moves.join(" ") || "none"}`;
}

/**
 * @param kind - Tells which of the game's rules are unusual.
 * @returns The whole game: its id, players, rules, moves and board, and what comes next.
 */
export async function fullText(open: OpenGame, kind: KindDescription): Promise<string> {
  const { game } = open;
  const { drawing, moves } = await fetchParts(open);
  return [
    `${kind.title} game ${game.id}`,
    ...game.players.map(
      (player) => `${drawing.letter(player.seat)}: ${player.color}, ${who(player, game)}`,
    ),
    ...unusualRules(game, kind),
    ...(moves.length > 0 ? [`Moves: ${moves.map(({ move }) => move).join(" ")}`] : []),
    ...moves.slice(-1).map((move) => moveLine(move, drawing)),
    ...stateLines(open, drawing),
  ].join("\n");
}

/** @returns The moves after a ply, the board, and what comes next. */
export async function updateText(open: OpenGame, afterPly: number): Promise<string> {
  const { drawing, moves } = await fetchParts(open);
  const news = moves.slice(afterPly).map((move) => moveLine(move, drawing));
  return [...news, ...stateLines(open, drawing)].join("\n");
}

/** @returns One line about a game, for a list. */
export function summaryLine(game: Game): string {
  const players = game.players.map((player) => `${player.color} ${who(player, game)}`);
  const color = (seat: Seat): string => game.players[seat].color;
  const wait = game.you?.seats.length
    ? "waiting for a player"
    : "a challenge to you, for join_game";
  const turn = game.turn === null ? wait : `${color(game.turn)} to move`;
  const state = game.result ? ending(game.result, color) : turn;
  return `${game.id} ${game.kind}: ${players.join(" against ")}; ply ${game.ply}, ${state}`;
}

/** The game may go on meanwhile, so both parts are held to the version in hand. */
async function fetchParts({
  client,
  game,
}: OpenGame): Promise<{ drawing: Drawing; moves: MoveRecord[] }> {
  const [ascii, moves] = await Promise.all([
    client.getBoard(game.id, { version: game.version }),
    client.listMoves(game.id),
  ]);
  return { drawing: readDrawing(ascii), moves: moves.slice(0, game.ply) };
}

function who({ seat, control, level, joined, name, username }: Player, { you }: Game): string {
  if (you?.seats.includes(seat)) return "you";
  if (control === "bot") return `bot level ${level}`;
  if (!joined) return "not joined";
  const quoted = JSON.stringify(printable(name).replace(INVISIBLE, ""));
  return username ? `@${username}` : `a player named ${quoted}`;
}

function unusualRules(game: Game, kind: KindDescription): string[] {
  const usual = new Map<string, unknown>(Object.entries(kind.rules));
  const changed = Object.entries(game.rules).filter(
    ([name, value]) => !isDeepStrictEqual(value, usual.get(name)),
  );
  return changed.length > 0 ? [`Rules: ${JSON.stringify(Object.fromEntries(changed))}`] : [];
}

function moveLine({ seat, move, happenings = [] }: MoveRecord, { letter }: Drawing): string {
  const played = `${letter(seat)} ${move === "pass" ? "passed" : `played ${move}`}.`;
  return [played, ...happenings.map(({ announcement }) => announcement)].join(" ");
}

function stateLines({ client, game }: OpenGame, drawing: Drawing): string[] {
  const { grid, letter } = drawing;
  const { score } = game;
  return [
    ...grid,
    ...(score ? [`Discs: ${letter(0)} ${score[0]}, ${letter(1)} ${score[1]}`] : []),
    ...clockLines(client, game, drawing),
    ...offerLines(game, drawing),
    ...nextLines(game, drawing),
  ];
}

function clockLines({ clock }: Flipdrop, game: Game, { letter }: Drawing): string[] {
  if (!game.clock || game.result) return [];
  const times = game.players.map(
    ({ seat }) => `${letter(seat)} ${formatClock(clock.timeLeftMs(game, seat) ?? 0)}`,
  );
  const firstMoveMs = clock.firstMoveLeftMs(game);
  const limit = firstMoveMs === null ? "" : `; first move within ${formatClock(firstMoveMs)}`;
  return [`Clock: ${times.join(", ")}${limit}`];
}

function offerLines(game: Game, { letter }: Drawing): string[] {
  const { offer } = game;
  if (!offer) return [];
  const advice = offerToAnswer(game)
    ? ` Move "${OFFER_WORDS[offer.type]}" to agree, or "decline".`
    : "";
  return [`${letter(offer.by)} asks for a ${offer.type}.${advice}`];
}

function nextLines({ result, turn, legalMoves, you }: Game, { letter }: Drawing): string[] {
  const seats = you?.seats ?? [];
  const side = (seat: Seat): string => letter(seat) + (seats.includes(seat) ? " (you)" : "");
  if (result) return [`Game over: ${ending(result, side)}.`];
  if (turn === null) return ["Waiting for a player to join. Call show_game with wait."];
  const isOpponents = seats.length > 0 && !seats.includes(turn);
  if (isOpponents) return [`${side(turn)} to move. Call show_game with wait.`];
  return [`${side(turn)} to move.`, legalMovesLine(legalMoves)];
}

function ending({ winner, reason }: Result, side: (seat: Seat) => string): string {
  if (reason === "aborted") return "called off";
  return winner === null ? `a draw (${reason})` : `${side(winner)} won by ${reason}`;
}
