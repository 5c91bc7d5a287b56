import type { Seat } from "../../../../engine/board.ts";
import {
  type Action,
  type Command,
  decide,
  type StopCommand,
} from "../../../../engine/game/decide.ts";
import type { GameEvent, Moment } from "../../../../engine/game/events.ts";
import { type Game, isParticipant, seatsOf, statusOf } from "../../../../engine/game/game.ts";
import { refuseUnlessPlaying } from "../../../../engine/game/turn.ts";
import { ApiError, ignoreApiError, orThrow } from "../../../platform/api-error.ts";
import type { Caller } from "../../../platform/caller.ts";
import { digest, secureRandom } from "../../../platform/crypto.ts";
import type { BulkRow } from "../../../platform/database/bulk-rows.ts";
import {
  mapOutcome,
  once,
  receiptFor,
  scopedReceipt,
  tombstoneKeyOf,
} from "../../../platform/idempotency/idempotency.ts";
import type { ReceiptRepository } from "../../../platform/idempotency/repository.ts";
import type { Players } from "../../../players/index.ts";
import { checkIfMatch, type IfMatch } from "../../etags.ts";
import { findReceipt, withReceipt } from "../../game-change.ts";
import { inviteHashOf, invitesOf } from "../../invites.ts";
import type { GameClock } from "../storing/game-clock.ts";
import type { Decider, GameStore, Update } from "../storing/game-store.ts";
import { NEEDS_USERNAME } from "./seating.ts";

export const NOT_A_PLAYER = new ApiError(
  "forbidden",
  "That token has no seat in this game. Use the one that you got on creating or joining it.",
);

const NOT_THE_HOST = new ApiError("forbidden", "Only a game's creator can invite to it.");

const OTHER_APP = new ApiError(
  "forbidden",
  "An app's users play only each other and bots, so you cannot join this game.",
);

const NOT_BY_PLAYERS: readonly GameEvent["type"][] = ["named", "unlisted", "timed-out"];

/** The invite code, if the seat needs one, and how the player wants to appear. */
export interface JoinRequest {
  readonly code?: string | undefined;
  readonly name?: string | undefined;
  readonly color?: string | undefined;
}

/** A game, and who has just acted in it. */
export interface Acted {
  readonly game: Game;
  readonly caller: Caller;
}

/** What players do in a game that exists. Each action gives the game once it is on disk. */
export class Play {
  constructor(
    private readonly store: GameStore,
    private readonly players: Players,
    private readonly receipts: ReceiptRepository,
    private readonly clock: GameClock,
  ) {}

  /** @param callerOrNull - Who joins, or null to issue them a token. */
  async join(
    callerOrNull: Caller | null,
    id: string,
    { code, name, color }: JoinRequest,
    ifMatch?: IfMatch,
  ): Promise<Acted> {
    const caller = this.players.participantFor(callerOrNull);
    const inviteHash = code === undefined ? undefined : digest(code);
    const command = { type: "join", playerId: caller.playerId, inviteHash, name, color } as const;
    const defaultName =
      (await this.players.directory.findCurrent(caller.playerId))?.username ?? undefined;
    const commandFor = (game: Game): Command => {
      const { setup } = game;
      if (setup.app !== caller.appId) throw OTHER_APP;
      if (setup.rated && !setup.app && defaultName === undefined) throw NEEDS_USERNAME;
      const known = { inviteHash: code && inviteHashOf(game, code) };
      return Object.assign({ defaultName }, command, known);
    };
    return this.#execute(caller, id, command, commandFor, { ifMatch, rows: caller.registration });
  }

  /**
   * @returns A code for each seat that still waits for an invited guest.
   * @throws ApiError unless the caller created the game.
   */
  async invites(caller: Caller, id: string): Promise<ReturnType<typeof invitesOf>> {
    const { game } = await this.store.get(id);
    if (game.setup.creator !== caller.playerId) throw NOT_THE_HOST;
    return invitesOf(game, caller).filter(({ seat }) => !game.result && !game.players[seat].joined);
  }

  /** @param action - A move, a resignation, an offer or its answer, by a player who has a seat. */
  act(caller: Caller, id: string, action: Action, ifMatch?: IfMatch): Promise<Acted> {
    const commandFor = (game: Game, found: Game, now: Moment): Command => {
      const seats = seatsOf(game, caller.playerId);
      if (seats.length === 0) {
        if (isParticipant(game, caller.playerId) && statusOf(game) === "waiting")
          orThrow(refuseUnlessPlaying(game));
        throw NOT_A_PLAYER;
      }
      if (action.type !== "move") return { ...action, seats };
      const graceMs = this.clock.graceOf(game, now);
      const spentMs =
        game.clock && graceMs > 0 ? now.clockAt - game.clock.turnStartedAt - graceMs : undefined;
      // A move is meant for the position that it found. Otherwise a move sent twice at once by
      // the holder of both seats would be played a second time, for the other side.
      const { move, seat, version = found.version } = action;
      return { type: "move", move, seat, version, spentMs, seats };
    };
    return this.#execute(caller, id, action, commandFor, { ifMatch });
  }

  /** Calls off a game that still waits for a player: for its creator, and those who have joined or are asked to. */
  abort(caller: Caller, id: string, ifMatch?: IfMatch): Promise<Acted> {
    const command = { type: "abort" } as const;
    const commandFor = (game: Game): Command => {
      if (!isParticipant(game, caller.playerId)) throw NOT_A_PLAYER;
      return { ...command, playerId: caller.playerId };
    };
    return this.#execute(caller, id, command, commandFor, { ifMatch });
  }

  /**
   * Ends a game that is being played. Whether the caller may is for the feature that calls this to say.
   * @param winner - Null for a draw.
   */
  adjudicate(caller: Caller, id: string, winner: Seat | null): Promise<Acted> {
    const command = { type: "adjudicate", winner } as const;
    return this.#execute(caller, id, command, () => command);
  }

  /** Ends, overrules or deletes a game for its tournament. One that is gone, or past such a command, is left as it is. */
  async stop(id: string, command: StopCommand | { readonly type: "delete" }): Promise<void> {
    const done =
      command.type === "delete"
        ? this.store.update(id, () => ({ events: [], deletes: true }))
        : this.#executeForServer(id, command);
    await done.catch(ignoreApiError);
  }

  /**
   * Moves for the bot that is on turn in that version of the game.
   * @param spentMs - Is charged to its clock, in place of all the time since its turn began.
   * @throws ApiError if the position has changed since.
   */
  async moveForBot({ id, version, position }: Game, move: string, spentMs: number): Promise<void> {
    await this.#executeForServer(id, {
      type: "move",
      move,
      version,
      spentMs,
      seats: [position.turn],
    });
  }

  /** Deletes a game: for the operator; if it is unrated, for its app too, and for its creator unless another player holds a seat. */
  async delete(caller: Caller, id: string, ifMatch?: IfMatch): Promise<void> {
    // The log goes with the game, so the receipt is kept apart from it.
    const receipt = scopedReceipt(receiptFor(caller, "delete"), `delete ${id}`);
    const decideDeletion: Decider = ({ game, log }) => {
      if (caller.role !== "operator") checkMayDelete(game, caller.playerId);
      checkIfMatch(game, ifMatch);
      const creation = log[0]?.receipt;
      const tombstone = creation && { ...creation, key: tombstoneKeyOf(creation.key) };
      const rows = [receipt, tombstone].flatMap((each) => this.receipts.rowsFor(each, id));
      return { events: [], deletes: true, rows };
    };
    await this.receipts.once(receipt, () => this.store.update(id, decideDeletion).then(() => id));
  }

  /**
   * Deletes an imported game, unless a player has acted in it since that version.
   * @returns Whether it is deleted.
   * @throws ApiError if there is no such game.
   */
  async deleteIfUnplayed(id: string, version: number): Promise<boolean> {
    let deletes = false;
    await this.store.update(id, ({ log }) => {
      deletes = log.slice(version).every(({ type }) => NOT_BY_PLAYERS.includes(type));
      return { events: [], deletes };
    });
    return deletes;
  }

  /**
   * Takes a game off the public lists, if it is on them.
   * @throws ApiError if there is no such game.
   */
  async unlist(id: string): Promise<void> {
    await this.store.update(id, ({ game }, { at }) => ({
      events: game.setup.visibility === "public" ? [{ type: "unlisted", at }] : [],
    }));
  }

  /**
   * The steps of every action: lock the game, check who asks, recognise a retry, decide and store.
   * @param request - What was asked for, which a retry must repeat.
   * @param commandFor - Throws if the caller may not act in the game.
   */
  async #execute(
    caller: Caller,
    id: string,
    request: object,
    commandFor: (game: Game, found: Game, now: Moment) => Command,
    { ifMatch, rows }: { ifMatch?: IfMatch; rows?: readonly BulkRow[] } = {},
  ): Promise<Acted> {
    const receipt = receiptFor(caller, request);
    const record = await this.store.update(id, ({ game, log }, now, found) => {
      const command = commandFor(game, found, now);
      return once<Update>(receipt, {
        find: (key) => mapOutcome(findReceipt(log, key), () => ({ events: [] })),
        act: () => {
          checkIfMatch(game, ifMatch);
          const events = orThrow(decide(game, command, now, secureRandom));
          return { events: withReceipt(events, receipt), rows };
        },
      });
    });
    return { game: record.game, caller };
  }

  /** The server's own commands have no caller, and so no receipt. */
  async #executeForServer(id: string, command: Command): Promise<void> {
    await this.store.update(id, ({ game }, now) => ({
      events: orThrow(decide(game, command, now, secureRandom)),
    }));
  }
}

function checkMayDelete({ setup, players }: Game, playerId: string): void {
  if (setup.tournament)
    throw new ApiError("not_allowed", "Only the operator can delete a tournament's game.");
  const isItsApp = setup.app === playerId;
  if (setup.creator !== playerId && !isItsApp)
    throw new ApiError("forbidden", "Only the token that created a game can delete it.");
  if (setup.rated) throw new ApiError("not_allowed", "Only the operator can delete a rated game.");
  if (
    !isItsApp &&
    players.some((seat) => seat.joined && (seat.playerId ?? playerId) !== playerId)
  ) {
    throw new ApiError(
      "game_in_progress",
      "Another player holds a seat, so the game is theirs too and stays. You can abort or resign it.",
    );
  }
}
