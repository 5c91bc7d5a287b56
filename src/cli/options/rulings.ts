import { Argument } from "commander";

/** What is typed for a ruling, with the winner that it names. */
export const RULINGS = { "0": 0, "1": 1, draw: null } as const;

/** Creates the argument that takes one of `RULINGS`. */
export function rulingArgument(): Argument {
  return new Argument("<winner>", "the seat that wins, or a draw").choices(Object.keys(RULINGS));
}
