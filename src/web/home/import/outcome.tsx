import type { FlipdropError, ImportOptions, ImportReport } from "flipdrop/client";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { client } from "../../connection.ts";
import { UndoImport } from "../../games-list/imports.tsx";
import { Button } from "../../ui/button.tsx";
import { withFields } from "../../ui/forms/fields.tsx";
import type { Upload } from "../../ui/forms/uploads.ts";

const FIRST_SHOWN = 20;
const GROWTH = 5;

/** The commonest first. */
const CHARSETS = {
  "windows-1252": "Western European",
  "windows-1250": "Central European",
  "windows-1251": "Cyrillic",
  "windows-1253": "Greek",
  "windows-1254": "Turkish",
  "windows-874": "Thai",
  shift_jis: "Japanese",
  gb18030: "Chinese, simplified",
  big5: "Chinese, traditional",
  "euc-kr": "Korean",
  macintosh: "Old Macintosh",
  "utf-16": "Unicode, 16-bit",
};

/** How a file is to be read, where it does not say. */
export type Reading = Pick<ImportOptions, "charset" | "firstColumn">;

/** What became of one upload. */
export type Outcome = {
  readonly upload: Upload;
  readonly reading: Reading;
  readonly isUndone?: boolean;
} & ({ readonly report: ImportReport } | { readonly refusal: FlipdropError });

interface OutcomeProps {
  readonly outcome: Outcome;
  /** Sends the upload again, read in another way. */
  readonly onRetry: (reading: Reading) => void;
  readonly onUndo: (importId: string) => void;
}

/** Tells what arrived from one file, or why nothing did and what the user can say to mend that. */
export function ImportOutcome({ outcome, onRetry, onUndo }: OutcomeProps): VNode {
  if (outcome.isUndone)
    return (
      <b class="outcome" role="alert">
        {outcome.upload.name}: undone.
      </b>
    );
  return (
    <div class="stack outcome" role="alert">
      <b>
        {outcome.upload.name}: {"report" in outcome ? summaryOf(outcome.report) : "not imported."}
      </b>
      {"report" in outcome ? (
        <>
          {outcome.report.games.length > 0 && (
            <UndoImport
              about={outcome.upload.name}
              onUndo={() => onUndo(outcome.report.importId)}
            />
          )}
          <Details {...outcome.report} />
        </>
      ) : (
        <Refusal error={outcome.refusal} onRetry={onRetry} />
      )}
    </div>
  );
}

function summaryOf({ games, rejected }: ImportReport): string {
  const known = games.filter((game) => game.known).length;
  const imported = `Imported ${games.length - known} of ${games.length + rejected.length}.`;
  return known > 0 ? `${imported} You had ${known} already.` : imported;
}

function Details({ games, rejected }: ImportReport): VNode {
  return (
    <>
      <Growing label="Rejected games" items={rejected}>
        {({ index, line, detail }) => (
          <p class="failure">
            Game {index + 1}
            {line && `, line ${line}`}: {detail}
          </p>
        )}
      </Growing>
      <Growing label="Games that arrived" items={games}>
        {({ id, index, players: [first, second], known }) => (
          <a class="link" href={client.gameLink(id)}>
            Game {index + 1}: {first.name} against {second.name}
            {known && " (you had it)"}
          </a>
        )}
      </Growing>
    </>
  );
}

/** A list that can run to many thousands, so more of it is shown each time that is asked for. */
function Growing<Item>(props: {
  label: string;
  items: readonly Item[];
  children: (item: Item) => VNode;
}): VNode | null {
  const { label, items, children } = props;
  const [count, setCount] = useState(FIRST_SHOWN);
  if (items.length === 0) return null;
  return (
    <>
      <ul class="stack" aria-label={label}>
        {items.slice(0, count).map((item, index) => (
          <li key={index}>{children(item)}</li>
        ))}
      </ul>
      {count < items.length && (
        <Button onPress={() => setCount(count * GROWTH)}>Show more of the {items.length}</Button>
      )}
    </>
  );
}

function Refusal({
  error,
  onRetry,
}: { error: FlipdropError } & Pick<OutcomeProps, "onRetry">): VNode {
  const fault = error.problem.errors?.[0];
  return (
    <>
      <p class="failure">{fault?.message ?? error.message}</p>
      {fault?.path === "charset" && (
        <form
          class="stack"
          onSubmit={withFields((form) => onRetry({ charset: String(form.get("charset")) }))}
        >
          <label class="field">
            Its charset
            <select name="charset">
              {Object.entries(CHARSETS).map(([charset, title]) => (
                <option key={charset} value={charset}>
                  {title} ({charset})
                </option>
              ))}
            </select>
          </label>
          <button type="submit" class="button">
            Import again
          </button>
        </form>
      )}
      {fault?.path === "firstColumn" &&
        ([0, 1] as const).map((firstColumn) => (
          <button
            key={firstColumn}
            type="button"
            class="button"
            onClick={() => onRetry({ firstColumn })}
          >
            Its columns count from {firstColumn}
          </button>
        ))}
    </>
  );
}
