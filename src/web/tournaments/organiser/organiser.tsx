import type { Tournament } from "flipdrop/client";
import type { VNode } from "preact";
import { client } from "../../connection.ts";
import { Button } from "../../ui/button.tsx";
import { Confirm } from "../../ui/confirm.tsx";
import { CopyLink, LoopbackHint } from "../../ui/copy-link.tsx";
import { withFields } from "../../ui/forms/fields.tsx";
import { Failure } from "../../ui/requests/action.tsx";
import { takesEntrants } from "../facts.ts";
import { useChange, type ViewProps } from "../use-tournament.ts";
import { AddBot, AddPeople } from "./add-entrants.tsx";
import { EntrantEditor } from "./entrant-editor.tsx";
import { PairRound } from "./round-controls.tsx";

/** The organiser's controls, apart from those of a round. */
export function Organiser(view: ViewProps): VNode {
  const { tournament } = view;
  const { id, code, status, venue, pace, format, roundsPaired, finishedAt } = tournament;
  const change = useChange();
  const isEntryOpen = takesEntrants(tournament);
  return (
    <section class="card stack organiser" aria-label="Organiser">
      <h2>Organiser</h2>
      {isEntryOpen && (
        <>
          {venue === "board" ? (
            <AddPeople tournament={tournament} />
          ) : (
            <AddBot tournament={tournament} />
          )}
          <CopyLink label="Link for entrants" link={client.tournaments.link(id, code)} />
          {status === "open" && <LoopbackHint />}
        </>
      )}
      {roundsPaired === 0 && pace === "manual" && <PairRound tournament={tournament} />}
      {status === "open" && pace === "auto" && <Start tournament={tournament} />}
      <EntrantEditor {...view} />
      {format === "swiss" && (finishedAt === null || pace === "manual") && (
        <Length tournament={tournament} />
      )}
      {finishedAt === null && (
        <Confirm
          label="Cancel tournament"
          cancel="Keep it"
          choices={[
            {
              label: "Yes, cancel it",
              act: () => change.make(() => client.tournaments.cancel(id)),
            },
          ]}
        />
      )}
      <Failure action={change} />
    </section>
  );
}

function Start({ tournament: { id, entrantCount } }: { tournament: Tournament }): VNode {
  const change = useChange();
  return (
    <>
      <Button
        look="primary"
        isOn={entrantCount > 1}
        isBusy={change.isBusy}
        onPress={() => change.make(() => client.tournaments.start(id))}
      >
        Start tournament
      </Button>
      <Failure action={change} />
    </>
  );
}

function Length({ tournament: { id, rounds } }: { tournament: Tournament }): VNode {
  const change = useChange();
  const set = (form: FormData): void =>
    change.make(() => client.tournaments.setRounds(id, Number(form.get("rounds"))));
  return (
    <>
      <form class="row" onSubmit={withFields(set)}>
        <label class="field grow">
          Number of rounds
          <input
            key={rounds}
            name="rounds"
            required
            inputMode="numeric"
            pattern="\s*\d+\s*"
            defaultValue={rounds > 0 ? String(rounds) : ""}
            autocomplete="off"
          />
        </label>
        <button type="submit" class="button">
          Set rounds
        </button>
      </form>
      <Failure action={change} />
    </>
  );
}
