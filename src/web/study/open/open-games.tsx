import type { TargetedEvent, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { withFields } from "../../ui/forms/fields.tsx";
import { type Upload, uploadsOf } from "../../ui/forms/uploads.ts";
import { useDroppedOrPasted } from "../../ui/forms/use-dropped-or-pasted.ts";
import { Failure, useAction } from "../../ui/requests/action.tsx";
import { plural } from "../../words.ts";
import type { StudyNode } from "../tree.ts";
import type { Origin } from "../use-study.ts";
import { readSource, type Source, studyFrom } from "./read-studies.ts";

const LINK_TO_STUDY = /#(study\b\S*)/;

interface OpenGamesProps {
  /** Moves or a position that fit its rules are read by them. */
  readonly current: StudyNode;
  readonly onOpen: (node: StudyNode, origin: Origin) => void;
}

/** Opens moves, a position or a file that is typed, pasted, dropped or picked. Nothing is sent to the server. */
export function OpenGames({ current, onOpen }: OpenGamesProps): VNode {
  const action = useAction();
  const [file, setFile] = useState<Source>();

  function openGame(source: Source, index: number, ...notes: string[]): void {
    const game = source.games[index];
    if (!game) return;
    const { node, origin } = studyFrom(source, game);
    onOpen(node, { ...origin, omissions: [...(origin.omissions ?? []), ...notes] });
  }

  function open([upload, ...others]: readonly Upload[]): void {
    if (!upload) return;
    const link = typeof upload.content === "string" && LINK_TO_STUDY.exec(upload.content)?.[1];
    if (link) location.assign(`#${link}`);
    else
      action.run(async () => {
        const source = await readSource(upload.content, current.game);
        setFile(source);
        const notes = others.length > 0 ? [`Of the files, only ${upload.name} is opened.`] : [];
        openGame(source, 0, ...notes);
      });
  }

  function pick({ currentTarget: input }: TargetedEvent<HTMLInputElement>): void {
    open(uploadsOf([...(input.files ?? [])]));
    input.value = "";
  }

  /** The field would join the lines, which end a file's games and comments. */
  function openPastedLines(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData("text/plain").trim() ?? "";
    if (!/[\r\n]/.test(text)) return;
    event.preventDefault();
    open([{ name: "", content: text }]);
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
          <input
            name="text"
            required
            autocomplete="off"
            autocapitalize="none"
            spellcheck={false}
            onPaste={openPastedLines}
          />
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
            onChange={({ currentTarget }) => openGame(file, currentTarget.selectedIndex)}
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

/** Says what a file held that its study lacks. On a phone it lies below the board, and so scrolls into sight. */
export function Omissions({ sentences }: { sentences: readonly string[] }): VNode {
  const element = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => element.current?.scrollIntoView({ block: "nearest" }), [sentences]);
  return (
    <p ref={element} class="notice" role="alert">
      {sentences.join(" ")}
    </p>
  );
}
