// What the formats that serve every game need to know about each.
import type { GameKind } from "../../engine/game-kind.ts";
import { createRules, GAME_KINDS } from "../../engine/games.ts";
import { assertAccepted } from "../../engine/refusal.ts";
import type { Rules } from "../../engine/rules.ts";
import { connectFourDialect } from "../connect-four/dialect.ts";
import { othelloDialect } from "../othello/dialect.ts";
import type { Dialect } from "./dialect.ts";

/** The registry of dialects, by kind. A kind needs none. */
export const DIALECTS: Readonly<Record<string, Dialect>> = {
  othello: othelloDialect,
  "connect-four": connectFourDialect,
};

/** A letter with its row, or two pairs of X and Y. Anything else can only be columns. */
const SQUARES = /(?<![a-z]{2})[a-z]\d|\d,\d+\s+\d+,\d/i;

/**
 * @param name - A game's name as a file spells it.
 * @returns That game, if it is played here.
 */
export function kindNamed(name: string): GameKind | undefined {
  const squeeze = (text: string): string => text.toLowerCase().replace(/[\s_-]/g, "");
  return GAME_KINDS.find(({ kind }) =>
    [squeeze(kind), ...(DIALECTS[kind]?.aliases ?? [])].includes(squeeze(name)),
  );
}

/**
 * @param moves - Moves from a file that does not say which game they belong to.
 * @param hasPosition - Whether they are played from a position that the file gives.
 * @returns The usual rules of the first game whose moves are written that way.
 */
export function rulesSuggestedBy(moves: string, hasPosition = false): Rules {
  const text = moves.normalize("NFKC");
  const isSquares = SQUARES.test(text) && (hasPosition || !areDroppedCells(text));
  const unit = text.trim() === "" || isSquares ? "square" : "column";
  return GAME_KINDS.map(({ kind }) => assertAccepted(createRules(kind))).reduce((best, rules) =>
    best.notation.unit === unit ? best : rules,
  );
}

/** Tokens that are dropped begin on row 1, where no game of squares does, and keep to a1 to g6. */
function areDroppedCells(moves: string): boolean {
  if (!/^[^a-z]*[a-g]1(?!\d)/i.test(moves)) return false;
  const cells = moves.match(/[a-z]\d+/gi) ?? [];
  return cells.length > 1 && cells.every((cell) => /^[a-g][1-6]$/i.test(cell));
}

/**
 * Returns whether a record's moves outrank its result.
 * @param sources - What it says of the place or the program that it comes from.
 */
export function misstatesResults({ kind }: Rules, ...sources: (string | undefined)[]): boolean {
  return sources.some((source) => DIALECTS[kind]?.misstatesResults?.test(source ?? ""));
}

/** Returns the settings that differ from the defaults, less `assistSettings`; null if none do. */
export function variantOf({
  kind,
  settings,
}: Pick<Rules, "kind" | "settings">): Record<string, unknown> | null {
  const usual = new Map(Object.entries(assertAccepted(createRules(kind)).settings));
  const changed = Object.entries(settings).filter(
    ([name, value]) =>
      JSON.stringify(value) !== JSON.stringify(usual.get(name)) &&
      !DIALECTS[kind]?.assistSettings.includes(name),
  );
  return changed.length > 0 ? Object.fromEntries(changed) : null;
}
