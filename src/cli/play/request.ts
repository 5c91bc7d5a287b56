// Between the command's flags and the fields of the API's request for a new game.
import {
  FlipdropError,
  type KindDescription,
  type NewGame,
  type Seat,
} from "../../client/index.ts";
import { UserError } from "../../user-error.ts";
import type { GameOptions } from "./options.ts";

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
    rules: rulesFrom(options),
    moves: options.moves,
  } as NewGame;
}

/**
 * @param error - What creating a game threw.
 * @param kind - That game's kind.
 * @param options - The flags that it was made from.
 * @returns A refused field as a UserError that names its flag; any other error as it is.
 */
export function blameFlag(error: unknown, kind: KindDescription, options: GameOptions): unknown {
  const fault = error instanceof FlipdropError ? error.problem.errors?.[0] : undefined;
  if (!fault) return error;
  const [part, key = ""] = fault.path.split(".");
  if (part === "rules" && Object.hasOwn(options.rules ?? {}, key)) return error;
  const flag = flagFor(fault.path, options);
  if (!flag) return error;
  const isForeign = part === "rules" && !(key in kind.rules);
  return new UserError(`${flag}: ${isForeign ? `${kind.title} has no such rule.` : fault.message}`);
}

function flagFor(path: string, { seat, line }: GameOptions): string | undefined {
  const [own, other] = seatsFor(seat);
  const flags: [field: string, flag: string][] = [
    [`players.${own}.name`, "--name"],
    [`players.${own}.color`, "--color"],
    [`players.${other}.name`, "--opponent"],
    [`players.${other}.color`, "--opponent-color"],
    [`players.${other}.level`, "--bot"],
    ["clock.perMove", "--per-move"],
    ["clock", "--clock"],
    ["rules.size", "--size"],
    ["rules.misere", "--misere"],
    ["rules.autoPass", "--auto-pass"],
    ["rules.width", "--width"],
    ["rules.height", "--height"],
    ["rules.win.1", "--shape"],
    ["rules.win", line === undefined ? "--shape" : "--line"],
    ["rules.events", "--shuffle"],
  ];
  return flags.find(([field]) => path.startsWith(field))?.[1];
}

function rulesFrom(options: GameOptions): object {
  const { size, misere, autoPass, width, height, line, shape, shuffle, rules } = options;
  const ways = [
    ...(line === undefined ? [] : [{ type: "line", length: line }]),
    ...(shape === undefined ? [] : [{ type: "shape", rows: shape.trim().split(/[\s,/]+/) }]),
  ];
  const win = ways.length > 0 ? ways : undefined;
  const events = shuffle === undefined ? undefined : [{ type: "shuffle", chance: shuffle }];
  return { size, misere, autoPass, width, height, win, events, ...rules };
}
