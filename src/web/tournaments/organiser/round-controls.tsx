// What an organiser who sets the pace does with rounds.
import type { Tournament } from "flipdrop/client";
import type { VNode } from "preact";
import { client } from "../../connection.ts";
import { Confirm } from "../../ui/confirm.tsx";
import { Dropdown, withFields } from "../../ui/forms/fields.tsx";
import { Failure } from "../../ui/requests/action.tsx";
import { hasResult, pairingsOf } from "../facts.ts";
import { show, useChange, type ViewProps } from "../use-tournament.ts";
import { entrantOptions } from "../words.ts";

/** Pairs the next round. In a Swiss with an odd number there, the organiser may choose who has the bye. */
export function PairRound({
  tournament,
  onPaired,
}: {
  tournament: Tournament;
  onPaired?: () => void;
}): VNode {
  const { id, format, entrants, roundsPaired } = tournament;
  const change = useChange();
  const round = roundsPaired + 1;
  const present = entrants.filter(({ withdrawn, absent }) => !withdrawn && !absent.includes(round));

  async function pair(form: FormData): Promise<void> {
    const bye = Number(form.get("bye"));
    show(await client.tournaments.pair(id, bye ? { pairings: [[bye, null]] } : {}));
    onPaired?.();
  }

  return (
    <form
      class="stack round-controls"
      onSubmit={withFields((form) => change.run(() => pair(form)))}
    >
      {format === "swiss" && present.length > 1 && present.length % 2 === 1 && (
        <Dropdown
          label={`Bye in round ${round}`}
          name="bye"
          initial=""
          options={[["", "By the rules"], ...entrantOptions(present)]}
        />
      )}
      <button
        type="submit"
        class="button primary"
        aria-disabled={entrants.length < 2}
        aria-busy={change.isBusy}
      >
        Pair round {round}
      </button>
      <Failure action={change} />
    </form>
  );
}

/** Swaps two entrants of the last round, or takes that round back. Neither touches a board with a result. */
export function ChangeRound({ tournament, results }: ViewProps): VNode | null {
  const { id, status, pace, format, entrants, awaitsPairing, roundsPaired: round } = tournament;
  const change = useChange();
  const pairings = pairingsOf(results, round);
  const open = pairings.filter((pairing) => !hasResult(pairing));
  const isPlayed =
    awaitsPairing && pairings.some((pairing) => hasResult(pairing) && !pairing.forfeit);
  if (pace !== "manual" || status !== "running" || isPlayed) return null;
  const free = new Set(open.flatMap((pairing) => pairing.entrants));
  const options = [
    ["", "Choose"] as const,
    ...entrantOptions(entrants.filter(({ entrant }) => free.has(entrant))),
  ];

  async function swap(form: FormData): Promise<Tournament> {
    const [one, other] = form.getAll("entrant").map(Number);
    if (!one || !other || one === other) throw new Error("Choose two entrants.");
    return client.tournaments.swap(id, round, [one, other]);
  }

  return (
    <details class="round-controls">
      <summary>Change the pairings</summary>
      <div class="stack">
        {format === "swiss" && (
          <form
            class="stack"
            onSubmit={withFields((form) => change.make(() => swap(form), "The swap"))}
          >
            <div class="row">
              <Dropdown label="One entrant" name="entrant" initial="" options={options} />
              <Dropdown label="The other" name="entrant" initial="" options={options} />
            </div>
            <p class="muted note">They change places, or sides if they play each other.</p>
            <button type="submit" class="button">
              Swap them
            </button>
          </form>
        )}
        <Confirm
          label={`Take back round ${round}`}
          cancel="Keep the round"
          choices={[
            {
              label: "Yes, take it back",
              act: () =>
                change.make(() => client.tournaments.unpair(id, round), "Taking the round back"),
            },
          ]}
        />
        <Failure action={change} />
      </div>
    </details>
  );
}
