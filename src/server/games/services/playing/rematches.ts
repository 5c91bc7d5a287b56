import { createRematch } from "../../../../engine/game/create.ts";
import { decide } from "../../../../engine/game/decide.ts";
import type { Moment } from "../../../../engine/game/events.ts";
import { type Game, isParticipant, seatsOf } from "../../../../engine/game/game.ts";
import { ApiError, orThrow } from "../../../platform/api-error.ts";
import type { Caller } from "../../../platform/caller.ts";
import { secureRandom } from "../../../platform/crypto.ts";
import {
  deletedSince,
  type EarlierTry,
  mapOutcome,
  once,
  type Receipt,
  receiptFor,
  scopedReceipt,
} from "../../../platform/idempotency/idempotency.ts";
import type { Redactor } from "../../../players/index.ts";
import { checkIfMatch, type IfMatch } from "../../etags.ts";
import { findReceipt, type StoredEvent, withReceipt } from "../../game-change.ts";
import { recordOf } from "../../game-record.ts";
import { newGameId } from "../../ids.ts";
import { type GameStore, NO_SUCH_GAME, type Update } from "../storing/game-store.ts";
import type { GameCreator } from "./game-creator.ts";
import { type Acted, NOT_A_PLAYER } from "./play.ts";

const DELETED = deletedSince("rematch");
const HAS_LEFT = new ApiError("not_allowed", "A player of this game has left the server.");

/** Which game a request leads to, and what to store so that it exists. */
interface Choice extends Update {
  readonly rematchId: string;
}

/** Plays finished games again. The first to ask creates the new game, and the other's request joins it. */
export class Rematches {
  constructor(
    private readonly store: GameStore,
    private readonly creator: GameCreator,
    private readonly redactor: Redactor,
  ) {}

  /**
   * @param caller - A player of the finished game, or its creator.
   * @returns The new game, and whether this request created it.
   */
  async ask(caller: Caller, id: string, ifMatch: IfMatch): Promise<Acted & { isNew: boolean }> {
    const { playerId } = caller;
    const receipt = receiptFor(caller, "rematch");
    // The key belongs to the old game, so in the new one it must not collide with that game's own keys.
    const joinReceipt = scopedReceipt(receipt, id);
    let choice: Choice = { rematchId: "", events: [] };
    await this.store.update(id, async ({ game, log }, now) => {
      // A tournament's games have its organiser as their creator.
      const mayAsk = game.setup.tournament
        ? seatsOf(game, playerId).length > 0
        : isParticipant(game, playerId);
      if (!mayAsk) throw NOT_A_PLAYER;
      choice = await once<Choice>(receipt, {
        find: async (key) =>
          mapOutcome(await this.#findEarlier(log, key, joinReceipt?.key ?? ""), (rematchId) => ({
            rematchId,
            events: [],
          })),
        act: () => {
          checkIfMatch(game, ifMatch);
          return this.#choose(game, playerId, now, receipt);
        },
      });
      return choice;
    });

    const { game } = await this.store
      .update(choice.rematchId, ({ game: rematch }, now) => {
        const isAwaited = rematch.players.some(
          (player) => player.playerId === playerId && !player.joined,
        );
        if (!isAwaited || rematch.result) return { events: [] };
        return {
          events: withReceipt(
            orThrow(decide(rematch, { type: "join", playerId }, now, secureRandom)),
            joinReceipt,
          ),
        };
      })
      .catch((error) => Promise.reject(error === NO_SUCH_GAME ? DELETED : error));
    return { game, caller, isNew: choice.newGame !== undefined };
  }

  async #choose(
    game: Game,
    playerId: string,
    now: Moment,
    receipt: Receipt | undefined,
  ): Promise<Choice> {
    const last = game.rematchId === null ? null : await this.store.find(game.rematchId);
    // A rematch that was declined, never begun or deleted leaves room for another.
    if (last && last.game.result?.reason !== "aborted")
      return { rematchId: last.game.id, events: [] };
    const log = orThrow(createRematch(game, playerId, now));
    const seated = game.players.flatMap((player) => player.playerId ?? []);
    await this.redactor.loadCurrent(seated);
    if (seated.some((id) => this.redactor.isDeleted(id))) throw HAS_LEFT;
    this.creator.checkBotsAllowed(game.players);
    const rematchId = newGameId();
    const events = withReceipt([{ type: "rematched", at: now.at, rematchId }], receipt);
    return { rematchId, events, newGame: recordOf(rematchId, log) };
  }

  /** Finds the id of the rematch that an earlier try created, or else joined. */
  async #findEarlier(
    log: readonly StoredEvent[],
    key: string,
    joinKey: string,
  ): Promise<EarlierTry<string> | undefined> {
    const created = mapOutcome(findReceipt(log, key), (event) =>
      event.type === "rematched" ? event.rematchId : "",
    );
    if (created) return created;
    for (const event of log.toReversed()) {
      if (event.type !== "rematched") continue;
      const rematch = await this.store.find(event.rematchId);
      const joined = findReceipt(rematch?.log ?? [], joinKey);
      if (joined) return mapOutcome(joined, () => event.rematchId);
    }
    return undefined;
  }
}
