import { Command, InvalidArgumentError, Option } from "commander";
import { GAMES } from "../games.ts";
import { DECIMAL, parseNumber } from "../parse-number.ts";
import { ruleOptions } from "../rule-flags.ts";
import { serverUrl } from "../server-options.ts";
import type { GameOptions, PlayOptions } from "./options.ts";

const SECONDS_PER_MINUTE = 60;

/** `flipdrop play`. The code that plays is loaded only when it runs. */
export const playCommand = new Command("play")
  .description("play in this terminal")
  .argument("[game]", `${Object.keys(GAMES).join(" or ")}: starts at once, without questions`)
  .optionsGroup("Where:")
  .option("--server <url>", "play on this server, not on one of your own", serverUrl)
  .option("--join <invitation>", "an invite link, or the id of a game to resume, join or watch")
  .optionsGroup("Players:")
  .option("--name <name>", "your name")
  .option("--color <color>", "your colour, where players pick: a CSS name or #rrggbb")
  .option("--opponent <name>", "the other player's name")
  .option("--opponent-color <color>", "the other player's colour")
  .option("--bot <level>", "play a bot of level 1 to 10", parseNumber)
  .addOption(new Option("--invite", "invite a friend (needs --server)").conflicts("bot"))
  .addOption(
    new Option("--challenge <username>", "challenge that player (needs --server)").conflicts([
      "bot",
      "invite",
    ]),
  )
  .option("--rated", "play for ratings, with the usual rules")
  .addOption(new Option("--seat <seat>", "when you move").choices(["first", "second"]))
  .optionsGroup("Clock:")
  .option("--clock <minutes+seconds>", "each side's time and its increment, such as 5+3", clock)
  .addOption(
    new Option("--per-move <seconds>", "time for every move")
      .argParser(parseNumber)
      .conflicts("clock"),
  )
  .optionsGroup("Rules:");

for (const option of ruleOptions()) playCommand.addOption(option);

playCommand
  .option("--rules <json>", "any rules, as the API takes them", jsonObject)
  .option("--moves <moves>", "start after these moves, such as f5d6 or 4453")
  .action(async (game: string | undefined, options: PlayOptions) =>
    (await import("./run.ts")).run(game === undefined ? options : { ...options, game }),
  );

function refuse(advice: string): never {
  throw new InvalidArgumentError(advice);
}

function clock(text: string): GameOptions["clock"] {
  const [minutes = "", increment = "0", ...rest] = text.split("+").map((part) => part.trim());
  if (!DECIMAL.test(minutes) || !DECIMAL.test(increment) || rest.length > 0) {
    refuse("Give minutes, and any seconds to add after each move, such as 5 or 5+3.");
  }
  return { initial: Number(minutes) * SECONDS_PER_MINUTE, increment: Number(increment) };
}

function jsonObject(text: string): object {
  try {
    const value: unknown = JSON.parse(text);
    if (value instanceof Object && !Array.isArray(value)) return value;
  } catch {
    // Invalid JSON gets the same message as any other value.
  }
  return refuse('Give a JSON object, such as {"size":6}.');
}
