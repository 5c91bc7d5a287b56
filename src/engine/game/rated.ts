import type { BySeat } from "../board.ts";
import { createRules } from "../games.ts";
import type { OpeningText } from "../opening.ts";
import type { SeatHolder } from "../players.ts";
import { assertAccepted, invalidField, type Refusal } from "../refusal.ts";
import type { Rules } from "../rules.ts";

/** @returns Why a game with these rules and this start cannot be rated, or null if it can. */
export function refuseRatedRules(rules: Rules, { moves, position }: OpeningText): Refusal | null {
  const usual = assertAccepted(createRules(rules.kind));
  if (JSON.stringify(rules.settings) !== JSON.stringify(usual.settings))
    return invalidField("rated", "A rated game has the usual rules.");
  return (moves ?? position) === undefined
    ? null
    : invalidField("rated", "A rated game has no moves or position to start from.");
}

/** @returns Why a game with these seats cannot be rated, or null if it can. */
export function refuseRatedSeats([first, second]: BySeat<SeatHolder>): Refusal | null {
  const isOneSided = first.joined && second.joined && first.playerId === second.playerId;
  return isOneSided
    ? invalidField("rated", "A rated game is between two different players, or one and a bot.")
    : null;
}
