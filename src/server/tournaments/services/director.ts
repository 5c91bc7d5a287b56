import type { Contest, Match, Outcome } from "../../../competition/contest.ts";
import { dueGames, nextRounds, withLeg } from "../../../competition/schedule.ts";
import { nextSwissRound } from "../../../competition/swiss.ts";
import { opponentOf } from "../../../engine/board.ts";
import type { GameEntry, GameRecord, Games } from "../../games/index.ts";
import type { Transaction } from "../../platform/database/database.ts";
import { feedRow } from "../../platform/feed/repository.ts";
import type { RunningConsumer } from "../../platform/feed/types.ts";
import type { Platform } from "../../platform/platform.ts";
import { WorkerThread } from "../../platform/worker-thread.ts";
import type { PlayerEntry } from "../../players/index.ts";
import type { TournamentRepository } from "../repository.ts";
import {
  contestOf,
  participantsOf,
  planOf,
  type Start,
  type Tournament,
  type TournamentEntry,
  withoutEntrant,
} from "../tournament.ts";
import { arrange, stopsDueIn, withResult } from "./games.ts";
import type { TournamentStore } from "./tournament-store.ts";

/** On SQLite a transaction holds the event loop, so a large round begins in several. */
const GAMES_PER_STEP = 24;
/** So few are paired sooner than a thread starts. */
const MAX_PAIRED_IN_PLACE = 24;

type Entry = GameEntry | PlayerEntry | TournamentEntry;

/** What one batch of the feed makes of one tournament. */
interface Step {
  readonly before: Tournament;
  readonly after: Tournament;
  readonly newGames: readonly GameRecord[];
  /** More games could begin at once. */
  readonly hasMore: boolean;
}

/**
 * Runs tournaments: takes results, pairs rounds and begins games. It is a consumer of the feed, and
 * new games are stored in the commit that moves its cursor, so none is made twice or left out.
 */
export class Director {
  readonly #consumer: RunningConsumer;
  readonly #pairingThread = new WorkerThread("dist/server/tournaments/services/swiss-worker.js");
  readonly #now: () => number;

  constructor(
    platform: Platform,
    private readonly store: TournamentStore,
    private readonly repository: TournamentRepository,
    private readonly games: Games,
  ) {
    this.#now = platform.now;
    platform.onClose(() => this.#pairingThread.close());
    this.#consumer = platform.feed.consume<Entry>({
      name: "tournaments",
      types: [
        "tournament-changed",
        "tournament-game-finished",
        "tournament-game-deleted",
        "player-banned",
      ],
      prepare: (entries) => this.#prepare(entries),
    });
  }

  /**
   * @returns Settles once all that has happened so far has had its effect on tournaments.
   * @throws ApiError or UnavailableError if it cannot have.
   */
  catchUp(): Promise<void> {
    return this.#consumer.catchUp();
  }

  /** Like `catchUp`, after a change that is stored and so must be acknowledged whatever follows. */
  followUp(): Promise<void> {
    return this.catchUp().catch(() => {});
  }

  async #prepare(entries: readonly Entry[]): Promise<(transaction: Transaction) => Promise<void>> {
    const byTournament = new Map<string, Entry[]>();
    for (const entry of entries)
      for (const id of await this.#concernedBy(entry))
        byTournament.set(id, [...(byTournament.get(id) ?? []), entry]);
    const steps: Step[] = [];
    let room = GAMES_PER_STEP;
    for (const [id, own] of byTournament) {
      const before = await this.store.get(id);
      const step = await this.#advance(
        before,
        own.reduce((tournament, entry) => this.#apply(tournament, entry), before),
        room,
      );
      room -= step.newGames.length;
      steps.push(step);
    }
    return async (transaction) => {
      for (const { before, after } of steps)
        if (after !== before) await this.store.save(transaction, before, after);
      const reminders = steps.flatMap(({ after, hasMore }) =>
        hasMore ? [feedRow({ type: "tournament-changed", subject: after.id })] : [],
      );
      await this.games.creator.addArranged(
        transaction,
        steps.flatMap(({ newGames }) => newGames),
        reminders,
      );
    };
  }

  async #concernedBy(entry: Entry): Promise<string[]> {
    if ("game" in entry) return entry.game.tournament ? [entry.game.tournament.id] : [];
    return entry.type === "tournament-changed"
      ? [entry.subject]
      : this.repository.enteredBy(entry.subject);
  }

  #apply(tournament: Tournament, entry: Entry): Tournament {
    if ("game" in entry) return withResult(tournament, entry);
    if (entry.type === "tournament-changed") return tournament;
    const banned = tournament.entrants.find(({ playerId }) => playerId === entry.subject);
    return banned ? withoutEntrant(tournament, banned, this.#now(), false) : tournament;
  }

  async #advance(before: Tournament, changed: Tournament, room: number): Promise<Step> {
    await this.#stopGames(changed);
    if (changed.status !== "running")
      return { before, after: changed, newGames: [], hasMore: false };
    const { settings, start } = changed;
    const participants = participantsOf(changed);
    const added = await nextRounds(
      contestOf(changed),
      planOf(settings, participants.length).swissRounds,
      (contest) => this.#pairSwiss(contest),
    );
    if (!added)
      return {
        before,
        after: { ...changed, status: "finished", finishedAt: this.#now() },
        newGames: [],
        hasMore: false,
      };

    let rounds = added.length > 0 ? [...changed.rounds, ...added] : changed.rounds;
    const due = dueGames({ ...contestOf(changed), rounds }, settings.concurrency);
    const starting = due.slice(0, room);
    const newGames = await this.games.creator.draftArranged(
      starting.map((game) => arrange(changed, start as Start, participants, game)),
    );
    for (const [index, game] of starting.entries()) {
      const outcome: Outcome | null =
        game.withdrawn === null
          ? null
          : { winner: opponentOf(game.withdrawn), forfeit: "withdrawal" };
      rounds = withLeg(rounds, game, { gameId: (newGames[index] as GameRecord).game.id, outcome });
    }
    return {
      before,
      after: rounds === changed.rounds ? changed : { ...changed, rounds },
      newGames,
      hasMore: due.length > room,
    };
  }

  /** Each game that this ends leads to another step, which goes on with the rest. */
  async #stopGames(tournament: Tournament): Promise<void> {
    const stops = stopsDueIn(tournament).slice(0, GAMES_PER_STEP);
    await Promise.all(stops.map(({ gameId, command }) => this.games.play.stop(gameId, command)));
  }

  async #pairSwiss(contest: Contest): Promise<Match[] | null> {
    return contest.leftAt.length <= MAX_PAIRED_IN_PLACE
      ? nextSwissRound(contest)
      : this.#pairingThread.run(contest);
  }
}
