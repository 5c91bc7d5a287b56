// The flags by which a command names its server and its player.
import { type Command, InvalidArgumentError, Option } from "commander";
import { type Invitation, readServerUrl } from "../../client/links.ts";
import { UserError } from "../../user-error.ts";

/** Where `flipdrop serve` listens by default. */
export const USUAL_SERVER = "http://localhost:3000";

/** What `withServer` and `withToken` add. */
export interface ServerFlags {
  readonly server: string;
  readonly token?: string | undefined;
}

/**
 * @param text - The value of a `--server` flag.
 * @returns Its URL in one spelling.
 * @throws InvalidArgumentError if it is no address.
 */
export function serverUrl(text: string): string {
  const url = readServerUrl(text);
  if (url === undefined) throw new InvalidArgumentError(`Give an address such as ${USUAL_SERVER}.`);
  return url;
}

/**
 * @returns The server that `FLIPDROP` names, if it is set and not empty.
 * @throws UserError if it is no address.
 */
export function serverFromEnvironment(): string | undefined {
  const text = process.env.FLIPDROP;
  const url = text ? readServerUrl(text) : undefined;
  if (text && url === undefined)
    throw new UserError(`FLIPDROP: Give an address such as ${USUAL_SERVER}.`);
  return url;
}

/** @returns The same command, with `--server`. */
export function withServer(command: Command): Command {
  const option = new Option("--server <url>", "where Flipdrop runs").argParser(serverUrl);
  return command.addOption(option.env("FLIPDROP").default(USUAL_SERVER));
}

/** @returns The same command, with `--server` and `--token`. */
export function withToken(command: Command): Command {
  return withServer(command).option(
    "--token <token>",
    "who you are; by default as in flipdrop play",
  );
}

/**
 * A token belongs to the server that is named beside it, and not to any that a link names.
 * @param link - Of a game, a tournament or a pool. It may name no server.
 * @returns The server to ask about it.
 * @throws UserError if that would send the token to another server than its own.
 */
export function serverOfLink(
  link: Pick<Invitation, "server"> | undefined,
  flags: ServerFlags,
): string {
  const server = link?.server ?? flags.server;
  if (flags.token !== undefined && server !== flags.server)
    throw new UserError(
      `The link is to ${server}, and the token is for ${flags.server}. If it is meant for the link's server, give that as --server.`,
    );
  return server;
}
