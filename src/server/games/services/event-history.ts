import { LRUCache } from "lru-cache";
import type { Change } from "../../../engine/game/events.ts";
import { evolveBefore } from "../../../engine/game/evolve.ts";
import type { Game } from "../../../engine/game/game.ts";
import type { TimeSlicer } from "../../platform/time-slicer.ts";
import type { StoredEvent } from "../game-change.ts";
import { type GameRecord, gameAtVersion } from "../game-record.ts";
import { eventJson } from "../schemas/history.ts";
import type { GameClock } from "./game-clock.ts";

const EVENTS_PER_BATCH = 32;
const MAX_CACHE_BYTES = 16 * 2 ** 20;
/** Two bytes for a character of the text, and as much again for the event that is its key. */
const BYTES_PER_CHARACTER = 4;

/** An event as the API shows it, with the whole game as it left it. */
export interface EventText {
  readonly version: number;
  readonly json: string;
  /** The deadline in the text is right only for this total of outages. */
  readonly downtimeMs: number;
}

/** Writes games' events as JSON. Simultaneous readers of a game share one replay. */
export class EventHistory {
  readonly #clock: GameClock;
  readonly #slicer: TimeSlicer;
  readonly #texts = new LRUCache<StoredEvent, EventText>({
    maxSize: MAX_CACHE_BYTES,
    sizeCalculation: ({ json }) => json.length * BYTES_PER_CHARACTER,
  });
  /** A game's streams wake one after another, so remembering one new event serves them all. */
  #newest: { readonly game: Game; readonly text: EventText } | null = null;

  constructor(clock: GameClock, slicer: TimeSlicer) {
    this.#clock = clock;
    this.#slicer = slicer;
  }

  /** @returns The record's last event. */
  last({ game, log }: GameRecord): EventText {
    if (this.#newest?.game !== game || this.#newest.text.downtimeMs !== this.#clock.downtimeMs) {
      this.#newest = { game, text: this.#write(log.at(-1) as StoredEvent, game) };
    }
    return this.#newest.text;
  }

  /** @returns The events after that version, in batches, each made only when it is asked for. */
  async *after(record: GameRecord, afterVersion: number): AsyncGenerator<EventText[]> {
    const { log } = record;
    let game: Game | null = null;
    const textAt = (event: StoredEvent, index: number): EventText => {
      const kept = this.#texts.get(event);
      if (kept?.downtimeMs === this.#clock.downtimeMs) return kept;
      game =
        game?.version === index
          ? evolveBefore(game, event as Change, log[index + 1] as Change | undefined)
          : gameAtVersion(record, index + 1);
      const text = this.#write(event, game);
      this.#texts.set(event, text);
      return text;
    };
    const batches = Math.ceil((log.length - afterVersion) / EVENTS_PER_BATCH);
    for (let start = afterVersion; start < log.length; start += EVENTS_PER_BATCH) {
      const events = log.slice(start, start + EVENTS_PER_BATCH);
      yield await this.#slicer.run(
        () => events.map((event, offset) => textAt(event, start + offset)),
        batches,
      );
    }
  }

  #write(event: StoredEvent, game: Game): EventText {
    const { downtimeMs } = this.#clock;
    const json = JSON.stringify(eventJson(event, game, downtimeMs));
    return { version: game.version, json, downtimeMs };
  }
}
