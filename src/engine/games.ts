import QuickLRU from "quick-lru";
import { connectFour } from "./connect-four/kind.ts";
import type { GameKind } from "./game-kind.ts";
import { othello } from "./othello/kind.ts";
import { type OrRefusal, quote, Refusal } from "./refusal.ts";
import type { Rules } from "./rules.ts";

/** The registry: every game that Flipdrop plays. */
const KINDS = [othello, connectFour] as const;

/** The registered games, without the types of their own settings and endings. */
export const GAME_KINDS: readonly GameKind[] = KINDS;

/** The identifier of a registered game. */
export type KindName = (typeof KINDS)[number]["kind"];

/** A game's `rules` as they may be given, with any default left out. */
export type RulesOptions<Kind extends KindName> = DeepPartial<
  Parameters<Extract<(typeof KINDS)[number], { kind: Kind }>["createRules"]>[0]
>;

type DeepPartial<T> = T extends readonly (infer Item)[]
  ? readonly DeepPartial<Item>[]
  : T extends object
    ? { readonly [Key in keyof T]?: DeepPartial<T[Key]> }
    : T;

/** The endings that every game has. */
const COMMON_ENDINGS = ["resignation", "timeout", "agreement", "aborted", "adjudication"] as const;

/** Why a game ended: one of its kind's own endings, or one that every game has. */
export type ResultReason =
  (typeof KINDS)[number]["endings"][number] | (typeof COMMON_ENDINGS)[number];

/** Every reason once: the kinds' own, in the order of the registry, and then the common ones. */
export const RESULT_REASONS: readonly ResultReason[] = [
  ...new Set(KINDS.flatMap(({ endings }): readonly ResultReason[] => endings)),
  ...COMMON_ENDINGS,
];

const CACHED_RULE_SETS = 250;

/** Rules are immutable and hold lookup tables, so games with the same options share them. */
const rulesCache = new QuickLRU<string, Rules>({ maxSize: CACHED_RULE_SETS });

/**
 * @param kind - A game's name, such as `othello`.
 * @returns Its entry in the registry, or a refusal that lists the games there are.
 */
export function findKind(kind: string): OrRefusal<GameKind> {
  return (
    GAME_KINDS.find((entry) => entry.kind === kind) ??
    new Refusal(
      "invalid_rules",
      `There is no game called ${quote(kind)}. Choose ${GAME_KINDS.map((entry) => entry.kind).join(" or ")}.`,
    )
  );
}

/**
 * @param kind - A game's name, such as `othello`.
 * @param settings - Its options, checked here; those left out get their defaults.
 * @returns The rules, or an `invalid_rules` refusal.
 */
export function createRules(kind: string, settings: unknown = {}): OrRefusal<Rules> {
  const key = kind + JSON.stringify(settings);
  const cached = rulesCache.get(key);
  if (cached) return cached;

  const entry = findKind(kind);
  if (entry instanceof Refusal) return entry;
  const parsed = entry.settings.safeParse(settings);
  if (!parsed.success) {
    const faults = parsed.error.issues.map(
      ({ path, message }) => `${["rules", ...path].join(".")}: ${message}`,
    );
    return new Refusal("invalid_rules", faults.join("; "));
  }
  const rules = entry.createRules(parsed.data);
  if (!(rules instanceof Refusal)) rulesCache.set(key, rules);
  return rules;
}
