// What the commands that ask a server one thing have in common.
import { Flipdrop, FlipdropError } from "../../client/index.ts";
import { UserError } from "../../user-error.ts";
import type { ServerFlags } from "../options/server-options.ts";
import { printable, say } from "../output/output.ts";
import { Connection } from "./connection.ts";
import { DATA_FOLDER, TokenFile } from "./tokens.ts";

/** A server that has answered, and the user's ways to act on it. */
export interface Remote {
  readonly tokens: TokenFile;
  /** A client without a token. */
  readonly visitor: Flipdrop;
  /** Gives the client of `--token`, or else of the user's saved player, who is issued now if need be. */
  player(): Promise<Flipdrop>;
  /** Gives the same, but issues none. */
  knownPlayer(): Flipdrop | undefined;
}

/**
 * @returns `ADMIN_TOKEN`. It is no flag, since others on the machine can read a command's arguments.
 * @throws UserError if it is not set.
 */
export function operatorToken(): string {
  const token = process.env.ADMIN_TOKEN?.trim();
  if (!token) throw new UserError("Set ADMIN_TOKEN to the one that the server was started with.");
  return token;
}

/** @throws UserError if the server cannot be reached, or refuses. */
export async function withRemote(
  { server, token }: ServerFlags,
  work: (remote: Remote) => Promise<void>,
): Promise<void> {
  const tokens = new TokenFile(DATA_FOLDER, server);
  const connection = new Connection(server, tokens, say);
  try {
    await (token === undefined ? connection.open() : connection.checkServer());
    const knownPlayer = (): Flipdrop | undefined =>
      token === undefined ? connection.players[0] : new Flipdrop(server, { token });
    const player = async (): Promise<Flipdrop> => knownPlayer() ?? connection.newPlayer();
    await work({ tokens, visitor: new Flipdrop(server), player, knownPlayer });
  } catch (error) {
    throw asUserError(error, server);
  }
}

/** @returns A UserError for a server's refusal or silence, and any other error as it is. */
export function asUserError(error: unknown, server: string): unknown {
  if (error instanceof FlipdropError) return new UserError(printable(error.message));
  const isNetworkFault = error instanceof TypeError && error.cause !== undefined;
  return isNetworkFault ? new UserError(`${server} can no longer be reached.`) : error;
}
