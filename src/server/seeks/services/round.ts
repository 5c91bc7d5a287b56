import { type BySeat, opponentOf, SEATS } from "../../../engine/board.ts";
import type { Moment } from "../../../engine/game/events.ts";
import type { GameRecord, Games } from "../../games/index.ts";
import { secureRandom } from "../../platform/crypto.ts";
import type { BulkRow } from "../../platform/database/bulk-rows.ts";
import type { Transaction } from "../../platform/database/database.ts";
import { bySeat, haveJustMet, pairsAmong } from "../pairing.ts";
import type { SeekRepository, Viewpoint } from "../repository.ts";
import { afterArriving, afterLeaving, afterPairing, type Seeker } from "../seeker.ts";
import type { Outcome, Ticket } from "./ticket.ts";

/** What a round works with. */
export interface RoundContext extends Viewpoint {
  readonly transaction: Transaction;
  readonly repository: SeekRepository;
  readonly creator: Games["creator"];
  /** When its games begin. */
  readonly moment: Moment;
  /** All that this server holds, by their ids. */
  readonly tickets: ReadonlyMap<string, Ticket>;
}

/**
 * One transaction of one server, under the lock that all servers share. It stores who has come
 * and gone there, and then pairs those who wait.
 */
export class Round {
  /** For the tickets that it has settled. They hold once it has committed. */
  readonly outcomes = new Map<Ticket, Outcome>();
  /** The players whose other requests, on any server, must look at their seeker again. */
  readonly toWake = new Set<string>();
  readonly #seekers = new Map<string, Seeker>();
  readonly #unsaved = new Set<string>();
  readonly #games: GameRecord[] = [];

  constructor(private readonly context: RoundContext) {}

  /**
   * @param changed - The tickets that are new, have ended, or whose seeker another round has changed.
   * @param told - The game that each of these players has been sent.
   * @param rows - Other rows for the same commit.
   */
  async run(
    changed: readonly Ticket[],
    told: ReadonlyMap<string, string>,
    rows: readonly BulkRow[],
  ): Promise<void> {
    const { transaction, repository, creator } = this.context;
    await repository.lock(transaction);
    const ids = [...told.keys(), ...changed.map(({ seek }) => seek.playerId)];
    const stored = await repository.ofPlayers(transaction, ids);
    for (const { isInPlay, ...seeker } of stored) {
      this.#seekers.set(seeker.playerId, seeker);
      const isDone = !isInPlay || told.get(seeker.playerId) === seeker.gameId;
      if (seeker.state === "paired" && isDone) this.#put({ ...seeker, state: "resting" });
    }
    for (const ticket of changed) this.#update(ticket);
    await transaction.write([...rows, ...this.#takeUnsaved()]);
    if (!this.#isAnybodyWaiting()) return;

    const queues = new Map<string, Seeker[]>();
    for (const seeker of await repository.inCompany(transaction, this.context))
      if (!queues.get(seeker.queue)?.push(seeker)) queues.set(seeker.queue, [seeker]);
    for (const [queue, waiting] of queues) await this.#pairQueue(queue, waiting);
    await creator.addArranged(transaction, this.#games, this.#takeUnsaved());
  }

  /** Requests of one player for the same game share one seeker, which the latest of them holds. */
  #update(ticket: Ticket): void {
    const { id, seek } = ticket;
    const seeker = this.#seekers.get(seek.playerId);
    const same = seeker?.queue === seek.queue ? seeker : undefined;
    // A commit that seemed to fail may have stored it even so.
    const isStored = ticket.isStored || seeker?.ticketId === id;
    const isRetry = seek.receiptKey !== null && seek.receiptKey === same?.receiptKey;
    if (same?.gameId && (isStored || isRetry || same.state === "paired"))
      this.outcomes.set(ticket, { gameId: same.gameId });
    else if (isStored && !same) this.outcomes.set(ticket, "replaced");
    else if (!ticket.isWaiting) this.#leave(ticket, same);
    else if (!isStored || same?.state !== "waiting") this.#arrive(ticket, seeker);
  }

  #arrive({ id: ticketId, seek }: Ticket, before: Seeker | undefined): void {
    const { serverId, now } = this.context;
    this.#put(afterArriving(before, seek, { serverId, ticketId }, now));
    if (before?.state === "waiting") this.toWake.add(seek.playerId);
  }

  #leave(ticket: Ticket, seeker: Seeker | undefined): void {
    this.outcomes.set(ticket, "unpaired");
    if (seeker?.ticketId !== ticket.id) return;
    this.#put(afterLeaving(seeker, this.context.now));
    this.toWake.add(seeker.playerId);
  }

  #isAnybodyWaiting(): boolean {
    for (const ticket of this.context.tickets.values())
      if (ticket.isWaiting && !this.outcomes.has(ticket)) return true;
    return false;
  }

  async #pairQueue(queue: string, seekers: readonly Seeker[]): Promise<void> {
    const { transaction, repository, serverId, now } = this.context;
    if (!seekers.some((seeker) => this.#ticketOf(seeker))) return;
    const mayRepeat = seekers.some((a) => seekers.some((b) => haveJustMet(a, b)));
    const areOthersPlaying =
      mayRepeat && (await repository.hasPlayersInGames(transaction, queue, now));
    const waiting = seekers.filter((each) => each.serverId !== serverId || this.#ticketOf(each));
    for (const pair of pairsAmong(waiting, now, areOthersPlaying)) this.#advance(pair);
  }

  /**
   * Only the server that holds a request knows whether its player is still there. So a pair across two
   * servers takes two rounds: one server offers, and the other makes the game.
   */
  #advance([a, b]: BySeat<Seeker>): void {
    const [own, other] = this.#ticketOf(a) ? [a, b] : [b, a];
    const ticket = this.#ticketOf(own);
    if (!ticket) return;
    if (this.#ticketOf(other) || other.offeredTo === own.ticketId) {
      this.#makeGame(ticket, bySeat([own, other], secureRandom));
    } else if (own.offeredTo !== other.ticketId) {
      this.#put({ ...own, offeredTo: other.ticketId });
      this.toWake.add(other.playerId);
    }
  }

  #makeGame({ seek }: Ticket, players: BySeat<Seeker>): void {
    const { creator, moment, now } = this.context;
    const { terms, app, pool, playerId } = seek;
    const record = creator.draftSought({ ...terms, app, pool, players, creator: playerId }, moment);
    const { id } = record.game;
    this.#games.push(record);
    for (const seat of SEATS) {
      const [seeker, opponent] = [players[seat], players[opponentOf(seat)]];
      this.#put(afterPairing(seeker, { id, seat, opponentId: opponent.playerId }, now));
      this.toWake.add(seeker.playerId);
      const ticket = this.#ticketOf(seeker);
      if (ticket) this.outcomes.set(ticket, { gameId: id });
    }
  }

  /** @returns The seeker's ticket, if this server holds it and its player is still there. */
  #ticketOf({ ticketId }: Seeker): Ticket | undefined {
    const ticket = this.context.tickets.get(ticketId);
    return ticket?.isWaiting ? ticket : undefined;
  }

  #put(seeker: Seeker): void {
    this.#seekers.set(seeker.playerId, seeker);
    this.#unsaved.add(seeker.playerId);
  }

  #takeUnsaved(): BulkRow[] {
    const seekers = [...this.#unsaved].flatMap((id) => this.#seekers.get(id) ?? []);
    this.#unsaved.clear();
    return seekers.map((seeker) => this.context.repository.rowFor(seeker));
  }
}
