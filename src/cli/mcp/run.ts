import { once } from "node:events";
import { StdioServerTransport, serveStdio } from "@modelcontextprotocol/server/stdio";
import { printable } from "../output/output.ts";
import { onStopSignals } from "../stop-signals.ts";
import type { McpFlags } from "./command.ts";
import { createServer } from "./tools.ts";
import { Venue } from "./venue.ts";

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
  const serving = serveStdio(() => createServer(venue), { transport, onerror: report });
  onStopSignals(process, {
    stop: (): void => void serving.close(),
    force: (): void => process.exit(1),
  });
  await transport.closed;
  await venue.close();
  // A call that was cut short may still be retrying.
  process.exit();
}

/** The library's own account of a malformed message runs to a hundred lines. */
function report({ name, message }: Error): void {
  console.error(name === "ZodError" ? "Ignored a line that is not JSON-RPC." : printable(message));
}
