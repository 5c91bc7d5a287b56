import { signal } from "@preact/signals";
import { FlipdropError, type ImportProgress } from "flipdrop/client";
import type { TargetedEvent, VNode } from "preact";
import { useState } from "preact/hooks";
import { client } from "../../connection.ts";
import { asPlayer } from "../../identity.ts";
import { Failure, useAction } from "../../ui/action.tsx";
import { type Upload, uploadsOf } from "../../ui/forms/uploads.ts";
import { useDroppedOrPasted } from "../../ui/forms/use-dropped-or-pasted.ts";
import { ImportOutcome, type Outcome, type Reading } from "./outcome.tsx";

const SECTION_ID = "import";

/** It outlasts the screen, so that Back from a game returns to the report. */
const report = signal<readonly Outcome[]>([]);

/** Imports files that are picked, dropped or pasted. One new game is opened at once; else it tells what arrived. */
export function ImportGames({ onImport }: { onImport: () => void }): VNode {
  const action = useAction();
  const undoing = useAction();
  const [progress, setProgress] = useState<ImportProgress>();
  const [tag, setTag] = useState("");
  const [isPublic, setPublic] = useState(false);
  const outcomes = report.value;
  const setOutcomes = (done: readonly Outcome[]): void => {
    report.value = done;
    // The section is the last of a long page, and grows downwards.
    requestAnimationFrame(() =>
      document.getElementById(SECTION_ID)?.scrollIntoView({ block: "start" }),
    );
  };

  async function send(upload: Upload, reading: Reading): Promise<Outcome> {
    setProgress(undefined);
    try {
      const arrived = await asPlayer(() =>
        client.importFile(upload.content, {
          ...reading,
          tag: tag.trim() || undefined,
          visibility: isPublic ? "public" : undefined,
          onProgress: setProgress,
        }),
      );
      onImport();
      return { upload, reading, report: arrived };
    } catch (refusal) {
      // A file that is refused leaves the others worth trying.
      if (refusal instanceof FlipdropError) return { upload, reading, refusal };
      throw refusal;
    }
  }

  function importAll(uploads: readonly Upload[]): void {
    if (uploads.length === 0) return;
    action.run(async () => {
      let done: Outcome[] = [];
      setOutcomes(done);
      for (const upload of uploads) {
        done = [...done, await send(upload, {})];
        setOutcomes(done);
      }
      openIfOneGame(done);
    });
  }

  function retry(failed: Outcome, reading: Reading): void {
    action.run(async () => {
      const outcome = await send(failed.upload, { ...failed.reading, ...reading });
      const done = outcomes.map((each) => (each === failed ? outcome : each));
      setOutcomes(done);
      openIfOneGame(done);
    });
  }

  function undo(undone: Outcome, importId: string): void {
    undoing.run(async () => {
      await client.undoImport(importId);
      onImport();
      report.value = report.value.map((each) =>
        each === undone ? { ...each, isUndone: true } : each,
      );
    });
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
      <label class="button" aria-busy={action.isBusy}>
        {action.isBusy ? "Importing…" : "Choose files"}
        <input type="file" multiple onChange={pick} />
      </label>
      {action.isBusy && progress && (
        <progress aria-label="Games checked" value={progress.done} max={progress.total} />
      )}
      <Failure action={action} />
      <Failure action={undoing} />
      {outcomes.map((outcome, index) => (
        <ImportOutcome
          key={index}
          outcome={outcome}
          onRetry={(reading) => retry(outcome, reading)}
          onUndo={(importId) => undo(outcome, importId)}
        />
      ))}
    </section>
  );
}

function openIfOneGame([only, ...others]: readonly Outcome[]): void {
  if (!only || others.length > 0 || !("report" in only)) return;
  const [game, ...more] = only.report.games;
  if (game && !game.known && more.length + only.report.rejected.length === 0)
    location.assign(client.gameLink(game.id));
}
