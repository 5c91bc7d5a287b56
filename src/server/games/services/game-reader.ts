import { type OrRefusal, Refusal } from "../../../engine/refusal.ts";
import type { Watch } from "../../platform/change-notifier.ts";
import type { EventHistory, EventText } from "./event-history.ts";
import type { Ledger } from "./game-store.ts";

/**
 * Waits for something to come true. It holds no reading while it waits, since thousands may wait.
 * @param watch - On the topic that it depends on. Closing the watch ends the wait.
 * @param read - Reads the thing afresh.
 * @param isDone - Whether the wait is over.
 * @returns The first reading that is done or a refusal; else one taken when the wait ends.
 */
export async function waitUntil<T>(
  watch: Watch,
  read: () => Promise<OrRefusal<T>>,
  isDone: (value: T) => boolean,
): Promise<OrRefusal<T>> {
  const readIfDone = async (): Promise<OrRefusal<T> | undefined> => {
    const value = await read();
    return value instanceof Refusal || isDone(value) ? value : undefined;
  };
  do {
    const value = await readIfDone();
    if (value !== undefined) return value;
  } while (await watch.changed());
  return read();
}

/**
 * Follows a game. The reader sets the pace and nothing is queued for it, however far it lags.
 * @param watch - On the game's id. Closing the watch ends the following, as does deleting the game.
 * @param afterVersion - The last version that the reader has seen.
 * @param send - Is given every later event, once and in order. It says whether to go on.
 */
export async function follow(
  { ledger, history }: { ledger: Ledger; history: EventHistory },
  watch: Watch,
  id: string,
  afterVersion: number,
  send: (events: readonly EventText[]) => boolean | Promise<boolean>,
): Promise<void> {
  let sent = afterVersion;
  let latest = 0;
  // A function of its own, so that no game is held while the stream is idle.
  const sendNew = async (): Promise<boolean> => {
    const record = await ledger.read(id);
    if (record instanceof Refusal) return false;
    const { version } = record.game;
    // The database has lost commits. The reader is shown the game as it now is, and goes on from there.
    if (version < latest) sent = version - 1;
    latest = version;
    const from = sent;
    sent = Math.max(sent, version);
    if (from === version - 1) return send([history.last(record)]);
    for await (const events of history.after(record, from)) if (!(await send(events))) return false;
    return true;
  };
  while ((await sendNew()) && (await watch.changed()));
}
