// Names positions by a Zobrist hash that is the same under every symmetry. Hashes are stored, so how
// they are made may never change.
import type { Piece } from "../../engine/board.ts";
import type { GameKind } from "../../engine/game-kind.ts";
import { createRules, GAME_KINDS } from "../../engine/games.ts";
import { readOpening } from "../../engine/opening.ts";
import { assertAccepted, invalidField, type OrRefusal, Refusal } from "../../engine/refusal.ts";
import type { Move, Position, Rules } from "../../engine/rules.ts";
import { cellMapsOf } from "../../engine/symmetry.ts";
import { TERM_RANGE, termOf } from "./terms.ts";

/** The `move` of a game that ended at a position. */
export const NO_MOVE = 0;
const PASSING = 1;
const FIRST_CELL = 2;

/** A position that a game passed through. */
export interface Visit {
  readonly term: number;
  /** What was played there, as a number that equivalent moves share. */
  readonly move: number;
}

/** The openings of one kind of game, under its usual rules. */
export class OpeningPositions {
  readonly kind: GameKind;
  readonly rules: Rules;
  readonly maxPlies: number;
  /** For each symmetry, where it takes each cell. */
  readonly #cellMaps: readonly (readonly number[])[];
  /** For each seat, the key of its piece on each cell, and then the key of its turn. */
  readonly #keys: readonly (readonly number[])[];
  readonly #startHashes: readonly number[];

  constructor(kind: GameKind, maxPlies: number) {
    this.kind = kind;
    this.maxPlies = maxPlies;
    this.rules = assertAccepted(createRules(kind.kind));
    const { board } = this.rules.start;
    this.#cellMaps = cellMapsOf(board, kind.symmetry);
    this.#keys = [0, 1].map((seat) =>
      [...board.cells.keys(), "turn"].map((place) => termOf(`${kind.kind} ${seat} ${place}`)),
    );
    const hashes = this.#cellMaps.map(() => 0);
    this.#update(hashes, [], board.cells);
    this.#startHashes = hashes;
  }

  /**
   * @param text - Moves from the usual start, as they were typed.
   * @returns The moves with any passes and the position after them, or why they cannot be looked up.
   */
  read(text: string): OrRefusal<{ moves: Move[]; end: Position }> {
    const opening = readOpening(this.rules, { moves: text });
    if (opening instanceof Refusal) return opening;
    if (opening.plies.length <= this.maxPlies)
      return { moves: opening.plies.map(({ move }) => move), end: opening.end };
    return invalidField(
      "moves",
      `Positions of ${this.kind.title} are indexed up to ply ${this.maxPlies}, and this is ply ${opening.plies.length}.`,
    );
  }

  /**
   * @param moves - Legal moves and passes from the usual start.
   * @returns The position at each ply from 0, as far as the moves or `maxPlies` go.
   */
  visitsOf(moves: readonly Move[]): Visit[] {
    const hashes = [...this.#startHashes];
    const visits: Visit[] = [];
    let position = this.rules.start;
    for (let ply = 0; ply <= Math.min(moves.length, this.maxPlies); ply++) {
      const least = Math.min(...hashes);
      const term = (least + (this.#keys[position.turn]?.at(-1) as number)) % TERM_RANGE;
      const move = moves[ply];
      if (move === undefined) return [...visits, { term, move: NO_MOVE }];
      const { position: next, placed } = this.rules.replay(position, move);
      visits.push({
        term,
        move: placed === null ? PASSING : this.#numberOf(placed, hashes, least),
      });
      this.#update(hashes, position.board.cells, next.board.cells);
      position = next;
    }
    return visits;
  }

  /** A symmetrical position has several images with the least hash, and so equivalent cells. */
  #numberOf(cell: number, hashes: readonly number[], least: number): number {
    let lowest = Infinity;
    for (const [index, map] of this.#cellMaps.entries())
      if (hashes[index] === least) lowest = Math.min(lowest, map[cell] as number);
    return FIRST_CELL + lowest;
  }

  #update(hashes: number[], before: readonly Piece[], after: readonly Piece[]): void {
    for (let cell = 0; cell < after.length; cell++) {
      const old = before[cell] ?? null;
      const piece = after[cell] as Piece;
      if (piece === old) continue;
      for (let index = 0; index < hashes.length; index++) {
        const image = this.#cellMaps[index]?.[cell] as number;
        const sum = (hashes[index] as number) + this.#keyOf(piece, image) - this.#keyOf(old, image);
        hashes[index] = sum < 0 ? sum + TERM_RANGE : sum >= TERM_RANGE ? sum - TERM_RANGE : sum;
      }
    }
  }

  #keyOf(piece: Piece, cell: number): number {
    return piece === null ? 0 : (this.#keys[piece]?.[cell] as number);
  }
}

/** By the name of each kind of game that the explorer follows. */
export const OPENINGS: ReadonlyMap<string, OpeningPositions> = new Map(
  GAME_KINDS.flatMap((kind) =>
    kind.explorerPlies === undefined
      ? []
      : [[kind.kind, new OpeningPositions(kind, kind.explorerPlies)]],
  ),
);
