// What follows from a tournament as the API gives it.
import type { Entrant, Pairing, Seat, Tournament } from "flipdrop/client";
import type { Results } from "./use-tournament.ts";

export const SIDES: readonly Seat[] = [0, 1];

/** @returns The round that people look for: the last that the organiser has paired, or else the one in play. */
export function currentRound({ pace, round, roundsPaired }: Tournament): number {
  return pace === "manual" ? roundsPaired : round;
}

/** @returns A round's pairings, by board. */
export function pairingsOf({ crosstable }: Results, round: number): Pairing[] {
  return crosstable.filter((pairing) => pairing.round === round);
}

/** @returns Whether somebody who enters now, or returns, has a round left to play. */
export function takesEntrants({ status, format, rounds, roundsPaired }: Tournament): boolean {
  return status === "open" || (status === "running" && format === "swiss" && roundsPaired < rounds);
}

/** @returns Whether the organiser has shut them out, so that they cannot return by themselves. */
export function isRemoved({ left }: Pick<Entrant, "left">): boolean {
  return left === "removed" || left === "disqualified";
}

/** @returns Whether any of its games has a result. */
export function hasResult({ results }: Pairing): boolean {
  return results.some(({ points }) => points);
}
