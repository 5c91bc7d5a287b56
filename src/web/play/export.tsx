import type { ExportFormat, Game } from "flipdrop/client";
import type { VNode } from "preact";
import { client } from "../connection.ts";
import { GAMES } from "../games.ts";
import { Failure, useAction } from "../ui/action.tsx";
import { withFields } from "../ui/forms/fields.tsx";
import { saveFile } from "../ui/save-file.ts";

export const FILES: Record<ExportFormat, { title: string; extension: string }> = {
  pgn: { title: "PGN", extension: "pgn" },
  transcript: { title: "Moves only", extension: "txt" },
  ggf: { title: "GGF", extension: "ggf" },
  sgf: { title: "SGF", extension: "sgf" },
  json: { title: "JSON, with everything", extension: "json" },
};

/** Saves the game as a file. It is fetched, not linked, so that a refusal can be shown here. */
export function ExportGame({ game }: { game: Game }): VNode {
  const action = useAction();

  async function save(form: FormData): Promise<void> {
    const format = form.get("format") as ExportFormat;
    const text = await client.exportGame(game.id, { format });
    saveFile(`${game.kind}-${game.id}.${FILES[format].extension}`, text);
  }

  return (
    <>
      <form class="row" onSubmit={withFields((form) => action.run(() => save(form)))}>
        <label class="field grow">
          Export as
          <select name="format">
            {GAMES[game.kind].formats.map((format) => (
              <option key={format} value={format}>
                {FILES[format].title}
              </option>
            ))}
          </select>
        </label>
        <button type="submit" class="button">
          Save
        </button>
      </form>
      <Failure action={action} />
    </>
  );
}
