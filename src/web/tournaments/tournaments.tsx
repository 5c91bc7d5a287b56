import "./tournaments.css";
import type { NewTournament, TournamentList } from "flipdrop/client";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { client } from "../connection.ts";
import { GAMES } from "../games.ts";
import { asPlayer } from "../identity.ts";
import { linkTo, route, useTitle } from "../route.ts";
import { playerId } from "../seats.ts";
import { Failure, useAction } from "../ui/action.tsx";
import { Thumbnail } from "../ui/board/thumbnail.tsx";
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
import { Pager } from "../ui/navigation.tsx";
import { useLoaded } from "../ui/use-loaded.ts";
import { describeDate, plural } from "../words.ts";
import { describePlan, FORMATS } from "./words.ts";

type Format = keyof typeof FORMATS;

const GAME_COUNTS = [1, 2, 4, 6, 10, 20];
const ROUND_COUNTS = [2, 3, 4, 5, 6, 7, 9, 11];
const OPENING_PLIES = [2, 4, 6, 8];
const PAGE_SIZE = 10;
const NONE: TournamentList = { tournaments: [], next: null };

export const TOURNAMENTS_LINK = linkTo({ tournaments: "all" });

/** Where tournaments are created and found again. */
export function Tournaments(): VNode {
  useTitle("Tournaments");
  return (
    <main class="home">
      <NewTournamentForm />
      <div class="stack">
        <List scope="mine" title="My tournaments" />
        <List scope="public" title="Public tournaments" />
      </div>
    </main>
  );
}

function NewTournamentForm(): VNode {
  const [kind, setKind] = useKind();
  const [format, setFormat] = useState((drafted("Format") ?? "swiss") as Format);
  const action = useAction();
  const counts = (values: number[]): [string, string][] =>
    values.map((value) => [String(value), String(value)]);

  async function create(form: FormData): Promise<void> {
    const read = (name: string): number | undefined => Number(form.get(name)) || undefined;
    const request = {
      name: String(form.get("title")),
      kind,
      rules: GAMES[kind].readRules(form),
      format,
      clock: readClock(form),
      gamesPerPairing: read("games"),
      rounds: read("rounds"),
      openings: read("plies")
        ? { plies: read("plies") }
        : form.get("plies") === "0"
          ? []
          : undefined,
      entry: form.has("open") ? "open" : "invite",
      visibility: form.has("public") ? "public" : "unlisted",
      rated: form.has("rated"),
    } as NewTournament;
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
        {(each) => (
          <>
            <b>{FORMATS[each].title}</b>
            <small>{FORMATS[each].note}</small>
          </>
        )}
      </Choice>
      <div class="row">
        <ClockField isRequired />
        <Dropdown label="Games a pairing" name="games" initial="2" options={counts(GAME_COUNTS)} />
      </div>
      <div class="row">
        <Dropdown
          label="Openings"
          name="plies"
          initial=""
          options={[
            ["", "As needed"],
            ["0", "The usual start"],
            ...OPENING_PLIES.map((plies) => [String(plies), `${plies} random moves`] as const),
          ]}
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
      <div class="options">
        <Checkbox label="Joining needs no code" name="open" />
        <Checkbox label="Public" name="public" />
        <RatedField />
      </div>
      <RulesField kind={kind} />
      <Failure action={action} />
      <button type="submit" class="button primary" aria-disabled={action.isBusy}>
        Create tournament
      </button>
    </form>
  );
}

function List({ scope, title }: { scope: "mine" | "public"; title: string }): VNode {
  const cursor = route.value.get(scope) ?? undefined;
  const { value: page, error } = useLoaded(`tournaments ${scope} ${cursor}`, async (signal) =>
    scope === "mine" && !playerId.value
      ? NONE
      : client.tournaments.list({ scope, cursor, limit: PAGE_SIZE, signal }),
  );
  return (
    <section class="card stack" aria-label={title}>
      <h2>{title}</h2>
      {!page?.tournaments.length && (
        <p class="muted">{page ? "None yet." : (error?.message ?? "Loading…")}</p>
      )}
      <ul class="games">
        {page?.tournaments.map((tournament) => (
          <li key={tournament.id}>
            <a class={tournament.kind} href={client.tournaments.link(tournament.id)}>
              <Thumbnail
                rows={GAMES[tournament.kind].emblem}
                colors={GAMES[tournament.kind].colors}
              />
              <b>{tournament.name}</b>
              <small>{describePlan(tournament)}</small>
              <small>
                {describeDate(tournament.createdAt)} · {plural(tournament.entrantCount, "entrant")}{" "}
                · {tournament.status}
              </small>
            </a>
          </li>
        ))}
      </ul>
      <Pager labels={["Newest", "Older"]} field={scope} next={page?.next} />
    </section>
  );
}
