import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { StdioServerTransport, serveStdio } from "@modelcontextprotocol/server/stdio";
import { printable } from "../output/output.ts";
import { onStopSignals } from "../stop-signals.ts";
import type { McpFlags } from "./command.ts";
import { createServer } from "./tools.ts";
import { Venue } from "./venue.ts";

/** The longest that leaving waits for the command's own server to close. */
const LEAVING_MS = 4000;

/** Tells when it closes, for whatever cause. `serveStdio` keeps `onclose` for itself. */
class WatchedTransport extends StdioServerTransport {
  readonly #closing = new AbortController();
  readonly closed: Promise<unknown> = once(this.#closing.signal, "abort");

  override async close(): Promise<void> {
    await super.close();
    this.#closing.abort();
  }
}

/** Serves MCP on standard input and output. It ends the process when they close, or on a signal. */
export async function run(flags: McpFlags): Promise<never> {
  const venue = new Venue(flags);
  const transport = new WatchedTransport();
  const serving = serveStdio(() => createServer(venue), {
    transport,
    onerror: (error: Error): void => console.error(printable(error.message)),
  });
  onStopSignals(process, {
    stop: (): void => void serving.close(),
    force: (): void => process.exit(1),
  });
  await transport.closed;
  await Promise.race([venue.close(), setTimeout(LEAVING_MS)]);
  // A call that was cut short may still be retrying.
  process.exit();
}
