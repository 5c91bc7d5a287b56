import type { Game } from "../engine/game/game.ts";
import { type OrRefusal, Refusal } from "../engine/refusal.ts";
import type { Watch } from "./announcer.ts";
import { type Update, updatesAfter } from "./game-record.ts";
import type { Ledger } from "./ledger.ts";

/**
 * Waits for something to come true.
 * @param watch - On the topic that it depends on. Closing the watch ends the wait.
 * @param read - Reads the thing afresh.
 * @param isDone - Whether the wait is over.
 * @returns The first reading that is done or a refusal; else the last one.
 */
export async function waitUntil<T>(
  watch: Watch,
  read: () => Promise<OrRefusal<T>>,
  isDone: (value: T) => boolean,
): Promise<OrRefusal<T>> {
  for (;;) {
    const value = await read();
    if (value instanceof Refusal || isDone(value) || !(await watch.changed())) return value;
  }
}

/**
 * Follows a game. The reader sets the pace and nothing is queued for it, however far it lags.
 * @param ledger - Holds the game.
 * @param watch - On the game's id. Closing the watch ends the updates, as does deleting the game.
 * @param id - The game.
 * @param afterVersion - The last version that the reader has seen.
 * @returns Every later event, once and in order.
 */
export async function* follow(
  ledger: Ledger,
  watch: Watch,
  id: string,
  afterVersion: number,
): AsyncGenerator<Update> {
  let seen = null as Game | null;
  do {
    const record = await ledger.read(id);
    if (record instanceof Refusal) return;
    for (const update of updatesAfter(record, seen?.version ?? afterVersion, seen)) {
      seen = update.game;
      yield update;
    }
  } while (await watch.changed());
}
