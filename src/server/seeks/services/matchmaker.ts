import { nanoid } from "nanoid";
import type { Games } from "../../games/index.ts";
import { type Subscription, topicWithDetail } from "../../platform/change-notifier.ts";
import { Mutex } from "../../platform/mutex.ts";
import type { Platform } from "../../platform/platform.ts";
import type { SeekRepository, Viewpoint } from "../repository.ts";
import type { Seek } from "../seeker.ts";
import { Round } from "./round.ts";
import { type Outcome, Ticket } from "./ticket.ts";

/** Is notified, with a player's id as the detail, when their seeker has changed. */
const SEEKS_TOPIC = "seeks";
/** The pause between rounds while nobody comes or goes. Waiting widens whom a seeker accepts. */
const ROUND_PAUSE_MS = 500;
const PRUNE_PAUSE_MS = 60_000;
/** The seeks of a server that has been silent for this long no longer count. */
const LEASE_MS = 3000;
/** Time enough for another server to answer an offer, so that `wait=0` can be paired too. */
const OFFER_MS = 250;
/** A round makes its games with the event loop stopped. */
const TICKETS_PER_ROUND = 50;

/** The request behind a seek. */
export interface HeldRequest {
  /** Is aborted when the client hangs up. */
  readonly closed: AbortSignal;
  /**
   * Holds it until a reading is done, which it takes whenever the topic is notified; or until its
   * time is up, it closes, or the server stops.
   * @throws ApiError if its token stops working.
   */
  hold(poll: {
    topic: string;
    seconds: number;
    read(): Promise<boolean>;
    isDone(reading: boolean): boolean;
  }): Promise<unknown>;
}

/** Keeps the seeks that this server holds, and runs a round for all that has happened since the last. */
export class Matchmaker {
  readonly #serverId = nanoid();
  readonly #tickets = new Map<string, Ticket>();
  /** What the next round has to store. */
  readonly #changed = new Set<Ticket>();
  readonly #told = new Map<string, string>();
  readonly #rounds = new Mutex();
  #nextRound: Promise<void> | null = null;
  #leaseUntil = 0;

  constructor(
    private readonly platform: Pick<Platform, "database" | "jobs" | "now" | "onClose" | "slicer">,
    private readonly repository: SeekRepository,
    private readonly games: Pick<Games, "clock" | "creator">,
  ) {
    const { database, jobs } = platform;
    jobs.start({
      pauseMs: ROUND_PAUSE_MS,
      failureMessage: "Seeks cannot be paired",
      run: () => this.#round(),
    });
    jobs.start({
      pauseMs: PRUNE_PAUSE_MS,
      failureMessage: "Old seeks cannot be removed",
      run: async () => (await repository.prune(this.viewpoint)) && "more",
    });
    const changes = database.notifier.subscribe(SEEKS_TOPIC);
    const following = this.#follow(changes);
    platform.onClose(async () => {
      changes.close();
      await following;
      await this.#round().catch(() => {});
    });
  }

  /** This server, now. */
  get viewpoint(): Viewpoint {
    return { serverId: this.#serverId, now: this.platform.now() };
  }

  /**
   * Keeps a seek in its queue for as long as its request lasts.
   * @throws ApiError if the request's token stops working; UnavailableError.
   */
  async wait(seek: Seek, request: HeldRequest): Promise<Outcome> {
    const ticket = new Ticket(seek, request.closed);
    const waitMs = Math.max(seek.waitMs, this.platform.database.otherServers.allowFor(OFFER_MS));
    this.#tickets.set(ticket.id, ticket);
    try {
      await this.#store(ticket);
      if (ticket.isWaiting)
        await request.hold({
          topic: ticket.id,
          seconds: waitMs / 1000,
          read: async () => ticket.isWaiting,
          isDone: (isWaiting) => !isWaiting,
        });
    } finally {
      ticket.hasEnded = true;
      this.#tickets.delete(ticket.id);
      // Another server may have paired it meanwhile, which this round finds out.
      if (ticket.outcome === undefined) await this.#store(ticket);
    }
    return ticket.outcome ?? "unpaired";
  }

  /** Notes that a player is being sent their game. Until then, their next seek for the same is given that game. */
  markTold(playerId: string, gameId: string): void {
    this.#told.set(playerId, gameId);
    this.#roundSoon();
  }

  async #follow(changes: Subscription): Promise<void> {
    while (await changes.changed()) {
      const playerIds = changes.takeDetails();
      for (const ticket of this.#tickets.values())
        if (ticket.isWaiting && (playerIds?.has(ticket.seek.playerId) ?? true))
          this.#changed.add(ticket);
      if (this.#changed.size > 0) this.#roundSoon();
    }
  }

  async #store(ticket: Ticket): Promise<void> {
    this.#changed.add(ticket);
    do await this.#round();
    while (this.#changed.has(ticket) && ticket.outcome === undefined);
  }

  /** What a failed round has left is for the job, which also logs the failure. */
  #roundSoon(): void {
    this.#round().catch(() => {});
  }

  /** @returns The next round that has not begun. All who ask before it begins share it. */
  #round(): Promise<void> {
    this.#nextRound ??= this.#rounds.run(async () => {
      await this.platform.slicer.giveWay();
      this.#nextRound = null;
      if (this.#tickets.size + this.#changed.size + this.#told.size > 0) await this.#runRound();
    });
    return this.#nextRound;
  }

  async #runRound(): Promise<void> {
    const changed = [...this.#changed].slice(0, TICKETS_PER_ROUND);
    const told = new Map(this.#told);
    for (const ticket of changed) this.#changed.delete(ticket);
    const unsettled = changed.filter(({ outcome }) => outcome === undefined);
    await this.#commit(unsettled, told).catch((error: unknown) => {
      // The commit may have got through after all, and have paired any of them.
      for (const ticket of [...unsettled, ...this.#tickets.values()]) this.#changed.add(ticket);
      throw error;
    });
    for (const [playerId, gameId] of told)
      if (this.#told.get(playerId) === gameId) this.#told.delete(playerId);
    if (this.#changed.size > 0) this.#roundSoon();
  }

  async #commit(changed: readonly Ticket[], told: ReadonlyMap<string, string>): Promise<void> {
    const { database } = this.platform;
    const { repository, games, viewpoint } = this;
    // On SQLite this would wait for the transaction, so it comes first.
    const moment = await games.clock.momentOf(true);
    const leaseMs = database.otherServers.allowFor(LEASE_MS);
    const until = viewpoint.now + leaseMs;
    const isLeaseDue = leaseMs > 0 && until - this.#leaseUntil >= ROUND_PAUSE_MS;
    const rows = isLeaseDue ? [repository.leaseRowFor(this.#serverId, until)] : [];

    await database.transaction(async (transaction) => {
      const context = { transaction, repository, creator: games.creator, moment };
      const round = new Round({ ...context, ...viewpoint, tickets: this.#tickets });
      await round.run(changed, told, rows);
      for (const id of round.toWake) transaction.notify(topicWithDetail(SEEKS_TOPIC, id));
      transaction.afterCommit(() => {
        if (isLeaseDue) this.#leaseUntil = until;
        for (const ticket of changed) ticket.isStored = true;
        for (const [ticket, outcome] of round.outcomes) ticket.outcome = outcome;
        database.notifier.notify([...round.outcomes.keys()].map(({ id }) => id));
      });
    });
  }
}
