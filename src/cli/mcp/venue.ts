import { UserError } from "../../user-error.ts";
import type { LocalServer } from "../play/local-server.ts";
import { Connection } from "../remote/connection.ts";
import { asUserError } from "../remote/remote.ts";
import { DATA_FOLDER, TokenFile } from "../remote/tokens.ts";
import type { McpFlags } from "./command.ts";
import { Seating } from "./seating.ts";

/** With the longest wait for a move, this stays under the minute that MCP clients allow a call. */
const RETRY_FOR_MS = 10_000;

/**
 * The server on which the model plays. It is opened by the first tool call, not at the start: a host
 * runs this command for hours unused, and the local database admits one process at a time.
 */
export class Venue {
  readonly #flags: McpFlags;
  #local: Promise<LocalServer> | undefined;
  #seating: Promise<Seating> | undefined;

  constructor(flags: McpFlags) {
    this.#flags = flags;
  }

  /**
   * Does a tool's work, after opening the server if need be. A failure to open is not remembered.
   * @throws UserError if the server cannot be opened or reached, or refuses.
   */
  async use(work: (seating: Seating) => Promise<string>): Promise<string> {
    this.#seating ??= this.#open().catch((error: unknown) => {
      this.#seating = undefined;
      throw error;
    });
    try {
      return await work(await this.#seating);
    } catch (error) {
      const server = this.#flags.server ?? "The local server";
      if (error instanceof SyntaxError)
        throw new UserError(`${server} sent a reply that is not JSON.`);
      throw asUserError(error, server);
    }
  }

  /** Closes the command's own server, if it started one. */
  async close(): Promise<void> {
    const local = await this.#local?.catch(() => undefined);
    await local?.close();
  }

  async #open(): Promise<Seating> {
    const { server, token } = this.#flags;
    const { url, databaseUrl: tokenKey } =
      server === undefined ? await this.#startLocal() : { url: server, databaseUrl: server };
    // The model has a player of its own, so that it cannot move or resign in the user's games.
    const tokens = new TokenFile(DATA_FOLDER, `${tokenKey} mcp`);
    const connection = new Connection(url, tokens, console.error, RETRY_FOR_MS);
    await connection.open();
    const player =
      token === undefined ? await connection.defaultPlayer() : connection.clientWith(token);
    return new Seating(player, connection.kinds, server === undefined);
  }

  #startLocal(): Promise<LocalServer> {
    this.#local ??= import("../play/local-server.ts")
      .then(({ startLocalServer }) => startLocalServer(DATA_FOLDER))
      .catch((error: unknown) => {
        this.#local = undefined;
        throw error;
      });
    return this.#local;
  }
}
