// What a file of positions gives to the command that reads it.
import type { Refusal } from "../../engine/refusal.ts";
import type { ListOptions } from "../../formats/lines/positions.ts";
import { UserError } from "../../user-error.ts";

/** One position or opening. */
export interface Entry {
  /** Where it begins, from 1. In a binary file it is the game's number. */
  readonly line: number;
  /** Its line. A game of another format is rewritten as one. */
  readonly text: string;
  /** Set if it is already known to be bad. */
  readonly error?: string;
}

/** Entries that follow each other, and how to read them. */
export interface Part {
  readonly entries: readonly Entry[];
  readonly options: ListOptions;
}

/** A file has a column 0, and the user has not said how it counts. The command adds what to do. */
export class CountsFromZero extends UserError {
  readonly line: number;

  constructor({ facts: { line = 1 } }: Refusal) {
    super(`Line ${line} has a column 0, so the columns seem to count from 0.`);
    this.line = line;
  }
}
