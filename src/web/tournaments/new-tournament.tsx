import type { Kind, NewTournament } from "flipdrop/client";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { client } from "../connection.ts";
import { countTo } from "../game-view.ts";
import { GAMES } from "../games.ts";
import { asPlayer } from "../identity.ts";
import { drafted, useDraft } from "../ui/forms/draft.ts";
import { Checkbox, Choice, Dropdown, MAX_NAME_LENGTH, withFields } from "../ui/forms/fields.tsx";
import {
  ClockField,
  KindChoice,
  RatedField,
  RulesField,
  readClock,
  useKind,
} from "../ui/forms/game-fields.tsx";
import { Failure, useAction } from "../ui/requests/action.tsx";
import { TIEBREAKS } from "./tables/tiebreaks.ts";
import { FORMATS } from "./words.ts";

type Format = keyof typeof FORMATS;
type Venue = keyof typeof VENUES;

const VENUES = {
  online: { title: "Online", note: "People and bots play here" },
  board: { title: "Real boards", note: "You type the results in" },
};
const GAME_COUNTS = [1, 2, 4, 6, 10, 20];
const ROUND_COUNTS = countTo(15).slice(1);
const OPENINGS = [
  ["", "As needed"],
  ["0", "The usual start"],
  ...[2, 4, 6, 8].map((plies) => [String(plies), `${plies} random moves`] as const),
] as const;
const TIEBREAK_PLACES = ["First", "Second", "Third"];

/** Creates a tournament, and goes to its page. */
export function NewTournamentForm(): VNode {
  const [kind, setKind] = useKind();
  const [format, setFormat] = useState((drafted("Format") ?? "swiss") as Format);
  const [venue, setVenue] = useState((drafted("Where") ?? "online") as Venue);
  const isOnline = venue === "online";
  const action = useAction();

  async function create(form: FormData): Promise<void> {
    const request = readRequest(form, { kind, format, venue });
    location.assign(
      client.tournaments.link((await asPlayer(() => client.tournaments.create(request))).id),
    );
  }

  return (
    <form
      ref={useDraft()}
      class={`card stack new-game ${kind}`}
      onSubmit={withFields((form) => action.run(() => create(form)))}
    >
      <h1>New tournament</h1>
      <label class="field">
        Name
        <input
          name="title"
          required
          defaultValue={drafted("title")}
          maxLength={MAX_NAME_LENGTH}
          autocomplete="off"
        />
      </label>
      <KindChoice kind={kind} onChoose={setKind} />
      <Choice
        legend="Format"
        values={Object.keys(FORMATS) as Format[]}
        chosen={format}
        onChoose={setFormat}
      >
        {(each) => <Option {...FORMATS[each]} />}
      </Choice>
      <Choice
        legend="Where"
        values={Object.keys(VENUES) as Venue[]}
        chosen={venue}
        onChoose={setVenue}
      >
        {(each) => <Option {...VENUES[each]} />}
      </Choice>
      <div class="row">
        <Dropdown
          key={venue}
          label="Games a pairing"
          name={`games-${venue}`}
          initial={isOnline ? "2" : "1"}
          options={counts(GAME_COUNTS)}
        />
        {format === "swiss" && (
          <Dropdown
            label="Rounds"
            name="rounds"
            initial=""
            options={[["", "As needed"], ...counts(ROUND_COUNTS)]}
          />
        )}
      </div>
      {isOnline && (
        <div class="row">
          <ClockField isRequired />
          <Dropdown label="Openings" name="plies" initial="" options={OPENINGS} />
        </div>
      )}
      <div class="options">
        {isOnline && <Checkbox label="I start each round" name="manual" />}
        <Checkbox label="Joining needs no code" name="open" />
        <Checkbox label="Public" name="public" />
        {isOnline && <RatedField />}
      </div>
      <RulesField kind={kind} />
      {format !== "knockout" && <TiebreakFields key={kind} kind={kind} />}
      <Failure action={action} />
      <button type="submit" class="button primary" aria-disabled={action.isBusy}>
        Create tournament
      </button>
    </form>
  );
}

function Option({ title, note }: { title: string; note: string }): VNode {
  return (
    <>
      <b>{title}</b>
      <small>{note}</small>
    </>
  );
}

function TiebreakFields({ kind }: { kind: Kind }): VNode {
  const options = Object.entries(TIEBREAKS)
    .filter(([, { countsDiscs }]) => !countsDiscs || GAMES[kind].hasScore)
    .map(([tiebreak, { title }]) => [tiebreak, title] as const);
  return (
    <details>
      <summary>Choose the tie-breaks</summary>
      <div class="stack">
        {TIEBREAK_PLACES.map((place, index) => (
          <Dropdown
            key={place}
            label={`${place} tie-break`}
            name={place}
            initial=""
            options={[["", index === 0 ? "The usual ones" : "No other"], ...options]}
          />
        ))}
      </div>
    </details>
  );
}

function readRequest(
  form: FormData,
  chosen: { kind: Kind; format: Format; venue: Venue },
): NewTournament {
  const { kind, venue } = chosen;
  const read = (name: string): number | undefined => Number(form.get(name)) || undefined;
  const plies = read("plies");
  const tiebreaks = [...new Set(TIEBREAK_PLACES.flatMap((place) => form.get(place) || []))];
  return {
    ...chosen,
    name: String(form.get("title")),
    rules: GAMES[kind].readRules(form),
    pace: form.has("manual") ? "manual" : undefined,
    clock: venue === "online" ? readClock(form) : undefined,
    gamesPerPairing: read(`games-${venue}`),
    rounds: read("rounds"),
    tiebreaks: tiebreaks.length > 0 ? tiebreaks : undefined,
    openings: form.get("plies") === "0" ? [] : plies && { plies },
    entry: form.has("open") ? "open" : "invite",
    visibility: form.has("public") ? "public" : "unlisted",
    rated: form.has("rated"),
  } as NewTournament;
}

function counts(values: number[]): [string, string][] {
  return values.map((value) => [String(value), String(value)]);
}
