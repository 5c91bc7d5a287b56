import { createRules, findKind } from "../../engine/games.ts";
import { assertAccepted, Refusal } from "../../engine/refusal.ts";
import type { Rules } from "../../engine/rules.ts";
import { UserError } from "../../user-error.ts";
import type { RuleFlags } from "../games.ts";
import { flagForRule, rulesFromFlags } from "./rule-flags.ts";

/** What `allRuleOptions` set. */
export type AllRuleFlags = RuleFlags & { readonly rules?: object };

/**
 * Checks rule flags where there is no server to do so.
 * @throws UserError that names the flag at fault.
 */
export function localRules(kind: string, flags: AllRuleFlags): Rules {
  const usual = assertAccepted(createRules(kind)).settings;
  const given = Object.entries(rulesFromFlags(flags)).filter(([, value]) => value !== undefined);
  const [foreign] = given.find(([field]) => !(field in usual)) ?? [];
  if (foreign !== undefined)
    throw new UserError(
      `${flagForRule(foreign, flags)}: ${assertAccepted(findKind(kind)).title} has no such rule.`,
    );
  const rules = createRules(kind, { ...Object.fromEntries(given), ...flags.rules });
  if (!(rules instanceof Refusal)) return rules;
  throw new UserError(
    rules.detail.replace(/\brules\.([\w.]+)(?=:)/g, (path, field) =>
      flags.rules ? path : (flagForRule(field, flags) ?? path),
    ),
  );
}
