// The syntax that SGF and GGF share: `(;NAME[value]NAME[value]…)`.
import { sgfLibrary } from "#sgf-loader";
import type { Seat } from "../../engine/board.ts";
import type { Game } from "../../engine/game/game.ts";
import { othello } from "../../engine/othello/kind.ts";
import type { OthelloSettings } from "../../engine/othello/settings.ts";
import { type OrRefusal, quote } from "../../engine/refusal.ts";
import { PASS, type Rules } from "../../engine/rules.ts";
import { misstatesResults } from "../files/dialects.ts";
import { unreadable } from "../files/format.ts";
import { measureNested } from "../files/nesting.ts";
import type { Scoresheet } from "../files/scoresheet.ts";

/** Each seat's letter, which is also the name of its moves. */
export const SIDES = ["B", "W"] as const;

/** Remarks, and the count that GGS puts before the games on a line. */
export const FILLER = /^(?:[\s\d]|#.*)*/;

const NEXT_GAME = String.raw`\(\s{0,9};\s{0,9}(?:GM|FF)\[`;
/** A value that is never closed ends before a line that begins the next game. */
const structureWith = (character: string): RegExp =>
  new RegExp(
    String.raw`\[(?:(?!^[\d ]{0,9}${NEXT_GAME})${character})*\]?|(?<next>(?=${NEXT_GAME})\()|[()]`,
    "gm",
  );
const STRUCTURE = {
  escaped: structureWith(String.raw`[^\\\]]|\\[^]`),
  plain: structureWith(String.raw`[^\]]`),
};

/** Whether a backslash in a value escapes the next character, as in SGF, or is itself, as in GGF. */
export type ValueSyntax = keyof typeof STRUCTURE;

/** A game's main line. */
export interface Properties {
  /** All but the moves, by name. */
  readonly values: ReadonlyMap<string, readonly string[]>;
  readonly moves: readonly { readonly seat: Seat; readonly text: string }[];
  /** The names that come after the first move. */
  readonly late: ReadonlySet<string>;
}

/**
 * @param text - Begins with a game, or with stray text before one.
 * @returns The length of that game or text. A game that is cut short ends where the next begins.
 */
export function measureTree(text: string, syntax: ValueSyntax): number {
  return measureNested(text, ["(", ")"], STRUCTURE[syntax]);
}

/**
 * Works on tokens, since a tree of nodes would lose the order of GGF's moves, which share one.
 * @param record - One game.
 * @returns Its main line, which is all before the first `)`; or an `unreadable_file` refusal.
 */
export function readProperties(record: string, syntax: ValueSyntax): OrRefusal<Properties> {
  const text = syntax === "plain" ? record.replaceAll("\\", "\\\\") : record;
  if (!text.startsWith("(")) return unreadable(`${quote(text)} is no game: one begins with "(;".`);
  const values = new Map<string, string[]>();
  const moves: { seat: Seat; text: string }[] = [];
  const late = new Set<string>();
  let name = "";
  for (const { type, value, pos } of sgfLibrary().tokenizeIter(text)) {
    if (type === "invalid") return unreadable(`${quote(text.slice(pos))} is not a property.`);
    if (value === ")") return { values, moves, late };
    if (type === "prop_ident") name = propertyName(value);
    if (type !== "c_value_type") continue;
    const content = sgfLibrary().unescapeString(value.slice(1, -1)).trim();
    if (name === "B" || name === "W") moves.push({ seat: name === "B" ? 0 : 1, text: content });
    else {
      if (!values.get(name)?.push(content)) values.set(name, [content]);
      if (moves.length > 0) late.add(name);
    }
  }
  return unreadable('The game is cut short: its closing ")" is missing.');
}

/** Old files spell names out, as in `PlayerBlack`, and only the capitals count. */
export function propertyName(written: string): string {
  return written.replace(/[a-z]/g, "") || written.toUpperCase();
}

/**
 * Returns a property's first value; empty if there is none.
 * @param name - Such as `RE`.
 */
export function first({ values }: Properties, name: string): string {
  return values.get(name)?.[0] ?? "";
}

/** The comment on a game whose result has been overruled. */
export const RULED = "Result by a ruling";

/**
 * Reads the parts of a scoresheet that SGF and GGF write alike.
 * @param squareOf - Gives a move's value as the engine reads it.
 */
export function commonParts(
  properties: Properties,
  rules: Rules,
  squareOf: (value: string) => string,
): Omit<Scoresheet, "format"> {
  const moves = properties.moves.map(({ seat, text }) => ({ seat, square: squareOf(text) }));
  return {
    rules,
    names: [first(properties, "PB"), first(properties, "PW")],
    event: first(properties, "EV"),
    date: first(properties, "DT"),
    misstatesResults: misstatesResults(rules, first(properties, "PC"), first(properties, "AP")),
    isRuled: ["GC", "CO"].some((name) => first(properties, name).startsWith(RULED)),
    moves: moves.map(({ square }) => square),
    movers: moves
      .filter(({ square }) => rules.notation.read(square) !== PASS)
      .map(({ seat }) => seat),
  };
}

/**
 * @param values - Each name's value or values. A name with none is left out.
 * @param protect - Makes a value safe to stand between brackets.
 */
export function writeProperties(
  values: Record<string, string | string[] | undefined>,
  protect: (value: string) => string,
): string {
  return Object.entries(values)
    .map(([name, value = []]) => [name, [value].flat().map(protect)] as const)
    .map(([name, safe]) => (safe.length > 0 ? `${name}[${safe.join("][")}]` : ""))
    .join("");
}

/** Returns a property for each of a game's moves and passes that is given. */
export function writeMoves(line: Game["line"], { notation }: Rules): string[] {
  return line.map(
    ({ seat, move }) => `${SIDES[seat]}[${move === PASS ? "PA" : notation.spell(move)}]`,
  );
}

/** Returns a game's settings if it is Othello, else null. */
export function othelloSettingsOf({ rules }: Game): OthelloSettings | null {
  return rules.kind === othello.kind ? (rules.settings as OthelloSettings) : null;
}
