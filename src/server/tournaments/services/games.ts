// What a tournament asks of its games, and what it takes from them.
import { type Outcome, seatsOf, withdrawnSeat } from "../../../competition/contest.ts";
import { type DueGame, gamesInPlay, openingIndex, withLeg } from "../../../competition/schedule.ts";
import { opponentOf, type Seat } from "../../../engine/board.ts";
import type { ArrangedGame } from "../../../engine/game/arranged.ts";
import type { GameEntry, Games } from "../../games/index.ts";
import { contestOf, participantsOf, seeded, type Tournament } from "../tournament.ts";

/** A game in play, and how it is to be ended. */
export interface Stop {
  readonly gameId: string;
  readonly command: Parameters<Games["play"]["stop"]>[1];
}

/**
 * An organiser must have no power over ratings, so a cancellation or a removal stops no rated game.
 * @returns The games in play of those who have left, or all those of a cancelled tournament.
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
export function withResult(tournament: Tournament, entry: GameEntry): Tournament {
  const { type, subject: gameId, game } = entry;
  const { round = 0, board = 0, leg = 0 } = game.tournament ?? {};
  const slot = { round: round - 1, board, leg };
  const match = tournament.rounds[slot.round]?.[board];
  const stored = match?.legs[leg];
  // A result that is known stays, whatever becomes of its game.
  if (!match || stored?.gameId !== gameId || stored.outcome) return tournament;
  const { result, hasMoved } = game;
  const { rounds } = tournament;
  if (type === "tournament-game-deleted" || !result || result.reason === "aborted")
    return { ...tournament, rounds: withLeg(rounds, slot, { gameId: null, outcome: null }) };

  const { winner, reason } = result;
  const forfeitOf = (loser: Seat): Outcome["forfeit"] => {
    const isRuled = reason === "adjudication";
    if (isRuled && withdrawnSeat(contestOf(tournament), seatsOf(match, leg)) === loser)
      return "withdrawal";
    return hasMoved?.[loser] ? undefined : "absence";
  };
  const outcome = { winner, forfeit: winner === null ? undefined : forfeitOf(opponentOf(winner)) };
  return { ...tournament, rounds: withLeg(rounds, slot, { gameId, outcome }) };
}

/** @returns The games to make for the slots that are due. Before the start there are none. */
export function arrange(tournament: Tournament, slots: readonly DueGame[]): ArrangedGame[] {
  const { id, organiser, settings, start } = tournament;
  if (!start) return [];
  const { kind, rules, clock, visibility, rated, app, pool } = settings;
  const participants = participantsOf(tournament);
  const playerOf = (seed: number): ArrangedGame["players"][Seat] => {
    const { name, playerId, level } = seeded(participants, seed);
    return level === null ? { name, playerId: playerId ?? undefined } : { name, level };
  };
  return slots.map((due) => ({
    kind,
    rules,
    clock,
    visibility,
    rated,
    app,
    pool,
    creator: organiser,
    players: [playerOf(due.entrants[0]), playerOf(due.entrants[1])],
    opening: start.openings[openingIndex(settings, due) % start.openings.length] ?? {},
    tournament: { id, round: due.round + 1, board: due.board, leg: due.leg, startedAt: start.at },
    forfeitedBy: due.withdrawn,
  }));
}
