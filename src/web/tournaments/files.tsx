import type { ExportFormat, Tournament } from "flipdrop/client";
import { forSpreadsheet } from "flipdrop/client";
import type { VNode } from "preact";
import { client } from "../connection.ts";
import { FILES, formatsFor } from "../play/export.tsx";
import { Button } from "../ui/button.tsx";
import { Dropdown, withFields } from "../ui/forms/fields.tsx";
import { Failure, useAction } from "../ui/requests/action.tsx";
import { saveFile } from "../ui/save-file.ts";
import type { ViewProps } from "./use-tournament.ts";

/** Prints the tables, and saves them and the games. Files are fetched, not linked, so that a refusal can be shown. */
export function Files({ tournament, results, round }: ViewProps & { round: number }): VNode {
  const { id } = tournament;
  const action = useAction();
  const hasGames = results.crosstable.some(({ games }) => games.length > 0);

  async function save(file: string): Promise<void> {
    if (file === "standings")
      saveTable(`standings-${id}`, await client.tournaments.standingsAs(id, "csv"));
    else if (file === "round")
      saveTable(`round-${round}-${id}`, await client.tournaments.roundAs(id, round, "csv"));
    else if (hasGames) await saveGames(tournament, file as ExportFormat);
    else throw new Error("No game has been recorded yet.");
  }

  return (
    <section class="card stack files" aria-label="Print and download">
      <h2>Print and download</h2>
      <div class="actions">
        <Button onPress={() => printOnly("pairings")}>Print pairings</Button>
        <Button onPress={() => printOnly("standings")}>Print standings</Button>
      </div>
      <form
        class="row"
        onSubmit={withFields((form) => action.run(() => save(String(form.get("file")))))}
      >
        <Dropdown
          label="File"
          name="file"
          initial="standings"
          options={[
            ["standings", "Standings as CSV"],
            ["round", `Round ${round} as CSV`],
            ...formatsFor(tournament).map(
              (format) => [format, `All games: ${FILES[format].title}`] as const,
            ),
          ]}
        />
        <button type="submit" class="button" aria-busy={action.isBusy}>
          Download
        </button>
      </form>
      <Failure action={action} />
    </section>
  );
}

function saveTable(name: string, text: string): void {
  saveFile(`${name}.csv`, forSpreadsheet(text));
}

async function saveGames({ id }: Tournament, format: ExportFormat): Promise<void> {
  saveFile(
    `tournament-${id}.${FILES[format].extension}`,
    await client.tournaments.export(id, { format }),
  );
}

/** See print.css. A phone goes on drawing the sheet after `print` returns, so the choice lasts until the next touch or key. */
function printOnly(part: "pairings" | "standings"): void {
  const { dataset } = document.body;
  dataset.printing = part;
  for (const type of ["pointerdown", "keydown"])
    addEventListener(type, () => delete dataset.printing, { once: true });
  print();
}
