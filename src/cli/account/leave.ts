import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import type { Flipdrop } from "../../client/index.ts";
import { UserError } from "../../user-error.ts";
import type { ServerFlags } from "../options/server-options.ts";
import { say } from "../output/output.ts";
import { type Ask, withQuestions } from "../output/questions.ts";
import { playerName } from "../output/wording.ts";
import { withRemote } from "../remote/remote.ts";

/** The flags of `flipdrop me delete`. */
interface LeaveFlags extends ServerFlags {
  /** A file's path. False is from `--no-export`. */
  readonly export?: string | false;
  readonly yes?: boolean;
}

/** Offers to save the user's games, asks once, and deletes their player. */
export function deleteMe(flags: LeaveFlags): Promise<void> {
  return withRemote(flags, async ({ knownPlayer }) => {
    const client = knownPlayer();
    if (!client) throw new UserError(`You have no player on ${flags.server}.`);
    const me = await client.me.get();
    const name = playerName(me);
    await withQuestions(async (ask) => {
      const usualFile = `flipdrop-${me.username ?? me.playerId}.json`;
      const file = flags.export ?? (!flags.yes && (await offerExport(client, usualFile, ask)));
      if (file !== false) await saveGames(client, resolve(file));
      if (flags.yes) return;
      say(
        "You lose your games in play, and leave your tournaments.",
        "Your ratings, your imports and the games that are yours alone are deleted.",
        "Games with others stay for them, under no name. This cannot be undone.",
      );
      if (!(await ask(`Delete ${name} on ${flags.server}?`, false)))
        throw new UserError("Nothing was deleted.");
    });
    await client.me.delete();
    say(`${name} is deleted.`);
  });
}

/** @returns The file, if the user has games and wants them saved. */
async function offerExport(client: Flipdrop, file: string, ask: Ask): Promise<string | false> {
  const { games } = await client.listGames({ scope: "mine", limit: 1 });
  return games.length > 0 && (await ask(`Save your games to ${file} first?`, true)) && file;
}

async function saveGames(client: Flipdrop, path: string): Promise<void> {
  const text = await client.exportGames();
  try {
    writeFileSync(path, text, { flag: "wx", flush: true });
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const cause = code === "EEXIST" ? `${path} exists` : message;
    throw new UserError(`Nothing was saved or deleted: ${cause}. Name another file with --export.`);
  }
  say(`Your games are in ${path}. flipdrop import reads that file.`);
}
