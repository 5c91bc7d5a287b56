import type { Match } from "../../../competition/contest.ts";
import { nextRounds } from "../../../competition/schedule.ts";
import type { Pair } from "../../../competition/swiss/history.ts";
import type { SwissRequest } from "../../../competition/swiss/pairing.ts";
import type { Platform } from "../../platform/platform.ts";
import { WorkerThread } from "../../platform/worker-thread.ts";
import { contestOf, plannedRounds, type Tournament } from "../tournament.ts";

/** Pairs rounds. Each pairer has a thread, so that organisers' requests never hold up the director. */
export class Pairer {
  readonly #thread = new WorkerThread("dist/server/tournaments/services/swiss-worker.js");

  constructor(platform: Pick<Platform, "onClose">) {
    platform.onClose(() => this.#thread.close());
  }

  /**
   * @param tournament - One that is between rounds, and has more to come.
   * @param fixed - In a Swiss: the pairs that the organiser has chosen.
   * @returns The rounds that can be paired now. None if a Swiss cannot go on.
   */
  nextRounds(tournament: Tournament, fixed: readonly Pair[] = []): Promise<Match[][]> {
    const contest = contestOf(tournament);
    const request: SwissRequest = { contest, rounds: plannedRounds(tournament), fixed };
    return nextRounds(contest, () => this.#thread.run(request));
  }
}
