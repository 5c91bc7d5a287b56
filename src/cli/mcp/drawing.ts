import type { Seat } from "../../client/index.ts";
import { printable } from "../output/output.ts";

/** The parts of an ASCII board that hold no player's words. */
export interface Drawing {
  /** The cells, labelled on both axes. */
  readonly grid: string[];
  /** Gives the letter of a seat's pieces. */
  letter(seat: Seat): string;
}

/**
 * Takes an ASCII board apart. Its caption is left out, since names stand bare in its sentences,
 * where a model could take them for the tool's own words.
 */
export function readDrawing(ascii: string): Drawing {
  const [grid = "", caption = ""] = ascii.split("\n\n");
  const legend = caption.split("\n");
  return {
    grid: grid.split("\n").map(printable),
    letter: (seat: Seat): string => legend[seat]?.charAt(0) ?? "",
  };
}
