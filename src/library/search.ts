// `flipdrop/search`: the solvers and bots, for Node.
import type { Random } from "../engine/random.ts";
import { analysePosition, spellAnalysis } from "../search/analyse.ts";
import {
  type AnalysisOptions,
  BOT_TIME_MS,
  checkSearch,
  type Subject,
  USUAL_ANALYSIS_MS,
} from "../search/limits.ts";
import { searcherFor } from "../search/registry.ts";
import type { Analysis as AnalysisOf } from "../search/searcher.ts";

export type { AnalysisOptions, Subject } from "../search/limits.ts";
export { SearchEngine } from "../search/pool/search-engine.ts";

/** What a search found, with moves as they are written. */
export type Analysis = AnalysisOf<string>;

/** How a bot thinks. */
export interface BotOptions {
  /** The longest that it may think; 1.5 s by default. */
  readonly timeMs?: number | undefined;
  /** Varies its play. */
  readonly random?: Random | undefined;
}

const interrupted = (): boolean => false;

/**
 * Analyses a position, and blocks meanwhile.
 * @param options - With neither `timeMs` nor `nodes`, it takes up to a second.
 * @throws RangeError if the game is over, or a limit makes no sense.
 */
export function analyse(game: Subject, options: AnalysisOptions = {}): Analysis {
  checkSearch(game, options);
  const unknown = Object.keys(options).find((name) => !["timeMs", "nodes", "all"].includes(name));
  if (unknown) throw new RangeError(`There is no option ${unknown}. Give timeMs, nodes or all.`);
  const { rules, position } = game;
  const {
    nodes,
    timeMs = nodes === undefined ? USUAL_ANALYSIS_MS : Infinity,
    all = false,
  } = options;
  return spellAnalysis(
    rules,
    analysePosition(rules, position, { timeMs, nodes, interrupted }, all),
  );
}

/**
 * Finds a position's exact score, and blocks for however long that takes.
 * @throws RangeError if the game is over, or its rules have random events.
 */
export function solve(game: Subject, { all }: Pick<AnalysisOptions, "all"> = {}): Analysis {
  checkSearch(game, {});
  if (game.rules.roll)
    throw new RangeError("A game with random events has no exact score. Use analyse.");
  return analyse(game, { all, timeMs: Infinity });
}

/**
 * Picks a bot's move, and blocks meanwhile.
 * @param level - From 1 to 10.
 * @throws RangeError if the game is over, or there is no such level.
 */
export function chooseMove(
  game: Subject,
  level: number,
  { timeMs = BOT_TIME_MS, random = Math.random }: BotOptions = {},
): string {
  checkSearch(game, { level, timeMs });
  const { rules, position } = game;
  return rules.notation.spell(
    searcherFor(rules).choose(position, level, { timeMs, interrupted }, random),
  );
}
