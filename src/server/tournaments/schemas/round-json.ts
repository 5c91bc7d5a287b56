// Writes a tournament's pairings as the API's JSON.
import {
  type Contest,
  isForfeited,
  isOver,
  itemAt,
  legCount,
  type Match,
  pointsFor,
  pointsOf,
  sideOf,
  UNPLAYED,
} from "../../../competition/contest.ts";
import { verdictOf } from "../../../competition/knockout.ts";
import { absencePoints, byePoints, sumOf } from "../../../competition/scorecards.ts";
import type { BySeat, Seat } from "../../../engine/board.ts";
import { contestOf } from "../tournament.ts";
import type { PairingJson, RoundJson } from "./tournament.ts";
import type { NamedTournament } from "./tournament-json.ts";

/** @param index - Of a round that has been paired, from 0. */
export function roundJson({ tournament, entrants }: NamedTournament, index: number): RoundJson {
  const contest = contestOf(tournament);
  const round = index + 1;
  const matches = itemAt(contest.rounds, index);
  const numberOf = (seed: number): number => itemAt(entrants, seed).number;
  const pairings = matches.flatMap((match, place): PairingJson[] =>
    match.isPending ? [] : [{ round, board: place + 1, ...matchJson(contest, match, numberOf) }],
  );
  const paired = new Set(matches.flatMap((match) => match.entrants));
  const absent = entrants.flatMap(({ number, leftAt }, seed) => {
    if (paired.has(seed) || contest.format === "knockout") return [];
    const points = absencePoints(contest, seed, index);
    return leftAt === null || points > 0 ? { round, entrant: number, points } : [];
  });
  return { round, pairings, absent };
}

function matchJson(
  contest: Contest,
  match: Match,
  numberOf: (seed: number) => number,
): Omit<PairingJson, "round" | "board"> {
  const [first, second] = match.entrants;
  const finished = isOver(contest, match);
  const results = Array.from({ length: legCount(contest, match) }, (_, leg) =>
    resultJson(contest, match, leg),
  );
  const scores = results.flatMap(({ score }) => (score ? [score] : []));
  const areCounted = scores.length > 0 && results.every(({ points, score }) => score || !points);
  const verdict =
    finished && contest.format === "knockout" ? verdictOf(match, contest.gamesPerPairing) : null;
  return {
    entrants: [numberOf(first), second === null ? null : numberOf(second)],
    points: second === null ? [byePoints(contest), 0] : pointsOf(match),
    score: areCounted ? both((side) => sumOf(scores, (score) => score[side])) : undefined,
    games: match.legs.flatMap(({ gameId }) => gameId ?? []),
    results,
    finished,
    forfeit: isForfeited(contest, match) || undefined,
    winner: verdict ? numberOf(verdict.winner) : undefined,
    decidedBy: verdict?.decidedBy,
  };
}

function resultJson(contest: Contest, match: Match, leg: number): PairingJson["results"][number] {
  const { gameId, outcome, rulings } = match.legs[leg] ?? UNPLAYED;
  const score = outcome?.score;
  return {
    game: gameId,
    points: outcome && both((side) => pointsFor(outcome, sideOf(side, leg))),
    score: score && both((side) => score[sideOf(side, leg)]),
    forfeit: outcome?.forfeit && true,
    corrected: rulings ? true : undefined,
    tieBreak: leg >= contest.gamesPerPairing || undefined,
  };
}

function both(valueFor: (side: Seat) => number): BySeat<number> {
  return [valueFor(0), valueFor(1)];
}
