import type { Flipdrop, Pruned } from "../../client/index.ts";
import { tableLines } from "../../text-table.ts";
import { UserError } from "../../user-error.ts";
import type { ServerFlags } from "../options/server-options.ts";
import { say } from "../output/output.ts";
import { withQuestions } from "../output/questions.ts";
import { counted, figure } from "../output/wording.ts";
import { asOperator } from "./run.ts";

interface PruneFlags extends ServerFlags {
  readonly idleDays: number;
  readonly dryRun?: boolean;
  readonly yes?: boolean;
}

/** Shows what would go, asks, and prunes. */
export function prune(flags: PruneFlags): Promise<void> {
  const { idleDays, dryRun, yes } = flags;
  return asOperator(flags, async (client) => {
    if (!yes) {
      const found = await run(client, idleDays, true);
      const idle = `untouched for ${counted(idleDays, "day")}`;
      if (totalOf(found) === 0) return say(`Nothing that can be pruned has been ${idle}.`);
      say(`These have been ${idle}, and would go:`, ...tableOf(found));
      if (dryRun) return;
      if (!(await withQuestions((ask) => ask("Delete them for good?", false))))
        throw new UserError("Nothing was deleted.");
    }
    say("Deleted:", ...tableOf(await run(client, idleDays, false)));
  });
}

function run({ admin }: Flipdrop, idleDays: number, dryRun: boolean): Promise<Pruned> {
  const onProgress = (soFar: Pruned): void =>
    say(`${figure(totalOf(soFar))} ${dryRun ? "found" : "deleted"} so far...`);
  return admin.prune(idleDays, { dryRun, onProgress });
}

function totalOf({ games, tournaments, events, players }: Pruned): number {
  return games + tournaments + events + players;
}

function tableOf({ games, tournaments, events, players }: Pruned): string[] {
  const rows = [
    [games, "unfinished games"],
    [tournaments, "tournaments that never began"],
    [events, "old events of players"],
    [players, "anonymous players with nothing else"],
  ] as const;
  return tableLines(
    rows.map(([count, what]) => ["", figure(count), what]),
    "right",
  );
}
