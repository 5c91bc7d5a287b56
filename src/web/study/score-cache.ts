import { signal } from "@preact/signals";
import { type Analysis, type AnalysisRequest, FlipdropError } from "flipdrop/client";
import { client } from "../connection.ts";

/** Each look at a position is longer than the last, so the first scores come at once. */
const ROUNDS_MS = [60, 300, 1200, 4000, 15_000];
/** A round this short is let finish when its position is left. Each that is dropped costs a new connection. */
const SHORT_ROUND_MS = 100;
const MAX_POSITIONS = 2000;

/** A position to score. Two with the same fields are the same. */
export type ScoreRequest = Pick<AnalysisRequest, "kind" | "rules" | "position">;

/** What is known of a position. */
export interface Scores {
  readonly analysis: Analysis;
  /** How many of the rounds it has had. */
  readonly rounds: number;
}

/**
 * Deepens the scores of the position that is being looked at, with one request at a time. Answers are
 * kept by position, so a late one can never be shown for another.
 */
export class ScoreCache {
  /** Why there are no scores, if the server refuses them. */
  readonly refusal = signal<FlipdropError | undefined>(undefined);
  readonly #revision = signal(0);
  readonly #known = new Map<string, Scores>();
  #wanted: string | undefined;
  #running: { key: string; timeMs: number; stopping: AbortController } | undefined;

  /** A component that calls this is drawn again when there are new scores. */
  of(request: ScoreRequest): Scores | undefined {
    void this.#revision.value;
    return this.#known.get(JSON.stringify(request));
  }

  /** @param request - The position that is looked at from now on; none to rest. */
  look(request: ScoreRequest | undefined): void {
    this.#wanted = request && JSON.stringify(request);
    // That refusal was for one position.
    if (this.refusal.peek()?.code === "game_in_progress") this.refusal.value = undefined;
    const running = this.#running;
    if (!running) void this.#deepen();
    else if (running.key !== this.#wanted && running.timeMs > SHORT_ROUND_MS)
      running.stopping.abort();
  }

  async #deepen(): Promise<void> {
    for (let key = this.#wanted; key !== undefined; key = this.#wanted) {
      const before = this.#known.get(key);
      const timeMs = ROUNDS_MS[before?.rounds ?? 0];
      if (timeMs === undefined || (before && isSettled(before))) break;
      const stopping = new AbortController();
      this.#running = { key, timeMs, stopping };
      try {
        const found = await client.analyse(
          { ...JSON.parse(key), all: true, timeMs },
          { signal: stopping.signal },
        );
        this.#keep(key, {
          analysis: before && knowsMore(before.analysis, found) ? before.analysis : found,
          rounds: (before?.rounds ?? 0) + 1,
        });
      } catch (error) {
        if (stopping.signal.aborted) continue;
        if (error instanceof FlipdropError) this.refusal.value = error;
        break;
      }
    }
    this.#running = undefined;
  }

  #keep(key: string, scores: Scores): void {
    if (this.#known.size >= MAX_POSITIONS) this.#known.clear();
    this.#known.set(key, scores);
    this.refusal.value = undefined;
    this.#revision.value++;
  }
}

/** @returns Whether no further round will come. */
export function isSettled({ analysis, rounds }: Scores): boolean {
  return rounds >= ROUNDS_MS.length || provenCount(analysis) === analysis.moves?.length;
}

/** A busy server cuts a round short, and it may then have seen less than the one before. */
function knowsMore(earlier: Analysis, later: Analysis): boolean {
  return (provenCount(earlier) - provenCount(later) || earlier.nodes - later.nodes) > 0;
}

function provenCount({ moves = [] }: Analysis): number {
  return moves.filter(({ exact }) => exact).length;
}
