// What the index holds of a game.
import { resultCounts } from "../../engine/game/game.ts";
import { botName } from "../../engine/players.ts";
import type { Move } from "../../engine/rules.ts";
import { readFirstDay } from "../../formats/files/dates.ts";
import { variantOf } from "../../formats/files/dialects.ts";
import { isUsualStart } from "../../formats/files/scoresheet.ts";
import type { GameSummary } from "../games/index.ts";
import { OPENINGS } from "./positions.ts";
import { hashOf, searchableText } from "./texts.ts";

/** The `outcome` of a drawn game. That of any other is its winner's seat. */
export const DRAW = 2;

/** A search looks into each year. The few games outside this range share its first or its last. */
export const YEARS = { first: 1970, last: 2050 };
/** The `year` of a game without a date. */
export const NO_YEAR = 0;
/** A day is kept as the number YYYYMMDD, in which a year counts this much. */
const YEAR_PLACE = 10_000;

/** Each move is one character of a line, counted from this one. */
const FIRST_MOVE_CODE = "0".charCodeAt(0);

/** The fields of `IndexedGame` that each filter by text looks at. */
export const TEXT_FIELDS = { name: ["firstName", "secondName"], event: ["event", "tag"] } as const;

/**
 * A game as a search sees it.
 * @typeParam Text - A `searchableText`, or its hash once it is stored.
 */
export interface IndexedGame<Text = string> {
  readonly kind: string;
  /** 1 or 0. */
  readonly imported: number;
  readonly day: number | null;
  readonly firstName: Text | null;
  readonly secondName: Text | null;
  readonly event: Text | null;
  readonly tag: Text | null;
  /** Hashes of the ids of the players who have joined. An imported game has none. */
  readonly firstPlayer: number | null;
  readonly secondPlayer: number | null;
  /** 1 or null, so that its index holds only rated games. */
  readonly rated: number | null;
  /** Its first moves, one more than the explorer's depth. Null if it cannot be found by position. */
  readonly line: string | null;
  /** Null if the explorer does not count it. */
  readonly outcome: number | null;
}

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
  const day = game.date && readFirstDay(game.date);
  return {
    kind,
    imported: Number(isImported),
    day: day ? dayNumberOf(day) : null,
    firstName: textOf(nameOf(players[0])),
    secondName: textOf(nameOf(players[1])),
    event: textOf(event),
    // A game without an event of its own gives its tag as that.
    tag: tag === event ? null : textOf(tag),
    firstPlayer: isImported ? null : playerOf(players[0]),
    secondPlayer: isImported ? null : playerOf(players[1]),
    rated: game.rated ? 1 : null,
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

function textOf(text: string | undefined): string | null {
  return text === undefined ? null : searchableText(text);
}

/** @param day - YYYY-MM-DD. */
export function dayNumberOf(day: string): number {
  return Number(day.replaceAll("-", ""));
}

/** @returns The year under which the games of that day are kept. */
export function yearOf(day: number | null): number {
  if (day === null) return NO_YEAR;
  return Math.min(Math.max(Math.floor(day / YEAR_PLACE), YEARS.first), YEARS.last);
}

function lineOf(moves: readonly Move[]): string {
  return String.fromCharCode(...moves.map((move) => FIRST_MOVE_CODE + move));
}

/** @returns The moves that a game's `line` spells. */
export function movesOf(line: string): Move[] {
  return [...line].map((character) => character.charCodeAt(0) - FIRST_MOVE_CODE);
}
