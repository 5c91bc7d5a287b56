import type { Logger } from "pino";
import { SearchPool } from "../../search/pool/pool.ts";
import { Threads } from "../../search/pool/threads.ts";
import { Analyst } from "../analysis/service.ts";
import { Exports } from "../archive/services/exports.ts";
import { Imports } from "../archive/services/imports.ts";
import { BOT_SWEEP_PAUSE_MS, Bots } from "../bots/service.ts";
import { Store } from "../games/repository/game-repository.ts";
import { EventHistory } from "../games/services/event-history.ts";
import { GameClock } from "../games/services/game-clock.ts";
import { Ledger } from "../games/services/game-store.ts";
import { Lists } from "../games/services/lists.ts";
import { Lobby } from "../games/services/lobby.ts";
import { Play } from "../games/services/play.ts";
import { Rematches } from "../games/services/rematches.ts";
import { StallMonitor } from "../games/services/stall-monitor.ts";
import { FLAG_SWEEP_PAUSE_MS, sweepFlags } from "../games/services/timeouts.ts";
import { Players } from "../players/service.ts";
import { Announcer } from "./change-notifier.ts";
import { openDatabase } from "./database/open-database.ts";
import { repeat } from "./jobs.ts";
import { TimeSlicer } from "./time-slicer.ts";

export { CorruptDatabaseError, UnavailableError } from "./database/errors.ts";

/** What the services need from outside. */
export interface ServiceOptions {
  readonly databaseUrl: string;
  readonly log: Logger;
  /** Whether new games may have a bot. */
  readonly allowsBots: boolean;
  /** Reads the time, in milliseconds since 1970. */
  readonly now?: (() => number) | undefined;
}

/** Every use case, over one database. */
export interface Services {
  readonly analyst: Analyst;
  readonly announcer: Announcer;
  readonly bots: Bots;
  readonly clock: GameClock;
  readonly exports: Exports;
  readonly history: EventHistory;
  readonly imports: Imports;
  readonly ledger: Ledger;
  readonly lists: Lists;
  readonly lobby: Lobby;
  readonly play: Play;
  readonly players: Players;
  readonly rematches: Rematches;
  readonly slicer: TimeSlicer;
  readonly store: Store;
  readonly threads: Threads;
  /** Settles if the database can be used, and throws `UnavailableError` or `CorruptDatabaseError` if not. */
  checkHealth(): Promise<void>;
  /** Ends background work, finishes the writes under way and closes the database. */
  close(): Promise<void>;
}

/**
 * Opens the database, wires the use cases together and starts their background work.
 * @param options - Where the games are kept, and what the services need from outside.
 * @returns The services, which the caller must close.
 * @throws UserError if the database cannot be opened.
 */
export async function startServices({
  databaseUrl,
  log,
  allowsBots,
  now,
}: ServiceOptions): Promise<Services> {
  const store = new Store(await openDatabase(databaseUrl));
  // Prisma starts its query compiler at the first query, which would hold up some request.
  await store.hasPlayer("");
  const announcer = new Announcer();
  await store.database.listen(announcer);
  // A stand-in for the time does not pass during a stall.
  const stalls = now ? null : new StallMonitor();
  const clock = new GameClock(store, now ?? Date.now, () => stalls?.stalledMs() ?? 0);
  const slicer = new TimeSlicer();
  const ledger = new Ledger(store, announcer, clock, slicer);
  const players = new Players(store);
  const imports = new Imports(store, ledger, players, clock);
  const threads = new Threads();
  const pool = new SearchPool(threads);
  const analyst = new Analyst(ledger, pool);
  const bots = new Bots(store, ledger, clock, pool, log);

  const stopFlags = repeat(
    FLAG_SWEEP_PAUSE_MS,
    () => sweepFlags(store, ledger, clock),
    (err) => log.error({ err }, "Clocks are paused until the database can be used again"),
  );
  const stopBotSweeps = repeat(
    BOT_SWEEP_PAUSE_MS,
    () => bots.sweep(),
    (err) => log.error({ err }, "Bots are waiting until the database can be used again"),
  );

  return {
    analyst,
    announcer,
    bots,
    clock,
    exports: new Exports(store, ledger),
    history: new EventHistory(clock, slicer),
    imports,
    ledger,
    lists: new Lists(store, ledger),
    lobby: new Lobby(store, ledger, players, clock, slicer, allowsBots),
    play: new Play(ledger),
    players,
    rematches: new Rematches(ledger, allowsBots),
    slicer,
    store,
    threads,
    async checkHealth(): Promise<void> {
      store.database.checkIntact();
      await clock.beat();
    },
    async close(): Promise<void> {
      analyst.close();
      await Promise.all([stopFlags(), stopBotSweeps(), bots.close()]);
      stalls?.close();
      await Promise.all([threads.end(), imports.close()]);
      await store.close();
    },
  };
}
