import { type Leg, legCount, type Outcome, UNPLAYED } from "../../../competition/contest.ts";
import { isBetweenRounds, legAt, type Slot, slotsByGame } from "../../../competition/schedule.ts";
import type { Seat } from "../../../engine/board.ts";
import type { Games } from "../../games/index.ts";
import { ApiError, fieldError } from "../../platform/api-error.ts";
import type { Caller } from "../../platform/caller.ts";
import { MAX_CORRECTIONS } from "../limits.ts";
import { withGame } from "../results.ts";
import type { ResultRequest } from "../schemas/requests.ts";
import { checkStatus, contestOf, matchesOf, reopened, type Tournament } from "../tournament.ts";
import { readResult, type TypedResult } from "../typed-result.ts";
import type { Director } from "./director.ts";
import { droppedGames, isAnyPlayed } from "./games.ts";
import { changed, type Decision, type TournamentStore } from "./tournament-store.ts";

const NO_SUCH_GAME = new ApiError("not_found", "This tournament has no game with that id.");
const BRACKET_MOVED_ON = new ApiError(
  "not_allowed",
  "The knockout has gone on from that match, and a game that depends on it has begun. So who won it stands.",
);
const RATED_IN_PLAY = new ApiError(
  "game_in_progress",
  "A rated game is played to its end. Rule on it then, which changes the standings and no rating.",
);
const TOO_OFTEN = new ApiError(
  "not_allowed",
  `That result has been corrected ${MAX_CORRECTIONS} times, which is the limit.`,
);
const ONLY_TYPED = new ApiError(
  "not_allowed",
  "Only a result from a real board can be cleared. Give the right one instead.",
);

/** One game of a round. Each number counts from 1. */
export interface Place {
  readonly round: number;
  readonly board: number;
  readonly game?: number | undefined;
}

/** The results that an organiser gives. The director then brings each game in line with its result. */
export class Results {
  constructor(
    private readonly now: () => number,
    private readonly store: TournamentStore,
    private readonly director: Director,
    private readonly games: Games,
  ) {}

  /** Enters a board's result, or corrects it. */
  enter(caller: Caller, id: string, place: Place, request: ResultRequest): Promise<void> {
    return this.#change(caller, id, ["enter result", id, place, request], (tournament) => {
      const slot = slotAt(tournament, place);
      return this.#record(
        caller,
        tournament,
        slot,
        readResult(tournament, slot, request, this.now()),
      );
    });
  }

  /** @param winner - The seat in that game, or null for a draw. */
  rule(caller: Caller, id: string, gameId: string, winner: Seat | null): Promise<void> {
    return this.#change(caller, id, ["rule on game", id, gameId, winner], async (tournament) => {
      const slot = slotsByGame(tournament).get(gameId);
      if (!slot) throw NO_SUCH_GAME;
      const known = legAt(tournament, slot)?.outcome;
      if (winner !== null && known?.winner === winner) return { tournament };
      return this.#record(caller, tournament, slot, { outcome: { winner } });
    });
  }

  /** Takes back a result that was typed in, with its transcript. */
  clear(caller: Caller, id: string, place: Place): Promise<void> {
    return this.#change(caller, id, ["clear result", id, place], async (tournament) => {
      if (tournament.settings.venue !== "board") throw ONLY_TYPED;
      const slot = slotAt(tournament, place);
      if (!legAt(tournament, slot)?.outcome) return { tournament };
      return this.#withLeg(tournament, slot, UNPLAYED);
    });
  }

  async #change(
    caller: Caller,
    id: string,
    request: readonly unknown[],
    decide: (tournament: Tournament) => Promise<Decision>,
  ): Promise<void> {
    // A game that has just ended must be known to have.
    await this.director.catchUp();
    await this.store.updateAsOrganiser(caller, id, request, (tournament) => {
      checkStatus(tournament, ["running", "finished"]);
      return decide(tournament);
    });
  }

  async #record(
    { role }: Caller,
    tournament: Tournament,
    slot: Slot,
    { outcome: given, log }: TypedResult,
  ): Promise<Decision> {
    const old = legAt(tournament, slot) ?? UNPLAYED;
    // Anybody can organise, so an organiser has no power over ratings.
    if (old.gameId && !old.outcome && tournament.settings.rated && role !== "operator")
      throw RATED_IN_PLAY;
    const outcome = log ? given : await this.#withKnownScore(given, old);
    const isCorrection = old.outcome !== null && !isSame(old.outcome, outcome);
    if (old.outcome && !isCorrection && !log) return { tournament };
    const rulings = isCorrection ? (old.rulings ?? 0) + 1 : old.rulings;
    if ((rulings ?? 0) > MAX_CORRECTIONS) throw TOO_OFTEN;
    const record = log && this.games.creator.draftImport(log, undefined);
    const leg = { gameId: record?.game.id ?? old.gameId, outcome, rulings };
    return { ...(await this.#withLeg(tournament, slot, leg)), newGames: record ? [record] : [] };
  }

  /** A bare winner keeps the score that is on record for that winner, in the tournament or in the game. */
  async #withKnownScore(outcome: Outcome, { gameId, outcome: old }: Leg): Promise<Outcome> {
    if (outcome.score || outcome.forfeit) return outcome;
    const own = await this.games.bulk.readCached(gameId ? [gameId] : [], ({ result }) => [result]);
    const known = [old, ...own].find((each) => each?.winner === outcome.winner && each.score);
    return { ...outcome, score: known?.score };
  }

  async #withLeg(before: Tournament, slot: Slot, leg: Leg): Promise<Decision> {
    const after = withGame(before, slot, leg, this.now());
    const dependent = before.rounds.flatMap((matches, round) =>
      round > slot.round && matches !== after.rounds[round]
        ? matches.filter((match, board) => match !== after.rounds[round]?.[board])
        : [],
    );
    const legs = dependent.flatMap((match) => match.legs);
    if (await isAnyPlayed(before, legs, this.games)) throw BRACKET_MOVED_ON;
    const isOpenAgain = !isBetweenRounds(contestOf(after));
    const kept =
      leg.gameId !== null && leg.gameId === legAt(before, slot)?.gameId ? [leg.gameId] : [];
    return changed(isOpenAgain ? reopened(after) : after, [
      ...kept,
      ...droppedGames(before, after),
    ]);
  }
}

function slotAt(tournament: Tournament, { round, board, game }: Place): Slot {
  const matches = matchesOf(tournament, round);
  const match = matches[board - 1];
  if (!match)
    throw new ApiError("not_found", `Round ${round} has no such board. It has ${matches.length}.`);
  if (match.isPending)
    throw new ApiError("game_not_started", `Board ${board} waits for a match of an earlier round.`);
  const count = legCount(contestOf(tournament), match);
  if (count === 0)
    throw new ApiError("not_allowed", `Board ${board} is a bye, which has no result.`);
  if (game === undefined ? count > 1 : game > count)
    throw fieldError("game", `Say which of this pairing's games it is, from 1 to ${count}.`);
  return { round: round - 1, board: board - 1, leg: (game ?? 1) - 1 };
}

function isSame(one: Outcome, other: Outcome): boolean {
  return (
    one.winner === other.winner &&
    Boolean(one.forfeit) === Boolean(other.forfeit) &&
    String(one.score) === String(other.score)
  );
}
