import { createRematch } from "../../../engine/game/create.ts";
import { decide } from "../../../engine/game/decide.ts";
import { type Game, hasPart } from "../../../engine/game/game.ts";
import { type OrRefusal, Refusal } from "../../../engine/refusal.ts";
import type { Caller, Entry } from "../../platform/caller.ts";
import { digest, newGameId, unpredictable } from "../../platform/crypto.ts";
import {
  IDEMPOTENCY_MISMATCH,
  receiptFor,
  withReceipt,
} from "../../platform/idempotency/idempotency.ts";
import type { Receipt } from "../game-change.ts";
import { type GameRecord, recordOf } from "../game-record.ts";
import type { Ledger } from "./game-store.ts";
import { NO_BOTS } from "./lobby.ts";
import { NO_PART } from "./play.ts";

const DELETED = new Refusal(
  "not_allowed",
  "The rematch that this request asked for has been deleted. Ask again, with a new Idempotency-Key.",
);

/** Plays finished games again. The first to ask creates the new game, and the other's request joins it. */
export class Rematches {
  readonly #ledger: Ledger;
  readonly #allowsBots: boolean;

  constructor(ledger: Ledger, allowsBots: boolean) {
    this.#ledger = ledger;
    this.#allowsBots = allowsBots;
  }

  /**
   * @param caller - A player of the game, or its creator.
   * @param id - A finished game.
   * @returns The new game and whether this request created it, or a refusal.
   */
  async ask(caller: Caller, id: string): Promise<OrRefusal<Entry & { isNew: boolean }>> {
    const { playerId } = caller;
    const receipt = receiptFor(caller, "rematch");
    // The key belongs to the old game, so in the new one it must not meet that game's own keys.
    const joinReceipt = receipt && { ...receipt, key: digest(`${receipt.key} ${id}`) };
    const newId = newGameId();
    let rematchId = newId;
    const old = await this.#ledger.update(id, async (current, now) => {
      const { game } = current;
      if (!hasPart(game, playerId)) return NO_PART;
      const earlier =
        (receipt && joinReceipt && (await this.#askedBefore(current, receipt, joinReceipt))) ??
        (await this.#standing(game));
      if (earlier instanceof Refusal) return earlier;
      rematchId = earlier ?? newId;
      if (earlier) return { events: [] };

      const log = createRematch(game, playerId, now);
      if (log instanceof Refusal) return log;
      if (!this.#allowsBots && game.players.some(({ control }) => control === "bot"))
        return NO_BOTS;
      const events = withReceipt([{ type: "rematched", at: now.at, rematchId }], receipt);
      return { events, newGame: recordOf(newId, log) };
    });
    if (old instanceof Refusal) return old;

    const record = await this.#ledger.update(rematchId, ({ game }, now) => {
      const isAwaited = game.players.some(
        (player) => player.playerId === playerId && !player.joined,
      );
      if (!isAwaited || game.result) return { events: [] };
      const events = decide(game, { type: "join", playerId }, now, unpredictable);
      return { events: events instanceof Refusal ? events : withReceipt(events, joinReceipt) };
    });
    if (record instanceof Refusal) return record.code === "not_found" ? DELETED : record;
    return { game: record.game, caller, isNew: rematchId === newId };
  }

  /** Gives the rematch that an earlier try of the request created or joined. */
  async #askedBefore(
    { log }: GameRecord,
    receipt: Receipt,
    joinReceipt: Receipt,
  ): Promise<OrRefusal<string> | undefined> {
    const first = log.findLast((event, index) => index > 0 && event.receipt?.key === receipt.key);
    if (first) return first.type === "rematched" ? first.rematchId : IDEMPOTENCY_MISMATCH;
    for (const event of log.toReversed()) {
      if (event.type !== "rematched") break;
      const rematch = await this.#ledger.read(event.rematchId);
      if (rematch instanceof Refusal) continue;
      if (rematch.log.some((each) => each.receipt?.key === joinReceipt.key)) return event.rematchId;
    }
    return undefined;
  }

  /** A rematch that was declined, never begun or deleted leaves room for another. */
  async #standing({ rematchId }: Game): Promise<string | undefined> {
    if (rematchId === null) return undefined;
    const rematch = await this.#ledger.read(rematchId);
    const isGone = rematch instanceof Refusal || rematch.game.result?.reason === "aborted";
    return isGone ? undefined : rematchId;
  }
}
