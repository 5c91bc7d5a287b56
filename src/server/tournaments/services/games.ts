// What a tournament asks of its games, and what it takes from them.
import { type Outcome, seatsOf, withdrawnSeat } from "../../../competition/contest.ts";
import { type DueGame, gamesInPlay, openingIndex, withLeg } from "../../../competition/schedule.ts";
import { opponentOf, type Seat } from "../../../engine/board.ts";
import type { ArrangedGame } from "../../../engine/game/arranged.ts";
import type { GameEntry, Games } from "../../games/index.ts";
import {
  contestOf,
  type Entrant,
  participantsOf,
  type Start,
  type Tournament,
} from "../tournament.ts";

/** A game in play, and how it is to be ended. */
interface Stop {
  readonly gameId: string;
  readonly command: Parameters<Games["play"]["stop"]>[1];
}

/**
 * Anybody can organise, so a rated game goes on through a cancellation or a removal.
 * @returns The games of those who have left, or all of a cancelled tournament's.
 */
export function stopsDueIn(tournament: Tournament): Stop[] {
  const contest = contestOf(tournament);
  const { status, settings } = tournament;
  const isAnnulled = status === "cancelled" && !settings.rated;
  if (!isAnnulled && contest.leftAt.every((at) => at === null)) return [];
  const participants = participantsOf(tournament);
  return gamesInPlay(contest).flatMap(({ gameId, match, slot }): Stop[] => {
    if (isAnnulled) return [{ gameId, command: { type: "annul" } }];
    const seats = seatsOf(match, slot.leg);
    const loser = withdrawnSeat(contest, seats);
    if (loser === null || (settings.rated && participants[seats[loser]]?.isRemoved)) return [];
    return [{ gameId, command: { type: "adjudicate", winner: opponentOf(loser) } }];
  });
}

/** @returns The tournament with what the feed says has become of one of its games. */
export function withResult(
  tournament: Tournament,
  { type, subject: gameId, game }: GameEntry,
): Tournament {
  const { round = 0, board = 0, leg = 0 } = game.tournament ?? {};
  const slot = { round: round - 1, board, leg };
  const match = tournament.rounds[slot.round]?.[board];
  const stored = match?.legs[leg];
  // A result that is known stays, whatever becomes of its game.
  if (!match || stored?.gameId !== gameId || stored.outcome) return tournament;
  const { result, hasMoved } = game;
  const isVoid = type === "tournament-game-deleted" || !result || result.reason === "aborted";
  if (isVoid)
    return {
      ...tournament,
      rounds: withLeg(tournament.rounds, slot, { gameId: null, outcome: null }),
    };

  const { winner, reason } = result;
  const forfeitOf = (loser: Seat): Outcome["forfeit"] => {
    if (
      reason === "adjudication" &&
      withdrawnSeat(contestOf(tournament), seatsOf(match, leg)) === loser
    )
      return "withdrawal";
    return hasMoved?.[loser] ? undefined : "absence";
  };
  const outcome = { winner, forfeit: winner === null ? undefined : forfeitOf(opponentOf(winner)) };
  return { ...tournament, rounds: withLeg(tournament.rounds, slot, { gameId, outcome }) };
}

/** @returns The game to make for a slot that is due. */
export function arrange(
  { id, organiser, settings }: Tournament,
  start: Start,
  participants: readonly Entrant[],
  due: DueGame,
): ArrangedGame {
  const { kind, rules, clock, visibility, rated } = settings;
  const { round, board, leg, entrants, withdrawn } = due;
  const seatOf = (seat: Seat): ArrangedGame["players"][Seat] => {
    const { name, playerId, level } = participants[entrants[seat]] as Entrant;
    return playerId === null ? { name, level: level as number } : { name, playerId };
  };
  return {
    kind,
    rules,
    clock,
    visibility,
    rated,
    creator: organiser,
    players: [seatOf(0), seatOf(1)],
    opening: start.openings[openingIndex(settings, due) % start.openings.length] ?? {},
    tournament: { id, round: round + 1, board, leg, startedAt: start.at },
    forfeitedBy: withdrawn,
  };
}
