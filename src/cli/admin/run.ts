import { type Flipdrop, readInvitation, seatName } from "../../client/index.ts";
import { UserError } from "../../user-error.ts";
import { RULINGS } from "../options/rulings.ts";
import type { ServerFlags } from "../options/server-options.ts";
import { say } from "../output/output.ts";
import { playerName } from "../output/wording.ts";
import { operatorToken, withRemote } from "../remote/remote.ts";

/** @param game - Its id or link. */
export function removeGame(game: string, flags: ServerFlags): Promise<void> {
  return asOperator(flags, async ({ admin }) => {
    await admin.removeGame(idOf(game));
    say("The game is removed.");
  });
}

/** @param game - Its id or link. */
export function endGame(
  game: string,
  winner: keyof typeof RULINGS,
  flags: ServerFlags,
): Promise<void> {
  return asOperator(flags, async ({ admin }) => {
    const seat = RULINGS[winner];
    const ended = await admin.endGame(idOf(game), seat);
    say(seat === null ? "The game is drawn." : `${seatName(ended, seat)} wins.`);
  });
}

/** @param tournament - Its id or link. */
export function cancelTournament(tournament: string, flags: ServerFlags): Promise<void> {
  return asOperator(flags, async ({ tournaments }) => {
    say(`${(await tournaments.cancel(idOf(tournament))).name} is cancelled.`);
  });
}

/** @param tournament - Its id or link. */
export function removeTournament(tournament: string, flags: ServerFlags): Promise<void> {
  return asOperator(flags, async ({ tournaments }) => {
    await tournaments.delete(idOf(tournament));
    say("The tournament is removed.");
  });
}

/** @param player - A username or an id. */
export async function resetPlayer(
  player: string,
  flags: ServerFlags & { readonly username?: boolean; readonly ratings?: boolean },
): Promise<void> {
  const { username, ratings } = flags;
  if (!username && !ratings) throw new UserError("Give --username, --ratings or both.");
  await asOperator(flags, async ({ admin }) => {
    const reset = await admin.resetPlayer(player, { username, ratings });
    const gone = [username && "no username", ratings && "no ratings"].filter(Boolean);
    say(`${playerName(reset)} now has ${gone.join(" and ")}.`);
  });
}

/** @param player - A username or an id. */
export function setBanned(player: string, isBanned: boolean, flags: ServerFlags): Promise<void> {
  return asOperator(flags, async ({ admin }) => {
    const state = await (isBanned ? admin.ban(player) : admin.unban(player));
    say(`${playerName(state)} is ${isBanned ? "banned" : "no longer banned"}.`);
  });
}

/** @param player - A username or an id. */
export function deletePlayer(player: string, flags: ServerFlags): Promise<void> {
  return asOperator(flags, async ({ admin }) => {
    await admin.deletePlayer(player);
    say("The player is deleted.");
  });
}

/** Prints the token and nothing else, so that it can be passed on. */
export function issueToken(player: string | undefined, flags: ServerFlags): Promise<void> {
  return asOperator(flags, async (client) => {
    say(
      (await (player === undefined ? client.createToken() : client.admin.addToken(player))).token,
    );
  });
}

/** The server goes on with the work after this has ended. */
export function rebuildIndex(flags: ServerFlags): Promise<void> {
  return asOperator(flags, async ({ admin }) => {
    await admin.rebuildIndex();
    say("The search index is being rebuilt.");
  });
}

/** Runs the work with a client whose token is `ADMIN_TOKEN`. */
export function asOperator(
  { server }: ServerFlags,
  work: (client: Flipdrop) => Promise<void>,
): Promise<void> {
  return withRemote({ server, token: operatorToken() }, async ({ player }) => work(await player()));
}

function idOf(idOrLink: string): string {
  return readInvitation(idOrLink)?.id ?? idOrLink;
}
