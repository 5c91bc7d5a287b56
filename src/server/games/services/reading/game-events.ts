import { LRUCache } from "lru-cache";
import type { Change } from "../../../../engine/game/events.ts";
import { evolveWithLookahead } from "../../../../engine/game/evolve.ts";
import type { Game } from "../../../../engine/game/game.ts";
import type { Subscription } from "../../../platform/change-notifier.ts";
import { Mutex } from "../../../platform/mutex.ts";
import type { TimeSlicer } from "../../../platform/time-slicer.ts";
import type { StoredEvent } from "../../game-change.ts";
import { type GameRecord, gameAtVersion } from "../../game-record.ts";
import { eventJson } from "../../schemas/history.ts";
import type { GameStore } from "../storing/game-store.ts";
import { type GamePresenter, type Stamped, stampedPartOf } from "./presenter.ts";

const EVENTS_PER_BATCH = 32;
/** A shorter log is quick to replay. Keeping the texts of many such games costs more than it saves. */
const LONGEST_UNCACHED_LOG = 100;
const MAX_CACHE_BYTES = 16 * 2 ** 20;
/** Two bytes for a character of the text, and as much again for the event that is its key. */
const BYTES_PER_CHARACTER = 4;

/** An event as the API shows it, with the whole game as it left it. */
export interface EventText {
  /** The event's version. */
  readonly id: number;
  readonly json: string;
}

/** A text stays right until the stamp of its game changes. */
interface CachedText extends EventText {
  readonly stamped: Stamped;
  readonly stamp: string;
}

/** Gives games' events as JSON, past or as they happen. Readers of a long game share one replay. */
export class GameEvents {
  readonly #texts = new LRUCache<StoredEvent, CachedText>({
    maxSize: MAX_CACHE_BYTES,
    sizeCalculation: ({ json }) => json.length * BYTES_PER_CHARACTER,
  });
  /** A game's streams wake one after another, so remembering one new event serves them all. */
  #newest: { readonly game: Game; readonly text: CachedText } | null = null;

  constructor(
    private readonly store: GameStore,
    private readonly presenter: GamePresenter,
    private readonly slicer: TimeSlicer,
  ) {}

  /** @returns The events after one version and through another, in batches, each made only when it is asked for. */
  async *after(
    record: GameRecord,
    afterVersion: number,
    through = record.log.length,
  ): AsyncGenerator<EventText[]> {
    const { log } = record;
    let game: Game | null = null;
    const textAt = (event: StoredEvent, index: number): EventText => {
      const cached = this.#texts.get(event);
      if (cached && this.#isCurrent(cached)) return cached;
      game =
        game?.version === index
          ? evolveWithLookahead(game, event as Change, log[index + 1] as Change | undefined)
          : gameAtVersion(record, index + 1);
      const text = this.#write(event, game);
      if (log.length > LONGEST_UNCACHED_LOG) this.#texts.set(event, text);
      return text;
    };
    const batches = Math.ceil((through - afterVersion) / EVENTS_PER_BATCH);
    for (let start = afterVersion; start < through; start += EVENTS_PER_BATCH) {
      const events = log.slice(start, Math.min(through, start + EVENTS_PER_BATCH));
      yield await this.slicer.run(
        () => events.map((event, offset) => textAt(event, start + offset)),
        batches,
      );
    }
  }

  /**
   * Follows a game until it is deleted. The reader sets the pace, and nothing is queued for it.
   * @param changes - A subscription to the game's id. Closing it ends the following.
   * @param send - Is given every event after that version, once and in order. It says whether to go on.
   */
  async follow(
    id: string,
    afterVersion: number,
    changes: Subscription,
    send: (events: readonly EventText[]) => Promise<boolean>,
  ): Promise<void> {
    let sent = afterVersion;
    let sentAt: number | undefined;
    // A function of its own, so that no game is held while the stream is idle.
    const sendNew = async (): Promise<boolean> => {
      const record = await this.store.find(id);
      if (!record) return false;
      const { version } = record.game;
      // If the database has lost what the reader saw last, the reader goes on from what it now has.
      const isLost =
        sent > version || (sentAt !== undefined && record.log[sent - 1]?.at !== sentAt);
      const from = isLost ? Math.min(sent, version) - 1 : sent;
      sent = version;
      sentAt = record.log.at(-1)?.at;
      if (from === version - 1) return send([this.#last(record)]);
      for await (const events of this.after(record, from)) if (!(await send(events))) return false;
      return true;
    };
    while ((await sendNew()) && (await changes.changed()));
  }

  /**
   * Follows several games, and tells only where each now stands. It holds one game at a time.
   * @param watched - Each game's id, with a subscription to it. Closing those ends the following.
   * @param send - Is given a game's latest event, at once and after each change, or word that it is gone.
   */
  async followLatest(
    watched: readonly { readonly id: string; readonly changes: Subscription }[],
    send: (json: string) => Promise<boolean>,
  ): Promise<void> {
    const sending = new Mutex();
    const sendLatest = async (id: string): Promise<boolean> => {
      const record = await this.store.find(id);
      return send(record ? this.#last(record).json : JSON.stringify({ type: "missing", id }));
    };
    await Promise.all(
      watched.map(async ({ id, changes }) => {
        while ((await sending.run(() => sendLatest(id))) && (await changes.changed()));
      }),
    );
  }

  #last({ game, log }: GameRecord): EventText {
    if (this.#newest?.game !== game || !this.#isCurrent(this.#newest.text)) {
      this.#newest = { game, text: this.#write(log.at(-1) as StoredEvent, game) };
    }
    return this.#newest.text;
  }

  #isCurrent({ stamped, stamp }: CachedText): boolean {
    return this.presenter.stampOf(stamped) === stamp;
  }

  #write(event: StoredEvent, game: Game): CachedText {
    const json = JSON.stringify(eventJson(event, game, this.presenter.json(game)));
    const stamped = stampedPartOf(game);
    return { id: game.version, json, stamped, stamp: this.presenter.stampOf(stamped) };
  }
}
