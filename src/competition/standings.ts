import { opponentOf, SEATS } from "../engine/board.ts";
import { type Contest, type Format, isOver, pointsOf, sideOf } from "./contest.ts";
import { winnerOf } from "./knockout.ts";

/** What an entrant has scored. */
export interface Score {
  /** 1 for a win and ½ for a draw. A bye in a Swiss is worth all the games of a pairing. */
  points: number;
  games: number;
  wins: number;
  draws: number;
  losses: number;
  /** The losses that came without a first move, or by withdrawal. */
  forfeits: number;
  byes: number;
}

/** What ranks entrants, besides their points. */
export interface Tiebreaks {
  /** The points of the opponent in each match that has a result. */
  buchholz: number;
  /** The same, each multiplied by what was scored against that opponent. */
  sonnebornBerger: number;
  /** In a knockout: how many rounds they have come through. */
  roundsWon?: number | undefined;
}

/** One row of the standings. Those whom nothing sets apart share a rank. */
export interface Standing extends Readonly<Score> {
  readonly rank: number;
  readonly entrant: number;
  readonly tiebreaks: Readonly<Tiebreaks>;
}

/** What ranks a row under each format, most important first. */
const CRITERIA: Record<Format, (row: Omit<Standing, "rank">) => number[]> = {
  "round-robin": ({ points, wins, tiebreaks }) => [points, tiebreaks.sonnebornBerger, wins],
  swiss: ({ points, tiebreaks }) => [points, tiebreaks.buchholz, tiebreaks.sonnebornBerger],
  knockout: ({ points, tiebreaks }) => [tiebreaks.roundsWon ?? 0, points],
};

/** @returns Each entrant's score, by number. */
export function scoresOf({ format, gamesPerPairing, leftAt, rounds }: Contest): Score[] {
  const scores = leftAt.map(() => ({
    points: 0,
    games: 0,
    wins: 0,
    draws: 0,
    losses: 0,
    forfeits: 0,
    byes: 0,
  }));
  for (const { entrants, legs } of rounds.flat()) {
    if (entrants[1] === null) {
      const score = scores[entrants[0]] as Score;
      score.byes++;
      if (format === "swiss") score.points += gamesPerPairing;
    }
    for (const [leg, { outcome }] of legs.entries()) {
      if (!outcome) continue;
      for (const seat of SEATS) {
        const score = scores[entrants[sideOf(seat, leg)] as number] as Score;
        const result =
          outcome.winner === null ? "draws" : outcome.winner === seat ? "wins" : "losses";
        score.games++;
        score[result]++;
        score.points += { wins: 1, draws: 0.5, losses: 0 }[result];
        if (result === "losses" && outcome.forfeit) score.forfeits++;
      }
    }
  }
  return scores;
}

/** @returns A row for each entrant, best first. */
export function standingsOf(contest: Contest): Standing[] {
  const scores = scoresOf(contest);
  const tiebreaks = tiebreaksOf(contest, scores);
  const rows = scores
    .map((score, entrant) => ({ entrant, ...score, tiebreaks: tiebreaks[entrant] as Tiebreaks }))
    .map((row) => ({ row, criteria: CRITERIA[contest.format](row) }));
  const compare = (a: (typeof rows)[number], b: (typeof rows)[number]): number =>
    b.criteria
      .map((value, index) => value - (a.criteria[index] as number))
      .find((gap) => gap !== 0) ?? 0;
  let rank = 0;
  return rows.sort(compare).map((each, place) => {
    if (place === 0 || compare(rows[place - 1] as typeof each, each) !== 0) rank = place + 1;
    return { rank, ...each.row };
  });
}

function tiebreaksOf(contest: Contest, scores: readonly Score[]): Tiebreaks[] {
  const isKnockout = contest.format === "knockout";
  const all = scores.map(
    (): Tiebreaks => ({ buchholz: 0, sonnebornBerger: 0, roundsWon: isKnockout ? 0 : undefined }),
  );
  for (const match of contest.rounds.flat()) {
    if (isKnockout && isOver(contest, match)) {
      const winner = all[winnerOf(match, contest.gamesPerPairing)] as Tiebreaks;
      winner.roundsWon = (winner.roundsWon ?? 0) + 1;
    }
    const points = pointsOf(match);
    if (points[0] + points[1] === 0) continue;
    for (const side of SEATS) {
      const own = all[match.entrants[side] as number] as Tiebreaks;
      const opponentPoints = (scores[match.entrants[opponentOf(side)] as number] as Score).points;
      own.buchholz += opponentPoints;
      own.sonnebornBerger += points[side] * opponentPoints;
    }
  }
  return all;
}
