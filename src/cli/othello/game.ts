import { Option } from "commander";
import type { CliGame } from "../cli-game.ts";
import { parseNumber } from "../options/parse-number.ts";

/** The parsed flags of Othello's rules. */
export interface OthelloFlags {
  readonly size?: number;
  readonly misere?: boolean;
  readonly autoPass?: boolean;
}

const FLAG_BY_FIELD: ReadonlyMap<string, string> = new Map([
  ["size", "--size"],
  ["misere", "--misere"],
  ["autoPass", "--auto-pass"],
]);

export const othello: CliGame<OthelloFlags> = {
  title: "Othello",
  ruleOptions: (): Option[] => [
    new Option("--size <squares>", "4, 6, 8 or 10 along a side").argParser(parseNumber),
    new Option("--misere", "the fewer discs win"),
    new Option("--auto-pass", "forced passes are made for you"),
  ],
  toRules: ({ size, misere, autoPass }: OthelloFlags): object => ({ size, misere, autoPass }),
  flagFor: (field: string): string | undefined => FLAG_BY_FIELD.get(field),
};
