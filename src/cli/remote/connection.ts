import { Flipdrop, FlipdropError, type KindDescription } from "../../client/index.ts";
import { UserError } from "../../user-error.ts";
import type { TokenFile } from "./tokens.ts";

const FIRST_REPLY_TIMEOUT_MS = 10_000;
/** A move that is lost on a dead connection is sent again this soon. */
const ACTION_TIMEOUT_MS = 5000;

/** The user's connection to one server. It dispatches `reconnect` after an outage. */
export class Connection extends EventTarget {
  readonly url: string;
  /** The games that the server plays. */
  kinds: readonly KindDescription[] = [];
  /** One client for each token. A user has a second only to join their own invitation. */
  readonly players: Flipdrop[] = [];
  readonly #tokens: TokenFile;
  readonly #say: (line: string) => void;
  readonly #retryForMs: number | undefined;
  #isOnline = true;

  /**
   * Prepares a connection. Nothing is sent until `open`.
   * @param say - Is told when the connection is lost, and when it is back.
   * @param retryForMs - How long its clients keep trying during an outage, if not for the usual time.
   */
  constructor(url: string, tokens: TokenFile, say: (line: string) => void, retryForMs?: number) {
    super();
    this.url = url;
    this.#tokens = tokens;
    this.#say = say;
    this.#retryForMs = retryForMs;
  }

  /** Whether the last try reached the server. */
  get isOnline(): boolean {
    return this.#isOnline;
  }

  /**
   * Learns the server's games, and which of the user's tokens it knows.
   * @throws UserError if no Flipdrop answers.
   */
  async open(): Promise<void> {
    await this.checkServer();
    for (const token of this.#tokens.read()) {
      const player = this.clientWith(token);
      if (await isKnown(player)) this.players.push(player);
    }
  }

  /**
   * Learns the server's games.
   * @throws UserError if no Flipdrop answers.
   */
  async checkServer(): Promise<void> {
    this.kinds = await kindsAt(this.url);
  }

  /** @returns The client with which the user starts games. */
  async defaultPlayer(): Promise<Flipdrop> {
    return this.players[0] ?? (await this.newPlayer());
  }

  /** @returns A client with a new token, which is saved before any game depends on it. */
  async newPlayer(): Promise<Flipdrop> {
    const player = this.clientWith(undefined);
    this.#tokens.add(await player.ensureToken().catch(explainClosedSignup));
    this.players.push(player);
    return player;
  }

  /** @returns A client that tells of this connection's outages. Its token is not saved. */
  clientWith(token: string | undefined): Flipdrop {
    return new Flipdrop(this.url, {
      token,
      retryForMs: this.#retryForMs,
      actionTimeoutMs: ACTION_TIMEOUT_MS,
      onConnection: (isOnline: boolean): void => {
        if (isOnline === this.#isOnline) return;
        this.#isOnline = isOnline;
        this.#say(isOnline ? "Connected again." : "The connection is lost. Trying again...");
        if (isOnline) this.dispatchEvent(new Event("reconnect"));
      },
    });
  }
}

/** The first request is not retried, since the likeliest fault is a mistyped address. */
async function kindsAt(url: string): Promise<KindDescription[]> {
  let isReached = false;
  const visitor = new Flipdrop(url, {
    retryForMs: 0,
    timeoutMs: FIRST_REPLY_TIMEOUT_MS,
    onConnection: (isOnline: boolean): void => {
      isReached = isOnline;
    },
  });
  const kinds = await visitor.listKinds().catch((error: Error) => {
    if (error instanceof FlipdropError && error.status !== 404) throw error;
    if (isReached) return undefined;
    const { message, code } = (error.cause ?? error) as NodeJS.ErrnoException;
    throw new UserError(`${url} cannot be reached: ${message || code}`);
  });
  if (!Array.isArray(kinds)) throw new UserError(`${url} is not a Flipdrop server.`);
  return kinds;
}

function explainClosedSignup(error: unknown): never {
  if (!(error instanceof FlipdropError && error.code === "token_required")) throw error;
  throw new UserError(
    "This server is for its members. Ask its operator for a token, and give it to flipdrop me sign-in, or to flipdrop connect or mcp as --token.",
  );
}

async function isKnown(player: Flipdrop): Promise<boolean> {
  try {
    await player.listGames({ scope: "mine", limit: 1 });
    return true;
  } catch (error) {
    if (error instanceof FlipdropError && error.code === "token_invalid") return false;
    throw error;
  }
}
