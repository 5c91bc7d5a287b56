import type { GameEntry, Games, Reader, TurnEntry, TurnWishes } from "../../games/index.ts";
import { ApiError } from "../../platform/api-error.ts";
import { topicWithDetail } from "../../platform/change-notifier.ts";
import type { RunningConsumer } from "../../platform/feed/types.ts";
import { MAX_PAGE_SIZE } from "../../platform/http/schemas.ts";
import type { Platform } from "../../platform/platform.ts";
import type { TournamentEntry, Tournaments } from "../../tournaments/index.ts";
import type { InboxRepository, NewPlayerEvent, StoredPlayerEvent } from "../repository.ts";
import { appEvent, gameEvent, type InboxEvent } from "../schemas.ts";

/** The detail of a notification that a player has a new stored event. Any other detail is a game's id. */
export const INBOX_DETAIL = "inbox";

const GAME_TYPES = ["game-challenged", "game-started", "game-finished"] as const;
/** The entries of the feed that only apps have. */
export const APP_ENTRY_TYPES = ["turn-began", "tournament-finished"] as const;
type Entry =
  (GameEntry & { readonly type: (typeof GAME_TYPES)[number] }) | TurnEntry | TournamentEntry;

const CURSOR_EXPIRED = new ApiError(
  "cursor_expired",
  "You have no event with that id; the database may have been restored. Go on from after=now, and read your games again.",
);

/** Some of a player's stored events. */
export interface InboxPage {
  readonly events: InboxEvent[];
  /** The position after which the next page begins. */
  readonly next: number;
  readonly hasMore: boolean;
}

/** Keeps each player's challenges, starts and finishes, once and in order. An app is a player too. */
export class Inbox {
  readonly #consumer: RunningConsumer;
  #listeners = 0;

  constructor(
    { feed, now }: Pick<Platform, "feed" | "now">,
    private readonly repository: InboxRepository,
    private readonly games: Games,
    private readonly tournaments: Tournaments,
    wantsTurns: TurnWishes,
  ) {
    this.#consumer = feed.consume<Entry>({
      name: "player-events",
      types: [...GAME_TYPES, ...APP_ENTRY_TYPES],
      isEager: () => this.#listeners > 0,
      prepare: async (entries) => {
        const events: NewPlayerEvent[] = [];
        for (const entry of entries) {
          events.push(...eventsOf(entry));
          const turn = firstTurnOf(entry);
          if (turn && (await wantsTurns(turn.playerId))) events.push(turn);
        }
        return (transaction) => {
          for (const playerId of new Set(events.map((event) => event.playerId)))
            transaction.notify(topicWithDetail(playerId, INBOX_DETAIL));
          return repository.add(transaction, events, now());
        };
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

  /** @returns The reader's next events. Those of deleted games are left out, but for an app's results. It is empty only if none follows. */
  async page(
    reader: Reader & { playerId: string },
    after: number,
    limit = MAX_PAGE_SIZE,
  ): Promise<InboxPage> {
    const rows = await this.repository.after(reader.playerId, after, limit);
    const events = await this.#shown(rows, reader);
    const next = rows.at(-1)?.position ?? after;
    const hasMore = rows.length === limit;
    return events.length === 0 && hasMore
      ? this.page(reader, next, limit)
      : { events, next, hasMore };
  }

  async #shown(rows: readonly StoredPlayerEvent[], reader: Reader): Promise<InboxEvent[]> {
    const games = await this.games.bulk.readVersions(
      rows.filter(({ type }) => type !== "tournament-finished"),
      (game) => this.games.presenter.text(game, reader),
    );
    const events: InboxEvent[] = [];
    for (const { playerId, position, type, gameId, result } of rows) {
      const id = String(position);
      if (type === "tournament-finished") {
        const tournament = await this.tournaments.forApp(gameId, playerId);
        if (tournament) events.push(appEvent(gameId, { id, type, tournament }));
        continue;
      }
      const game = games.shift();
      if (game) events.push(gameEvent({ id, type, subject: gameId }, game));
      else if (result)
        events.push(
          appEvent(gameId, {
            id,
            type: "deleted-game-finished",
            gameId,
            result: JSON.parse(result),
          }),
        );
    }
    return events;
  }
}

function firstTurnOf(entry: Entry): NewPlayerEvent | null {
  if (entry.type !== "game-started") return null;
  const { app, userOnTurn, version } = entry.game;
  return app && userOnTurn
    ? { playerId: app, type: "your-turn", gameId: entry.subject, version }
    : null;
}

function eventsOf(entry: Entry): NewPlayerEvent[] {
  const gameId = entry.subject;
  if (!("game" in entry)) {
    const type = entry.type === "turn-began" ? "your-turn" : entry.type;
    return [{ playerId: entry.app, type, gameId, version: entry.version }];
  }
  const { type, game } = entry;
  const told =
    type === "game-challenged"
      ? game.players.filter(({ joined }) => !joined)
      : [...game.players, { playerId: game.creator }, { playerId: game.app }];
  return [...new Set(told.flatMap(({ playerId }) => playerId ?? []))].map((playerId) => ({
    playerId,
    type: type === "game-challenged" ? "challenged" : type,
    gameId,
    version: game.version,
    result: type === "game-finished" && playerId === game.app ? JSON.stringify(game.result) : null,
  }));
}
