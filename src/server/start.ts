import type { FastifyInstance } from "fastify";
import { type Logger, pino } from "pino";
import { UserError } from "../user-error.ts";
import { type Features, startFeatures } from "./app.ts";
import { openDatabase } from "./platform/database/open-database.ts";
import { Platform } from "./platform/platform.ts";
import type { Settings } from "./platform/settings.ts";

/** A running Flipdrop. */
export interface Server {
  /** Where it listens, such as `http://127.0.0.1:3000`. */
  readonly url: string;
  readonly app: FastifyInstance;
  readonly platform: Platform;
  readonly features: Features;
  /** Ends streams and long polls, finishes the writes under way, and closes the database. */
  close(): Promise<void>;
}

/** Stand-ins for the outside world. */
export interface Surroundings {
  readonly log?: Logger;
  readonly now?: () => number;
}

/**
 * Migrates the database and starts listening.
 * @param surroundings - Another log than standard output, or another time than the system's.
 * @returns The server, which the caller must close.
 * @throws UserError if the database cannot be opened or the address cannot be used.
 */
export async function startServer(
  settings: Settings,
  { log = pino({ level: settings.logLevel }), now }: Surroundings = {},
): Promise<Server> {
  const database = await openDatabase(settings.databaseUrl, (step) => log.info(step));
  const platform = new Platform(database, settings, log, now);
  const features = startFeatures(platform);
  const app = await platform.http.build(features.identities);
  const close = async (): Promise<void> => {
    await app.close();
    await platform.close();
  };
  try {
    await platform.feed.ready();
    platform.jobs.release();
    const url = await app.listen({
      port: settings.port,
      host: settings.host,
      listenTextResolver: (address: string): string =>
        `Flipdrop is at ${address}, with its API at ${address}/docs`,
    });
    return { url, app, platform, features, close };
  } catch (error) {
    await close();
    throw explainListening(error as NodeJS.ErrnoException, settings);
  }
}

function explainListening(error: NodeJS.ErrnoException, { host, port }: Settings): Error {
  if (error.code === "EADDRINUSE")
    return new UserError(`PORT ${port} is in use. Set PORT to another.`);
  if (error.code === "EACCES")
    return new UserError(`PORT ${port} needs privileges. Set PORT above 1023.`);
  const isNetworkFault = error.syscall === "listen" || error.syscall === "getaddrinfo";
  return isNetworkFault ? new UserError(`HOST ${host} is not an address of this machine.`) : error;
}
