import { Argument } from "commander";
import { GAMES } from "../games.ts";

/** Creates the argument that names a kind of game, in either case. */
export function kindArgument(): Argument {
  const argument = new Argument("<game>").choices(Object.keys(GAMES));
  const check = argument.parseArg as (text: string, previous: unknown) => string;
  return argument.argParser((text, previous) => check(text.toLowerCase(), previous));
}
