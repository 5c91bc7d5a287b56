import { createRules } from "../../engine/games.ts";
import { othello } from "../../engine/othello/kind.ts";
import { type OrRefusal, quote, Refusal } from "../../engine/refusal.ts";
import type { Rules } from "../../engine/rules.ts";
import { notPlayed } from "../files/format.ts";

/** The rules as a file states them. */
interface RecordedRules {
  /** Squares along a side; empty for the usual. */
  readonly size: string;
  readonly misere?: boolean;
  readonly hasKomi?: boolean;
}

/** Builds the rules that a file states, or returns a refusal that names the unsupported variant. */
export function othelloRules({ size, misere, hasKomi }: RecordedRules): OrRefusal<Rules> {
  if (hasKomi) return notPlayed("Othello with komi");
  const rules = createRules(othello.kind, { size: size ? Number(size) : undefined, misere });
  return rules instanceof Refusal ? notPlayed(`Othello on a board of size ${quote(size)}`) : rules;
}
