import { type Abortable, unwrap } from "./calls.ts";
import type { Flipdrop } from "./client.ts";
import type { Game, NewSeek, Query, Seek } from "./types.ts";

/** A server cannot see a device go to sleep. Its seek still ends after this many seconds. */
const WAIT_SECONDS = 10;

/** `client.seeks`: finds an opponent who wants the same game. */
export class SeeksClient {
  readonly #client: Flipdrop;

  constructor(client: Flipdrop) {
    this.#client = client;
  }

  /**
   * Seeks until there is an opponent. Abort the signal to stop.
   * @returns The game, with both players seated.
   */
  async find(body: NewSeek, options: Query<"seek"> & Abortable = {}): Promise<Game> {
    for (;;) {
      const game = await this.once(body, { wait: WAIT_SECONDS, ...options });
      if (game) return game;
    }
  }

  /**
   * Seeks for `wait` seconds; 30 by default.
   * @returns The game, or null if nobody has come.
   */
  async once(
    body: NewSeek,
    { signal, ...query }: Query<"seek"> & Abortable = {},
  ): Promise<Game | null> {
    await this.#client.ensureToken();
    const call = this.#client.api.POST("/v1/seeks", { params: { query }, body, signal });
    return (await unwrap<Game | undefined>(call)) ?? null;
  }

  /** @returns The games that are sought now, each with how many wait for it. */
  async list({ signal, ...query }: Query<"listSeeks"> & Abortable = {}): Promise<Seek[]> {
    const call = this.#client.api.GET("/v1/seeks", { params: { query }, signal });
    return (await unwrap<{ seeks: Seek[] }>(call)).seeks;
  }
}
