import { DATA_FOLDER, TokenFile } from "../remote/tokens.ts";
import { unlessInterrupted } from "./io.ts";
import type { PlayOptions } from "./options.ts";
import { type Plan, planFor } from "./plan.ts";
import { PlaySession } from "./session.ts";
import { Terminal } from "./terminal.ts";

/**
 * Plays in this process's terminal, and ends the process when the player leaves.
 * @throws UserError if play cannot start or go on.
 */
export async function run(options: PlayOptions): Promise<never> {
  const plan = planFor(options);
  const terminal = new Terminal();
  try {
    if (plan.server === undefined) await runLocalSession(plan, terminal);
    else await runSession(plan, terminal, plan.server, plan.server);
  } finally {
    await terminal.close();
  }
  // Work that Ctrl-C cut short may still be waiting for an answer.
  process.exit();
}

async function runLocalSession(plan: Plan, terminal: Terminal): Promise<void> {
  const server = await unlessInterrupted(terminal, async () =>
    (await import("./local-server.ts")).startLocalServer(DATA_FOLDER),
  );
  if (!server) return;
  try {
    await runSession(plan, terminal, server.url, server.databaseUrl);
  } finally {
    await server.close();
  }
}

function runSession(plan: Plan, terminal: Terminal, url: string, tokenKey: string): Promise<void> {
  const tokens = new TokenFile(DATA_FOLDER, tokenKey);
  return new PlaySession(plan, { url, tokens, input: terminal, output: terminal }).run();
}
