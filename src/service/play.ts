import { createRematch } from "../engine/game/create.ts";
import { type Action, decide } from "../engine/game/decide.ts";
import { hasPart, seatsOf, statusOf } from "../engine/game/game.ts";
import { unlessPlaying } from "../engine/game/turn.ts";
import { type OrRefusal, Refusal } from "../engine/refusal.ts";
import type { Caller, Entry } from "./caller.ts";
import { type GameRecord, recordOf } from "./game-record.ts";
import type { Ledger } from "./ledger.ts";
import { once, receiptFor } from "./receipts.ts";
import { newGameId, unpredictable } from "./secrets.ts";

const NO_PART = new Refusal(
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
   * The first to ask creates the new game; the other player's request joins it.
   * @param caller - A player of the game, or its creator.
   * @param id - A finished game.
   * @returns The new game and whether this request created it, or a refusal.
   */
  async rematch(caller: Caller, id: string): Promise<OrRefusal<Entry & { isNew: boolean }>> {
    const { playerId } = caller;
    const receipt = receiptFor(caller, "rematch");
    const newId = newGameId();
    const old = await this.#ledger.update(id, async (current, now) => {
      const { game } = current;
      if (!hasPart(game, playerId)) return NO_PART;
      // A rematch that was deleted leaves room for another.
      const isStanding =
        game.rematchId !== null && !((await this.#ledger.read(game.rematchId)) instanceof Refusal);
      let newGame: GameRecord | undefined;
      const events = once(current, receipt, () => {
        if (isStanding) return [];
        const log = createRematch(game, playerId, now);
        if (log instanceof Refusal) return log;
        newGame = recordOf(newId, log);
        return [{ type: "rematched", at: now.at, rematchId: newId }];
      });
      return { events, newGame };
    });
    if (old instanceof Refusal) return old;

    const rematchId = old.game.rematchId ?? newId;
    const record = await this.#ledger.update(rematchId, ({ game }, now) => {
      const isAwaited = game.players.some(
        (player) => player.playerId === playerId && !player.joined,
      );
      const events = isAwaited ? decide(game, { type: "join", playerId }, now, unpredictable) : [];
      return { events };
    });
    return record instanceof Refusal
      ? record
      : { game: record.game, caller, isNew: rematchId === newId };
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
