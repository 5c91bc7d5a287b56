import { dueGames, isBetweenRounds, withLeg } from "../../../competition/schedule.ts";
import type { GameEntry, GameRecord, Games } from "../../games/index.ts";
import { ignoreApiError } from "../../platform/api-error.ts";
import type { BulkRow } from "../../platform/database/bulk-rows.ts";
import { feedRow } from "../../platform/feed/repository.ts";
import type { RunningConsumer, Writes } from "../../platform/feed/types.ts";
import type { Platform } from "../../platform/platform.ts";
import type { PlayerEntry } from "../../players/index.ts";
import { withoutEntrant } from "../entrants.ts";
import type { TournamentRepository } from "../repository/tournaments.ts";
import { appEntriesOf, contestOf, isComplete, type Tournament } from "../tournament.ts";
import { arrange, forfeitBy, type Stop, stopsDueIn, stopsToMatch, withResult } from "./games.ts";
import { Pairer } from "./pairer.ts";
import { type Reminder, reminderFor, type TournamentStore } from "./tournament-store.ts";

/** On SQLite a transaction holds the event loop, so a large round begins, or is stopped, in several steps. */
const GAMES_PER_STEP = 16;
/** A player can be in any number of tournaments. A ban withdraws them from this many in one step. */
const WITHDRAWALS_PER_STEP = 4;
const ENTRIES_PER_STEP = 200;

type Entry = GameEntry | PlayerEntry | Reminder;

/** What one batch of the feed makes of one tournament. */
interface Step {
  readonly after: Tournament;
  readonly newGames?: readonly GameRecord[];
  /** More games are due than this step had room for, or its new round has none to wait for. */
  readonly hasMore?: boolean;
}

/**
 * Runs tournaments: takes results, pairs rounds and begins games. It is a consumer of the feed, and
 * new games are stored in the commit that moves its cursor, so none is made twice or left out.
 */
export class Director {
  readonly #consumer: RunningConsumer;
  readonly #pairer: Pairer;
  /** Settles when the games that the last batch is stopping have been stored. It never rejects. */
  #stopping: Promise<void> | null = null;
  #hasStopFailed = false;
  #isClosed = false;

  constructor(
    private readonly platform: Platform,
    private readonly store: TournamentStore,
    private readonly repository: TournamentRepository,
    private readonly games: Games,
  ) {
    this.#pairer = new Pairer(platform);
    platform.onClose(async () => {
      this.#isClosed = true;
      await this.#stopping;
    });
    this.#consumer = platform.feed.consume<Entry>({
      name: "tournaments",
      types: [
        "tournament-changed",
        "tournament-game-finished",
        "tournament-game-deleted",
        "player-banned",
      ],
      maxBatch: ENTRIES_PER_STEP,
      weigh: (entry) => ("banned" in entry ? ENTRIES_PER_STEP / WITHDRAWALS_PER_STEP : 1),
      // A stop that keeps failing is tried once a second, and not after each of its own reminders.
      isEager: () => !this.#hasStopFailed,
      prepare: (entries) => this.#prepare(entries),
    });
  }

  /**
   * @returns Settles once all that has happened so far has had its effect on tournaments.
   * @throws ApiError or UnavailableError if it cannot have.
   */
  async catchUp(): Promise<void> {
    await this.#consumer.catchUp();
    if (!this.#stopping) return;
    await this.#stopping;
    await this.#consumer.catchUp();
  }

  /** Catches up after a stored change. It never rejects, since that change must be acknowledged. */
  async followUp(): Promise<void> {
    // The first pass acts on the change, and the second on the rows that the first has added.
    await this.catchUp()
      .then(() => this.catchUp())
      .catch(() => {});
  }

  async #prepare(entries: readonly Entry[]): Promise<Writes> {
    await this.#stopping;
    const byTournament = new Map<string, Entry[]>();
    const reminders: BulkRow[] = [];
    for (const entry of entries) {
      const concerned = await this.#concernedBy(entry);
      for (const id of concerned.slice(0, WITHDRAWALS_PER_STEP))
        byTournament.set(id, [...(byTournament.get(id) ?? []), entry]);
      for (const subject of concerned.slice(WITHDRAWALS_PER_STEP)) {
        const later: Reminder = { type: "tournament-changed", subject, banned: entry.subject };
        reminders.push(feedRow(later));
      }
    }
    const changes: [before: Tournament, after: Tournament][] = [];
    const newGames: GameRecord[] = [];
    const stops: Stop[] = [];
    for (const [id, own] of byTournament) {
      const before = await this.store.get(id).catch(ignoreApiError);
      // It has been deleted.
      if (!before) continue;
      const current = own.reduce((tournament, entry) => this.#apply(tournament, entry), before);
      const room = GAMES_PER_STEP - newGames.length;
      const step = await this.platform.slicer.run(() => this.#advance(current, room));
      const named = own.flatMap((entry) => ("games" in entry && entry.games) || []);
      const unsettled = await stopsToMatch(current, named, this.games);
      const due = [...unsettled, ...stopsDueIn(current)].slice(0, GAMES_PER_STEP);
      if (step.after !== before) changes.push([before, step.after]);
      newGames.push(...(step.newGames ?? []));
      stops.push(...due);
      // Stops run after the commit. If a kill or a failure loses them, the reminder brings them up again.
      const games = unsettled.map(({ gameId }) => gameId);
      if (step.hasMore || due.length > 0) reminders.push(reminderFor(id, games));
    }
    const ends = changes.flatMap(([before, after]) => appEntriesOf(before, after));
    const rows = [...reminders, ...ends.map(feedRow)];
    await this.platform.slicer.giveWay();
    return async (transaction) => {
      for (const [before, after] of changes) await this.store.save(transaction, before, after);
      await this.games.creator.addArranged(transaction, newGames, rows);
      transaction.afterCommit(() => {
        if (stops.length > 0 && !this.#isClosed) this.#stopping = this.#stop(stops);
        else this.#hasStopFailed = false;
      });
    };
  }

  async #concernedBy(entry: Entry): Promise<string[]> {
    if ("game" in entry) return entry.game.tournament ? [entry.game.tournament.id] : [];
    return entry.type === "tournament-changed"
      ? [entry.subject]
      : this.repository.enteredBy(entry.subject);
  }

  #apply(tournament: Tournament, entry: Entry): Tournament {
    const now = this.platform.now();
    if ("game" in entry) return withResult(tournament, entry, now);
    const bannedId = entry.type === "tournament-changed" ? entry.banned : entry.subject;
    const banned = tournament.entrants.find(({ playerId }) => playerId === bannedId);
    return banned ? withoutEntrant(tournament, banned, now, { leftBy: "self" }) : tournament;
  }

  /** Pairs the next round or finishes the tournament, and drafts up to `room` of the games that are due. */
  async #advance(current: Tournament, room: number): Promise<Step> {
    const { status, settings } = current;
    if (status !== "running") return { after: current };
    const contest = contestOf(current);
    const isOver = isComplete(current);
    const isPairingDue = !isOver && settings.pace === "auto" && isBetweenRounds(contest);
    const added = isPairingDue ? await this.#pairer.nextRounds(current) : [];
    if (isOver || (isPairingDue && added.length === 0))
      return { after: { ...current, status: "finished", finishedAt: this.platform.now() } };
    if (settings.venue === "board") return { after: current };

    let rounds = isPairingDue ? [...current.rounds, ...added] : current.rounds;
    const due = dueGames({ ...contest, rounds }, settings.concurrency);
    const starting = due.slice(0, room);
    const newGames = await this.games.creator.draftArranged(arrange(current, starting));
    for (const [index, slot] of starting.entries()) {
      const gameId = newGames[index]?.game.id ?? null;
      rounds = withLeg(rounds, slot, { gameId, outcome: forfeitBy(slot.withdrawn) });
    }
    const after = rounds === current.rounds ? current : { ...current, rounds };
    return { after, newGames, hasMore: due.length > room || (isPairingDue && due.length === 0) };
  }

  async #stop(stops: readonly Stop[]): Promise<void> {
    await this.platform.slicer.giveWay();
    const ends = stops.map(({ gameId, command }) => this.games.play.stop(gameId, command));
    const failure = (await Promise.allSettled(ends)).find((end) => end.status === "rejected");
    if (failure && !this.#hasStopFailed)
      this.platform.log.error({ err: failure.reason }, "A tournament's game cannot be stopped yet");
    this.#hasStopFailed = failure !== undefined;
    this.#stopping = null;
  }
}
