// Reads a result as an organiser gives it: a score, a winner, a transcript, or several that agree.
import { itemAt, type Outcome, seatsOf, sideOf } from "../../competition/contest.ts";
import type { Slot } from "../../competition/schedule.ts";
import type { BySeat, Seat } from "../../engine/board.ts";
import { createTranscribed } from "../../engine/game/arranged.ts";
import type { Ended, GameLog } from "../../engine/game/events.ts";
import { replay } from "../../engine/game/evolve.ts";
import type { MovesText } from "../../engine/opening.ts";
import type { SeatHolder } from "../../engine/players.ts";
import { endingFor, leaderBy } from "../../engine/recorded-result.ts";
import { ApiError, fieldError, orThrow } from "../platform/api-error.ts";
import type { ResultRequest } from "./schemas/requests.ts";
import { discsOf, rulesOf } from "./settings.ts";
import { participantsOf, type Tournament } from "./tournament.ts";

const NO_RESULT = fieldError("score", 'Give "score", "winner" or "moves".');
const UNFINISHED = new ApiError(
  "result_mismatch",
  'The moves do not finish the game. Add the rest of them, or a "score" or "winner".',
);

/** A game's outcome, with its log if its moves were given. */
export interface TypedResult {
  readonly outcome: Outcome;
  readonly log?: GameLog;
}

/**
 * @param request - Its pairs are in the order of the pairing's entrants, who change seats from game to game.
 * @throws ApiError if it gives no result, or two that differ.
 */
export function readResult(
  tournament: Tournament,
  slot: Slot,
  request: ResultRequest,
  at: number,
): TypedResult {
  const { moves, forfeit } = request;
  if (moves !== undefined && forfeit) throw fieldError("moves", "A forfeited game has no moves.");
  const outcome = statedOutcome(tournament, slot, request);
  if (moves !== undefined) return transcribed(tournament, slot, moves, outcome, at);
  if (!outcome) throw NO_RESULT;
  return { outcome: forfeit ? { winner: outcome.winner, forfeit: "absence" } : outcome };
}

function statedOutcome(
  { settings }: Tournament,
  { leg }: Slot,
  { score: typed, winner: side }: ResultRequest,
): Outcome | undefined {
  const winner = side === undefined || side === null ? side : sideOf(side, leg);
  if (!typed) return winner === undefined ? undefined : { winner };
  const score = fullScore(
    [typed[sideOf(0, leg)], typed[sideOf(1, leg)]],
    discsOf(rulesOf(settings)),
  );
  const leader = leaderBy(score[0] - score[1]);
  if (winner === undefined || winner === leader) return { winner: leader, score };
  throw new ApiError("result_mismatch", "The score and the winner disagree. Correct one.");
}

/** Empty squares go to the winner, and in a draw are shared. */
function fullScore([first, second]: BySeat<number>, discs: number): BySeat<number> {
  if (discs === 0) throw fieldError("score", 'This game is not won by a score. Give "winner".');
  if (first + second > discs || first + second === 0)
    throw fieldError(
      "score",
      `${first} and ${second} cannot be the discs on a board of ${discs} squares.`,
    );
  if (first === second) return [discs / 2, discs / 2];
  return first > second ? [discs - second, second] : [first, discs - first];
}

function transcribed(
  tournament: Tournament,
  slot: Slot,
  moves: MovesText,
  stated: Outcome | undefined,
  at: number,
): TypedResult {
  const log = transcriptLog(tournament, slot, moves, at);
  const { rules, position, result } = replay("", log);
  const closing = log.findLast((event): event is Ended => "score" in event);
  const reached = result && { winner: result.winner, score: result.score ?? closing?.score };
  if (!stated) {
    if (!reached) throw UNFINISHED;
    return { outcome: reached, log };
  }
  const ending = orThrow(endingFor(rules, position, { ...stated, text: textOf(stated) }));
  if (reached && reached.winner !== stated.winner)
    throw new ApiError("result_mismatch", "The moves close with another result. Correct one.");
  const outcome = { winner: stated.winner, score: stated.score ?? reached?.score };
  return { outcome, log: ending && !result ? [...log, { ...ending, at }] : log };
}

function transcriptLog(tournament: Tournament, slot: Slot, moves: MovesText, at: number): GameLog {
  const { id, organiser, settings, rounds, start } = tournament;
  const { kind, rules, visibility, app, name: event, venue } = settings;
  if (venue !== "board") throw fieldError("moves", "An online game has its own moves.");
  const seeds = seatsOf(itemAt(itemAt(rounds, slot.round), slot.board), slot.leg);
  const playerAt = (seat: Seat): Pick<SeatHolder, "name" | "namedBy"> => {
    const { name, playerId } = itemAt(participantsOf(tournament), seeds[seat]);
    return { name, namedBy: playerId ?? organiser };
  };
  const request = {
    kind,
    rules,
    visibility,
    app,
    event,
    moves,
    creator: organiser,
    players: [playerAt(0), playerAt(1)] as const,
    tournament: { id, ...slot, round: slot.round + 1, startedAt: start?.at ?? at },
  };
  const log = orThrow(createTranscribed(request, { at, clockAt: at }));
  if (log.some(({ type }) => type === "moved")) return log;
  throw fieldError("moves", "It holds no move. Leave it out.");
}

function textOf({ winner, score }: Outcome): string {
  if (score) return score.join("-");
  return winner === null ? "draw" : `${1 - winner}-${winner}`;
}
