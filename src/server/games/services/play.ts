import { type Action, decide } from "../../../engine/game/decide.ts";
import { hasPart, seatsOf, statusOf } from "../../../engine/game/game.ts";
import { unlessPlaying } from "../../../engine/game/turn.ts";
import { type OrRefusal, Refusal } from "../../../engine/refusal.ts";
import type { Caller, Entry } from "../../platform/caller.ts";
import { unpredictable } from "../../platform/crypto.ts";
import { once, receiptFor } from "../../platform/idempotency/idempotency.ts";
import type { Ledger } from "./game-store.ts";

export const NO_PART = new Refusal(
  "token_invalid",
  "That token has no seat in this game. Use the one that you got on creating or joining it.",
);

/** What the players of a game can do with it. */
export class Play {
  readonly #ledger: Ledger;

  /** @param ledger - Holds the games. */
  constructor(ledger: Ledger) {
    this.#ledger = ledger;
  }

  /**
   * @param caller - A player of the game.
   * @param id - The game.
   * @param action - A move, a resignation, an offer or its answer.
   * @returns The game once the action is stored, or a refusal.
   */
  async act(caller: Caller, id: string, action: Action): Promise<OrRefusal<Entry>> {
    const receipt = receiptFor(caller, action);
    const record = await this.#ledger.update(id, (current, now, arrival) => {
      const seats = seatsOf(current.game, caller.playerId);
      if (seats.length === 0) {
        const isAwaited =
          hasPart(current.game, caller.playerId) && statusOf(current.game) === "waiting";
        return (isAwaited && unlessPlaying(current.game)) || NO_PART;
      }
      // A move is meant for the position that it found. Otherwise a move sent twice at once by
      // the holder of both seats would be played a second time, for the other side.
      const command =
        action.type === "move"
          ? {
              type: action.type,
              move: action.move,
              version: action.version ?? arrival.version,
              seats,
            }
          : { ...action, seats };
      const events = once(current, receipt, () =>
        decide(current.game, command, now, unpredictable),
      );
      return { events };
    });
    return record instanceof Refusal ? record : { game: record.game, caller };
  }

  /**
   * @param caller - The game's creator, or a player who has joined it or is asked to.
   * @param id - A game that still waits for a player.
   * @returns The aborted game, or a refusal.
   */
  async abort(caller: Caller, id: string): Promise<OrRefusal<Entry>> {
    const command = { type: "abort" } as const;
    const record = await this.#ledger.update(id, (current, now) => {
      if (!hasPart(current.game, caller.playerId)) return NO_PART;
      return {
        events: once(current, receiptFor(caller, command), () =>
          decide(current.game, command, now, unpredictable),
        ),
      };
    });
    return record instanceof Refusal ? record : { game: record.game, caller };
  }

  /**
   * @param caller - The game's creator.
   * @param id - A game in which no other player holds a seat.
   * @returns A refusal, or null once it is gone.
   */
  async delete({ playerId }: Caller, id: string): Promise<Refusal | null> {
    const record = await this.#ledger.update(id, ({ game }) => {
      if (game.setup.creator !== playerId) {
        return new Refusal("token_invalid", "Only the token that created a game can delete it.");
      }
      if (game.players.some((seat) => seat.joined && (seat.playerId ?? playerId) !== playerId)) {
        return new Refusal(
          "game_in_progress",
          "Another player holds a seat, so the game is theirs too and stays. You can abort or resign it.",
        );
      }
      return { events: [], deletes: true };
    });
    return record instanceof Refusal ? record : null;
  }
}
