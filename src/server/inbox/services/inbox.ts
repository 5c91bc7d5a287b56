import type { GameEntry, Games, Reader } from "../../games/index.ts";
import { topicWithDetail } from "../../platform/change-notifier.ts";
import type { Transaction } from "../../platform/database/database.ts";
import type { Positioned, RunningConsumer } from "../../platform/feed/types.ts";
import type { Platform } from "../../platform/platform.ts";
import type { InboxRepository, StoredPlayerEvent } from "../repository.ts";
import { type PlayerEvent, STORED_TYPES } from "../schemas.ts";

const EVENTS_PER_PAGE = 100;

/** With a player's topic, it says that they have a new stored event. Any other detail is a game's id. */
export const INBOX_DETAIL = "inbox";

/** Some of a player's stored events. */
export interface InboxPage {
  readonly events: PlayerEvent[];
  /** The position after which the next page begins. */
  readonly next: number;
  readonly hasMore: boolean;
}

/** Keeps each player's challenges, starts and finishes, once and in order. */
export class Inbox {
  readonly #repository: InboxRepository;
  readonly #games: Games;
  readonly #consumer: RunningConsumer;
  #listeners = 0;

  constructor({ feed }: Pick<Platform, "feed">, repository: InboxRepository, games: Games) {
    this.#repository = repository;
    this.#games = games;
    this.#consumer = feed.consume<GameEntry>({
      name: "player-events",
      types: Object.keys(STORED_TYPES) as GameEntry["type"][],
      isEager: () => this.#listeners > 0,
      prepare: async (entries) => (transaction) =>
        this.#store(transaction, entries.flatMap(eventsOf)),
    });
  }

  /** Runs work that waits for events. Only while there is some are events stored as soon as they happen. */
  async listening<T>(work: () => Promise<T>): Promise<T> {
    this.#listeners++;
    try {
      return await work();
    } finally {
      this.#listeners--;
    }
  }

  /** @returns Settles once all that has happened so far is stored. */
  catchUp(): Promise<void> {
    return this.#consumer.catchUp();
  }

  /** @param cursor - A position, or `now`. */
  async positionOf(playerId: string, cursor: string): Promise<number> {
    await this.catchUp();
    return cursor === "now" ? this.#repository.head(playerId) : Number(cursor);
  }

  /** @returns The reader's next events. Those of deleted games are left out, so it is empty only if none follows. */
  async page(reader: Reader & { playerId: string }, after: number): Promise<InboxPage> {
    const rows = await this.#repository.after(reader.playerId, after, EVENTS_PER_PAGE);
    const games = await this.#games.bulk.readVersions(rows, (game) =>
      this.#games.presenter.json(game, reader),
    );
    const events = rows.flatMap(({ position, type }, index) => {
      const game = games[index];
      return game ? { id: String(position), type: type as PlayerEvent["type"], game } : [];
    });
    const next = rows.at(-1)?.position ?? after;
    const hasMore = rows.length === EVENTS_PER_PAGE;
    return events.length === 0 && hasMore ? this.page(reader, next) : { events, next, hasMore };
  }

  #store(transaction: Transaction, events: readonly StoredPlayerEvent[]): Promise<void> {
    for (const playerId of new Set(events.map((event) => event.playerId)))
      transaction.notify(topicWithDetail(playerId, INBOX_DETAIL));
    return this.#repository.add(transaction, events);
  }
}

function eventsOf({
  type,
  subject: gameId,
  position,
  game,
}: Positioned<GameEntry>): StoredPlayerEvent[] {
  const seats = game.players.filter(({ joined }) => type !== "game-challenged" || !joined);
  return [...new Set(seats.flatMap(({ playerId }) => playerId ?? []))].map((playerId) => ({
    playerId,
    position,
    type: STORED_TYPES[type as keyof typeof STORED_TYPES],
    gameId,
    version: game.version,
  }));
}
