import type { Import, ImportList } from "flipdrop/client";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { client } from "../connection.ts";
import { hasUsableToken } from "../identity.ts";
import { Failure, useAction } from "../ui/action.tsx";
import { Button } from "../ui/button.tsx";
import { Confirm } from "../ui/confirm.tsx";
import { useLoaded } from "../ui/use-loaded.ts";
import { describeDate, plural } from "../words.ts";

const PAGE_SIZE = 5;
const NO_IMPORTS: ImportList = { imports: [], next: null };

/** This browser's imports, each of which can be undone. It shows nothing if there are none. */
export function Imports({ onUndo }: { onUndo: () => void }): VNode | null {
  const [cursor, setCursor] = useState<string>();
  const { value, reload } = useLoaded(`imports ${cursor}`, async (signal) =>
    hasUsableToken() ? client.listImports({ cursor, limit: PAGE_SIZE, signal }) : NO_IMPORTS,
  );
  const action = useAction();
  const undo = ({ importId }: Import): void =>
    action.run(() => client.undoImport(importId).then(reload).then(onUndo));

  if (!value || (value.imports.length === 0 && !cursor)) return null;
  const { imports, next } = value;
  return (
    <section class="stack imports" aria-label="Imports" aria-busy={action.isBusy}>
      <h2>Imports</h2>
      <Failure action={action} />
      <ul class="stack">
        {imports.map((each) => (
          <li key={each.importId}>
            <span>
              {describeImport(each)}
              <small>
                <time dateTime={each.createdAt}>{describeDate(each.createdAt)}</time> · new games{" "}
                {each.visibility}
              </small>
            </span>
            <UndoImport about={describeImport(each)} onUndo={() => undo(each)} />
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

/** The button that undoes an import, once that is confirmed. */
export function UndoImport({ about, onUndo }: { about: string; onUndo: () => void }): VNode {
  return (
    <Confirm
      label="Undo"
      cancel="Keep"
      about={about}
      choices={[{ label: "Delete its games", act: onUndo }]}
    />
  );
}

function describeImport({ records, format, tag }: Import): string {
  return `${format} file of ${plural(records, "game")}${tag ? `, tagged ${tag}` : ""}`;
}
