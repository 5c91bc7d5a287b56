import type { Rules } from "../engine/rules.ts";
import { connectFourSearcher } from "./connect-four/searcher.ts";
import { genericSearcher } from "./generic/searcher.ts";
import { HALF_WIN_LEAD } from "./othello/kernel.ts";
import { othelloSearcher } from "./othello/searcher.ts";
import type { ScoredMove, Searcher, SearcherFactory } from "./searcher.ts";

interface Entry {
  readonly create: SearcherFactory;
  /**
   * For a searcher that guesses at the final margin: the lead that is half way to a sure win.
   * The others guess between -1 and 1, and go beyond that only with a proof.
   */
  readonly halfWinLead?: number;
}

/** The tuned searchers, one line a game. */
const TUNED: readonly Entry[] = [
  { create: othelloSearcher, halfWinLead: HALF_WIN_LEAD },
  { create: connectFourSearcher },
];

/** To find an entry makes a searcher, and a review asks for every score that it has. */
const entries = new WeakMap<Rules, Entry | undefined>();

/** Returns the tuned searcher for a rule set if there is one, else the generic one. */
export function searcherFor(rules: Rules): Searcher {
  return entryFor(rules)?.create(rules) ?? genericSearcher(rules);
}

/**
 * Puts the scores of every game on one scale.
 * @param score - As its searcher gave it.
 * @returns From -1 to 1, for the same side. Only a proven loss or win reaches either end.
 */
export function advantageOf(rules: Rules, score: number): number {
  const halfWinLead = entryFor(rules)?.halfWinLead;
  if (halfWinLead === undefined) return Math.min(Math.max(score, -1), 1);
  return score / (Math.abs(score) + halfWinLead);
}

/** @returns A score as an outcome: 1, 0 or -1 once that is proven, and until then a guess in between. */
export function expectedOutcome(rules: Rules, { score, exact }: Omit<ScoredMove, "move">): number {
  return exact ? Math.sign(score) : advantageOf(rules, score);
}

/** @returns Whether the rule set's guesses are final margins, as its exact scores are. */
export function guessesMargin(rules: Rules): boolean {
  return entryFor(rules)?.halfWinLead !== undefined;
}

function entryFor(rules: Rules): Entry | undefined {
  if (!entries.has(rules))
    entries.set(
      rules,
      TUNED.find(({ create }) => create(rules) !== null),
    );
  return entries.get(rules);
}
