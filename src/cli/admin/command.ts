import { Command } from "commander";
import { rulingArgument } from "../options/rulings.ts";
import { withServer } from "../options/server-options.ts";

const run = (): Promise<typeof import("./run.ts")> => import("./run.ts");
const apps = (): Promise<typeof import("./apps.ts")> => import("./apps.ts");

/** `flipdrop admin`. Its code is loaded only when it runs. */
export const adminCommand = new Command("admin").description(
  "act as a server's operator, with ADMIN_TOKEN in the environment",
);

/** A player's id may begin with a dash. */
const subcommand = (usage: string, description: string): Command =>
  withServer(adminCommand.command(usage)).description(description).allowUnknownOption();

subcommand("remove-game <game>", "remove any game, by its id or link").action(async (game, flags) =>
  (await run()).removeGame(game, flags),
);
subcommand("end-game <game>", "rule on a game that is being played")
  .addArgument(rulingArgument())
  .action(async (game, winner, flags) => (await run()).endGame(game, winner, flags));
subcommand("ban <player>", "stop a player's tokens, and hide their names and public games").action(
  async (player, flags) => (await run()).setBanned(player, true, flags),
);
subcommand("unban <player>", "lift a ban").action(async (player, flags) =>
  (await run()).setBanned(player, false, flags),
);
subcommand("delete-player <player>", "delete a player and erase their words, for good").action(
  async (player, flags) => (await run()).deletePlayer(player, flags),
);
subcommand("token [player]", "print a new token for that player, or else for a new one").action(
  async (player, flags) => (await run()).issueToken(player, flags),
);
subcommand("rebuild-index", "build the search index again from the stored games").action(
  async (flags) => (await run()).rebuildIndex(flags),
);

/** An unknown option is refused here, so that a misspelt flag never becomes an app's name. */
const appCommand = (usage: string, description: string): Command =>
  subcommand(usage, description).allowUnknownOption(false);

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

withAppSettings(appCommand("add-app <name>", "make an app, and print its id and secrets")).action(
  async (name, flags) => (await apps()).addApp(name, flags),
);
appCommand("apps", "list the apps").action(async (flags) => (await apps()).listApps(flags));
withAppSettings(appCommand("change-app <app>", "replace the settings that the flags name"))
  .option("--name <name>", "what it is called")
  .option("--no-origin", "remove all its origins")
  .option("--no-webhook", "remove its webhook")
  .action(async (id, flags) => (await apps()).changeApp(id, flags));
appCommand(
  "new-app-key <app>",
  "print a new key, and stop the old one and its session tokens",
).action(async (id, flags) => (await apps()).replaceAppKey(id, flags));
appCommand("remove-app <app>", "remove an app and its users, for good").action(async (id, flags) =>
  (await apps()).removeApp(id, flags),
);
