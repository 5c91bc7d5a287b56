import type { Games } from "../games/index.ts";
import type { Caller } from "../platform/caller.ts";
import type { Transaction } from "../platform/database/database.ts";
import type { Platform } from "../platform/platform.ts";
import type { Players } from "../players/index.ts";
import type { TournamentEraser } from "../tournaments/index.ts";
import {
  ERASURES_TOPIC,
  type Erasure,
  type ErasureRepository,
  SHORTEST_PAUSE_MS,
} from "./repository.ts";

/** No request that began before a deletion, such as an import, is still storing words after this long. */
const LONGEST_PAUSE_MS = 60 * 60_000;
/** If a server dies during a step, another takes the step again after this long. */
const LEASE_MS = 5000;
/** Sorts before every id. */
const BEFORE_ALL_IDS = "";
/** Who deletes the users of an app that has been removed. */
const SERVER: Caller = { role: "operator", playerId: "operator", token: "" };

/**
 * Deletes players. The request only marks and hides the player. A job then erases the rest in small
 * steps, each of which may be repeated, so it goes on after a kill.
 */
export class Leaving {
  constructor(
    private readonly platform: Pick<Platform, "database" | "feed" | "jobs" | "now" | "slicer">,
    private readonly repository: ErasureRepository,
    private readonly features: { players: Players; games: Games; tournaments: TournamentEraser },
  ) {
    platform.jobs.start({
      pauseMs: SHORTEST_PAUSE_MS,
      wakeOn: [ERASURES_TOPIC],
      failureMessage: "A deleted player cannot be erased for now",
      run: () => this.#run(),
    });
  }

  /**
   * @param name - An id or a username.
   * @returns The player's id.
   * @throws ApiError if there is no such player.
   */
  delete(caller: Caller, name: string): Promise<string> {
    return this.features.players.delete(caller, name, (...args) => this.queue(...args));
  }

  /** Has a player erased once the transaction that deletes them commits. For an app, its users are deleted. */
  queue(transaction: Transaction, playerId: string): Promise<void> {
    return this.repository.add(transaction, {
      playerId,
      dueAt: this.platform.now(),
      pauseMs: SHORTEST_PAUSE_MS,
      tournamentsAfter: BEFORE_ALL_IDS,
    });
  }

  /** @returns How many deleted players still have words in the database, or may have. */
  countUnerased(): Promise<number> {
    return this.repository.countUnerased();
  }

  /** Players take turns step by step, so one with many games holds up no other. */
  async #run(): Promise<"more" | null> {
    const { database, now, slicer } = this.platform;
    const erasure = await this.repository.lease(
      now(),
      now() + database.otherServers.allowFor(LEASE_MS),
    );
    if (!erasure) return null;
    await slicer.giveWay();
    const next = await this.#step(erasure);
    await (next ? this.repository.save(next) : this.repository.finish(erasure.playerId));
    return "more";
  }

  /** @returns What is left to do, or null if nothing is. */
  async #step(erasure: Erasure): Promise<Erasure | null> {
    const { database, feed, now } = this.platform;
    const { players, games, tournaments } = this.features;
    const { playerId, tournamentsAfter } = erasure;
    if ((await players.directory.findCurrent(playerId))?.appId === playerId) {
      const userId = await this.repository.someUserOf(playerId);
      if (userId === undefined) return this.#lookAgainLater(erasure);
      await this.delete(SERVER, userId);
      return { ...erasure, dueAt: now() };
    }
    // Tournaments come first, since they make new games under their entrants' names.
    if (tournamentsAfter !== null) {
      const last = await tournaments.eraseSome(playerId, tournamentsAfter);
      return { ...erasure, tournamentsAfter: last, dueAt: now() };
    }
    const { found, erased } = await games.eraser.eraseSome(playerId);
    // The resignations must be counted before the ratings go. This also leaves the search index no backlog.
    await feed.catchUp();
    if (erased > 0 || (await this.repository.deleteSomeRowsOf(playerId)))
      return { ...erasure, dueAt: now() };
    if (found > 0) return { ...erasure, dueAt: now() + SHORTEST_PAUSE_MS };
    await this.repository.coverFeed(playerId);
    await feed.catchUp();
    await feed.prune();
    await database.emptyLog();
    return this.#lookAgainLater(erasure);
  }

  /** A request that was under way may still store something, so the job looks again, ever less often. */
  #lookAgainLater({ playerId, pauseMs }: Erasure): Erasure | null {
    if (pauseMs > LONGEST_PAUSE_MS) return null;
    const dueAt = this.platform.now() + pauseMs;
    return { playerId, dueAt, pauseMs: 2 * pauseMs, tournamentsAfter: BEFORE_ALL_IDS };
  }
}
