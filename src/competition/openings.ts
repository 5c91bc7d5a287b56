// Openings that keep two deterministic players from playing one game again and again.
import { positionKey } from "../engine/board-text.ts";
import { type OpeningText, openingText } from "../engine/opening.ts";
import { pick, type Random } from "../engine/random.ts";
import { type OrRefusal, Refusal } from "../engine/refusal.ts";
import type { Move, Position, Rules } from "../engine/rules.ts";
import { advantageOf } from "../search/registry.ts";
import type { Analysis } from "../search/searcher.ts";

/** An opening is even if neither side has more advantage than this: two and a half discs in Othello. */
export const EVEN_ADVANTAGE = 0.2;
/** Most candidates are plainly uneven, and a glance shows it. */
const GLANCE_MS = 8;
const MAX_CANDIDATES_EACH = 50;
/** When this many in a row are known already or over, there are no more to find. */
const MAX_DUDS = 200;
/** Far fewer, so that a length which passes does not fail when openings are drawn. */
const LENGTH_TRIALS = 20;

/** From more games than one with each side, two deterministic players would repeat themselves. */
const MAX_GAMES_WITHOUT_OPENINGS = 2;
const USUAL_OPENING_PLIES = 6;
export const MAX_OPENING_PLIES = 20;
/** The most that a tournament draws, or takes as a list. */
export const MAX_OPENINGS = 500;

/** Openings as they are asked for: a list of moves each, or random ones of a length. */
export type WantedOpenings = readonly string[] | { readonly plies: number };

type Evaluation = Pick<Analysis, "score" | "exact">;

/** @returns The openings of a contest that names none. */
export function usualOpenings(gamesPerPairing: number): WantedOpenings {
  return gamesPerPairing > MAX_GAMES_WITHOUT_OPENINGS ? { plies: USUAL_OPENING_PLIES } : [];
}

/** How many openings to draw, and how to judge them. */
export interface OpeningDraw {
  readonly plies: number;
  readonly count: number;
  /** How long to search a candidate that has passed the glance. */
  readonly confirmMs: number;
  readonly random: Random;
  analyse(position: Position, timeMs: number): Promise<Evaluation>;
  /** True ends the draw with what it has, if that is anything. */
  isOverdue(): boolean;
  /** The positions that earlier draws have tried, which this one skips and adds to. */
  readonly seen?: Set<string>;
}

/**
 * Draws random openings that lead to different positions, each of which the engine finds near even.
 * @returns Up to `count`. If none is even, as on a small board that is solved, the one that is nearest.
 */
export async function drawOpenings(
  rules: Rules,
  draw: OpeningDraw,
): Promise<OrRefusal<OpeningText[]>> {
  const { plies, count, confirmMs, random, analyse, seen = new Set<string>() } = draw;
  const mostSeen = seen.size + count * MAX_CANDIDATES_EACH;
  const even: OpeningText[] = [];
  let nearest: { opening: OpeningText; score: number } | undefined;
  const isEven = ({ score }: Evaluation): boolean =>
    Math.abs(advantageOf(rules, score)) <= EVEN_ADVANTAGE;

  for (let duds = 0; even.length < count && duds < MAX_DUDS && seen.size < mostSeen; ) {
    if (nearest && draw.isOverdue()) break;
    const { moves, end } = playAtRandom(rules, plies, random);
    const key = positionKey(end);
    duds = end.result || seen.has(key) ? duds + 1 : 0;
    if (duds > 0) continue;
    seen.add(key);
    let found = await analyse(end, GLANCE_MS);
    if (isEven(found) && !found.exact) found = await analyse(end, confirmMs);
    const opening = openingText(rules, rules.start, moves, end);
    const score = Math.abs(found.score);
    if (isEven(found)) even.push(opening);
    if (!nearest || score < nearest.score) nearest = { opening, score };
  }
  if (even.length > 0) return even;
  return nearest ? [nearest.opening] : tooLong(plies);
}

/** @returns Why no opening of that length can be drawn, if random games never outlast it. */
export function refuseOpeningLength(rules: Rules, plies: number, random: Random): Refusal | null {
  for (let duds = 0; duds < LENGTH_TRIALS; duds++)
    if (!playAtRandom(rules, plies, random).end.result) return null;
  return tooLong(plies);
}

function tooLong(plies: number): Refusal {
  return new Refusal(
    "invalid_rules",
    `Under these rules a game is over within ${plies} plies. Ask for fewer.`,
  );
}

function playAtRandom(
  rules: Rules,
  plies: number,
  random: Random,
): { moves: Move[]; end: Position } {
  const moves: Move[] = [];
  let end = rules.start;
  while (moves.length < plies && !end.result) {
    moves.push(pick(rules.legalMoves(end), random));
    end = rules.play(end, moves.at(-1) as Move).position;
  }
  return { moves, end };
}
