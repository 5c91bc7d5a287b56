import { type Game, seatsOf, turnOf } from "../../../engine/game/game.ts";
import type { Games, Reader } from "../../games/index.ts";
import type { Subscription } from "../../platform/change-notifier.ts";
import { gameEvent, type InboxEvent } from "../schemas.ts";
import { INBOX_DETAIL, type Inbox } from "./inbox.ts";

const GAMES_PER_PAGE = 20;
/** A deleted game has no last event that would remove it from `#told`, so that map is cleared at this size. */
const MAX_GAMES_TRACKED = 5000;

/** The versions of the last position and the last offer that a game's player was told of. */
interface Told {
  turn: number;
  offer: number;
}

/** One connection's view of all of a player's games: the stored events, and what waits for them now. */
export class PlayerStream {
  readonly #told = new Map<string, Told>();

  /**
   * @param position - Of the last stored event that the reader has.
   * @param send - Says whether the reader is still there.
   */
  constructor(
    private readonly inbox: Inbox,
    private readonly games: Games,
    private readonly reader: Reader & { playerId: string },
    private position: number,
    private readonly send: (events: readonly InboxEvent[]) => Promise<boolean>,
  ) {}

  /** @param changes - A subscription to the player's id. Closing it ends the following. */
  async follow(changes: Subscription): Promise<void> {
    do {
      const details = changes.takeDetails();
      const isOpen = await (details ? this.#sendChanged(details) : this.#sendEverything());
      if (!isOpen) return;
    } while (await changes.changed());
  }

  async #sendEverything(): Promise<boolean> {
    if (!(await this.#sendStored())) return false;
    const request = {
      playerId: this.reader.playerId,
      status: ["playing"],
      awaited: true,
      limit: GAMES_PER_PAGE,
    } as const;
    for (let cursor: string | null | undefined; cursor !== null; ) {
      const page = await this.games.lists.page({ ...request, cursor }, (game) => this.#dueIn(game));
      if (!(await this.send(page.games.flat()))) return false;
      cursor = page.next;
    }
    return true;
  }

  async #sendChanged(details: ReadonlySet<string>): Promise<boolean> {
    const ids = [...details].filter((detail) => detail !== INBOX_DETAIL);
    // A game's start is stored a moment after it has happened, and must still come before its first turn.
    const hasNewGame = ids.some((id) => !this.#told.has(id));
    if (hasNewGame) await this.inbox.catchUp();
    if ((hasNewGame || details.has(INBOX_DETAIL)) && !(await this.#sendStored())) return false;
    return this.send(await this.games.bulk.readCached(ids, (game) => this.#dueIn(game)));
  }

  async #sendStored(): Promise<boolean> {
    while (true) {
      const { events, next, hasMore } = await this.inbox.page(this.reader, this.position);
      this.position = next;
      for (const event of events) {
        if (event.type === "game-started") this.#toldOf(event.subject);
        if (event.type === "game-finished") this.#told.delete(event.subject);
      }
      if (!(await this.send(events))) return false;
      if (!hasMore) return true;
    }
  }

  #dueIn(game: Game): InboxEvent[] {
    const turn = turnOf(game);
    if (turn === null) return [];
    const told = this.#toldOf(game.id);
    const seats = seatsOf(game, this.reader.playerId);
    const types: InboxEvent["type"][] = [];
    if (seats.includes(turn) && told.turn !== game.positionVersion) {
      told.turn = game.positionVersion;
      types.push("your-turn");
    }
    const { offer } = game;
    if (offer && seats.some((seat) => seat !== offer.by) && told.offer !== offer.version) {
      told.offer = offer.version;
      types.push("offered");
    }
    return types.map((type) =>
      gameEvent({ type, subject: game.id }, this.games.presenter.text(game, this.reader)),
    );
  }

  #toldOf(id: string): Told {
    const told = this.#told.get(id) ?? { turn: 0, offer: 0 };
    if (this.#told.size >= MAX_GAMES_TRACKED) this.#told.clear();
    this.#told.set(id, told);
    return told;
  }
}
