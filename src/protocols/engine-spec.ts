import { homedir } from "node:os";
import { parse } from "shell-quote";
import { label } from "../engine/label.ts";
import { quote } from "../engine/refusal.ts";
import { MAX_LEVEL, MIN_LEVEL } from "../search/searcher.ts";
import { UserError } from "../user-error.ts";
import { PROTOCOL_NAMES, type ProtocolName } from "./protocol-names.ts";

const SPEC =
  /^(?:(?<name>[^=:]*)=)?\s*(?<protocol>[a-z]+)(?:\/(?<depth>\d{1,2}))?\s*:(?<rest>.*)$/is;
const MAX_DEFAULT_NAME_LENGTH = 60;
/** On Windows a backslash parts folders. */
const ESCAPE = process.platform === "win32" ? "^" : "\\";

/** A program, and how to talk to it. */
export interface ProgramSpec {
  readonly protocol: ProtocolName;
  /** The executable, and its arguments. */
  readonly command: readonly [string, ...string[]];
  /** The search depth to set, in a protocol that has one. */
  readonly depth: number | undefined;
}

/** An engine as a command names it. */
export type EngineSpec = {
  readonly name: string;
  /** False if the name was made from the rest. */
  readonly isNamed: boolean;
} & (ProgramSpec | { readonly level: number });

/**
 * @param text - `[NAME=]level:N`, or `[NAME=]PROTOCOL:COMMAND`.
 * @throws UserError if it is neither.
 */
export function readEngineSpec(text: string): EngineSpec {
  const { name, protocol = "", depth, rest = "" } = SPEC.exec(text)?.groups ?? {};
  const refuse = (advice: string): never => {
    throw new UserError(`${quote(text)} is no engine. ${advice}`);
  };
  const kind = protocol.toLowerCase();
  const known = PROTOCOL_NAMES.find((each) => each === kind);
  if (!known && kind !== "level")
    refuse(
      `Write level:N or ${PROTOCOL_NAMES.map((each) => `${each}:COMMAND`).join(" or ")}, after any NAME=, all in quotes.`,
    );
  if (depth !== undefined && known !== "nboard") refuse("Only nboard takes a depth.");
  const { data, error } = label.safeParse(name ?? defaultName(text));
  const naming = {
    name: data ?? refuse(`Its name: ${error?.issues[0]?.message}.`),
    isNamed: name !== undefined,
  };
  if (known) {
    const command = wordsOf(rest, refuse);
    return {
      ...naming,
      protocol: known,
      command,
      depth: depth === undefined ? undefined : Number(depth),
    };
  }
  const level = Number(rest);
  const isLevel = Number.isInteger(level) && level >= MIN_LEVEL && level <= MAX_LEVEL;
  return isLevel ? { ...naming, level } : refuse(`Give a level from ${MIN_LEVEL} to ${MAX_LEVEL}.`);
}

/** Folders are left out: they are long, and saved games are passed around. */
function defaultName(text: string): string {
  const plain = text
    .replace(/(?<=[\s:"'=])[^\s:"'=]*[/\\]/g, "")
    .replace(/[\s\p{C}]+/gu, " ")
    .trim();
  const characters = [...plain];
  return characters.length > MAX_DEFAULT_NAME_LENGTH
    ? `${characters.slice(0, MAX_DEFAULT_NAME_LENGTH).join("")}…`
    : plain;
}

/** No shell runs the command, so that a missing executable is told from a crash. */
function wordsOf(command: string, refuse: (advice: string) => never): ProgramSpec["command"] {
  let entries: ReturnType<typeof parse>;
  try {
    entries = parse(command, process.env, { escape: ESCAPE });
  } catch (error) {
    return refuse(`${(error as Error).message}.`);
  }
  const [program, ...rest] = entries.map((entry) => {
    if (typeof entry === "string") return entry.replace(/^~(?=\/)/, homedir);
    if ("pattern" in entry) return entry.pattern;
    return refuse(`No shell runs it. Quote its signs, or write sh -c "COMMAND".`);
  });
  return program ? [program, ...rest] : refuse("Give a command after the colon.");
}
