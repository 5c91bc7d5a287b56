import type { Option } from "commander";

/**
 * What the commands know about one kind of game. It is loaded for `--help`, so an implementation
 * must not import the engine or zod.
 * @typeParam Values - The parsed values of its flags, by commander's name for each.
 */
export interface CliGame<Values extends object> {
  readonly title: string;
  /** Creates the flags that set its rules. */
  ruleOptions(): Option[];
  /** Maps those flags to the API's `rules`. A flag that was not given leaves its field undefined. */
  toRules(values: Values): object;
  /**
   * Finds the flag that set a field of `rules`.
   * @param field - Its path within `rules`, such as `win.0.length`.
   */
  flagFor(field: string, values: Values): string | undefined;
}
