// The rule flags of all games together, for any command that takes rules.
import { InvalidArgumentError, Option } from "commander";
import { GAMES, type RuleFlags } from "../games.ts";

/** Creates every game's rule flags, each with the game's title before its description, and `--rules`. */
export function allRuleOptions(): Option[] {
  const ofGames = Object.values(GAMES).flatMap((game) => {
    const options = game.ruleOptions();
    for (const option of options) option.description = `${game.title}: ${option.description}`;
    return options;
  });
  return [
    ...ofGames,
    new Option("--rules <json>", "any rules, as the API takes them").argParser(jsonObject),
  ];
}

/**
 * Maps rule flags to the API's `rules`. The flags of every game are included, so that the server
 * refuses one that belongs to another game.
 */
export function rulesFromFlags(values: RuleFlags): object {
  return Object.assign({}, ...Object.values(GAMES).map((game) => game.toRules(values)));
}

/**
 * Finds the flag that set a field of `rules`.
 * @param field - Its path within `rules`, such as `win.0.length`.
 */
export function flagForRule(field: string, values: RuleFlags): string | undefined {
  return Object.values(GAMES)
    .map((game) => game.flagFor(field, values))
    .find((flag) => flag !== undefined);
}

function jsonObject(text: string): object {
  try {
    const value: unknown = JSON.parse(text);
    if (value instanceof Object && !Array.isArray(value)) return value;
  } catch {
    // Invalid JSON gets the same message as any other value.
  }
  throw new InvalidArgumentError('Give a JSON object, such as {"size":6}.');
}
