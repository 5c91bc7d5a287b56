// Names positions by a Zobrist hash that is the same under every symmetry. The index stores the
// hashes, so a change here needs a rebuild.
import type { Piece } from "../../engine/board.ts";
import type { GameKind } from "../../engine/game-kind.ts";
import { createRules, GAME_KINDS } from "../../engine/games.ts";
import { readOpening } from "../../engine/opening.ts";
import { assertAccepted, invalidField, type OrRefusal, Refusal } from "../../engine/refusal.ts";
import type { Move, Position, Rules } from "../../engine/rules.ts";
import { cellMapsOf } from "../../engine/symmetry.ts";
import { HASH_RANGE, hashOf } from "./texts.ts";

/** The `move` of a game that ended at a position. */
const NO_MOVE = 0;
const PASSING = 1;
const FIRST_CELL = 2;

/** A position that a game passed through. */
interface Visit {
  readonly hash: number;
  /** What was played there, as a number that equivalent moves share. */
  readonly move: number;
}

/** Moves from the usual start, with any passes, and the position after them. */
interface Line {
  readonly moves: Move[];
  readonly end: Position;
}

/** A position to look up. */
export interface Target {
  readonly kind: string;
  readonly hash: number;
  readonly ply: number;
  /** The positions one move later, if the index keeps this one with them. */
  readonly keptWith: readonly number[];
}

/** The openings of one kind of game, under its usual rules. */
export class OpeningPositions {
  readonly rules: Rules;
  /** For each symmetry, where it takes each cell. */
  readonly #cellMaps: readonly (readonly number[])[];
  /** For each seat, the key of its piece on each cell, and then the key of its turn. */
  readonly #keys: readonly (readonly number[])[];
  readonly #startHashes: readonly number[];

  constructor(
    readonly kind: GameKind,
    readonly maxPlies: number,
  ) {
    this.rules = assertAccepted(createRules(kind.kind));
    const { board } = this.rules.start;
    this.#cellMaps = cellMapsOf(board, kind.symmetry);
    this.#keys = [0, 1].map((seat) =>
      [...board.cells.keys(), "turn"].map((place) => hashOf(`${kind.kind} ${seat} ${place}`)),
    );
    const hashes = this.#cellMaps.map(() => 0);
    this.#update(hashes, [], board.cells);
    this.#startHashes = hashes;
  }

  /**
   * @param text - Moves from the usual start, as they were typed.
   * @returns Their line, or why they cannot be looked up.
   */
  read(text: string): OrRefusal<Line> {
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
      const hash = (least + (this.#keys[position.turn]?.at(-1) as number)) % HASH_RANGE;
      const move = moves[ply];
      if (move === undefined) return [...visits, { hash, move: NO_MOVE }];
      const { position: next, placed } = this.rules.replay(position, move);
      visits.push({
        hash,
        move: placed === null ? PASSING : this.#numberOf(placed, hashes, least),
      });
      this.#update(hashes, position.board.cells, next.board.cells);
      position = next;
    }
    return visits;
  }

  /** @returns The position after `ply` of the moves, and what they play there. */
  visitAt(moves: readonly Move[], ply = moves.length): Visit {
    return this.visitsOf(moves.slice(0, ply + 1))[ply] as Visit;
  }

  /** @returns Where the index keeps the position at the end of a line. */
  targetOf({ moves, end }: Line): Target {
    const ply = moves.length;
    const next = ply % 2 === 1 && ply < this.maxPlies ? this.rules.legalMoves(end) : [];
    const keptWith = next.map((move) => this.visitAt([...moves, move]).hash);
    return { kind: this.kind.kind, hash: this.visitAt(moves).hash, ply, keptWith };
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
        hashes[index] = sum < 0 ? sum + HASH_RANGE : sum >= HASH_RANGE ? sum - HASH_RANGE : sum;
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
