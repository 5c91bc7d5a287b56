import { ignoreApiError } from "../../../platform/api-error.ts";
import type { Job } from "../../../platform/jobs.ts";
import type { GameRepository } from "../../repository/game-repository.ts";
import type { GameClock } from "./game-clock.ts";
import type { GameStore } from "./game-store.ts";

/** About the most that a timeout is announced late. */
const SWEEP_PAUSE_MS = 200;
const EXPIRY_PAUSE_MS = 1000;
const MAX_TIMEOUTS_AT_ONCE = 500;
/** Another server may be stalled with the move in hand, and needs time to say so. */
const SHARED_GRACE_MS = 500;

/**
 * Ends the games whose time has run out, and keeps the heartbeat going while any clock runs. Every
 * server does this; where two find the same game, optimistic concurrency lets one store the timeout.
 */
export function timeoutsJob(repository: GameRepository, store: GameStore, clock: GameClock): Job {
  const run = async (): Promise<void> => {
    const isAnyRunning = (await repository.earliest("deadline", 1)).length > 0;
    if (!isAnyRunning) return;
    const until =
      (await clock.momentOf(true)).clockAt - repository.otherServers.allowFor(SHARED_GRACE_MS);
    const ids = await repository.earliest("deadline", MAX_TIMEOUTS_AT_ONCE, until);
    await endOverdue(store, ids);
  };
  return {
    pauseMs: SWEEP_PAUSE_MS,
    failureMessage: "Clocks are paused until the database can be used again",
    run,
  };
}

/** Calls off the games whose challenge or open seat has been on offer for too long. */
export function expiryJob(repository: GameRepository, store: GameStore, now: () => number): Job {
  return {
    pauseMs: EXPIRY_PAUSE_MS,
    failureMessage: "Old challenges cannot be called off",
    run: async () =>
      endOverdue(store, await repository.earliest("expiresAt", MAX_TIMEOUTS_AT_ONCE, now())),
  };
}

async function endOverdue(store: GameStore, ids: readonly string[]): Promise<void> {
  // The store records a timeout before any other change, so an empty one is enough.
  await Promise.all(
    ids.map((id) => store.update(id, () => ({ events: [] })).catch(ignoreApiError)),
  );
}
