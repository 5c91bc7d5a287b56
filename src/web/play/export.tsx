import type { ExportFormat, Game } from "flipdrop/client";
import type { VNode } from "preact";
import { client } from "../connection.ts";
import { GAMES } from "../games.ts";
import { startOf } from "../study-link.ts";
import { withFields } from "../ui/forms/fields.tsx";
import { Failure, useAction } from "../ui/requests/action.tsx";
import { saveFile } from "../ui/save-file.ts";

export const FILES: Record<ExportFormat, { title: string; extension: string }> = {
  pgn: { title: "PGN", extension: "pgn" },
  transcript: { title: "Moves only", extension: "txt" },
  ggf: { title: "GGF", extension: "ggf" },
  sgf: { title: "SGF", extension: "sgf" },
  json: { title: "JSON, with everything", extension: "json" },
};

/** @returns The formats that can hold games under those rules. */
export function formatsFor({ kind, rules }: Pick<Game, "kind" | "rules">): ExportFormat[] {
  const { formats, describeRules } = GAMES[kind];
  if ("events" in rules && rules.events.length > 0) return ["json"];
  const isVariant = describeRules(rules).some(Boolean);
  return formats.filter((format) => format !== "transcript" || !isVariant);
}

/** Saves the game as a file. It is fetched, not linked, so that a refusal can be shown here. */
export function ExportGame({ game, history }: { game: Game; history: readonly Game[] }): VNode {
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
            {formatsHolding(game, history).map((format) => (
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

/** Bare moves need the usual start and at least one move. Only PGN and JSON can say that a game was aborted. */
function formatsHolding(game: Game, history: readonly Game[]): ExportFormat[] {
  const hasBareMoves = game.ply > 0 && startOf(history) === GAMES[game.kind].usualStart;
  const isAborted = game.result?.reason === "aborted" && !game.ruling;
  return formatsFor(game)
    .filter((format) => format !== "transcript" || hasBareMoves)
    .filter((format) => !isAborted || format === "pgn" || format === "json");
}
