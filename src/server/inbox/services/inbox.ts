import type { GameEntry, Games, Reader } from "../../games/index.ts";
import { ApiError } from "../../platform/api-error.ts";
import { topicWithDetail } from "../../platform/change-notifier.ts";
import type { RunningConsumer } from "../../platform/feed/types.ts";
import { MAX_PAGE_SIZE } from "../../platform/http/schemas.ts";
import type { Platform } from "../../platform/platform.ts";
import type { InboxRepository, NewPlayerEvent } from "../repository.ts";
import type { PlayerEvent } from "../schemas.ts";

/** The detail of a notification that a player has a new stored event. Any other detail is a game's id. */
export const INBOX_DETAIL = "inbox";

const ENTRY_TYPES = ["game-challenged", "game-started", "game-finished"] as const;
type Entry = GameEntry & { readonly type: (typeof ENTRY_TYPES)[number] };

const CURSOR_EXPIRED = new ApiError(
  "cursor_expired",
  "You have no event with that id; the database may have been restored. Go on from after=now, and read your games again.",
);

/** Some of a player's stored events. */
export interface InboxPage {
  readonly events: PlayerEvent[];
  /** The position after which the next page begins. */
  readonly next: number;
  readonly hasMore: boolean;
}

/** Keeps each player's challenges, starts and finishes, once and in order. */
export class Inbox {
  readonly #consumer: RunningConsumer;
  #listeners = 0;

  constructor(
    { feed, now }: Pick<Platform, "feed" | "now">,
    private readonly repository: InboxRepository,
    private readonly games: Games,
  ) {
    this.#consumer = feed.consume<Entry>({
      name: "player-events",
      types: ENTRY_TYPES,
      isEager: () => this.#listeners > 0,
      prepare: async (entries) => (transaction) => {
        const events = entries.flatMap(eventsOf);
        for (const playerId of new Set(events.map((event) => event.playerId)))
          transaction.notify(topicWithDetail(playerId, INBOX_DETAIL));
        return repository.add(transaction, events, now());
      },
    });
  }

  /** Runs work that waits for events. Meanwhile events are stored at once, and not once a second. */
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

  /**
   * @param cursor - A position, or `now`.
   * @throws ApiError if the player has no event at that position.
   */
  async positionOf(playerId: string, cursor: string): Promise<number> {
    await this.catchUp();
    if (cursor === "now") return this.repository.head(playerId);
    const position = Number(cursor);
    if (position === 0) return 0;
    const [event] = await this.repository.after(playerId, position - 1, 1);
    if (event?.position !== position) throw CURSOR_EXPIRED;
    return position;
  }

  /** @returns The reader's next events. Those of deleted games are left out, so it is empty only if none follows. */
  async page(
    reader: Reader & { playerId: string },
    after: number,
    limit = MAX_PAGE_SIZE,
  ): Promise<InboxPage> {
    const rows = await this.repository.after(reader.playerId, after, limit);
    const games = await this.games.bulk.readVersions(rows, (game) =>
      this.games.presenter.json(game, reader),
    );
    const events = rows.flatMap(({ position, type }, index) => {
      const game = games[index];
      return game ? { id: String(position), type, game } : [];
    });
    const next = rows.at(-1)?.position ?? after;
    const hasMore = rows.length === limit;
    return events.length === 0 && hasMore
      ? this.page(reader, next, limit)
      : { events, next, hasMore };
  }
}

function eventsOf({ type, subject: gameId, game }: Entry): NewPlayerEvent[] {
  const told =
    type === "game-challenged"
      ? game.players.filter(({ joined }) => !joined)
      : [...game.players, { playerId: game.creator }, { playerId: game.app }];
  return [...new Set(told.flatMap(({ playerId }) => playerId ?? []))].map((playerId) => ({
    playerId,
    type: type === "game-challenged" ? "challenged" : type,
    gameId,
    version: game.version,
  }));
}
