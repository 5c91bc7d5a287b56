import type { Game } from "../../../engine/game/game.ts";
import { stepsOf } from "../../../engine/game/history.ts";
import { assertAccepted } from "../../../engine/refusal.ts";
import type { Position } from "../../../engine/rules.ts";
import { mapMoves } from "../../../search/analyse.ts";
import { steadyNow } from "../../../search/pool/task.ts";
import { review } from "../../../search/review/review.ts";
import type { Analysis } from "../../../search/searcher.ts";
import type { Games } from "../../games/index.ts";
import { ApiError } from "../../platform/api-error.ts";
import type { ReviewRepository } from "../repository.ts";
import { withNotes } from "../review-notes.ts";
import { type ReviewJson, reviewJson } from "../schemas/review.ts";
import type { Analyses, SearchDeadline } from "./analyses.ts";

/** A review that spends more than this share of its time waiting for threads is too shallow to store. */
const MOST_WAITING_SHARE = 0.5;

const UNFINISHED = new ApiError(
  "game_in_progress",
  "Only a finished game can be reviewed. Play it out.",
);

/** Reviews finished games, and keeps each game's longest review. */
export class Reviews {
  constructor(
    private readonly analyses: Analyses,
    private readonly games: Games,
    private readonly repository: ReviewRepository,
  ) {}

  /** @returns The game's stored review, or null if it has none. */
  async stored(id: string): Promise<ReviewJson | null> {
    const game = await this.#finishedGame(id);
    const stored = await this.repository.find(id);
    return stored && withNotes(game, stored);
  }

  /**
   * @param limitMs - The time that is asked for. A stored review that was allowed as long is given at once.
   * @param startSearch - Is called only if a search is needed, and may refuse it.
   */
  async review(
    id: string,
    limitMs: number,
    startSearch: () => SearchDeadline,
  ): Promise<ReviewJson> {
    this.analyses.checkOn();
    const startedAt = steadyNow();
    const game = await this.#finishedGame(id);
    const stored = await this.repository.find(id);
    if (stored && stored.limitMs >= limitMs) return withNotes(game, stored);

    // Without this check, a player could copy a game in play, resign the copy, and read the best move in its review.
    const positions = [game.start, ...stepsOf(game).map(({ position }) => position)];
    await this.games.contested.check(game.rules, positions);

    const { rules } = game;
    const until = startSearch();
    let waitedMs = 0;
    const countWait = (ms: number): void => {
      waitedMs += ms;
    };
    const judged = await this.analyses.run(id, until, (search) => {
      async function analyse(
        position: Position,
        deadline: number,
        all: boolean,
      ): Promise<Analysis> {
        // Past the review's deadline, its searches all wait at once, so their waits must not be added up.
        const onStart = steadyNow() < until.deadline ? countWait : undefined;
        const found = await search({ rules, position, deadline, onStart, all });
        return mapMoves(found, (move) => assertAccepted(rules.notation.read(move)));
      }
      return review(game, until.deadline, analyse, steadyNow);
    });
    const timeMs = Math.round(steadyNow() - startedAt);
    const made = reviewJson(rules, judged, { timeMs, limitMs });
    const isProven = made.moves.every(({ exact }) => exact);
    if (!isProven && waitedMs > limitMs * MOST_WAITING_SHARE) return withNotes(game, made);
    await this.repository.keep(id, made);
    // If another request was first, both are given the review that a reload will show.
    return withNotes(game, (await this.repository.find(id)) ?? made);
  }

  async #finishedGame(id: string): Promise<Game> {
    const game = await this.games.reader.get(id);
    if (!game.result) throw UNFINISHED;
    return game;
  }
}
