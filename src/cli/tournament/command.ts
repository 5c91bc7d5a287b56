import { Argument, Command, Option } from "commander";
import { clockOptions } from "../options/clock-options.ts";
import { kindArgument } from "../options/kind-argument.ts";
import { parseNumber } from "../options/parse-number.ts";
import { allRuleOptions } from "../options/rule-flags.ts";
import { rulingArgument } from "../options/rulings.ts";
import { withToken } from "../options/server-options.ts";

const run = (): Promise<typeof import("./run.ts")> => import("./run.ts");
const create = (): Promise<typeof import("./create.ts")> => import("./create.ts");

/** `flipdrop tournament`. Its code is loaded only when it runs. */
export const tournamentCommand = new Command("tournament").description(
  "run a tournament, for bots or people",
);

const subcommand = (usage: string, description: string): Command =>
  withToken(tournamentCommand.command(usage)).description(description);

const tournamentArgument = (): Argument =>
  new Argument("[tournament]", "its id or link; by default your latest");
/** Takes a tournament, and without one means the user's latest. */
const onOne = (name: string, description: string): Command =>
  subcommand(name, description).addArgument(tournamentArgument());

const creating = subcommand("create", "create one, and print the link and code for entrants")
  .addArgument(kindArgument())
  .option("--name <name>", "what it is called", "Tournament")
  .addOption(
    new Option("--format <format>")
      .choices(["round-robin", "swiss", "knockout"])
      .default("round-robin"),
  )
  .option("--games <count>", "games for each pairing (default: 2)", parseNumber)
  .option("--rounds <count>", "rounds of a Swiss", parseNumber)
  .option(
    "--openings <plies-or-file>",
    "random even openings of that length, or a file with one a line",
  )
  .option(
    "--concurrency <count>",
    "games that one entrant plays at a time (default: 1)",
    parseNumber,
  )
  .option("--bot <level...>", "enter the server's bots of these levels")
  .option("--open", "let anybody with the link join, with no code")
  .option("--public", "list it and its games in public")
  .option("--rated", "play for ratings")
  .addOption(
    new Option("--pool <name>", "play for ratings in a list of that name").implies({ rated: true }),
  )
  .optionsGroup("Clock (by default 10 s a move):");
for (const option of clockOptions()) creating.addOption(option);
creating.optionsGroup("Rules:");
for (const option of allRuleOptions()) creating.addOption(option);
creating.action(async (kind, flags) => (await create()).create(kind, flags));

onOne("start", "close the entry, and begin").action(async (which, flags) =>
  (await run()).start(which, flags),
);
onOne("standings", "print the standings and the crosstable")
  .addOption(new Option("--format <format>").choices(["text", "csv", "json"]).default("text"))
  .action(async (which, flags) => (await run()).standings(which, flags));
onOne("watch", "show the standings as they change, until the end").action(async (which, flags) =>
  (await run()).watch(which, flags),
);
onOne("cancel", "end it now").action(async (which, flags) => (await run()).cancel(which, flags));
onOne("export", "write all its games to standard output")
  .option("--format <format>", "json, pgn, ggf, sgf or transcript", "json")
  .action(async (which, flags) => (await run()).exportGames(which, flags));
subcommand("join <link>", "enter one")
  .option("--name <name>", "your name in it")
  .action(async (link, flags) => (await run()).join(link, flags));
onOne("withdraw", "leave it, and forfeit the games that you have left").action(
  async (which, flags) => (await run()).withdraw(which, flags),
);
subcommand("add-bot", "enter one of the server's bots")
  .argument("<level>", "from 1 to 10", parseNumber)
  .option("--operator", "as the server's operator, whose token is in ADMIN_TOKEN")
  .addArgument(tournamentArgument())
  .action(async (level, which, flags) => (await run()).addBot(level, which, flags));
subcommand("remove <entrant>", "remove an entrant, by name")
  .addArgument(tournamentArgument())
  .action(async (name, which, flags) => (await run()).remove(name, which, flags));
subcommand("rule <game>", "rule on one of its games, by id or link")
  .addArgument(rulingArgument())
  .action(async (game, winner, flags) => (await run()).rule(game, winner, flags));
