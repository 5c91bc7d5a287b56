import { createInterface } from "node:readline";
import { MS_PER_SECOND } from "../../engine/clock.ts";
import { Bot } from "../../protocols/bot.ts";
import { PROTOCOLS } from "../../protocols/registry.ts";
import { SAME_THREAD } from "../../search/pool/same-thread.ts";
import { SearchEngine } from "../../search/pool/search-engine.ts";
import { MAX_LEVEL, MIN_LEVEL } from "../../search/searcher.ts";
import { UserError } from "../../user-error.ts";
import { exitOnClosedOutput } from "../output/output.ts";
import type { OwnEngineFlags } from "./command.ts";

/** Answers a protocol's commands until it is told to quit, or its input ends and all are answered. */
export async function run({ protocol, level, maxTime }: OwnEngineFlags): Promise<void> {
  if (level !== undefined && level > MAX_LEVEL)
    throw new UserError(`--level: Give one from ${MIN_LEVEL} to ${MAX_LEVEL}.`);
  exitOnClosedOutput();
  const search = new SearchEngine(
    PROTOCOLS[protocol].canInterrupt ? undefined : { pool: SAME_THREAD },
  );
  const bot = new Bot(search, level, maxTime && maxTime * MS_PER_SECOND);
  let hasQuit = false;
  const responder = new (await PROTOCOLS[protocol].responder())({
    bot,
    say: (line) => void process.stdout.write(`${line}\n`),
    quit: () => {
      hasQuit = true;
    },
  });
  await responder.prepare?.();
  const lines = createInterface({ input: process.stdin, crlfDelay: Infinity });
  lines.on("line", (line) => responder.preview?.(line));
  try {
    for await (const line of lines) {
      await responder.handle(line.replace(/^\ufeff/, ""));
      if (hasQuit) break;
    }
  } finally {
    process.stdin.destroy();
    await search.close();
  }
}
