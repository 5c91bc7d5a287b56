import { Game, RulesError } from "flipdrop/engine";
import type { TargetedEvent, VNode } from "preact";
import { useState } from "preact/hooks";
import { Failure, useAction } from "../ui/action.tsx";
import { withFields } from "../ui/forms/fields.tsx";
import { type Upload, uploadsOf } from "../ui/forms/uploads.ts";
import { useDroppedOrPasted } from "../ui/forms/use-dropped-or-pasted.ts";
import { plural } from "../words.ts";
import { type StudyNode, studyOf } from "./tree.ts";

/** More are no list to choose from, and take long to check. The home page imports any number. */
const MAX_GAMES = 500;
const LINK_TO_STUDY = /#(study\b\S*)/;

interface OpenGamesProps {
  /** Moves or a position that fit its rules are read by them. */
  readonly current: StudyNode;
  readonly onOpen: (node: StudyNode) => void;
}

/** Opens moves, a position or a file that is typed, pasted, dropped or picked. Nothing is sent to the server. */
export function OpenGames({ current, onOpen }: OpenGamesProps): VNode {
  const action = useAction();
  const [file, setFile] = useState<{ games: readonly Game[]; total: number }>();

  function open([upload]: readonly Upload[]): void {
    if (!upload) return;
    const link = typeof upload.content === "string" && LINK_TO_STUDY.exec(upload.content)?.[1];
    if (link) location.assign(`#${link}`);
    else
      action.run(async () => {
        const found = await gamesIn(upload.content, current.game);
        setFile(found);
        onOpen(studyOf(found.games[0] as Game));
      });
  }

  function pick({ currentTarget: input }: TargetedEvent<HTMLInputElement>): void {
    open(uploadsOf([...(input.files ?? [])]));
    input.value = "";
  }

  useDroppedOrPasted(open);
  return (
    <>
      <form
        class="row"
        onSubmit={withFields((form) => open([{ name: "", content: String(form.get("text")) }]))}
      >
        <label class="field grow">
          Moves or a position
          <input name="text" required autocomplete="off" autocapitalize="none" spellcheck={false} />
        </label>
        <button type="submit" class="button">
          Open
        </button>
      </form>
      <label class="button" aria-busy={action.isBusy}>
        Choose, drop or paste a file
        <input type="file" multiple onChange={pick} />
      </label>
      <Failure action={action} />
      {file && file.total > 1 && (
        <label class="field">
          {file.games.length < file.total
            ? `${file.games.length} of the file’s ${plural(file.total, "game")}`
            : `The file’s ${plural(file.total, "game")}`}
          <select
            key={file}
            onChange={({ currentTarget }) =>
              onOpen(studyOf(file.games[currentTarget.selectedIndex] as Game))
            }
          >
            {file.games.map(({ names, moves }, index) => (
              <option
                key={index}
              >{`${index + 1}. ${names.join(" vs ")}, ${plural(moves.length, "move")}`}</option>
            ))}
          </select>
        </label>
      )}
    </>
  );
}

/** @throws RulesError if it holds no game that can be read. */
async function gamesIn(
  content: Blob | string,
  current: Game,
): Promise<{ games: Game[]; total: number }> {
  const typed = typeof content === "string" ? underRulesOf(current, content) : undefined;
  if (typed instanceof Game) return { games: [typed], total: 1 };
  const { readGames } = await import("./read-files.ts");
  const file = typeof content === "string" ? content : new Uint8Array(await content.arrayBuffer());
  try {
    const { games, rejected, total } = readGames(file, { limit: MAX_GAMES });
    if (games.length === 0) throw rejected[0]?.error ?? new Error("It holds no games.");
    return { games, total };
  } catch (error) {
    // One line is likelier to be mistyped moves than a file.
    throw typed && !/[\r\n([{]/.test(content as string) ? typed : error;
  }
}

/** @returns The game that the text is as moves or as a position, or else why it is no moves. */
function underRulesOf({ kind, rules }: Game, text: string): Game | RulesError {
  const faults: RulesError[] = [];
  const readings = [
    { position: { rows: text, turn: 0 } },
    { position: { rows: text, turn: 1 } },
    { moves: text },
  ] as const;
  // A file of several games would pass for one long run of moves.
  for (const reading of /\S\s*[\r\n]\s*\S/.test(text) ? readings.slice(0, -1) : readings) {
    try {
      return Game.create(kind, { rules: rules.settings, ...reading });
    } catch (error) {
      if (!(error instanceof RulesError)) throw error;
      faults.push(error);
    }
  }
  return (/^[-.XO*\s/]{16}/i.test(text) ? faults[0] : faults.at(-1)) as RulesError;
}
