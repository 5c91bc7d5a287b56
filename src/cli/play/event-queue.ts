import { once } from "node:events";
import { type Flipdrop, type Game, type GameEvent, QUICK_HEARTBEAT } from "../../client/index.ts";

/** Collects a game's events as they happen, so that they can interrupt a prompt. */
export class EventQueue {
  readonly #events: GameEvent[] = [];
  #ready = new AbortController();
  #failure: Error | undefined;

  /**
   * @param client - Follows the game, through any lost connection.
   * @param game - Only events after its version are queued.
   */
  constructor(client: Flipdrop, game: Game, signal: AbortSignal) {
    const heartbeat = game.clock ? QUICK_HEARTBEAT : undefined;
    void this.#collect(client.events(game.id, { after: game.version, heartbeat, signal }));
  }

  /** Fires as soon as `next` has something to give. Ask for it afresh after each `next`. */
  get arrived(): AbortSignal {
    return this.#ready.signal;
  }

  /**
   * @returns The next event, when there is one.
   * @throws FlipdropError if the game is gone.
   */
  async next(): Promise<GameEvent> {
    if (!this.arrived.aborted) await once(this.arrived, "abort");
    const event = this.#events.shift();
    if (!event) throw this.#failure;
    if (this.#events.length === 0 && !this.#failure) this.#ready = new AbortController();
    return event;
  }

  async #collect(events: AsyncIterable<GameEvent>): Promise<void> {
    try {
      for await (const event of events) {
        this.#events.push(event);
        this.#ready.abort();
      }
    } catch (error) {
      this.#failure = error as Error;
      this.#ready.abort();
    }
  }
}
