import { signal } from "@preact/signals";
import type { Standings, Tournament } from "flipdrop/client";
import { useEffect, useState } from "preact/hooks";
import { client } from "../connection.ts";
import { playerRevision, watchTournament } from "../live/live.ts";
import { type Action, useAction } from "../ui/requests/action.tsx";
import { useLoaded } from "../ui/requests/use-loaded.ts";

/** Every pairing so far, and the rounds that scored without one. */
export interface Results extends Pick<Standings, "crosstable" | "halfPoints"> {
  /** They are at least as new as this version of the tournament. */
  readonly version: number;
}

/** What most parts of a tournament's screens are drawn from. The results may be a moment behind. */
export interface ViewProps {
  readonly tournament: Tournament;
  readonly results: Results;
}

/** A way to change the tournament. */
export interface Change extends Action {
  /**
   * @param request - Gives the tournament as it then is, which is shown at once.
   * @param what - As for `run`.
   */
  make(request: () => Promise<Tournament>, what?: string): void;
}

const NO_RESULTS: Results = { crosstable: [], halfPoints: [], version: -1 };

/** The tournament that this tab shows. Replies and the stream both bring it, in any order. */
const newest = signal<Tournament | undefined>(undefined);

/** @returns A tournament, kept fresh. What was last known of it stays through errors and outages. */
export function useTournament(id: string): {
  tournament: Tournament | undefined;
  error: Error | "missing" | undefined;
} {
  const [isGone, setGone] = useState(false);
  useEffect(
    () => watchTournament(id, ({ tournament }) => (tournament ? show(tournament) : setGone(true))),
    [id],
  );
  // A tab that is out of sight has no stream, and must still learn that its player's game has begun.
  const { error } = useLoaded(
    `tournament ${id}`,
    (signal) => client.tournaments.get(id, { signal }).then(show),
    { revisions: [playerRevision.value] },
  );
  if (isGone) return { tournament: undefined, error: "missing" };
  return { tournament: newest.value?.id === id ? newest.value : undefined, error };
}

/** @returns The results, read again after each change. One read is finished first, however fast changes come. */
export function useResults({ id, version }: Tournament): Results {
  const [asked, setAsked] = useState(version);
  const { value } = useLoaded(
    `results ${id}`,
    async (signal) => ({ ...(await client.tournaments.standings(id, { signal })), version: asked }),
    { revisions: [asked] },
  );
  useEffect(() => {
    if (value?.version === asked) setAsked(version);
  }, [value, version]);
  return value ?? NO_RESULTS;
}

/** @returns A way to make changes one at a time. */
export function useChange(): Change {
  const action = useAction();
  return { ...action, make: (request, what) => action.run(() => request().then(show), what) };
}

/** Shows a tournament, unless a later version of it is shown already. */
export function show(tournament: Tournament): void {
  const shown = newest.peek();
  if (shown?.id !== tournament.id || shown.version <= tournament.version) newest.value = tournament;
}
