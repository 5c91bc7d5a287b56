import { InvalidArgumentError, Option } from "commander";
import { DECIMAL, parseNumber } from "./parse-number.ts";

export const SECONDS_PER_MINUTE = 60;

/** What `clockOptions` set, in seconds. */
export interface ClockFlags {
  readonly clock?: { readonly initial: number; readonly increment: number };
  readonly perMove?: number;
}

/** Creates `--clock`, with that help text. */
export function fischerClockOption(description: string): Option {
  return new Option("--clock <minutes+seconds>", description).argParser((text) =>
    parseFischerClock(text, "minutes"),
  );
}

/** Creates `--clock` and `--per-move`. */
export function clockOptions(): Option[] {
  return [
    fischerClockOption("each side's time and its increment, such as 5+3"),
    new Option("--per-move <seconds>", "time for every move")
      .argParser(parseNumber)
      .conflicts("clock"),
  ];
}

/** @returns The API's `clock`, if the flags ask for one. */
export function clockFromFlags({
  clock,
  perMove,
}: ClockFlags): ClockFlags["clock"] | { perMove: number } {
  return perMove === undefined ? clock : { perMove };
}

/**
 * @param unit - Of the time to begin with. The increment is in seconds.
 * @returns Both in seconds.
 * @throws InvalidArgumentError unless the text is such as `5` or `5+3`.
 */
export function parseFischerClock(
  text: string,
  unit: "minutes" | "seconds",
): NonNullable<ClockFlags["clock"]> {
  const [initial = "", increment = "0", ...rest] = text.split("+").map((part) => part.trim());
  if (!DECIMAL.test(initial) || !DECIMAL.test(increment) || rest.length > 0)
    throw new InvalidArgumentError(
      `Give ${unit}, and any seconds to add after each move, such as 5 or 5+3.`,
    );
  return {
    initial: Number(initial) * (unit === "minutes" ? SECONDS_PER_MINUTE : 1),
    increment: Number(increment),
  };
}
