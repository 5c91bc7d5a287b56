// What the JSON formats share: a file is one object, a list of them, or one on each line.
import type { z } from "zod";
import { type OrRefusal, quote } from "../../engine/refusal.ts";
import { type RecordReader, unreadable } from "../files/format.ts";
import { measureNested } from "../files/nesting.ts";

/** Strings, braces, and the beginning of a line on which an exported game begins. */
const STRUCTURE = /"(?:[^"\\\r\n]|\\.)*"?|(?<next>^(?=,?\{"format"),?\{)|[{}]/gm;

/** Returns a reader that cuts a list up and does not parse it whole, so no single step takes long. */
export function jsonRecords(read: RecordReader["read"]): RecordReader {
  return {
    filler: /^[\s,[\]]*/,
    measure: (text) => measureNested(text, ["{", "}"], STRUCTURE),
    read,
  };
}

/** Returns whether a text begins with an object, or a list of them. */
export function beginsWithObject(head: string): boolean {
  return /^[\s,[]*\{\s*"/.test(head);
}

/** Parses one game's object, or returns an `unreadable_file` refusal that names its first fault. */
export function parseRecord<Parsed>(text: string, schema: z.ZodType<Parsed>): OrRefusal<Parsed> {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    return unreadable(`The game is not valid JSON (${(error as Error).message}).`);
  }
  const { data, error } = schema.safeParse(json);
  const [issue] = error?.issues ?? [];
  const fault =
    issue?.code === "unrecognized_keys"
      ? `There is no field ${quote(issue.keys[0] ?? "")}`
      : issue?.message;
  return data ?? unreadable(`${issue?.path.join(".") || "The game"}: ${fault}.`);
}
