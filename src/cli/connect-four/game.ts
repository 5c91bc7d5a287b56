import { Option } from "commander";
import type { CliGame } from "../cli-game.ts";
import { parseNumber } from "../options/parse-number.ts";

/** The parsed flags of Connect Four's rules. */
export interface ConnectFourFlags {
  readonly width?: number;
  readonly height?: number;
  readonly line?: number;
  readonly shape?: string;
  readonly shuffle?: number;
}

export const connectFour: CliGame<ConnectFourFlags> = {
  title: "Connect Four",
  ruleOptions,
  toRules,
  flagFor,
};

function ruleOptions(): Option[] {
  return [
    new Option("--width <columns>", "4 to 12").argParser(parseNumber),
    new Option("--height <rows>", "4 to 12").argParser(parseNumber),
    new Option("--line <length>", "a line this long wins").argParser(parseNumber),
    new Option("--shape <rows>", "this shape wins, such as XX/XX"),
    new Option("--shuffle <chance>", "of a shuffle after a move, 0 to 1").argParser(parseNumber),
  ];
}

function toRules({ width, height, line, shape, shuffle }: ConnectFourFlags): object {
  const conditions = [
    ...(line === undefined ? [] : [{ type: "line", length: line }]),
    ...(shape === undefined ? [] : [{ type: "shape", rows: shape.trim().split(/[\s,/]+/) }]),
  ];
  const win = conditions.length > 0 ? conditions : undefined;
  const events = shuffle === undefined ? undefined : [{ type: "shuffle", chance: shuffle }];
  return { width, height, win, events };
}

function flagFor(field: string, { line }: ConnectFourFlags): string | undefined {
  const flags: [prefix: string, flag: string][] = [
    ["width", "--width"],
    ["height", "--height"],
    ["win.1", "--shape"],
    ["win", line === undefined ? "--shape" : "--line"],
    ["events", "--shuffle"],
  ];
  return flags.find(([prefix]) => field.startsWith(prefix))?.[1];
}
