import { FlipdropError, type ImportReport } from "flipdrop/client";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { client } from "../../connection.ts";
import { describeUndone, UndoImport, undos } from "../../games-list/imports.tsx";
import { Button } from "../../ui/button.tsx";
import { withFields } from "../../ui/forms/fields.tsx";
import { explain } from "../../ui/requests/action.tsx";
import type { Choices, Entry } from "./queue.ts";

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

interface OutcomeProps {
  readonly entry: Entry;
  /** Sends the upload again, perhaps read in another way. */
  readonly onRetry: (choices: Choices) => void;
  readonly onUndone: () => void;
}

/** Tells how far one file has come, what arrived from it, or why it failed and what the user can do about that. */
export function ImportOutcome({ entry, onRetry, onUndone }: OutcomeProps): VNode {
  const { name } = entry.upload;
  const undo = entry.stage === "imported" ? undos.value[entry.report.importId] : undefined;
  const undone = typeof undo === "object" ? undo : undefined;
  return (
    <div class="stack outcome" role="alert">
      <b>
        {name}: {undone ? describeUndone(undone) : describeStage(entry)}
      </b>
      {entry.stage === "sending" && entry.progress && (
        <progress
          aria-label="Games checked"
          value={entry.progress.done}
          max={entry.progress.total}
        />
      )}
      {entry.stage === "imported" && !undone && (
        <>
          {entry.report.games.length > 0 && (
            <UndoImport importId={entry.report.importId} about={name} onUndone={onUndone} />
          )}
          <Details {...entry.report} />
        </>
      )}
      {entry.stage === "failed" && <Refusal error={entry.error} onRetry={onRetry} />}
    </div>
  );
}

function describeStage(entry: Entry): string {
  switch (entry.stage) {
    case "waiting":
      return "waits for its turn.";
    case "sending":
      return "importing…";
    case "imported":
      return summaryOf(entry.report);
    case "failed":
      return mayBeCutOff(entry.error)
        ? "not finished. Some of its games may have arrived."
        : "not imported.";
  }
}

/** A refusal comes before any game is stored. */
function mayBeCutOff(error: Error): boolean {
  return !(error instanceof FlipdropError) || error.code === "busy" || error.code === "internal";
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

function Refusal({ error, onRetry }: { error: Error } & Pick<OutcomeProps, "onRetry">): VNode {
  const fault = error instanceof FlipdropError ? error.problem.errors?.[0] : undefined;
  const mayPass =
    mayBeCutOff(error) || (error instanceof FlipdropError && error.code === "rate_limited");
  return (
    <>
      <p class="failure">{fault?.path === "charset" ? "Its text is not UTF-8." : explain(error)}</p>
      {mayPass && <Button onPress={() => onRetry({})}>Import again</Button>}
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
