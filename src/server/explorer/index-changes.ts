import { DRAW, type IndexedGame, movesOf, TEXT_FIELDS, yearOf } from "./indexed-game.ts";
import { OPENINGS } from "./positions.ts";
import { hashOf } from "./texts.ts";

/** One game in one audience. */
export interface Place {
  readonly audience: number;
  readonly gameId: string;
}

/** A row of the table `IndexedGame`. */
export interface GameRow extends Place, IndexedGame<number> {
  readonly year: number;
}

/** What to add to a row of `SearchText`. */
interface TextChange {
  readonly field: string;
  readonly hash: number;
  text: string;
  games: number;
}

/** What to add to a row of `OpeningStep`. */
interface StepChange {
  readonly audience: number;
  readonly position: number;
  readonly line: string;
  readonly move: number;
  readonly previous: number | undefined;
  readonly previousMove: number | undefined;
  games: number;
  firstWins: number;
  secondWins: number;
  draws: number;
}

const NO_GAMES = { games: 0, firstWins: 0, secondWins: 0, draws: 0 };

/** Adds up what a batch of games changes in the index, so that each row is written once. */
export class IndexChanges {
  readonly added: GameRow[] = [];
  readonly texts = new Map<string, TextChange>();
  readonly steps = new Map<string, StepChange>();

  /**
   * @param before - What the index holds at the places.
   * @param places - Each with what it is to hold instead, if anything.
   */
  constructor(
    readonly removed: readonly GameRow[],
    places: readonly (Place & { game?: IndexedGame | undefined })[],
  ) {
    for (const row of removed) this.#count(row, -1);
    for (const { game, ...place } of places) if (game) this.#add(place, game);
  }

  #add(place: Place, game: IndexedGame): void {
    const row = {
      ...place,
      ...game,
      year: yearOf(game.day),
      firstName: this.#hashOf("name", game.firstName),
      secondName: this.#hashOf("name", game.secondName),
      event: this.#hashOf("event", game.event),
      tag: this.#hashOf("event", game.tag),
    };
    this.added.push(row);
    this.#count(row, 1);
  }

  #hashOf(field: string, text: string | null): number | null {
    if (text === null) return null;
    const hash = hashOf(text);
    this.#textChange(field, hash).text = text;
    return hash;
  }

  #count(row: GameRow, games: 1 | -1): void {
    for (const [field, columns] of Object.entries(TEXT_FIELDS))
      for (const hash of columns.map((column) => row[column]))
        if (hash !== null) this.#textChange(field, hash).games += games;

    const { audience, kind, line: wholeLine, outcome } = row;
    const openings = OPENINGS.get(kind);
    if (wholeLine === null || !openings) return;
    const visits = openings.visitsOf(movesOf(wholeLine));
    for (const [ply, { hash, move }] of visits.entries()) {
      // A position at an odd ply is kept in the row of the next, if there is one. That halves the rows.
      if (ply % 2 === 1 && ply + 1 < visits.length) continue;
      const { hash: previous, move: previousMove } = visits[ply - 1] ?? {};
      const line = wholeLine.slice(0, ply);
      const key = `${audience} ${kind} ${line} ${move}`;
      const step = this.steps.get(key) ?? {
        audience,
        position: hash,
        line,
        move,
        previous,
        previousMove,
        ...NO_GAMES,
      };
      this.steps.set(key, step);
      step.games += games;
      if (outcome === 0) step.firstWins += games;
      if (outcome === 1) step.secondWins += games;
      if (outcome === DRAW) step.draws += games;
    }
  }

  /** A text that only loses games is stored already, so its change needs no `text`. */
  #textChange(field: string, hash: number): TextChange {
    const key = `${field} ${hash}`;
    const change = this.texts.get(key) ?? { field, hash, text: "", games: 0 };
    this.texts.set(key, change);
    return change;
  }
}
