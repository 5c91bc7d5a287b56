import { Argument, Command } from "commander";
import { GAMES } from "../games.ts";
import { withServer, withToken } from "../options/server-options.ts";

const run = (): Promise<typeof import("./run.ts")> => import("./run.ts");

const me = new Command("me").description(
  "see who you are, take a username, manage your devices, or leave",
);

withToken(me.command("show", { isDefault: true }))
  .description("show your username and ratings")
  .action(async (flags) => (await run()).showMe(flags));
withToken(me.command("username <name>"))
  .description("take a username")
  .action(async (name, flags) => (await run()).setUsername(name, flags));
withToken(me.command("challenges"))
  .description("say who may challenge you")
  .addArgument(new Argument("<who>").choices(["anyone", "nobody"]))
  .action(async (who, flags) => (await run()).setChallenges(who, flags));
withToken(me.command("devices"))
  .description("list your tokens")
  .action(async (flags) => (await run()).listDevices(flags));
withToken(me.command("link"))
  .description("make a link that signs one more device in")
  .action(async (flags) => (await run()).printSignInLink(flags));
withToken(me.command("token [label]"))
  .description("make another token, as for a bot")
  .action(async (label, flags) => (await run()).addToken(label, flags));
withToken(me.command("revoke <id>"))
  .description("sign a device out")
  .allowUnknownOption()
  .action(async (id, flags) => (await run()).revoke(id, flags));
withServer(me.command("sign-in <link-or-token>"))
  .description("play as the player of a sign-in link or a token")
  .action(async (secret, flags) => (await run()).signIn(secret, flags));
withToken(me.command("delete"))
  .description("delete your player for good, after offering to save your games")
  .option("--export <file>", "save your games to that new file first")
  .option("--no-export", "do not offer to")
  .option("--yes", "ask nothing")
  .action(async (flags) => (await import("./leave.ts")).deleteMe(flags));

/** `flipdrop me`, `profile` and `leaderboard`. Their code is loaded only when one runs. */
export const accountCommands = [
  me,
  withServer(new Command("profile"))
    .description("show a player's ratings and record")
    .argument("<player>", "a username or a playerId")
    .allowUnknownOption()
    .action(async (player, flags) => (await run()).showProfile(player, flags)),
  withServer(new Command("leaderboard"))
    .description("list the best players")
    .addArgument(new Argument("<game>").choices(Object.keys(GAMES)))
    .option("--pool <name>", "list the players of that pool")
    .action(async (kind, flags) => (await run()).showLeaderboard(kind, flags)),
];
