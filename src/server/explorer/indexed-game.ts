// What the index holds of a game, and the postings that follow from that.
import type { Seat } from "../../engine/board.ts";
import { botName } from "../../engine/players.ts";
import type { Move } from "../../engine/rules.ts";
import { readFirstDay } from "../../formats/files/dates.ts";
import { variantOf } from "../../formats/files/dialects.ts";
import { isUsualStart } from "../../formats/files/scoresheet.ts";
import type { GameSummary } from "../games/index.ts";
import { OPENINGS } from "./positions.ts";
import { fold, type TextField, termOf, yearOf } from "./terms.ts";

/** The audience of public games. Each indexed player has a higher number. */
export const PUBLIC = 0;

const DRAW = 2;
/** A seat's win, or a draw. */
export type Outcome = Seat | typeof DRAW;
const OUTCOMES = 3;

/** The `continuation` of a posting that the explorer does not count. */
export const UNCOUNTED = 0;

/** The terms of the games that were begun here, and of those from files. */
export const ORIGIN_TERMS = { played: termOf("played"), imported: termOf("imported") };

/** It is stored, so a field's meaning may never change. */
export interface IndexedGame {
  readonly audiences: readonly number[];
  readonly kind: string;
  readonly origin: keyof typeof ORIGIN_TERMS;
  /** Names and events are folded, and a date is its first day. */
  readonly name: readonly string[];
  readonly event: readonly string[];
  readonly date: readonly string[];
  /** One move more than the explorer's depth. Only a game that can be found by position has them. */
  readonly moves?: readonly Move[] | undefined;
  /** Only if the explorer counts the game. */
  readonly outcome?: Outcome | undefined;
}

/** One way to find a game. */
export interface GameTerm {
  readonly term: number;
  readonly continuation: number;
  readonly isPosition?: boolean;
  /** For a term that is found through keys. */
  readonly text?: { readonly field: TextField; readonly value: string };
}

/** @returns The players who have the game in their own list. */
export function ownersOf({ creator, players }: GameSummary): string[] {
  const seated = players.flatMap(({ playerId, joined }) => (joined && playerId) || []);
  return [...new Set([creator, ...seated])];
}

/** @returns Whether the explorer counts the game: it has a result, and both sides have made a move of their own. */
export function isCounted({ result, hasMoved }: GameSummary): boolean {
  return result !== null && result.reason !== "aborted" && hasMoved?.every(Boolean) === true;
}

/** A game in play adds no row to the feed as it goes, so its positions are indexed once it is over. */
export function indexedGameOf(game: GameSummary, audiences: readonly number[]): IndexedGame {
  const { kind, players, isImported, result } = game;
  const openings = OPENINGS.get(kind);
  const hasPositions =
    openings !== undefined &&
    (result !== null || isImported) &&
    variantOf({ kind, settings: game.rules }) === null &&
    isUsualStart(openings.rules, game.position);
  const names = players.flatMap(
    ({ name, level }) => name ?? (level === undefined ? [] : botName(level)),
  );
  const day = game.date && readFirstDay(game.date);
  return {
    audiences,
    kind,
    origin: isImported ? "imported" : "played",
    name: [...new Set(names.map(fold))],
    event: game.event ? [fold(game.event)] : [],
    date: day ? [day] : [],
    moves: hasPositions ? game.moves.slice(0, openings.maxPlies + 1) : undefined,
    outcome: hasPositions && result && isCounted(game) ? (result.winner ?? DRAW) : undefined,
  };
}

/** @returns Every term of the game. */
export function termsOf(game: IndexedGame): GameTerm[] {
  const { outcome } = game;
  const values = { ...game, year: game.date.map(yearOf) };
  const texts = (["name", "event", "date", "year"] as const).flatMap((field) =>
    values[field].map((value) => ({
      term: termOf(`${field} ${value}`),
      continuation: UNCOUNTED,
      text: { field, value },
    })),
  );
  const visits = (game.moves && OPENINGS.get(game.kind)?.visitsOf(game.moves)) ?? [];
  return [
    { term: ORIGIN_TERMS[game.origin], continuation: UNCOUNTED },
    ...texts,
    ...visits.map(({ term, move }) => ({
      term,
      isPosition: true,
      continuation: outcome === undefined ? UNCOUNTED : 1 + move * OUTCOMES + outcome,
    })),
  ];
}

/**
 * @param continuation - Of a game that the explorer counts.
 * @returns The `move` of its visit, and who won it.
 */
export function readContinuation(continuation: number): { move: number; winner: Seat | null } {
  const outcome = ((continuation - 1) % OUTCOMES) as Outcome;
  return {
    move: Math.floor((continuation - 1) / OUTCOMES),
    winner: outcome === DRAW ? null : outcome,
  };
}
