import { signal } from "@preact/signals";
import type { Import, ImportList, UndoneImport } from "flipdrop/client";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { client } from "../connection.ts";
import { hasUsableToken } from "../identity.ts";
import { Button } from "../ui/button.tsx";
import { Confirm } from "../ui/confirm.tsx";
import { Failure, useAction } from "../ui/requests/action.tsx";
import { useLoaded } from "../ui/requests/use-loaded.ts";
import { describeDate, plural } from "../words.ts";

const PAGE_SIZE = 5;
const REFRESH_MS = 5000;
const NO_IMPORTS: ImportList = { imports: [], next: null };

/** By import: each undo that this page has begun. An undo goes on when its screen is left. */
export const undos = signal<Readonly<Record<string, UndoneImport | "under way" | undefined>>>({});

/** This browser's imports, each of which can be undone. It shows nothing if there are none. */
export function Imports({ onUndo }: { onUndo: () => void }): VNode | null {
  const [cursor, setCursor] = useState<string>();
  const [told, setTold] = useState<string>();
  const { value } = useLoaded(
    `imports ${cursor}`,
    async (signal) =>
      hasUsableToken() ? client.listImports({ cursor, limit: PAGE_SIZE, signal }) : NO_IMPORTS,
    { refreshMs: REFRESH_MS, revisions: [undos.value] },
  );

  if (!value || (value.imports.length === 0 && !cursor && !told)) return null;
  const { imports, next } = value;
  return (
    <section class="stack imports" aria-label="Imports">
      <h2>Imports</h2>
      {told && (
        <p class="notice" role="alert">
          {told}
        </p>
      )}
      <ul class="stack">
        {imports.map((each) => (
          <li key={each.importId}>
            <Description {...each} />
            <UndoImport
              importId={each.importId}
              about={nameOf(each)}
              onUndone={(undone) => {
                setTold(`${nameOf(each)}: ${describeUndone(undone)}`);
                onUndo();
              }}
            />
          </li>
        ))}
      </ul>
      <div class="row">
        {cursor && <Button onPress={() => setCursor(undefined)}>Newest imports</Button>}
        {next && <Button onPress={() => setCursor(next)}>Older imports</Button>}
      </div>
    </section>
  );
}

interface UndoProps {
  readonly importId: string;
  /** Names the import. */
  readonly about: string;
  readonly onUndone: (undone: UndoneImport) => void;
}

/** The button that undoes an import, once that is confirmed. From then on it cannot be called off. */
export function UndoImport({ importId, about, onUndone }: UndoProps): VNode {
  const action = useAction();
  const note = (state: (typeof undos.value)[string]): void => {
    undos.value = { ...undos.value, [importId]: state };
  };

  async function undo(): Promise<void> {
    note("under way");
    try {
      const undone = await client.undoImport(importId);
      note(undone);
      onUndone(undone);
    } catch (error) {
      note(undefined);
      throw error;
    }
  }

  const act = (): void => action.run(undo, `The undo of ${about}`);
  return (
    <>
      {undos.value[importId] ? (
        <Button isOn={false} isBusy onPress={act}>
          Undoing…
        </Button>
      ) : (
        <Confirm
          label="Undo"
          cancel="Keep"
          about={about}
          choices={[{ label: "Delete the games that only it brought", act }]}
        />
      )}
      <Failure action={action} />
    </>
  );
}

/** @returns What became of an import's games, to follow its name. */
export function describeUndone({ deleted, kept }: UndoneImport): string {
  const gone = `${deleted === 0 ? "no game" : plural(deleted, "game")} deleted.`;
  if (kept === 0) return gone;
  return `${gone} ${plural(kept, "game")} kept, which another import also brought or which you have played on.`;
}

function Description(listed: Import): VNode {
  const { games, records, finished, createdAt, tag, visibility } = listed;
  const count = `${games < records ? `${games.toLocaleString("en")} of ` : ""}${plural(records, "game")}`;
  return (
    <span>
      <b dir="auto">{nameOf(listed)}</b>: {count}
      {tag && `, tagged ${tag}`}
      <small>
        <time dateTime={createdAt}>{describeDate(createdAt)}</time> · new games {visibility}
      </small>
      {!finished && <small>Not finished. If it was cut off, import the file again.</small>}
    </span>
  );
}

function nameOf({ fileName, format }: Import): string {
  return fileName ?? `A file in ${format}`;
}
