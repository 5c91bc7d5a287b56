import { Command } from "commander";
import { rulingArgument } from "../options/rulings.ts";
import { withServer } from "../options/server-options.ts";

const run = (): Promise<typeof import("./run.ts")> => import("./run.ts");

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
subcommand("token [player]", "print a new token for that player, or else for a new one").action(
  async (player, flags) => (await run()).issueToken(player, flags),
);
subcommand("rebuild-index", "build the search index again from the stored games").action(
  async (flags) => (await run()).rebuildIndex(flags),
);
