import { isOver, itemAt, type Match, newMatch } from "../../../competition/contest.ts";
import {
  currentRound,
  dueGames,
  isBetweenRounds,
  openingCount,
  withLeg,
} from "../../../competition/schedule.ts";
import { type Pair, presentIn } from "../../../competition/swiss/history.ts";
import type { Games, OpeningDraws } from "../../games/index.ts";
import { ApiError, fieldError } from "../../platform/api-error.ts";
import type { Caller } from "../../platform/caller.ts";
import type { Ratings } from "../../ratings/index.ts";
import { MAX_OPENINGS } from "../limits.ts";
import type { NewRound } from "../schemas/requests.ts";
import { rulesOf } from "../settings.ts";
import {
  checkStatus,
  contestOf,
  isComplete,
  matchesOf,
  participantsOf,
  planOf,
  type Tournament,
} from "../tournament.ts";
import type { Director } from "./director.ts";
import { droppedGames, forfeitBy, isAnyPlayed } from "./games.ts";
import type { Pairer } from "./pairer.ts";
import { changed, type TournamentStore } from "./tournament-store.ts";

const TOO_FEW = new ApiError("not_allowed", "A tournament needs two entrants to start.");
const NOT_MANUAL = new ApiError(
  "not_allowed",
  'The server pairs this tournament by itself. Create one with "pace": "manual" to do it yourself.',
);
const ALL_PLAYED = new ApiError("game_over", "All the tournament's rounds have been played.");
const TOO_FEW_PRESENT = new ApiError(
  "not_allowed",
  "Fewer than two entrants are there for this round. Bring one back, or end the Swiss by lowering its rounds.",
);
const NO_BYE_LEFT = new ApiError(
  "not_allowed",
  "Everybody who is there has had a bye. Fix who gets a second, or end the Swiss by lowering its rounds.",
);
const ONLY_A_SWISS = "Only in a Swiss can the organiser choose pairings.";

/** Starts a tournament and, at the organiser's pace, pairs its rounds, changes them and takes them back. */
export class Rounds {
  constructor(
    private readonly store: TournamentStore,
    private readonly director: Director,
    private readonly pairer: Pairer,
    private readonly draws: OpeningDraws,
    private readonly features: { games: Games; ratings: Ratings },
  ) {}

  /** Seeds the entrants and draws the openings. The first round is paired here or by the director. */
  start(caller: Caller, id: string): Promise<void> {
    return this.#change(caller, id, ["start tournament", id], async (tournament) => {
      checkStatus(tournament, ["open"]);
      const started = await this.#started(tournament);
      return tournament.settings.pace === "manual" ? this.#withNextRound(started, []) : started;
    });
  }

  /** Pairs the next round, and starts the tournament first if it is open. */
  pair(caller: Caller, id: string, { pairings = [] }: NewRound): Promise<void> {
    return this.#change(caller, id, ["pair round", id, pairings], async (tournament) => {
      checkManual(tournament, ["open", "running"]);
      const running = tournament.status === "open" ? await this.#started(tournament) : tournament;
      return this.#withNextRound(running, pairings);
    });
  }

  /** @param round - The last, from 1. */
  takeBack(caller: Caller, id: string, round: number): Promise<void> {
    return this.#change(caller, id, ["take back round", id, round], async (tournament) => {
      await this.#checkNotBegun(tournament, lastRound(tournament, round), `Round ${round}`);
      return { ...tournament, rounds: tournament.rounds.slice(0, -1) };
    });
  }

  /** Has two entrants change places in the last round. If they play each other, they change sides. */
  swap(
    caller: Caller,
    id: string,
    round: number,
    numbers: readonly [number, number],
  ): Promise<void> {
    return this.#change(caller, id, ["swap entrants", id, round, numbers], async (tournament) => {
      const matches = lastRound(tournament, round);
      if (tournament.settings.format !== "swiss") throw new ApiError("not_allowed", ONLY_A_SWISS);
      const paired = matches.flatMap(({ entrants }) => entrants);
      const seedOf = seedFinder(tournament, paired, "entrants", `paired in round ${round}`);
      const [one, other] = [seedOf(numbers[0]), seedOf(numbers[1])];
      const swapped = (seed: number): number => ({ [one]: other, [other]: one })[seed] ?? seed;
      const touched = matches.filter(
        ({ entrants }) => entrants.includes(one) || entrants.includes(other),
      );
      await this.#checkNotBegun(tournament, touched, "One of their boards");
      const next = matches.map((match) => {
        const [first, second] = match.entrants;
        if (!touched.includes(match)) return match;
        return newMatch(swapped(first), second === null ? null : swapped(second));
      });
      return { ...tournament, rounds: tournament.rounds.with(round - 1, next) };
    });
  }

  async #change(
    caller: Caller,
    id: string,
    request: readonly unknown[],
    change: (tournament: Tournament) => Promise<Tournament>,
  ): Promise<void> {
    // Recent results and bans must take effect first.
    await this.director.catchUp();
    await this.store.updateAsOrganiser(caller, id, request, async (before) => {
      const after = await change(before);
      return changed(after, droppedGames(before, after));
    });
  }

  async #started(tournament: Tournament): Promise<Tournament> {
    const { games, ratings } = this.features;
    const participants = participantsOf(tournament);
    if (participants.length < 2) throw TOO_FEW;
    const plan = planOf(tournament.settings, participants.length);
    // Late entrants must not change the length of a Swiss.
    const rounds = plan.format === "swiss" ? plan.swissRounds : undefined;
    const settings = { ...tournament.settings, rounds };
    const count = Math.min(openingCount(plan), MAX_OPENINGS);
    const openings = await this.draws.openingsFor(rulesOf(settings), settings.openings, count);
    // The best rated come first, and equals in the order of joining.
    const strengths = await ratings.strengthsOf(participants, settings);
    const seeds = participants
      .map(({ number }, index) => ({ number, strength: strengths[index] ?? 0 }))
      .sort((a, b) => b.strength - a.strength)
      .map(({ number }) => number);
    const { at } = await games.clock.momentOf(true);
    return { ...tournament, settings, status: "running", start: { at, seeds, openings } };
  }

  async #withNextRound(tournament: Tournament, pairings: readonly Pair[]): Promise<Tournament> {
    const contest = contestOf(tournament);
    if (!isBetweenRounds(contest)) throw unfinishedRound(tournament);
    if (isComplete(tournament)) throw ALL_PLAYED;
    const present = presentIn(contest, contest.rounds.length);
    if (contest.format === "swiss" && present.length < 2) throw TOO_FEW_PRESENT;
    const [matches] = await this.pairer.nextRounds(
      tournament,
      fixedPairs(tournament, pairings, present),
    );
    if (!matches) throw NO_BYE_LEFT;
    let rounds: Tournament["rounds"] = [...tournament.rounds, matches];
    // Online, the director makes a game of each forfeit.
    if (tournament.settings.venue === "board") {
      for (const due of dueGames({ ...contest, rounds }, Infinity))
        if (due.withdrawn !== null)
          rounds = withLeg(rounds, due, { gameId: null, outcome: forfeitBy(due.withdrawn) });
    }
    return { ...tournament, rounds };
  }

  /** A forfeit by withdrawal is no obstacle, since it would come about again. */
  async #checkNotBegun(
    tournament: Tournament,
    matches: readonly Match[],
    what: string,
  ): Promise<void> {
    const legs = matches.flatMap((match) => match.legs);
    if (legs.some(({ outcome }) => outcome && outcome.forfeit !== "withdrawal"))
      throw new ApiError("not_allowed", `${what} has a result, so its pairings stand.`);
    if (await isAnyPlayed(tournament, legs, this.features.games))
      throw new ApiError("game_in_progress", `${what} has a move, so its pairings stand.`);
  }
}

function checkManual(tournament: Tournament, statuses: Parameters<typeof checkStatus>[1]): void {
  if (tournament.settings.pace !== "manual") throw NOT_MANUAL;
  checkStatus(tournament, statuses);
}

function lastRound(tournament: Tournament, round: number): readonly Match[] {
  checkManual(tournament, ["running"]);
  const matches = matchesOf(tournament, round);
  const { length } = tournament.rounds;
  if (round === length) return matches;
  throw new ApiError(
    "not_allowed",
    `Only the last round can be changed, which is round ${length}.`,
  );
}

function unfinishedRound(tournament: Tournament): ApiError {
  const contest = contestOf(tournament);
  const round = currentRound(contest);
  const board = itemAt(contest.rounds, round).findIndex((match) => !isOver(contest, match));
  return new ApiError(
    "game_in_progress",
    `Round ${round + 1} is not over: board ${board + 1} lacks a result.`,
  );
}

/** @returns The pairings that were asked for by entrant number, by seed. */
function fixedPairs(tournament: Tournament, pairings: readonly Pair[], present: number[]): Pair[] {
  if (pairings.length === 0) return [];
  if (tournament.settings.format !== "swiss") throw fieldError("pairings", ONLY_A_SWISS);
  const byes = pairings.filter(([, second]) => second === null).length;
  if (byes > present.length % 2)
    throw fieldError("pairings", `With ${present.length} entrants there, that is a bye too many.`);
  const seedOf = seedFinder(tournament, present, "pairings", "there for this round");
  return pairings.map(([first, second]) => [
    seedOf(first),
    second === null ? null : seedOf(second),
  ]);
}

/**
 * @param allowed - The seeds that a request may name, each once.
 * @param allowedAs - What those have in common, for a message.
 * @returns A function from an entrant's number to their seed.
 */
function seedFinder(
  { start }: Tournament,
  allowed: readonly (number | null)[],
  field: string,
  allowedAs: string,
): (number: number) => number {
  const named = new Set<number>();
  return (number) => {
    const seed = start?.seeds.indexOf(number) ?? -1;
    if (!allowed.includes(seed)) throw fieldError(field, `Entrant ${number} is not ${allowedAs}.`);
    if (named.has(seed)) throw fieldError(field, `Entrant ${number} is named twice.`);
    named.add(seed);
    return seed;
  };
}
