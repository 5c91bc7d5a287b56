import { chunksOf } from "../../platform/paging.ts";
import type { Platform } from "../../platform/platform.ts";
import type { PlayerRepository } from "../repository/players.ts";

const SAVE_PAUSE_MS = 60_000;
/** Each lies on a page of its own, and SQLite writes with the event loop stopped. */
const PLAYERS_PER_WRITE = 200;

/** Knows when each player last made a request. A request only notes that in memory, and a job stores it. */
export class Activity {
  readonly #unsaved = new Map<string, number>();

  constructor(
    private readonly platform: Pick<Platform, "http" | "jobs" | "now" | "onClose" | "slicer">,
    private readonly repository: PlayerRepository,
  ) {
    platform.jobs.start({
      pauseMs: SAVE_PAUSE_MS,
      failureMessage: "The times of players' requests cannot be stored",
      run: () => this.save(),
    });
    // A database that is away must not keep the server from stopping.
    platform.onClose(() => this.save().catch(() => {}));
  }

  /** Says that the player is active now. */
  note(playerId: string): void {
    this.#unsaved.set(playerId, this.platform.now());
  }

  /** @param stored - The player's `activeAt`, which this server may know a later time than. */
  latestOf(playerId: string, stored: number): number {
    return Math.max(stored, this.#unsaved.get(playerId) ?? 0);
  }

  /** Stores all that this server knows. A player with a stream or a long poll open is active now. */
  async save(): Promise<void> {
    const { http, slicer } = this.platform;
    for (const playerId of http.openReplies.holders()) this.note(playerId);
    for (const times of chunksOf([...this.#unsaved], PLAYERS_PER_WRITE)) {
      await slicer.runAside("activity", () => this.repository.saveActivity(times));
      for (const [id, at] of times) if (this.#unsaved.get(id) === at) this.#unsaved.delete(id);
    }
  }
}
