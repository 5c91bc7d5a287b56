// What a tournament asks of its games, and what it takes from them.
import {
  itemAt,
  type Leg,
  type Outcome,
  seatsOf,
  UNPLAYED,
  withdrawnSeat,
} from "../../../competition/contest.ts";
import {
  type DueGame,
  gamesInPlay,
  legAt,
  openingIndex,
  slotsByGame,
} from "../../../competition/schedule.ts";
import { opponentOf, type Seat } from "../../../engine/board.ts";
import type { ArrangedGame } from "../../../engine/game/arranged.ts";
import type { Game } from "../../../engine/game/game.ts";
import { rulingEvents } from "../../../engine/game/ruling.ts";
import type { GameEntry, Games } from "../../games/index.ts";
import { withGame } from "../results.ts";
import { contestOf, participantsOf, type Tournament } from "../tournament.ts";

/** A game, and how it is to be ended or overruled. */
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
  if (!isAnnulled && contest.entrants.every(({ leftAt }) => leftAt === null)) return [];
  const participants = participantsOf(tournament);
  return gamesInPlay(contest).flatMap(({ gameId, match, slot }): Stop[] => {
    if (isAnnulled) return [{ gameId, command: { type: "annul" } }];
    const seats = seatsOf(match, slot.leg);
    const loser = withdrawnSeat(contest, seats);
    if (loser === null || (settings.rated && participants[seats[loser]]?.leftBy !== "self"))
      return [];
    return [{ gameId, command: { type: "adjudicate", winner: opponentOf(loser) } }];
  });
}

/**
 * @param ids - Games that the tournament has dropped or ruled on.
 * @returns What must still be done to them, for each to be what the tournament says.
 */
export async function stopsToMatch(
  tournament: Tournament,
  ids: readonly string[],
  { bulk }: Games,
): Promise<Stop[]> {
  if (ids.length === 0) return [];
  const slots = slotsByGame(tournament);
  return bulk.readCached([...new Set(ids)], (game): Stop[] => {
    const slot = slots.get(game.id);
    const command = slot ? rulingOn(game, legAt(tournament, slot)) : callingOff(game);
    return command ? [{ gameId: game.id, command }] : [];
  });
}

function rulingOn(game: Game, { outcome }: Leg = UNPLAYED): Stop["command"] | null {
  const isDue = outcome && rulingEvents(game, outcome, game.updatedAt).length > 0;
  return isDue ? { type: "rule", winner: outcome.winner, score: outcome.score } : null;
}

/** A rated game that counts by now is played on, for the ratings alone. */
function callingOff({ setup, result, hasMoved }: Game): Stop["command"] | null {
  if (setup.imported) return { type: "delete" };
  return result || (setup.rated && hasMoved.every(Boolean)) ? null : { type: "annul" };
}

/** @returns The games that the tournament has before a change, and not after it. */
export function droppedGames(before: Tournament, after: Tournament): string[] {
  const kept = slotsByGame(after);
  return [...slotsByGame(before).keys()].filter((gameId) => !kept.has(gameId));
}

/** @returns Whether any of those games has been played: online, if a move has been made in it. */
export async function isAnyPlayed(
  { settings }: Tournament,
  legs: readonly Leg[],
  { bulk }: Games,
): Promise<boolean> {
  if (settings.venue === "board") return legs.some(({ outcome }) => outcome && !outcome.forfeit);
  const ids = legs.flatMap(({ gameId }) => gameId ?? []);
  return (await bulk.readCached(ids, ({ hasMoved }) => [...hasMoved])).includes(true);
}

/** @returns The outcome of a game that a seat loses unplayed, for having withdrawn; null if none does. */
export function forfeitBy(withdrawn: Seat | null): Outcome | null {
  return withdrawn === null ? null : { winner: opponentOf(withdrawn), forfeit: "withdrawal" };
}

/** @returns The tournament with what the feed says has become of one of its games. */
export function withResult(tournament: Tournament, entry: GameEntry, now: number): Tournament {
  const { type, subject: gameId, game } = entry;
  const { round = 0, board = 0, leg = 0 } = game.tournament ?? {};
  const slot = { round: round - 1, board, leg };
  const match = tournament.rounds[slot.round]?.[board];
  const stored = match?.legs[leg];
  // A result that is known stays, whatever becomes of its game.
  if (!match || stored?.gameId !== gameId || stored.outcome) return tournament;
  const become = (value: Leg): Tournament => withGame(tournament, slot, value, now);
  const { result, hasMoved, score } = game;
  if (type === "tournament-game-deleted" || !result) return become(UNPLAYED);
  if (result.reason === "aborted")
    return become(tournament.status === "cancelled" ? { ...stored, isAborted: true } : UNPLAYED);

  const { winner, reason } = result;
  const forfeitOf = (loser: Seat): Outcome["forfeit"] => {
    if (reason !== "adjudication") return hasMoved?.[loser] ? undefined : "absence";
    const hasWithdrawn = withdrawnSeat(contestOf(tournament), seatsOf(match, leg)) === loser;
    return hasWithdrawn ? "withdrawal" : undefined;
  };
  const forfeit = winner === null ? undefined : forfeitOf(opponentOf(winner));
  return become({ gameId, outcome: { winner, forfeit, score } });
}

/** @returns The games to make for the slots that are due. Before the start there are none. */
export function arrange(tournament: Tournament, slots: readonly DueGame[]): ArrangedGame[] {
  const { id, organiser, settings, start } = tournament;
  if (!start) return [];
  const { kind, rules, clock, visibility, rated, app, pool } = settings;
  const participants = participantsOf(tournament);
  const playerOf = (seed: number): ArrangedGame["players"][Seat] => {
    const { name, playerId, level } = itemAt(participants, seed);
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
