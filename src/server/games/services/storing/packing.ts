import { runInHalves } from "../../../platform/database/batcher.ts";
import { UnavailableError } from "../../../platform/database/errors.ts";
import type { Job } from "../../../platform/jobs.ts";
import { chunksOf } from "../../../platform/paging.ts";
import type { TimeSlicer } from "../../../platform/time-slicer.ts";
import { EVENTS_PER_PAGE } from "../../repository/log-packing.ts";
import type { LogReader } from "../../repository/log-reader.ts";
import type { LogPage, PackedLogRepository } from "../../repository/packed-logs.ts";
import { PACK_AFTER_MS } from "../../repository/packed-logs.ts";

const PAUSE_MS = 1000;
const GAMES_PER_LEASE = 200;
/** SQLite writes them with the event loop stopped. */
const GAMES_PER_COMMIT = 20;

/** Packs the logs that were not packed as their games ended: those on PostgreSQL, and an older release's. Every server does this. */
export function packingJob(
  repository: PackedLogRepository,
  logs: LogReader,
  slicer: TimeSlicer,
  now: () => number,
): Job {
  const pack = async (gameIds: readonly string[], lease: number): Promise<void> => {
    // A game that has had an event since its lease is back in the queue.
    const isAtRest = ({ events }: LogPage): boolean =>
      Math.abs(lease - (events.at(-1)?.at ?? 0)) >= PACK_AFTER_MS;
    for (let [page, ids] = [0, gameIds]; ids.length > 0; page++) {
      await slicer.giveWay();
      const read = await Promise.all(ids.map((id) => logs.readPage(id, page * EVENTS_PER_PAGE)));
      const pages = ids
        .map((gameId, index) => ({ gameId, page, events: read[index] ?? [] }))
        .filter(isAtRest);
      await repository.save(pages, lease);
      ids = pages.flatMap(({ gameId, events }) => (events.length < EVENTS_PER_PAGE ? [] : gameId));
    }
  };
  const run = async (): Promise<"more" | null> => {
    const lease = now();
    const leased = await repository.lease(lease - PACK_AFTER_MS, lease, GAMES_PER_LEASE);
    const failures: unknown[] = [];
    // One damaged game must not keep the others from being packed.
    const onFailure = (_ids: readonly string[], error: unknown): void => {
      if (error instanceof UnavailableError) throw error;
      failures.push(error);
    };
    for (const ids of chunksOf(leased, GAMES_PER_COMMIT))
      await runInHalves(ids, (some) => pack(some, lease), onFailure);
    if (failures.length > 0) throw failures[0];
    return leased.length === GAMES_PER_LEASE ? "more" : null;
  };
  return { pauseMs: PAUSE_MS, failureMessage: "Finished games cannot be packed for now", run };
}
