import type { Logger } from "pino";
import { SearchPool } from "../search/pool/pool.ts";
import { Threads } from "../search/pool/threads.ts";
import { openDatabase } from "../store/open-database.ts";
import { Store } from "../store/store.ts";
import { Analyst } from "./analyst.ts";
import { Announcer } from "./announcer.ts";
import { BOT_SWEEP_PAUSE_MS, Bots } from "./bots.ts";
import { Exports } from "./exports.ts";
import { FLAG_SWEEP_PAUSE_MS, sweepFlags } from "./flags.ts";
import { GameClock } from "./game-clock.ts";
import { Imports } from "./imports.ts";
import { Ledger } from "./ledger.ts";
import { Lists } from "./lists.ts";
import { Lobby } from "./lobby.ts";
import { Play } from "./play.ts";
import { Players } from "./players.ts";
import { repeat } from "./repeat.ts";
import { Slices } from "./slices.ts";

export { UnavailableError } from "../store/errors.ts";

/** What the services need from outside. */
export interface ServiceOptions {
  readonly databaseUrl: string;
  readonly log: Logger;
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
  readonly imports: Imports;
  readonly ledger: Ledger;
  readonly lists: Lists;
  readonly lobby: Lobby;
  readonly play: Play;
  readonly players: Players;
  readonly threads: Threads;
  /** Settles if the database can be used, and throws `UnavailableError` if not. */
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
  now = Date.now,
}: ServiceOptions): Promise<Services> {
  const store = new Store(await openDatabase(databaseUrl));
  const announcer = new Announcer();
  await store.database.listen(announcer);
  const clock = new GameClock(store, now);
  const ledger = new Ledger(store, announcer, clock);
  const players = new Players(store);
  const slices = new Slices();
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
    exports: new Exports(store, slices),
    imports: new Imports(store, ledger, players, clock, slices),
    ledger,
    lists: new Lists(store, ledger),
    lobby: new Lobby(store, ledger, players, clock),
    play: new Play(ledger),
    players,
    threads,
    checkHealth: () => clock.beat(),
    async close(): Promise<void> {
      analyst.close();
      await Promise.all([stopFlags(), stopBotSweeps(), bots.close()]);
      await threads.end();
      await store.close();
    },
  };
}
