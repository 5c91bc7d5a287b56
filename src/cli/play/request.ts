// Between the command's flags and the fields of the API's request for a new game.
import {
  FlipdropError,
  type KindDescription,
  type NewGame,
  type Seat,
} from "../../client/index.ts";
import { UserError } from "../../user-error.ts";
import { flagForRule, rulesFromFlags } from "../rule-flags.ts";
import type { GameOptions } from "./options.ts";

const RULES_PATH = "rules.";

/**
 * @param seat - When the user wants to move.
 * @returns The user's seat, and then the opponent's.
 */
export function seatsFor(seat: GameOptions["seat"]): readonly [Seat, Seat] {
  return seat === "second" ? [1, 0] : [0, 1];
}

/**
 * @param kind - The game to play.
 * @param options - All else about it.
 * @returns The request. The server checks all of it, such as whether the rules suit the kind.
 */
export function requestFor({ kind }: KindDescription, options: GameOptions): NewGame {
  const { name, color, opponent, opponentColor, bot, invite, seat, clock, perMove } = options;
  const own = { name, color };
  const control = bot === undefined ? (invite ? "invite" : "local") : "bot";
  const other = { name: opponent, color: opponentColor, control, level: bot };
  return {
    kind,
    players: seat === "second" ? [other, own] : [own, other],
    clock: perMove === undefined ? clock : { perMove },
    rules: { ...rulesFromFlags(options), ...options.rules },
    moves: options.moves,
  } as NewGame;
}

/**
 * @param error - What creating a game threw.
 * @param kind - That game's kind.
 * @param options - The flags that it was made from.
 * @returns A refused field as a UserError that names its flag; any other error as it is.
 */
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
    ["clock.perMove", "--per-move"],
    ["clock", "--clock"],
  ];
  return flags.find(([field]) => path.startsWith(field))?.[1];
}
