import type { Caller } from "../../platform/caller.ts";
import { receiptFor } from "../../platform/idempotency/idempotency.ts";
import { Mutex } from "../../platform/mutex.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Pruner } from "../../platform/pruning.ts";
import type { Players } from "../../players/index.ts";
import { type PrunedJson, type PruneRequest, SORTS, type Sort } from "../schemas.ts";

const DAY_MS = 24 * 60 * 60_000;
/** Well within the 60 s after which most proxies give up on a silent reply. */
const LONGEST_RUN_MS = 20_000;

/** Takes each pruner's steps in turn, between other requests. It keeps no state: a run that is cut short can be asked for again. */
export class PruningRuns {
  readonly #turns = new Mutex();

  constructor(
    private readonly platform: Pick<Platform, "feed" | "now" | "receipts" | "slicer">,
    private readonly players: Players,
    private readonly pruners: Readonly<Record<Sort, Pruner>>,
  ) {}

  /** @param signal - Ends the run after its present step. */
  async run(operator: Caller, request: PruneRequest, signal: AbortSignal): Promise<PrunedJson> {
    const { now, receipts } = this.platform;
    const deadline = now() + LONGEST_RUN_MS;
    const receipt = receiptFor(operator, ["prune", request]);
    const act = async (): Promise<string> => {
      const pruned = await this.#run(request, () => signal.aborted || now() > deadline);
      const outcome = JSON.stringify(pruned);
      if (receipt) await receipts.add(receipt, outcome);
      return outcome;
    };
    return JSON.parse(await this.#turns.run(() => receipts.once(receipt, act)));
  }

  async #run(
    { idleDays, dryRun, cursor }: PruneRequest,
    isOver: () => boolean,
  ): Promise<PrunedJson> {
    const { feed, now, slicer } = this.platform;
    const pruning = { idleSince: now() - idleDays * DAY_MS, dryRun };
    // All that has happened must be stored first: who was active, and the events and ratings of recent games.
    await this.players.activity.save();
    await feed.catchUp();
    const counts = { games: 0, players: 0, tournaments: 0, events: 0 };
    const [named, start = ""] = cursor?.split(".") ?? [];
    const first = SORTS.find((sort) => sort === named) ?? SORTS[0];
    for (const sort of SORTS.slice(SORTS.indexOf(first))) {
      for (let after: string | null = sort === first ? start : ""; after !== null; ) {
        await slicer.giveWay();
        const { count, next } = await this.pruners[sort].pruneSome(pruning, after);
        counts[sort] += count;
        // This leaves the search index no backlog of deleted games.
        if (count > 0 && !dryRun) await feed.catchUp();
        if (next !== null && isOver()) return { ...counts, next: `${sort}.${next}` };
        after = next;
      }
    }
    return counts;
  }
}
