// What the index holds of a game.

import { resultCounts } from "../../engine/game/game.ts";
import { botName } from "../../engine/players.ts";
import type { Move } from "../../engine/rules.ts";
import { readFirstDay } from "../../formats/files/dates.ts";
import { variantOf } from "../../formats/files/dialects.ts";
import { isUsualStart } from "../../formats/files/scoresheet.ts";
import type { GameSummary } from "../games/index.ts";
import type { RowOf } from "../platform/database/bulk-rows.ts";
import { OPENINGS } from "./positions.ts";
import { hashOf, searchableText } from "./texts.ts";

/** The `outcome` of a drawn game. That of any other is its winner's seat. */
export const DRAW = 2;

/** A search makes one lookup for each of these years. Earlier and later games count as the first and the last. */
const YEARS = { first: 1970, last: 2050 };
/** The `year` of a game without a date. */
const NO_YEAR = 0;
/** A day is kept as the number YYYYMMDD, in which a year counts this much. */
const YEAR_PLACE = 10_000;

/** Each move is one character of a line, counted from this one. */
const FIRST_MOVE_CODE = "0".charCodeAt(0);

/** The fields of `IndexedGame` that each filter by text looks at. */
export const TEXT_FIELDS = { name: ["firstName", "secondName"], event: ["event", "tag"] } as const;

/** The columns of `IndexedGame` that describe a game. The Prisma schema says what each holds. */
export const GAME_COLUMNS = {
  kind: "text",
  imported: "integer",
  year: "integer",
  day: "integer?",
  firstName: "bigint?",
  secondName: "bigint?",
  event: "bigint?",
  tag: "bigint?",
  firstPlayer: "bigint?",
  secondPlayer: "bigint?",
  rated: "integer?",
  line: "text?",
  outcome: "integer?",
} as const;

/** A game as a search sees it. */
export interface IndexedGame extends RowOf<typeof GAME_COLUMNS> {
  /** The `searchableText` behind each hash of a name or an event. A stored row has only the hashes. */
  readonly texts?: ReadonlyMap<number, string>;
}

/** A first and a last day, as `dayNumberOf` gives them. */
export type Days = { readonly first: number; readonly last: number };

/** A game in play adds no row to the feed as it goes, so its positions are indexed once it is over. */
export function indexedGameOf(game: GameSummary): IndexedGame {
  const { kind, players, isImported, result, event, tag } = game;
  const openings = OPENINGS.get(kind);
  const hasLine =
    openings !== undefined &&
    (result !== null || isImported) &&
    variantOf({ kind, settings: game.rules }) === null &&
    isUsualStart(openings.rules, game.position);
  // A forfeit before both sides have made a move of their own says nothing about the opening.
  const isCounted = hasLine && resultCounts(game);
  const firstDay = game.date && readFirstDay(game.date);
  const day = firstDay ? dayNumberOf(firstDay) : null;
  const texts = new Map<number, string>();
  const addText = (written: string | undefined): number | null => {
    if (written === undefined) return null;
    const text = searchableText(written);
    const hash = hashOf(text);
    texts.set(hash, text);
    return hash;
  };
  return {
    kind,
    imported: Number(isImported),
    year: day === null ? NO_YEAR : yearOf(day),
    day,
    texts,
    firstName: addText(nameOf(players[0])),
    secondName: addText(nameOf(players[1])),
    event: addText(event),
    // A game without an event reports its tag as the event. The text is then indexed only once.
    tag: tag === event ? null : addText(tag),
    firstPlayer: isImported ? null : playerOf(players[0]),
    secondPlayer: isImported ? null : playerOf(players[1]),
    // Null keeps a game out of the index of rated games.
    rated: game.rated ? 1 : null,
    // One move more than the depth, to know what was played at the last position.
    line: hasLine ? lineOf(game.moves.slice(0, openings.maxPlies + 1)) : null,
    outcome: isCounted ? (result?.winner ?? DRAW) : null,
  };
}

function nameOf({ name, level }: GameSummary["players"][number]): string | undefined {
  return name ?? (level === undefined ? undefined : botName(level));
}

function playerOf({ playerId, joined }: GameSummary["players"][number]): number | null {
  return joined && playerId ? hashOf(playerId) : null;
}

/** @param day - YYYY-MM-DD. */
export function dayNumberOf(day: string): number {
  return Number(day.replaceAll("-", ""));
}

function yearOf(day: number): number {
  return Math.min(Math.max(Math.floor(day / YEAR_PLACE), YEARS.first), YEARS.last);
}

/** @returns Each `year` that a game of that period can have, or that any game can. */
export function yearsOf(period: Days | undefined): number[] {
  const first = period ? yearOf(period.first) : YEARS.first;
  const last = period ? yearOf(period.last) : YEARS.last;
  const years = Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
  return period ? years : [NO_YEAR, ...years];
}

function lineOf(moves: readonly Move[]): string {
  return String.fromCharCode(...moves.map((move) => FIRST_MOVE_CODE + move));
}

/** @returns The moves that a game's `line` spells. */
export function movesOf(line: string): Move[] {
  return [...line].map((character) => character.charCodeAt(0) - FIRST_MOVE_CODE);
}
