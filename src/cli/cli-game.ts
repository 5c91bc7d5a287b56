import type { Option } from "commander";

/**
 * What the commands know about one kind of game. It is loaded for `--help`, so an implementation
 * must not import the engine or zod.
 * @typeParam Values - The parsed values of its flags, by commander's name for each.
 */
export interface CliGame<Values extends object> {
  readonly title: string;
  /** Set if one of its file formats is spread over several files. */
  readonly companionFiles?: CompanionFiles;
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

/** Patterns for the names of files that are uploaded together. */
export interface CompanionFiles {
  /** Matches a file of games. */
  readonly main: RegExp;
  /** Matches the files in the same folder that are appended to it. */
  readonly companion: RegExp;
}
