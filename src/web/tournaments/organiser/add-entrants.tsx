import type { Tournament } from "flipdrop/client";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { client } from "../../connection.ts";
import { countTo } from "../../game-view.ts";
import { Checkbox, Dropdown, withFields } from "../../ui/forms/fields.tsx";
import { explain, Failure } from "../../ui/requests/action.tsx";
import { show, useChange } from "../use-tournament.ts";

const LEVELS = countTo(10).map((level) => [String(level), `Level ${level}`] as const);

/** Enters people by name. A name leaves the field once it is entered, so a refusal leaves the rest. */
export function AddPeople({ tournament: { id, roundsPaired } }: { tournament: Tournament }): VNode {
  const change = useChange();
  const [text, setText] = useState("");

  async function add(form: FormData): Promise<void> {
    const halfPoints = form.has("halfPoints") ? countTo(roundsPaired) : undefined;
    for (const name of namesIn(text)) {
      const entered = client.tournaments.addEntrant(id, { name, halfPoints });
      show(await entered.catch((error) => Promise.reject(new Error(`${name}: ${explain(error)}`))));
      setText((latest) => withoutName(latest, name));
    }
  }

  return (
    <form class="stack" onSubmit={withFields((form) => change.run(() => add(form)))}>
      <label class="field">
        {roundsPaired > 0 ? "Late entrants, one name a line" : "Entrants, one name a line"}
        <textarea
          required
          rows={roundsPaired > 0 ? 1 : 4}
          value={text}
          autocapitalize="words"
          spellcheck={false}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </label>
      {roundsPaired > 0 && <Checkbox label="Score the missed rounds as draws" name="halfPoints" />}
      <Failure action={change} />
      <button type="submit" class="button" aria-busy={change.isBusy}>
        Add entrants
      </button>
    </form>
  );
}

/** Enters one of the server's bots. */
export function AddBot({ tournament: { id } }: { tournament: Tournament }): VNode {
  const change = useChange();
  const add = (form: FormData): void =>
    change.make(
      () => client.tournaments.addBot(id, Number(form.get("level"))),
      `The bot of level ${form.get("level")}`,
    );
  return (
    <>
      <form class="row" onSubmit={withFields(add)}>
        <Dropdown label="One of the server’s bots" name="level" initial="3" options={LEVELS} />
        <button type="submit" class="button">
          Add bot
        </button>
      </form>
      <Failure action={change} />
    </>
  );
}

/** A row that is pasted from a spreadsheet has tabs between its cells. */
function namesIn(text: string): string[] {
  return text.split("\n").flatMap((line) => line.replace(/\s+/g, " ").trim() || []);
}

function withoutName(text: string, name: string): string {
  const names = namesIn(text);
  return names.filter((_, index) => index !== names.indexOf(name)).join("\n");
}
