import { hostname } from "node:os";
import { Flipdrop, type Kind, type Me, readSignInLink } from "../../client/index.ts";
import { tableLines } from "../../text-table.ts";
import type { ServerFlags } from "../options/server-options.ts";
import { say } from "../output/output.ts";
import { loopbackHint, playerName, ratingRows } from "../output/wording.ts";
import { withRemote } from "../remote/remote.ts";

const LEADERS_SHOWN = 50;

/** Prints the user's name and ratings. */
export function showMe(flags: ServerFlags): Promise<void> {
  return withRemote(flags, async ({ player }) => {
    const me = await (await player()).me.get();
    say(...describePlayer(me));
    if (me.username === null) say("To take a username: flipdrop me username NAME");
  });
}

/** Gives the user that username. */
export function setUsername(username: string, flags: ServerFlags): Promise<void> {
  return withRemote(flags, async ({ player }) => {
    say(`You are @${(await (await player()).me.setUsername(username)).username}.`);
  });
}

/** Says who may challenge the user. */
export function setChallenges(challenges: Me["challenges"], flags: ServerFlags): Promise<void> {
  return withRemote(flags, async ({ player }) => {
    await (await player()).me.update({ challenges });
    say(challenges === "anyone" ? "Anybody can challenge you." : "Nobody can challenge you.");
  });
}

/** Prints the user's tokens, without their secrets. */
export function listDevices(flags: ServerFlags): Promise<void> {
  return withRemote(flags, async ({ player }) => {
    const rows = (await (await player()).me.listTokens()).map(
      ({ id, createdAt, label, current }) => [
        id,
        createdAt?.slice(0, "YYYY-MM-DD".length) ?? "",
        [label, current && "(this one)"].filter(Boolean).join(" "),
      ],
    );
    say(...tableLines([["Id", "Made", "Device"], ...rows]));
  });
}

/** Prints a link for another device's browser or terminal. */
export function printSignInLink(flags: ServerFlags): Promise<void> {
  return withRemote(flags, async ({ player }) => {
    const { link, expiresAt } = await (await player()).me.createSignInLink();
    say(
      `Whoever uses this first plays as you. It is good until ${new Date(expiresAt).toLocaleTimeString()}.`,
      `  ${link}`,
      "Open it, or give it in quotes to flipdrop me sign-in.",
      ...loopbackHint(flags.server),
    );
  });
}

/** Prints a new token, and nothing else. */
export function addToken(label: string | undefined, flags: ServerFlags): Promise<void> {
  return withRemote(flags, async ({ player }) =>
    say((await (await player()).me.addToken(label)).token),
  );
}

/** @param id - From `listDevices`. */
export function revoke(id: string, flags: ServerFlags): Promise<void> {
  return withRemote(flags, async ({ player }) => {
    await (await player()).me.revokeToken(id);
    say("That device is signed out.");
  });
}

/** @param secret - A sign-in link, which names its server, or a token. */
export function signIn(secret: string, flags: ServerFlags): Promise<void> {
  const link = readSignInLink(secret);
  const server = link?.server ?? flags.server;
  return withRemote({ server }, async ({ tokens, visitor }) => {
    const token = link
      ? (await visitor.me.signIn(link.code, `Terminal on ${hostname()}`)).token
      : secret.trim();
    const hadOthers = tokens.read().some((other) => other !== token);
    // A token from a link exists nowhere else, so it is saved before anything more can fail.
    if (link) tokens.prefer(token);
    const me = await new Flipdrop(server, { token }).me.get();
    if (!link) tokens.prefer(token);
    say(`You now play as ${playerName(me)} on ${server}.`);
    if (hadOthers)
      say(
        "Your earlier games stay with your earlier token, and flipdrop play still offers to resume them.",
      );
  });
}

/** @param name - A username or an id. */
export function showProfile(name: string, flags: ServerFlags): Promise<void> {
  return withRemote(flags, async ({ visitor }) => {
    const profile = await visitor.players.get(name);
    const { wins, draws, losses } = profile.record;
    say(...describePlayer(profile), `Public games: ${wins} won, ${draws} drawn, ${losses} lost`);
  });
}

/** Prints the top of the server's leaderboard, or of a pool's. */
export function showLeaderboard(
  kind: Kind,
  flags: ServerFlags & { readonly pool?: string },
): Promise<void> {
  const { pool } = flags;
  return withRemote(flags, async ({ visitor }) => {
    const { players } = await visitor.players.leaderboard({ kind, pool, limit: LEADERS_SHOWN });
    const rows = players.map((player) => [
      player.rank,
      player.rating,
      player.games,
      playerName(player),
    ]);
    const need =
      pool === undefined
        ? "a settled rating, and games against three people"
        : "a rated game in that pool";
    if (rows.length === 0) say(`Nobody is ranked yet. That takes ${need}.`);
    else say(...tableLines([["Rank", "Rating", "Games", "Player"], ...rows]));
  });
}

function describePlayer(player: Me): string[] {
  return [
    `${player.username === null ? "No username" : playerName(player)} (${player.playerId})`,
    ...tableLines(ratingRows(player.ratings)),
    ...(player.challenges === "nobody" ? ["Takes no challenges"] : []),
  ];
}
