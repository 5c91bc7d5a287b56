import type { Tournament } from "flipdrop/client";
import { useEffect } from "preact/hooks";
import { client } from "../connection.ts";
import { playerRevision } from "../live/live.ts";
import { type Loaded, useLoaded } from "../ui/use-loaded.ts";

/** A stream for each tournament would use up the browser's six connections, so the page asks again. */
const REFRESH_MS = 1500;

/** The games that this tab has been led to, so that Back does not bounce. */
const ledTo = new Set<string>();

/** @returns A tournament, kept fresh. */
export function useTournament(id: string): Loaded<Tournament> {
  return useLoaded(`tournament ${id}`, (signal) => client.tournaments.get(id, { signal }), {
    refreshMs: REFRESH_MS,
    revisions: [playerRevision.value],
  });
}

/**
 * Goes to this browser's next game in a tournament as soon as it has begun, since its clock runs.
 * @param delayMs - Leaves time to see how the last one ended.
 */
export function useLeadToGame(tournament: Tournament | undefined, delayMs = 0): void {
  const next = tournament?.you?.playing.find((id) => !ledTo.has(id));
  useEffect(() => {
    if (next === undefined) return undefined;
    const timer = setTimeout(() => {
      noteVisit(next);
      location.assign(client.gameLink(next));
    }, delayMs);
    return () => clearTimeout(timer);
  }, [next]);
}

/** Notes that a game has been on the screen, so that nothing leads there again. */
export function noteVisit(gameId: string): void {
  ledTo.add(gameId);
}
