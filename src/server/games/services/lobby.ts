import { SEATS, type Seat, withSeat } from "../../../engine/board.ts";
import { createGame, type NewGame } from "../../../engine/game/create.ts";
import { decide } from "../../../engine/game/decide.ts";
import { invalidField, type OrRefusal, Refusal } from "../../../engine/refusal.ts";
import type { Caller, Entry } from "../../platform/caller.ts";
import { digest, inviteCode, newGameId, unpredictable } from "../../platform/crypto.ts";
import { ConflictError } from "../../platform/database/errors.ts";
import {
  IDEMPOTENCY_MISMATCH,
  once,
  receiptFor,
  withReceipt,
} from "../../platform/idempotency/idempotency.ts";
import { Turns } from "../../platform/keyed-mutex.ts";
import type { TimeSlicer } from "../../platform/time-slicer.ts";
import type { Admitted, Players } from "../../players/service.ts";
import type { Receipt } from "../game-change.ts";
import { type GameRecord, recordOf } from "../game-record.ts";
import type { Store } from "../repository/game-repository.ts";
import type { GameClock } from "./game-clock.ts";
import type { Ledger } from "./game-store.ts";

/** Room for every pairing of a class of 45, from both sides, at once. */
export const MAX_OPEN_CHALLENGES = 2000;

const TOO_MANY_CHALLENGES = new Refusal(
  "not_allowed",
  `Your token has ${MAX_OPEN_CHALLENGES} challenges that nobody has answered. Abort some of them.`,
);

/** A contestant could set their position up against a bot, and so have it analysed. */
export const NO_BOTS = new Refusal(
  "not_allowed",
  "This server's operator has turned analysis off (ANALYSIS=off), and with it new games with its bots.",
);

/** The invite code, if the seat needs one, and how the player wants to appear. */
export interface JoinRequest {
  readonly code?: string | undefined;
  readonly name?: string | undefined;
  readonly color?: string | undefined;
}

/** Gets players into games: creating and joining. */
export class Lobby {
  readonly #store: Store;
  readonly #ledger: Ledger;
  readonly #players: Players;
  readonly #clock: GameClock;
  readonly #slicer: TimeSlicer;
  readonly #allowsBots: boolean;
  readonly #challengers = new Turns();

  /**
   * @param store - Finds what an earlier try of a request created.
   * @param ledger - Holds the games.
   * @param players - Issues and checks tokens.
   * @param clock - Times the creation.
   */
  constructor(
    store: Store,
    ledger: Ledger,
    players: Players,
    clock: GameClock,
    slicer: TimeSlicer,
    allowsBots: boolean,
  ) {
    this.#slicer = slicer;
    this.#allowsBots = allowsBots;
    this.#store = store;
    this.#ledger = ledger;
    this.#players = players;
    this.#clock = clock;
  }

  /**
   * @param shown - The creator, or null to issue them a token.
   * @param request - The game wanted.
   * @returns The stored game and its creator, or a refusal.
   */
  async create(shown: Caller | null, request: NewGame): Promise<OrRefusal<Entry>> {
    const caller = await this.#players.admit(shown);
    if (caller instanceof Refusal) return caller;
    const stranger = await this.#unknownReservation(request);
    if (stranger) return stranger;
    const { playerId } = caller;
    const isChallenge = request.players?.some(({ player = playerId }) => player !== playerId);
    // One sender's challenges are counted and stored in turn, so that none slips past the limit.
    const record = await (isChallenge
      ? this.#challengers.take(playerId, async () => {
          const isFull = (await this.#store.countOpenChallenges(playerId)) >= MAX_OPEN_CHALLENGES;
          return this.#createOnce(caller, request, isFull ? TOO_MANY_CHALLENGES : null);
        })
      : this.#createOnce(caller, request, null));
    return record instanceof Refusal ? record : { game: record.game, caller };
  }

  async #createOnce(
    caller: Admitted,
    request: NewGame,
    overLimit: Refusal | null,
  ): Promise<OrRefusal<GameRecord>> {
    const receipt = receiptFor(caller, request);
    const hasBot = request.players?.some(({ control }) => control === "bot");
    const refusal = hasBot && !this.#allowsBots ? NO_BOTS : overLimit;
    // A retry succeeds even if the same request would not be allowed now.
    if (refusal) return (receipt && (await this.#createdWith(receipt))) ?? refusal;
    if (request.clock) await this.#clock.beat();

    const build = (): OrRefusal<GameRecord> => {
      const id = newGameId();
      const now = this.#clock.moment(this.#clock.now());
      const log = createGame(withInvites(request, caller, id), caller.playerId, now);
      return log instanceof Refusal ? log : recordOf(id, withReceipt(log, receipt));
    };
    // Playing through a long opening takes milliseconds.
    const record = request.moves === undefined ? build() : await this.#slicer.run(build);
    return record instanceof Refusal ? record : this.addOnce(record, caller.newPlayer);
  }

  /**
   * Stores a new game, unless an earlier try of the same request did.
   * @param record - The game, with any receipt on its first event.
   * @param newPlayer - The id of a token that is issued with it.
   * @returns That game or the earlier one; a refusal if the key was used for another request.
   */
  async addOnce(record: GameRecord, newPlayer?: string): Promise<OrRefusal<GameRecord>> {
    try {
      await this.#ledger.add([record], newPlayer);
      return record;
    } catch (error) {
      const receipt = record.log[0]?.receipt;
      const earlier =
        error instanceof ConflictError && receipt && (await this.#createdWith(receipt));
      if (earlier) return earlier;
      throw error;
    }
  }

  /**
   * @param shown - Who joins, or null to issue them a token.
   * @param id - The game.
   * @param request - The invite code, if the seat needs one, and how the player wants to appear.
   * @returns The game and its new player, or a refusal.
   */
  async join(shown: Caller | null, id: string, request: JoinRequest): Promise<OrRefusal<Entry>> {
    const caller = await this.#players.admit(shown);
    if (caller instanceof Refusal) return caller;
    const { code, name, color } = request;
    const inviteHash = code === undefined ? undefined : digest(code);
    const command = { type: "join", playerId: caller.playerId, inviteHash, name, color } as const;

    const record = await this.#ledger.update(id, (current, now) => {
      const events = once(current, receiptFor(caller, command), () =>
        decide(current.game, command, now, unpredictable),
      );
      return { events, newPlayer: caller.newPlayer };
    });
    return record instanceof Refusal ? record : { game: record.game, caller };
  }

  async #createdWith(receipt: Receipt): Promise<OrRefusal<GameRecord> | undefined> {
    const id = (await this.#store.findCreated([receipt.key])).get(receipt.key);
    if (id === undefined) return undefined;
    const record = await this.#ledger.read(id);
    if (record instanceof Refusal) return record;
    return record.log[0]?.receipt?.request === receipt.request ? record : IDEMPOTENCY_MISMATCH;
  }

  async #unknownReservation({ players }: NewGame): Promise<Refusal | null> {
    for (const seat of SEATS) {
      const reserved = players?.[seat].player;
      if (reserved !== undefined && !(await this.#players.exists(reserved))) {
        return invalidField(
          `players.${seat}.player`,
          "No player has that id. Ask them for the playerId that came with their token.",
        );
      }
    }
    return null;
  }
}

/**
 * @param entry - A game and its creator.
 * @returns The code for each seat that is by invitation.
 */
export function invitesOf({ game, caller }: Entry): { seat: Seat; code: string }[] {
  return SEATS.filter((seat) => game.players[seat].inviteHash !== undefined).map((seat) => ({
    seat,
    code: inviteCode(caller.token, game.id, seat),
  }));
}

function withInvites(request: NewGame, { token }: Caller, id: string): NewGame {
  let { players } = request;
  for (const seat of SEATS) {
    if (players?.[seat].control !== "invite") continue;
    const inviteHash = digest(inviteCode(token, id, seat));
    players = withSeat(players, seat, { ...players[seat], inviteHash });
  }
  return { ...request, players };
}
