// The files that are being imported, one after another, and what became of each.
import { signal } from "@preact/signals";
import type { ImportOptions, ImportProgress, ImportReport } from "flipdrop/client";
import { client } from "../../connection.ts";
import { asPlayer } from "../../identity.ts";
import type { Upload } from "../../ui/forms/uploads.ts";

/** How a file is to be read, where it does not say, and what its games are given. */
export type Choices = Pick<ImportOptions, "charset" | "firstColumn" | "tag" | "visibility">;

type Stage =
  | { readonly stage: "waiting" }
  | { readonly stage: "sending"; readonly progress?: ImportProgress }
  | { readonly stage: "imported"; readonly report: ImportReport }
  | { readonly stage: "failed"; readonly error: Error };

/** One upload, and how far it has come. */
export type Entry = { readonly upload: Upload; readonly choices: Choices } & Stage;

/** It outlasts the screen, so that Back from a game returns to the report. */
export const entries = signal<readonly Entry[]>([]);

/** @returns Whether any file waits or is being sent. */
export function isImporting(): boolean {
  return entries.value.some(({ stage }) => stage === "waiting" || stage === "sending");
}

/** Adds files behind any that are being imported. If none is, they begin a new report. */
export function enqueue(uploads: readonly Upload[], choices: Choices): void {
  const added = uploads.map((upload): Entry => ({ upload, choices, stage: "waiting" }));
  entries.value = [...(isImporting() ? entries.value : []), ...added];
}

/** Has a file that failed wait for another try. */
export function requeue(entry: Entry, more: Choices): void {
  update({ ...entry, choices: { ...entry.choices, ...more } }, { stage: "waiting" });
}

/**
 * Sends files until none waits. One that fails leaves the others worth trying.
 * @param onEnd - Is called after each file.
 */
export async function sendWaiting(onEnd: () => void): Promise<void> {
  const next = (): Entry | undefined => entries.value.find(({ stage }) => stage === "waiting");
  for (let entry = next(); entry; entry = next()) {
    await send(entry);
    onEnd();
  }
}

async function send(entry: Entry): Promise<void> {
  const { upload, choices } = entry;
  update(entry, { stage: "sending" });
  const onProgress = (progress: ImportProgress): void =>
    update(entry, { stage: "sending", progress });
  try {
    const options = { ...choices, fileName: upload.name, onProgress };
    const report = await asPlayer(() => client.importFile(upload.content, options));
    update(entry, { stage: "imported", report });
  } catch (error) {
    update(entry, { stage: "failed", error: error as Error });
  }
}

function update({ upload, choices }: Entry, stage: Stage): void {
  entries.value = entries.value.map((each) =>
    each.upload === upload ? { upload, choices, ...stage } : each,
  );
}
