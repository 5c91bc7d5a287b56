import type { Store } from "../repository/game-repository.ts";
import type { GameClock } from "./game-clock.ts";
import type { Ledger } from "./game-store.ts";

/** The pause between sweeps, and so about the most that a flag is announced late. */
export const FLAG_SWEEP_PAUSE_MS = 200;

const MAX_FLAGS_AT_ONCE = 500;
/** Another server may be stalled with the move in hand, and needs time to say so. */
const SHARED_GRACE_MS = 500;

/**
 * Ends the games whose time has run out, and keeps the heartbeat going while any clock runs.
 * Every server sweeps; where two find the same game, the event key lets one store the flag.
 * @param store - Knows the deadlines.
 * @param ledger - Stores a fallen flag before any other change, so an empty change is enough.
 * @param clock - Tells the time that clocks are charged.
 */
export async function sweepFlags(store: Store, ledger: Ledger, clock: GameClock): Promise<void> {
  const [next] = await store.earliest("deadline", 1);
  if (!next) return;
  await clock.beat();
  const until = clock.moment(clock.now()).clockAt - (store.database.shared ? SHARED_GRACE_MS : 0);
  if (next.at > until) return;
  const due = await store.earliest("deadline", MAX_FLAGS_AT_ONCE, until);
  await Promise.all(due.map(({ id }) => ledger.update(id, () => ({ events: [] }))));
}
