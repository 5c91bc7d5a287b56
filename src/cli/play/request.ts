// Maps the command's flags to a request for a new game, and refused fields back to flags.
import {
  FlipdropError,
  type KindDescription,
  type NewGame,
  type Seat,
} from "../../client/index.ts";
import { UserError } from "../../user-error.ts";
import { clockFromFlags } from "../options/clock-options.ts";
import { flagForRule, rulesFromFlags } from "../options/rule-flags.ts";
import type { GameOptions } from "./options.ts";

const RULES_PATH = "rules.";

/** Returns the user's seat, and then the opponent's. */
export function seatsFor(seat: GameOptions["seat"]): readonly [Seat, Seat] {
  return seat === "second" ? [1, 0] : [0, 1];
}

/** Builds the request for a new game. The server validates it, rules included. */
export function requestFor({ kind }: KindDescription, options: GameOptions): NewGame {
  const { name, color, opponent, opponentColor, bot, invite, challenge, seat } = options;
  const own = { name, color };
  const person = invite ? "invite" : challenge === undefined ? "local" : "open";
  const control = bot === undefined ? person : "bot";
  const other = { name: opponent, color: opponentColor, control, level: bot, player: challenge };
  return {
    kind,
    players: seat === "second" ? [other, own] : [own, other],
    clock: clockFromFlags(options),
    rules: { ...rulesFromFlags(options), ...options.rules },
    moves: options.moves,
    rated: options.rated,
  } as NewGame;
}

/** Turns an error about a field into a UserError that names its flag. Other errors pass through. */
export function toFlagError(error: unknown, kind: KindDescription, options: GameOptions): unknown {
  const fault = error instanceof FlipdropError ? error.problem.errors?.[0] : undefined;
  if (!fault) return error;
  const [part, key = ""] = fault.path.split(".");
  if (part === "rules" && Object.hasOwn(options.rules ?? {}, key)) return error;
  const flag = flagFor(fault.path, options);
  if (!flag) return error;
  const isForeign = part === "rules" && !(key in kind.rules);
  return new UserError(`${flag}: ${isForeign ? `${kind.title} has no such rule.` : fault.message}`);
}

function flagFor(path: string, options: GameOptions): string | undefined {
  if (path.startsWith(RULES_PATH)) return flagForRule(path.slice(RULES_PATH.length), options);
  const [own, other] = seatsFor(options.seat);
  const flags: [field: string, flag: string][] = [
    [`players.${own}.name`, "--name"],
    [`players.${own}.color`, "--color"],
    [`players.${other}.name`, "--opponent"],
    [`players.${other}.color`, "--opponent-color"],
    [`players.${other}.level`, "--bot"],
    [`players.${other}.player`, "--challenge"],
    ["name", "--name"],
    ["pool", "--pool"],
    ["rated", "--rated"],
    ["clock.perMove", "--per-move"],
    ["clock", "--clock"],
  ];
  return flags.find(([field]) => path.startsWith(field))?.[1];
}
