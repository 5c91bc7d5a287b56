import type { Entrant, EntrantChanges, Tournament } from "flipdrop/client";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { client } from "../../connection.ts";
import { countTo } from "../../game-view.ts";
import { Button } from "../../ui/button.tsx";
import { Confirm } from "../../ui/confirm.tsx";
import { MAX_NAME_LENGTH, withFields } from "../../ui/forms/fields.tsx";
import { Failure } from "../../ui/requests/action.tsx";
import { isRemoved } from "../facts.ts";
import { type Change, useChange, type ViewProps } from "../use-tournament.ts";
import { describeLeaving, describePoints, entrantName, entrantOptions } from "../words.ts";

interface PartProps extends ViewProps {
  readonly entrant: Entrant;
  readonly change: Change;
}

/** Chooses an entrant, to rename them, have them sit out, withdraw, remove or bring them back. */
export function EntrantEditor(view: ViewProps): VNode | null {
  const { entrants } = view.tournament;
  const [number, setNumber] = useState("");
  const chosen = entrants.find(({ entrant }) => String(entrant) === number);
  if (entrants.length === 0) return null;
  return (
    <>
      <label class="field">
        Change an entrant
        <select
          value={chosen ? number : ""}
          onChange={({ currentTarget }) => setNumber(currentTarget.value)}
        >
          <option value="">Nobody</option>
          {entrantOptions(entrants).map(([value, name]) => (
            <option key={value} value={value}>
              {name}
            </option>
          ))}
        </select>
      </label>
      {chosen && <Editor key={number} {...view} entrant={chosen} />}
    </>
  );
}

function Editor(props: Omit<PartProps, "change">): VNode {
  const { tournament, entrant } = props;
  const part = { ...props, change: useChange() };
  return (
    <fieldset class="stack entrant-editor">
      <legend>
        <bdi>{entrantName(entrant)}</bdi>
        {entrant.left && `, ${describeLeaving(entrant)}`}
      </legend>
      {entrant.player === null && (
        <form
          class="row"
          onSubmit={withFields((form) =>
            edit(part, "The new name", { name: String(form.get("name")) }),
          )}
        >
          <label class="field grow">
            Name
            <input
              name="name"
              required
              defaultValue={entrant.name}
              maxLength={MAX_NAME_LENGTH}
              autocomplete="off"
            />
          </label>
          <button type="submit" class="button">
            Rename
          </button>
        </form>
      )}
      {tournament.format === "swiss" && (
        <Attendance
          key={`${entrant.absent} ${entrant.halfPoints} ${tournament.roundsPaired}`}
          {...part}
        />
      )}
      <Leaving key={entrant.left} {...part} />
      <Failure action={part.change} />
    </fieldset>
  );
}

/** For each round in which they are not paired: whether they will be, and what they score if not. */
function Attendance(props: PartProps): VNode {
  const { tournament, results, entrant } = props;
  const { rounds, roundsPaired, gamesPerPairing } = tournament;
  const [draft, setDraft] = useState<Record<number, string>>({});
  const played = results.crosstable.flatMap(({ round, entrants }) =>
    entrants.includes(entrant.entrant) ? round : [],
  );
  const free = countTo(rounds).filter((round) => !played.includes(round));
  const stored = (round: number): string => {
    if (entrant.halfPoints.includes(round)) return "half";
    return entrant.absent.includes(round) || round <= roundsPaired ? "absent" : "plays";
  };
  const planFor = (round: number): string => draft[round] ?? stored(round);
  const isChanged = free.some((round) => planFor(round) !== stored(round));
  // A round that was only missed is no absence: they play in it if it is taken back and paired again.
  const isAbsent = (round: number): boolean =>
    planFor(round) === "absent" && (round > roundsPaired || entrant.absent.includes(round));
  const save = (): void =>
    edit(props, "The change of absences", {
      absent: free.filter(isAbsent),
      halfPoints: free.filter((round) => planFor(round) === "half"),
    });

  return (
    <>
      {free.map((round) => (
        <label key={round} class="field beside">
          Round {round}
          <select
            value={planFor(round)}
            onChange={({ currentTarget }) => setDraft({ ...draft, [round]: currentTarget.value })}
          >
            {round > roundsPaired && <option value="plays">Plays</option>}
            <option value="absent">Absent</option>
            <option value="half">Absent, {describePoints(gamesPerPairing / 2)}</option>
          </select>
        </label>
      ))}
      {free.length > 0 && (
        <Button look={isChanged ? "primary" : ""} isOn={isChanged} onPress={save}>
          Save absences
        </Button>
      )}
    </>
  );
}

function Leaving(props: PartProps): VNode {
  const { tournament, entrant, change } = props;
  const { id, status, venue } = tournament;
  const removal = (label: string, disqualify: boolean): { label: string; act: () => void } => ({
    label,
    act: () =>
      change.make(
        () => client.tournaments.removeEntrant(id, entrant.entrant, { disqualify }),
        "Their removal",
      ),
  });
  if (status === "open")
    return (
      <Confirm
        label="Remove"
        cancel="Keep them"
        choices={[removal(`Remove ${entrantName(entrant)}`, false)]}
      />
    );
  return (
    <>
      {mayBringBack(tournament, entrant) && (
        <Button onPress={() => edit(props, "Their return", { withdrawn: false })}>
          Bring back
        </Button>
      )}
      {!entrant.withdrawn && status === "running" && (
        <Confirm
          label="Withdraw them"
          cancel="Keep them in"
          choices={[
            {
              label: venue === "online" ? "Yes, and forfeit their games" : "Yes, they have left",
              act: () => edit(props, "Their withdrawal", { withdrawn: true }),
            },
          ]}
        />
      )}
      {entrant.left !== "disqualified" && (
        <Confirm
          label="Remove"
          cancel="Keep them"
          choices={[
            removal("Disqualify: they rank last", true),
            ...(isRemoved(entrant) ? [] : [removal("Remove: they keep their rank", false)]),
          ]}
        />
      )}
    </>
  );
}

/** Online, one who has chosen to leave comes back only by themselves. */
function mayBringBack({ venue }: Tournament, { left }: Entrant): boolean {
  return left !== undefined && (left !== "self" || venue === "board");
}

function edit(
  { tournament, entrant, change }: PartProps,
  what: string,
  changes: EntrantChanges,
): void {
  change.make(
    () => client.tournaments.changeEntrant(tournament.id, entrant.entrant, changes),
    what,
  );
}
