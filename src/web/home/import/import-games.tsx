import type { TargetedEvent, VNode } from "preact";
import { useState } from "preact/hooks";
import { client } from "../../connection.ts";
import { type Upload, uploadsOf } from "../../ui/forms/uploads.ts";
import { useDroppedOrPasted } from "../../ui/forms/use-dropped-or-pasted.ts";
import { explain, Failure, useAction } from "../../ui/requests/action.tsx";
import { ImportOutcome } from "./outcome.tsx";
import { type Entry, enqueue, entries, isImporting, requeue, sendWaiting } from "./queue.ts";

const SECTION_ID = "import";

/** Imports files that are picked, dropped or pasted. One new game is opened at once; else it tells what arrived. */
export function ImportGames({ onImport }: { onImport: () => void }): VNode {
  const action = useAction();
  const [tag, setTag] = useState("");
  const [isPublic, setPublic] = useState(false);

  /** If files are being sent already, the action does nothing, and that run takes the new ones too. */
  function send(): void {
    scrollToReport();
    action.run(async () => {
      await sendWaiting(() => {
        onImport();
        scrollToReport();
      });
      if (document.getElementById(SECTION_ID)) openIfOneGame(entries.value);
      else throwIfFailed(entries.value);
    }, "The import");
  }

  function importAll(uploads: readonly Upload[]): void {
    if (uploads.length === 0) return;
    enqueue(uploads, { tag: tag.trim() || undefined, visibility: isPublic ? "public" : undefined });
    send();
  }

  function pick({ currentTarget: input }: TargetedEvent<HTMLInputElement>): void {
    importAll(uploadsOf([...(input.files ?? [])]));
    // Otherwise the same file, once mended, could not be picked again.
    input.value = "";
  }

  useDroppedOrPasted(importAll);
  return (
    <section id={SECTION_ID} class="card stack" aria-label="Import">
      <h2>Import games</h2>
      <p class="muted">
        Choose, drop or paste lists of moves, or PGN, GGF, SGF, WTHOR, CSV or JSON files. Add
        WTH.JOU and WTH.TRN for WTHOR’s names.
      </p>
      <label class="field">
        A tag for the games, if you like
        <input
          value={tag}
          autocomplete="off"
          onInput={(event) => setTag(event.currentTarget.value)}
        />
      </label>
      <label class="checkbox">
        <input type="checkbox" checked={isPublic} onChange={() => setPublic(!isPublic)} />
        Make them public
      </label>
      <label class="button" aria-busy={isImporting()}>
        Choose files
        <input type="file" multiple onChange={pick} />
      </label>
      <Failure action={action} />
      <div class="stack outcomes">
        {entries.value.map((entry, index) => (
          <ImportOutcome
            key={index}
            entry={entry}
            onRetry={(choices) => {
              requeue(entry, choices);
              send();
            }}
            onUndone={onImport}
          />
        ))}
      </div>
    </section>
  );
}

/** The section is the last of a long page, and grows downwards. */
function scrollToReport(): void {
  requestAnimationFrame(() =>
    document.querySelector(`#${SECTION_ID} .outcomes`)?.scrollIntoView({ block: "start" }),
  );
}

function openIfOneGame([only, ...others]: readonly Entry[]): void {
  if (only?.stage !== "imported" || others.length > 0) return;
  const [game, ...more] = only.report.games;
  if (game && !game.known && more.length + only.report.rejected.length === 0)
    location.assign(client.gameLink(game.id));
}

/** The report is out of sight once its screen has been left, and an action's failure is not. */
function throwIfFailed(all: readonly Entry[]): void {
  const faults = all.flatMap((entry) =>
    entry.stage === "failed" ? `${entry.upload.name}: ${explain(entry.error)}` : [],
  );
  if (faults.length > 0) throw new Error(faults.join(" "));
}
