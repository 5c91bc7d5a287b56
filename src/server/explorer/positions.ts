// Names positions by a Zobrist hash that is the same under every symmetry. The index stores the
// hashes, so a change here needs a rebuild.
import type { BySeat, Piece, Seat } from "../../engine/board.ts";
import type { Game } from "../../engine/game/game.ts";
import type { GameKind } from "../../engine/game-kind.ts";
import { createRules, GAME_KINDS } from "../../engine/games.ts";
import { readOpening } from "../../engine/opening.ts";
import { assertAccepted, invalidField, type OrRefusal, Refusal } from "../../engine/refusal.ts";
import type { Move, Position, Rules } from "../../engine/rules.ts";
import { cellMapsOf } from "../../engine/symmetry.ts";
import { HASH_RANGE, hashOf } from "./texts.ts";

/** The index numbers what was played at a position: nothing, a pass, or a piece on some cell. */
const NO_MOVE = 0;
const PASSING = 1;
const FIRST_CELL = 2;

/** A position that a game passed through. */
interface Visit {
  readonly hash: number;
  /** What was played there, as a number that equivalent moves share. */
  readonly move: number;
  /** The position after that move, if there was one. */
  readonly next?: Position;
}

/** A position to look up. */
export interface Target {
  readonly kind: string;
  readonly position: Position;
  readonly hash: number;
  readonly ply: number;
  /** At an odd ply, the hashes of the positions one move later, whose rows hold this one's games. */
  readonly keptWith: readonly number[];
}

/** The openings of one kind of game, under its usual rules. */
class OpeningPositions {
  readonly rules: Rules;
  /** For each symmetry, where it takes each cell. */
  readonly #cellMaps: readonly (readonly number[])[];
  /** The key of a piece, by its seat, its cell and the symmetry. */
  readonly #pieceKeys: BySeat<number[][]>;
  readonly #turnKeys: BySeat<number>;

  constructor(
    readonly kind: GameKind,
    readonly maxPlies: number,
  ) {
    this.rules = assertAccepted(createRules(kind.kind));
    const { board } = this.rules.start;
    this.#cellMaps = cellMapsOf(board, this.rules.symmetry);
    const keysOf = (seat: Seat): number[][] =>
      board.cells.map((_, cell) =>
        this.#cellMaps.map((map) => hashOf(`${kind.kind} ${seat} ${map[cell]}`)),
      );
    this.#pieceKeys = [keysOf(0), keysOf(1)];
    this.#turnKeys = [hashOf(`${kind.kind} 0 turn`), hashOf(`${kind.kind} 1 turn`)];
  }

  /**
   * @param moves - From the usual start, as they were typed.
   * @returns The position after them, or why it cannot be looked up.
   */
  read(moves: string): OrRefusal<Target> {
    const opening = readOpening(this.rules, { moves });
    if (opening instanceof Refusal) return opening;
    const ply = opening.plies.length;
    if (ply > this.maxPlies) {
      const limit = `Positions of ${this.kind.title} are indexed up to ply ${this.maxPlies}`;
      return invalidField("moves", `${limit}, and this is ply ${ply}.`);
    }
    const position = opening.end;
    const legal = ply % 2 === 1 && ply < this.maxPlies ? this.rules.legalMoves(position) : [];
    const keptWith = legal.map(
      (move) => this.#visit(this.rules.replay(position, move).position).hash,
    );
    return { kind: this.kind.kind, position, hash: this.#visit(position).hash, ply, keptWith };
  }

  /**
   * @param moves - Legal moves and passes from the usual start.
   * @returns The position at each ply from 0, as far as the moves or `maxPlies` go.
   */
  visitsOf(moves: readonly Move[]): Visit[] {
    const visits: Visit[] = [];
    let position: Position | undefined = this.rules.start;
    const hashes = this.#hashesOf(position);
    while (position && visits.length <= this.maxPlies) {
      const visit = this.#visit(position, moves[visits.length], hashes);
      visits.push(visit);
      if (visit.next) this.#update(hashes, position.board.cells, visit.next.board.cells);
      position = visit.next;
    }
    return visits;
  }

  /** @returns What was played at that ply of a game from the usual start, by its number in the index. */
  moveAt({ line }: Game, ply: number): number {
    let position = this.rules.start;
    for (const { move } of line.slice(0, ply))
      position = this.rules.replay(position, move).position;
    return this.#visit(position, line[ply]?.move).move;
  }

  /** @returns The legal moves as they are written, grouped by their number in the index. */
  spellingsAt(position: Position): Map<number, string[]> {
    const spellings = new Map<number, string[]>();
    const hashes = this.#hashesOf(position);
    for (const move of this.rules.legalMoves(position)) {
      const number = this.#visit(position, move, hashes).move;
      spellings.set(number, [...(spellings.get(number) ?? []), this.rules.notation.spell(move)]);
    }
    return spellings;
  }

  /** Of a board's images under the symmetries, the one with the least hash stands for all. */
  #visit(position: Position, move?: Move, hashes = this.#hashesOf(position)): Visit {
    const least = Math.min(...hashes);
    const hash = (least + this.#turnKeys[position.turn]) % HASH_RANGE;
    if (move === undefined) return { hash, move: NO_MOVE };
    const { position: next, placed } = this.rules.replay(position, move);
    if (placed === null) return { hash, move: PASSING, next };
    // A symmetrical board has several such images. The cells that the move has in them are equivalent.
    const maps = this.#cellMaps.filter((_, index) => hashes[index] === least);
    return { hash, move: FIRST_CELL + Math.min(...maps.map((map) => map[placed] ?? placed)), next };
  }

  /** @returns For each symmetry, the sum of the keys of all pieces. */
  #hashesOf({ board }: Position): number[] {
    const hashes = this.#cellMaps.map(() => 0);
    this.#update(hashes, [], board.cells);
    return hashes;
  }

  /** Turns one board's hashes into another's. Only the cells that differ are hashed. */
  #update(hashes: number[], before: readonly Piece[], after: readonly Piece[]): void {
    for (let cell = 0; cell < after.length; cell++) {
      const old = before[cell] ?? null;
      const piece = after[cell] ?? null;
      if (piece === old) continue;
      for (let index = 0; index < hashes.length; index++) {
        const change = this.#keyOf(piece, cell, index) - this.#keyOf(old, cell, index);
        const sum = (hashes[index] ?? 0) + change;
        hashes[index] = sum - Math.floor(sum / HASH_RANGE) * HASH_RANGE;
      }
    }
  }

  #keyOf(piece: Piece, cell: number, symmetry: number): number {
    return piece === null ? 0 : (this.#pieceKeys[piece][cell]?.[symmetry] ?? 0);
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
