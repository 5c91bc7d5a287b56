import type { ImportProgress, ImportReport } from "flipdrop/client";
import type { TargetedEvent, VNode } from "preact";
import { useState } from "preact/hooks";
import { client } from "../connection.ts";
import { asPlayer } from "../identity.ts";
import { gameLink } from "../route.ts";
import { Failure, useAction } from "../ui/action.tsx";

const MAX_REJECTIONS_SHOWN = 5;

/** Sends a file as it is. One game is opened at once; of several, it tells what arrived. */
export function ImportFile({ onImport }: { onImport: () => void }): VNode {
  const action = useAction();
  const [progress, setProgress] = useState<ImportProgress>();
  const [report, setReport] = useState<ImportReport>();

  async function send(file: File): Promise<void> {
    setProgress(undefined);
    setReport(undefined);
    const reply = await asPlayer(() => client.importFile(file, { onProgress: setProgress }));
    const [first, ...others] = reply.games;
    if (first && others.length + reply.rejected.length === 0) location.assign(gameLink(first.id));
    setReport(reply);
    onImport();
  }

  function pick({ currentTarget: input }: TargetedEvent<HTMLInputElement>): void {
    const file = input.files?.[0];
    if (file) action.run(() => send(file));
    // Otherwise the same file, once mended, could not be picked again.
    input.value = "";
  }

  return (
    <section class="card stack" aria-label="Import">
      <h2>Import games</h2>
      <p class="muted">A list of moves, or a PGN, GGF, SGF, WTHOR or JSON file.</p>
      <label class="button" aria-busy={action.isBusy}>
        {action.isBusy ? "Importing…" : "Choose a file"}
        <input type="file" onChange={pick} />
      </label>
      {action.isBusy && progress && (
        <progress aria-label="Games checked" value={progress.done} max={progress.total} />
      )}
      <Failure action={action} />
      {report && <Report {...report} />}
    </section>
  );
}

function Report({ games, rejected }: ImportReport): VNode {
  const unshown = rejected.length - MAX_REJECTIONS_SHOWN;
  return (
    <div class="stack" role="alert">
      <b>
        Imported {games.length} of {games.length + rejected.length}.
      </b>
      {rejected.slice(0, MAX_REJECTIONS_SHOWN).map(({ index, line, detail }) => (
        <p key={index} class="failure">
          Game {index + 1}
          {line && `, line ${line}`}: {detail}
        </p>
      ))}
      {unshown > 0 && <p class="muted">And {unshown} more.</p>}
    </div>
  );
}
