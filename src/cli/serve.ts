import closeWithGrace from "close-with-grace";
import { readSettings } from "../server/platform/settings.ts";
import { startServer } from "../server/start.ts";
import { onStopSignals, STOP_SIGNALS } from "./stop-signals.ts";
import { withTunedV8 } from "./tune-v8.ts";

/** After this long the process exits, whether or not it has finished closing. */
const EXIT_DEADLINE_MS = 4800;

/** Runs the server, as the environment sets it up, until a signal stops it. */
export async function serve(): Promise<void> {
  const server = await withTunedV8(() => startServer(readSettings(process.env)));
  const { log } = server.app;
  // Left to itself, close-with-grace exits at once when one Ctrl-C is delivered twice.
  const options = { delay: EXIT_DEADLINE_MS, skip: [...STOP_SIGNALS] };
  let isClosing = false;
  const graceful = closeWithGrace(options, async ({ err, signal }) => {
    isClosing = true;
    if (err) log.fatal({ err }, "Stopping after a fault");
    else if (signal) log.info({ signal }, "Stopping");
    await server.close();
  });
  onStopSignals(process, {
    stop(signal: NodeJS.Signals): void {
      if (isClosing) return;
      log.info({ signal }, "Stopping");
      graceful.close();
    },
    force(signal: NodeJS.Signals): void {
      log.warn({ signal }, "Exiting at once, on a second signal");
      process.exit(1);
    },
  });
}
