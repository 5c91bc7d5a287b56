import { Argument, Command, Option } from "commander";
import { clockOptions } from "../options/clock-options.ts";
import { kindArgument } from "../options/kind-argument.ts";
import { parseNumber } from "../options/parse-number.ts";
import { allRuleOptions } from "../options/rule-flags.ts";
import { rulingArgument } from "../options/rulings.ts";
import { withToken } from "../options/server-options.ts";

const create = (): Promise<typeof import("./create.ts")> => import("./create.ts");
const entrants = (): Promise<typeof import("./entrants.ts")> => import("./entrants.ts");
const rounds = (): Promise<typeof import("./rounds.ts")> => import("./rounds.ts");
const run = (): Promise<typeof import("./run.ts")> => import("./run.ts");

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

/** One of the organiser's commands, which the operator may use too. The tournament follows its other arguments. */
const organising = (usage: string, description: string): Command =>
  subcommand(usage, description).addArgument(tournamentArgument()).addOption(operatorOption());
const operatorOption = (): Option =>
  new Option("--operator", "as the server's operator, whose token is in ADMIN_TOKEN");
const tableOption = (): Option =>
  new Option("--format <format>").choices(["text", "csv", "json"]).default("text");
const roundOption = (): Option =>
  new Option("--round <number>", "by default the one that is being played, or was last").argParser(
    parseNumber,
  );

const creating = subcommand("create", "create one, and print the link and code for entrants")
  .addArgument(kindArgument())
  .option("--name <name>", "what it is called", "Tournament")
  .addOption(
    new Option("--format <format>")
      .choices(["round-robin", "swiss", "knockout"])
      .default("round-robin"),
  )
  .addOption(
    new Option("--venue <venue>", "board: on real boards, with results that you type in").choices([
      "online",
      "board",
    ]),
  )
  .addOption(
    new Option("--pace <pace>", "manual: you start each round").choices(["auto", "manual"]),
  )
  .option(
    "--tiebreaks <list>",
    "in order, with commas: buchholz, sonneborn-berger, brightwell, discs, wins, direct",
  )
  .option(
    "--games <count>",
    "games for each pairing (default: 2, or 1 on real boards)",
    parseNumber,
  )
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
  .optionsGroup("Clock (online by default 10 s a move):");
for (const option of clockOptions()) creating.addOption(option);
creating.optionsGroup("Rules:");
for (const option of allRuleOptions()) creating.addOption(option);
creating.action(async (kind, flags) => (await create()).create(kind, flags));

tournamentCommand.commandsGroup("Running it:");
organising("start", "pair the first round, and begin").action(async (which, flags) =>
  (await rounds()).start(which, flags),
);
organising("pair", "pair the next round, if you set the pace")
  .option("--fix <entrants...>", "pairings of your own choice: names in twos, seat 0 first")
  .option("--bye <entrant>", "who gets the bye")
  .action(async (which, flags) => (await rounds()).pair(which, flags));
organising("unpair", "take back the last round, while it has no result and no move").action(
  async (which, flags) => (await rounds()).unpair(which, flags),
);
organising("swap <entrant> <other>", "have two change places in the last round, or sides").action(
  async (one, other, which, flags) => (await rounds()).swap([one, other], which, flags),
);
organising(
  "result <board> <result>",
  "enter or correct a result: 40-24, 1-0, draw, the moves, or none",
)
  .addOption(roundOption())
  .option("--game <number>", "which of the pairing's games, if it has several", parseNumber)
  .option("--moves <moves>", "the transcript, beside a score")
  .option("--forfeit", "the loser did not turn up; with 0-0, neither did")
  .action(async (board, result, which, flags) =>
    (await rounds()).result(board, result, which, flags),
  );
subcommand("rule <game>", "rule on one of its games, by id or link")
  .addArgument(rulingArgument())
  .addOption(operatorOption())
  .action(async (game, winner, flags) => (await rounds()).rule(game, winner, flags));
organising("rounds <count>", "shorten or lengthen a Swiss").action(async (count, which, flags) =>
  (await rounds()).setRounds(Number(count), which, flags),
);
organising("cancel", "end it now, with no winner").action(async (which, flags) =>
  (await run()).cancel(which, flags),
);

tournamentCommand.commandsGroup("Entrants:");
subcommand("join <link>", "enter one, or return to a Swiss")
  .option("--name <name>", "your name in it")
  .action(async (link, flags) => (await entrants()).join(link, flags));
subcommand("add <names...>", "enter people who play on real boards; the last may be a tournament")
  .option("--half <rounds>", "rounds that they have missed and score half a point for, such as 1,2")
  .addOption(operatorOption())
  .action(async (names, flags) => (await entrants()).add(names, flags));
organising("add-bot <level>", "enter one of the server's bots, from 1 to 10").action(
  async (level, which, flags) => (await entrants()).addBot(Number(level), which, flags),
);
organising("absent <entrant> <rounds>", "have one sit out rounds of a Swiss, such as 3,4; or none")
  .option("--half", "with half a point for each")
  .action(async (name, list, which, flags) => (await entrants()).absent(name, list, which, flags));
organising("rename <entrant> <name>", "correct a name that you have entered").action(
  async (old, name, which, flags) => (await entrants()).rename(old, name, which, flags),
);
organising("withdraw", "leave it, and forfeit the games that you are paired for")
  .option("--entrant <name>", "as the organiser: withdraw that entrant instead")
  .action(async (which, flags) => (await entrants()).withdraw(which, flags));
organising("return <entrant>", "bring back one who was withdrawn or removed").action(
  async (name, which, flags) => (await entrants()).bringBack(name, which, flags),
);
organising("remove <entrant>", "disqualify an entrant, who cannot join again")
  .option("--no-disqualify", "let them keep the rank of their points")
  .action(async (name, which, flags) => (await entrants()).remove(name, which, flags));

tournamentCommand.commandsGroup("Following it:");
onOne("pairings", "print a round's boards, sides and results")
  .addOption(roundOption())
  .addOption(tableOption())
  .action(async (which, flags) => (await run()).pairings(which, flags));
onOne("standings", "print the standings and the crosstable")
  .addOption(tableOption())
  .action(async (which, flags) => (await run()).standings(which, flags));
onOne("watch", "show the standings as they change, until the end").action(async (which, flags) =>
  (await run()).watch(which, flags),
);
onOne("export", "write all its games to standard output")
  .option("--format <format>", "json, pgn, ggf, sgf or transcript", "json")
  .action(async (which, flags) => (await run()).exportGames(which, flags));
