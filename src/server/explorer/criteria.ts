// Turns search filters into what the index can look up.
import { Refusal } from "../../engine/refusal.ts";
import { readDate, readFirstDay } from "../../formats/files/dates.ts";
import type { IndexFilters } from "../games/index.ts";
import { fieldError, orThrow } from "../platform/api-error.ts";
import { dayNumberOf } from "./indexed-game.ts";
import { OPENINGS, type Target } from "./positions.ts";
import { hashOf, wordsOf } from "./texts.ts";

const ALL_TIME = { since: "1000-01-01", until: "9999-12-31" };

/** One thing that a game must pass. */
export type Criterion =
  | { readonly type: "text"; readonly field: "name" | "event"; readonly words: readonly string[] }
  | { readonly type: "period"; readonly first: number; readonly last: number }
  | { readonly type: "origin"; readonly imported: number }
  | { readonly type: "rated"; readonly isRated: boolean }
  | { readonly type: "player"; readonly hash: number }
  | { readonly type: "kind"; readonly kind: string }
  | { readonly type: "position"; readonly targets: readonly Target[] }
  | { readonly type: "counted" };

/**
 * @param kind - The only kind of game that is wanted, if there is one.
 * @returns The criteria, the quickest to check first.
 * @throws ApiError if a filter makes no sense.
 */
export function criteriaOf(filters: IndexFilters, kind: string | undefined): Criterion[] {
  const { name, event, since, until, imported, rated, seatedId, moves } = filters;
  const criteria: Criterion[] = [];
  if (imported !== undefined) criteria.push({ type: "origin", imported: Number(imported) });
  if (rated !== undefined) criteria.push({ type: "rated", isRated: rated });
  if (seatedId !== undefined) criteria.push({ type: "player", hash: hashOf(seatedId) });
  if ((since ?? until) !== undefined) criteria.push(playedBetween(since, until));
  // A position tells its kind.
  if (moves !== undefined) criteria.push(reaching(moves, kind));
  else if (kind !== undefined) criteria.push({ type: "kind", kind });
  if (event !== undefined) criteria.push({ type: "text", field: "event", words: wordsOf(event) });
  if (name !== undefined) criteria.push({ type: "text", field: "name", words: wordsOf(name) });
  return criteria;
}

function playedBetween(since = ALL_TIME.since, until = ALL_TIME.until): Criterion {
  const first = dayNumberOf(readFirstDay(since) ?? ALL_TIME.since);
  // A year or a month lasts through its last day.
  const end = readDate(until) ?? "";
  const last = dayNumberOf(end + ALL_TIME.until.slice(end.length));
  if (last < first) throw fieldError("until", "It is earlier than since. Exchange the two.");
  return { type: "period", first, last };
}

/** Without a kind, the moves count for each game in which they can be played. */
function reaching(text: string, onlyKind: string | undefined): Criterion {
  const targets: Target[] = [];
  const refusals: Refusal[] = [];
  for (const [kind, openings] of OPENINGS) {
    if (kind !== (onlyKind ?? kind)) continue;
    const line = openings.read(text);
    if (line instanceof Refusal) refusals.push(line);
    else targets.push(openings.targetOf(line));
  }
  if (targets.length > 0) return { type: "position", targets };
  // If the moves are legal in one game and only too many, that is the game that was meant.
  orThrow(refusals.find(({ code }) => code !== "illegal_move" || refusals.length === 1));
  throw fieldError("moves", "They are legal in no game that is indexed. Add kind to learn why.");
}
