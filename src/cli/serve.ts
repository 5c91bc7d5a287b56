import { setFlagsFromString } from "node:v8";
import closeWithGrace from "close-with-grace";
import { startServer } from "../server.ts";
import { readSettings } from "../settings.ts";

/** After this long the process exits, whether or not it has finished closing. */
const EXIT_DEADLINE_MS = 4800;

/** On a large machine V8 lets the heap grow to four times what is live before it collects. */
const HEAP_GROWTH_FLAG = "--heap-growing-percent=50";

/** Runs the server, as the environment sets it up, until a signal stops it. */
export async function serve(): Promise<void> {
  setFlagsFromString(HEAP_GROWTH_FLAG);
  const server = await startServer(readSettings(process.env));
  closeWithGrace({ delay: EXIT_DEADLINE_MS }, async ({ err, signal }) => {
    if (err) server.app.log.fatal({ err }, "Stopping after a fault");
    else server.app.log.info({ signal }, "Stopping");
    await server.close();
  });
}
