// Positions from plausible play, for test sets and training data.
import { positionKey } from "../engine/board-text.ts";
import { type Random, shuffled } from "../engine/random.ts";
import { type Move, mustPass, type Position, type Rules } from "../engine/rules.ts";
import { searcherFor } from "./registry.ts";
import { MIN_LEVEL, NO_LIMIT } from "./searcher.ts";

/** It sees a reply ahead, so that games last, and takes only microseconds. */
const PLAYING_LEVEL = 4;
/** The share of moves that the lowest level makes, so that there are mistakes to learn from. */
const CARELESS_SHARE = 0.1;
/** Positions of one game are alike, but a game for each would be slow. */
const POSITIONS_PER_GAME = 6;
/** After this many games in a row with no new position at a ply, that ply is given up. */
const MAX_DUDS = 1000;

/** The fewest and the most plies that a position may have. */
export interface PlyRange {
  readonly from: number;
  readonly to: number;
}

/** A position, and the moves that led to it. */
export interface Sample {
  readonly moves: readonly Move[];
  readonly position: Position;
}

/**
 * Takes positions from games of a bot against itself, equally many at each ply.
 * @param random - Decides everything, so a seeded one gives the same positions every time.
 * @returns Different positions in which the mover places a piece, until no new ones turn up.
 */
export function* samplePositions(
  rules: Rules,
  { from, to }: PlyRange,
  random: Random,
): Generator<Sample> {
  const seen = new Set<string>();
  const isNew = (position: Position): boolean => {
    const key = positionKey(position);
    return !mustPass({ rules, position }) && !seen.has(key) && Boolean(seen.add(key));
  };
  const plies = new Set(Array.from({ length: to - from + 1 }, (_, index) => from + index));
  while (plies.size > 0) {
    const wanted = shuffled([...plies], random).map((ply) => ({ ply, duds: 0 }));
    while (wanted.length > 0) {
      const targets = wanted.splice(0, POSITIONS_PER_GAME);
      const { moves, positions } = playGame(
        rules,
        Math.max(...targets.map(({ ply }) => ply)),
        random,
      );
      for (const { ply, duds } of targets) {
        const position = positions[ply];
        if (position && isNew(position)) yield { moves: moves.slice(0, ply), position };
        else if (duds < MAX_DUDS) wanted.push({ ply, duds: duds + 1 });
        else plies.delete(ply);
      }
    }
  }
}

/** @returns The game's unfinished positions by ply, up to `plies`. */
function playGame(
  rules: Rules,
  plies: number,
  random: Random,
): { moves: Move[]; positions: Position[] } {
  const searcher = searcherFor(rules);
  const moves: Move[] = [];
  const positions: Position[] = [];
  for (let position = rules.start; !position.result; ) {
    if (positions.push(position) > plies) break;
    const level = random() < CARELESS_SHARE ? MIN_LEVEL : PLAYING_LEVEL;
    const move = searcher.choose(position, level, NO_LIMIT, random);
    moves.push(move);
    position = rules.play(position, move).position;
    position = rules.roll?.(position, random).at(-1)?.position ?? position;
  }
  return { moves, positions };
}
