import { randomInt } from "node:crypto";
import {
  type Flipdrop,
  type Invitation,
  type Me,
  type NewSeek,
  pageLink,
  readInvitation,
} from "../../client/index.ts";
import { MS_PER_SECOND } from "../../engine/clock.ts";
import type { EnginePool } from "../../protocols/engine-pool.ts";
import { type EngineSpec, readEngineSpec } from "../../protocols/engine-spec.ts";
import { UserError } from "../../user-error.ts";
import { faultLines, poolsFor } from "../engine-pools.ts";
import { serverOfLink } from "../options/server-options.ts";
import { printable, say } from "../output/output.ts";
import { describeSeek, playerName } from "../output/wording.ts";
import { Connection } from "../remote/connection.ts";
import { asUserError } from "../remote/remote.ts";
import { DATA_FOLDER, TokenFile } from "../remote/tokens.ts";
import { onStopSignals } from "../stop-signals.ts";
import type { ConnectFlags } from "./command.ts";
import { Connector } from "./connector.ts";
import { seekGames, seekOf } from "./seeking.ts";

/** The end of an id tells games apart. Its start is a time. */
const SHOWN_ID_LENGTH = 6;
/** A username that is made up has the start of the engine's name, and a number. */
const MADE_UP_NAME = { letters: 13, numbers: 1_000_000 };

interface SignedIn {
  readonly client: Flipdrop;
  readonly me: Me;
}

/**
 * Plays with an engine until it is stopped, or its tournament is over.
 * @throws UserError if the engine cannot be run, or the server cannot be reached at first or refuses.
 */
export async function run(engine: string, flags: ConnectFlags): Promise<void> {
  const spec = readEngineSpec(engine);
  const invitation = flags.join === undefined ? undefined : readInvitation(flags.join);
  if (flags.join !== undefined && !invitation)
    throw new UserError(
      "--join: Give a tournament's id, or its link in quotes. Check that it is whole.",
    );
  if (flags.clock && !flags.seek) throw new UserError("--clock is the clock to seek. Add --seek.");
  const server = serverOfLink(invitation ?? flags.pool, flags);
  const [pool] = poolsFor([spec], flags) as [EnginePool];
  try {
    const first = await pool.checkRunnable();
    // An engine that cannot even start would accept games, and resign them.
    const falseStart = new Promise<never>((_, reject) =>
      first.onFalseStart((fault) =>
        reject(new UserError(faultLines(spec.name, fault).map(printable).join("\n"))),
      ),
    );
    const entry = invitation && { ...invitation, code: flags.code ?? invitation.code };
    await Promise.race([
      falseStart,
      signIn(server, spec, flags).then((signedIn) => play(signedIn, pool, entry, flags)),
    ]);
  } catch (error) {
    throw asUserError(error, server);
  } finally {
    await pool.close();
  }
  // A request that the server never answered would be retried for good.
  process.exit();
}

/** The user's own player is never the default: the engine would move in their games. */
async function signIn(server: string, spec: EngineSpec, flags: ConnectFlags): Promise<SignedIn> {
  const { token, username } = flags;
  const identity = username?.toLowerCase() ?? spec.name;
  const connection = new Connection(
    server,
    new TokenFile(DATA_FOLDER, `${server} engine ${identity}`),
    say,
    Infinity,
  );
  await (token === undefined ? connection.open() : connection.checkServer());
  const client =
    token === undefined ? await connection.defaultPlayer() : connection.clientWith(token.trim());
  const me = await client.me.get();
  const needsUsername = flags.seek && seekOf(flags).rated && me.username === null;
  const wanted = username ?? (needsUsername ? madeUpUsername(spec, flags) : undefined);
  const isRenamed = wanted !== undefined && wanted !== me.username;
  return { client, me: isRenamed ? await client.me.setUsername(wanted) : me };
}

/** @throws UserError if the player is not the engine's own, and so not ours to name. */
function madeUpUsername({ name }: EngineSpec, { token }: ConnectFlags): string {
  if (token !== undefined) throw new UserError("A rated game needs a username. Add --username.");
  const start = name.replace(/[^\w-]+/g, "").slice(0, MADE_UP_NAME.letters) || "engine";
  return `${start}-${randomInt(MADE_UP_NAME.numbers)}`;
}

async function play(
  { client, me: { username, playerId } }: SignedIn,
  pool: EnginePool,
  invitation: Invitation | undefined,
  flags: ConnectFlags,
): Promise<void> {
  const { name, isNamed } = pool.spec;
  const seatName = isNamed || username === null ? name : undefined;
  const report = (id: string, first = "", ...rest: string[]): void =>
    say(`Game …${id.slice(-SHOWN_ID_LENGTH)}: ${first}`, ...rest);
  const connector = new Connector(
    { client, pool, perMoveMs: flags.perMove * MS_PER_SECOND, report },
    { ...flags, name: seatName },
  );
  const leaving = new AbortController();
  onStopSignals(process, {
    stop(): void {
      leaving.abort();
      if (flags.seek) say("Stopping after any game in play. Press Ctrl-C again to stop now.");
      else connector.stop();
    },
    force: () => process.exit(1),
  });

  const following = async ({ id, code }: Invitation): Promise<void> => {
    const { tournaments } = client;
    say(`Joined ${(await tournaments.join(id, { code, name: seatName })).name}.`);
    let hasForfeited = false;
    for await (const tournament of tournaments.events(id, { signal: leaving.signal })) {
      const own = tournament.entrants.find(({ entrant }) => entrant === tournament.you?.entrant);
      if (own?.left === "forfeit" && !hasForfeited)
        say("The engine has forfeited a whole round, and is withdrawn. Start it again to return.");
      hasForfeited = own?.left === "forfeit";
      if (tournament.finishedAt === null) continue;
      say(
        `${tournament.name} is ${tournament.status}.`,
        ...(await tournaments.standingsAs(id, "text")).trimEnd().split("\n"),
      );
      return connector.windDown();
    }
  };
  const seek = flags.seek ? seekOf(flags, seatName) : undefined;
  const seeking = (wanted: NewSeek): Promise<void> =>
    seekGames(client, wanted, leaving.signal).then(() => connector.windDown());
  const playing = connector.run(() => {
    say(`${name} plays on ${client.baseUrl} as ${playerName({ username, playerId })}.`);
    if (flags.challenges)
      say(
        `To challenge it: flipdrop play --server ${client.baseUrl} --challenge ${username ?? playerId}`,
      );
    if (seek) say(`Seeking ${describeSeek(seek)}.`);
    if (seek?.pool)
      say(
        `Its table: ${pageLink(client.baseUrl, { pool: seek.pool, kind: seek.kind, ...seek.clock })}`,
      );
  });
  try {
    const finding = invitation ? following(invitation) : seek && seeking(seek);
    await (finding ? Promise.race([playing, finding.then(() => playing)]) : playing);
  } finally {
    leaving.abort();
    connector.stop();
  }
}
