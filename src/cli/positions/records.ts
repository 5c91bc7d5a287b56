import { LOCAL_ID, localMoment } from "../../engine/local-game.ts";
import { Refusal } from "../../engine/refusal.ts";
import type { Rules } from "../../engine/rules.ts";
import type { FirstColumn, VerifiedGame } from "../../formats/files/format.ts";
import { openFile } from "../../formats/files/open-file.ts";
import { writePositionLine } from "../../formats/lines/positions.ts";
import { UserError } from "../../user-error.ts";
import { CountsFromZero, type Entry } from "./entries.ts";

/** Only moves are wanted here, so names in any old charset may come out wrong. */
const FALLBACK_CHARSET = "windows-1252";

/**
 * Reads a file such as PGN or CSV as an import does.
 * @returns An entry for the position in which each game stops.
 * @throws UserError if the file as a whole cannot be read.
 */
export function entriesOfRecords(
  path: string,
  bytes: Uint8Array,
  rules: Rules,
  firstColumn: FirstColumn | undefined,
): Entry[] {
  const orUserError = <T>(answer: T | Refusal): T => {
    if (!(answer instanceof Refusal)) return answer;
    if (answer.facts.fileFault === "columns") throw new CountsFromZero(answer);
    throw new UserError(`${path}: ${answer.detail}`);
  };
  // A record's moves hold no random events, so under such rules it is read by its own.
  const hints = { firstColumn, rules: rules.roll ? undefined : rules };
  let file = openFile(bytes, hints);
  if (file instanceof Refusal && file.facts.fileFault === "undecodable")
    file = openFile(bytes, { ...hints, charset: FALLBACK_CHARSET });
  const context = { id: LOCAL_ID, owner: LOCAL_ID, now: localMoment() };
  return Array.from(orUserError(file).entries, orUserError).map(({ line, read }, index) => {
    const record = read(context);
    const parts =
      record instanceof Refusal
        ? { text: "", error: record.detail }
        : lineOf(record, rules, firstColumn);
    return { line: line ?? index + 1, ...parts };
  });
}

function lineOf(
  { game }: VerifiedGame,
  rules: Rules,
  firstColumn?: FirstColumn,
): Omit<Entry, "line"> {
  const [start, line] = game.rules.roll ? [game.position, []] : [game.start, game.line];
  const text = writePositionLine(
    game.rules,
    start,
    line.map(({ move }) => move),
    { firstColumn },
  );
  const [own, wanted] = [nameOf(game.rules), nameOf(rules)];
  return own === wanted ? { text } : { text, error: `This game is ${own}, not ${wanted}.` };
}

function nameOf({ kind, start: { board } }: Rules): string {
  return `${kind} on ${board.width}×${board.height}`;
}
