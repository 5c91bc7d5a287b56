// The flags by which a command names its server and its player.
import { type Command, InvalidArgumentError, Option } from "commander";
import { readServerUrl } from "../client/links.ts";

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
