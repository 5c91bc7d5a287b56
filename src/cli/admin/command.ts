import { Command, Option } from "commander";
import { GAMES } from "../games.ts";
import { parseCount, parseNumber } from "../options/parse-number.ts";
import { rulingArgument } from "../options/rulings.ts";
import { withServer } from "../options/server-options.ts";

const run = (): Promise<typeof import("./run.ts")> => import("./run.ts");
const lists = (): Promise<typeof import("./lists.ts")> => import("./lists.ts");
const apps = (): Promise<typeof import("./apps.ts")> => import("./apps.ts");

/** `flipdrop admin`. Its code is loaded only when it runs. */
export const adminCommand = new Command("admin").description(
  "act as a server's operator, with ADMIN_TOKEN in the environment",
);

/** A player's id may begin with a dash. */
const subcommand = (usage: string, description: string): Command =>
  withServer(adminCommand.command(usage)).description(description).allowUnknownOption();

/** An unknown option is refused here, so that a misspelt flag is never taken for an argument. */
const strictCommand = (usage: string, description: string): Command =>
  subcommand(usage, description).allowUnknownOption(false);

const listCommand = (usage: string, description: string): Command =>
  strictCommand(usage, description)
    .option("--limit <count>", "how many to show, up to 100 (default: 20)", parseCount)
    .option("--cursor <cursor>", "where to go on from; the page before gives it");

strictCommand(
  "stats",
  "count the players, games and tournaments, and name those that keep the bots busy",
).action(async (flags) => (await lists()).showStats(flags));
listCommand("players", "list players, newest first")
  .option("--name <text>", "a part of the username")
  .option("--banned", "only banned players")
  .action(async (flags) => (await lists()).listPlayers(flags));
subcommand("player <player>", "show any player, banned or not").action(async (player, flags) =>
  (await lists()).showPlayer(player, flags),
);
listCommand("games", "list all games, newest first")
  .option("--player <player>", "only that player's")
  .addOption(new Option("--kind <game>", "only that game").choices(Object.keys(GAMES)))
  .addOption(
    new Option("--status <status>", "only those").choices(["waiting", "playing", "finished"]),
  )
  .option("--tag <tag>", "only those with that tag")
  .action(async (flags) => (await lists()).listGames(flags));
listCommand("tournaments", "list all tournaments, newest first")
  .addOption(
    new Option("--status <status>", "only those").choices([
      "open",
      "running",
      "finished",
      "cancelled",
    ]),
  )
  .action(async (flags) => (await lists()).listTournaments(flags));

subcommand("remove-game <game>", "remove any game, by its id or link").action(async (game, flags) =>
  (await run()).removeGame(game, flags),
);
subcommand("end-game <game>", "rule on a game that is being played")
  .addArgument(rulingArgument())
  .action(async (game, winner, flags) => (await run()).endGame(game, winner, flags));
subcommand("cancel-tournament <tournament>", "end any tournament now, by its id or link").action(
  async (tournament, flags) => (await run()).cancelTournament(tournament, flags),
);
subcommand(
  "remove-tournament <tournament>",
  "delete one that is not running; its games stay",
).action(async (tournament, flags) => (await run()).removeTournament(tournament, flags));
subcommand("ban <player>", "stop a player's tokens, and hide their names and public games").action(
  async (player, flags) => (await run()).setBanned(player, true, flags),
);
subcommand("unban <player>", "lift a ban").action(async (player, flags) =>
  (await run()).setBanned(player, false, flags),
);
subcommand("reset <player>", "take a player's username away, or delete their ratings")
  .option("--username", "nobody can then have it for a year")
  .option("--ratings", "in every pool, with their history")
  .action(async (player, flags) => (await run()).resetPlayer(player, flags));
subcommand("delete-player <player>", "delete a player and erase their words, for good").action(
  async (player, flags) => (await run()).deletePlayer(player, flags),
);
subcommand("token [player]", "print a new token for that player, or else for a new one").action(
  async (player, flags) => (await run()).issueToken(player, flags),
);
subcommand("rebuild-index", "build the search index again from the stored games").action(
  async (flags) => (await run()).rebuildIndex(flags),
);
strictCommand("prune", "show what nobody has touched, and delete it if you agree")
  .requiredOption("--idle-days <days>", "how long it must have been untouched", parseNumber)
  .option("--dry-run", "only show it")
  .addOption(new Option("--yes", "delete it without asking").conflicts("dryRun"))
  .action(async (flags) => (await import("./prune.ts")).prune(flags));

const withAppSettings = (command: Command): Command =>
  command
    .option(
      "--origin <url>",
      "a site that may frame its board and call the API; repeat it for more",
      (origin: string, earlier: string[] | false | undefined) => [...(earlier || []), origin],
    )
    .option("--webhook <url>", "where the server posts its events")
    .option(
      "--webhook-types <types>",
      "which events to post, with commas between",
      (types: string) => types.split(",").map((type) => type.trim()),
    );

withAppSettings(
  strictCommand("add-app <name>", "make an app, and print its id and secrets"),
).action(async (name, flags) => (await apps()).addApp(name, flags));
strictCommand("apps", "list the apps").action(async (flags) => (await apps()).listApps(flags));
withAppSettings(strictCommand("change-app <app>", "replace the settings that the flags name"))
  .option("--name <name>", "what it is called")
  .option("--no-origin", "remove all its origins")
  .option("--no-webhook", "remove its webhook")
  .action(async (id, flags) => (await apps()).changeApp(id, flags));
strictCommand(
  "new-app-key <app>",
  "print a new key, and stop the old one and its session tokens",
).action(async (id, flags) => (await apps()).replaceAppKey(id, flags));
strictCommand("remove-app <app>", "remove an app and its users, for good").action(
  async (id, flags) => (await apps()).removeApp(id, flags),
);
