// The commands that show a tournament, and the one that cancels it.
import type { ExportFormat } from "../../client/index.ts";
import { forSpreadsheet } from "../../client/index.ts";
import type { ServerFlags } from "../options/server-options.ts";
import { say } from "../output/output.ts";
import {
  describe,
  type OrganiserFlags,
  pairingLines,
  standingsLines,
  withTournament,
} from "./session.ts";

const CLEAR_SCREEN = "\x1b[H\x1b[2J";

type TableFlags = ServerFlags & { readonly format: "text" | "csv" | "json" };

/** Prints the standings. As text they have a heading; as CSV or JSON, nothing else. */
export function standings(which: string | undefined, flags: TableFlags): Promise<void> {
  return withTournament(which, flags, async (tournaments, id) => {
    if (flags.format === "text")
      say(...(await standingsLines(tournaments, await tournaments.get(id))));
    else if (flags.format === "json") console.log(JSON.stringify(await tournaments.standings(id)));
    else process.stdout.write(forSpreadsheet(await tournaments.standingsAs(id, "csv")));
  });
}

/** Prints one round's pairings. */
export function pairings(
  which: string | undefined,
  flags: TableFlags & { round?: number },
): Promise<void> {
  return withTournament(which, flags, async (tournaments, id) => {
    const tournament = await tournaments.get(id);
    const { format, round = tournament.round } = flags;
    if (format === "text") say(...(await pairingLines(tournaments, tournament, round)));
    else if (format === "json") console.log(JSON.stringify(await tournaments.round(id, round)));
    else process.stdout.write(forSpreadsheet(await tournaments.roundAs(id, round, "csv")));
  });
}

/** Shows the standings until the end. Into a pipe it writes a line for each change, and the table once. */
export function watch(which: string | undefined, flags: ServerFlags): Promise<void> {
  return withTournament(which, flags, async (tournaments, id) => {
    const { isTTY, rows } = process.stdout;
    let last = "";
    for await (const tournament of tournaments.events(id)) {
      const isOver = tournament.finishedAt !== null;
      const lines =
        isTTY || isOver ? await standingsLines(tournaments, tournament) : describe(tournament);
      if (isTTY) process.stdout.write(CLEAR_SCREEN);
      if (isTTY || lines.join() !== last)
        say(...lines.slice(0, isTTY && !isOver && rows ? rows - 1 : undefined));
      last = lines.join();
      if (isOver) return;
    }
  });
}

/** Cancels a tournament. */
export function cancel(which: string | undefined, flags: OrganiserFlags): Promise<void> {
  return withTournament(which, flags, async (tournaments, id) =>
    say(...describe(await tournaments.cancel(id))),
  );
}

/** Writes all of a tournament's games to standard output. */
export function exportGames(
  which: string | undefined,
  flags: ServerFlags & { format: ExportFormat },
): Promise<void> {
  return withTournament(which, flags, async (tournaments, id) => {
    process.stdout.write(await tournaments.export(id, { format: flags.format }));
  });
}
