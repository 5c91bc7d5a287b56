import { Command, Option } from "commander";
import { GAMES } from "../games.ts";
import { clockOptions } from "../options/clock-options.ts";
import { parseNumber } from "../options/parse-number.ts";
import { allRuleOptions } from "../options/rule-flags.ts";
import { seekOptions } from "../options/seek-options.ts";
import { serverUrl } from "../options/server-options.ts";
import type { PlayOptions } from "./options.ts";

/** A seek chooses the opponent and the sides, and has the usual start. */
const NOT_WITH_SEEK = [
  "join",
  "bot",
  "invite",
  "challenge",
  "opponent",
  "opponentColor",
  "color",
  "seat",
  "moves",
];

/** `flipdrop play`. The code that plays is loaded only when it runs. */
export const playCommand = new Command("play")
  .description("play in this terminal")
  .argument("[game]", `${Object.keys(GAMES).join(" or ")}: starts at once, without questions`)
  .optionsGroup("Where:")
  .option(
    "--server <url>",
    "play on this server, not on one of your own (env: FLIPDROP)",
    serverUrl,
  )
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
  .addOption(new Option("--seat <seat>", "when you move").choices(["first", "second"]));
for (const option of seekOptions("play whoever seeks the same (needs --server)", NOT_WITH_SEEK))
  playCommand.addOption(option);
playCommand.optionsGroup("Clock:");
for (const option of clockOptions()) playCommand.addOption(option);
playCommand.optionsGroup("Rules:");
for (const option of allRuleOptions()) playCommand.addOption(option);

playCommand
  .option("--moves <moves>", "start after these moves, such as f5d6 or 4453")
  .action(async (game: string | undefined, options: PlayOptions) =>
    (await import("./run.ts")).run(game === undefined ? options : { ...options, game }),
  );
