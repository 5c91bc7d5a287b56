// What games add to the feed. Entries outlive a release, so a field's meaning may never change.

import type { BySeat, Seat } from "../../engine/board.ts";
import { labelAuthorsOf, nameAuthorsOf } from "../../engine/game/authors.ts";
import type { Setup } from "../../engine/game/events.ts";
import { isPlay } from "../../engine/game/events.ts";
import { countsForRatings, type Game, turnOf } from "../../engine/game/game.ts";
import type { SeatHolder } from "../../engine/players.ts";
import type { Move, Result } from "../../engine/rules.ts";
import { headingOf } from "../../formats/files/scoresheet.ts";
import type { FeedEntry } from "../platform/feed/types.ts";
import type { GameChange } from "./game-change.ts";

export const GAME_ENTRY_TYPES = [
  "game-challenged",
  "game-started",
  "game-finished",
  "rated-game-finished",
  "game-imported",
  "game-changed",
  "game-deleted",
  "tournament-game-finished",
  "tournament-game-deleted",
] as const;

interface SeatSummary extends Pick<SeatHolder, "playerId" | "level" | "joined" | "name"> {
  /** With a name: the players who may have chosen it. */
  readonly nameAuthors?: readonly string[] | undefined;
}

/** All that a consumer needs to count a game, or to subtract it. The game itself may be gone by then. */
export interface GameSummary
  extends Pick<
    Setup,
    | "kind"
    | "rules"
    | "position"
    | "visibility"
    | "creator"
    | "tournament"
    | "rated"
    | "app"
    | "pool"
  > {
  readonly version: number;
  readonly isImported: boolean;
  readonly players: BySeat<SeatSummary>;
  /** As an export gives them. */
  readonly event?: string | undefined;
  readonly date?: string | undefined;
  readonly tag?: string | undefined;
  /** With an event: the players who may have chosen it or the tag. */
  readonly eventAuthors?: readonly string[] | undefined;
  /** The moves and passes that stand. */
  readonly moves: readonly Move[];
  /** Whether each side has made a move of its own. A game counts only if both have. */
  readonly hasMoved?: BySeat<boolean> | undefined;
  readonly result: Pick<Result, "winner" | "reason"> | null;
  /** In a tournament's game: the result's score. */
  readonly score?: Result["score"] | undefined;
  /** In an app's game: the user who is to move, if any. */
  readonly userOnTurn?: string | undefined;
}

/**
 * Something that has happened to the game whose id is `subject`. An imported game has only
 * `game-imported`: when it arrives, and again if it is finished here. So a consumer that cares only
 * for play here never waits for an archive, and at most one entry of a game brings its result.
 * `game-changed` tells of a creation, a join, a naming or an unlisting that has no other entry.
 */
export interface GameEntry extends FeedEntry {
  readonly type: (typeof GAME_ENTRY_TYPES)[number];
  /** The game as the change left it, or as it was when it was deleted. */
  readonly game: GameSummary;
  /** When, in milliseconds since 1970. A deletion has none. */
  readonly at?: number | undefined;
}

/** One of an app's users is to move in the game whose id is `subject`. A game's first turn is told by `game-started`. */
export interface TurnEntry extends FeedEntry {
  readonly type: "turn-began";
  readonly app: string;
  readonly version: number;
}

/** Says whether the app with that id has asked for its users' turns to be stored. */
export type TurnWishes = (appId: string) => boolean | Promise<boolean>;

/** @returns The entry that a change adds if the game's app has asked for turns; mostly null. */
export function turnEntryOf(before: Game, after: Game): TurnEntry | null {
  const { id: subject, setup, version, positionVersion } = after;
  if (!setup.app || setup.imported || positionVersion === before.positionVersion) return null;
  return isSeated(before) && userOnTurnIn(after)
    ? { type: "turn-began", subject, app: setup.app, version }
    : null;
}

function userOnTurnIn(game: Game): string | undefined {
  const turn = game.setup.app ? turnOf(game) : null;
  return turn === null ? undefined : game.players[turn].playerId;
}

/** @returns The entries that a change adds. An ordinary move adds none. */
export function feedEntriesOf(change: GameChange): GameEntry[] {
  const { id: subject, before, after, events } = change;
  const types = entryTypesOf(change);
  const isAlike = before?.players === after?.players && before?.setup === after?.setup;
  if (types.length === 0 && !isAlike) types.push("game-changed");
  const told = after ?? before;
  if (types.length === 0 || !told) return [];
  const game = summaryOf(told);
  const at = events.findLast(isPlay)?.at;
  return types.map((type) => ({ type, subject, game, at }));
}

function entryTypesOf({ before, after }: GameChange): GameEntry["type"][] {
  if (!after)
    return before?.setup.tournament
      ? ["game-deleted", "tournament-game-deleted"]
      : ["game-deleted"];
  const hasEnded = after.result !== null && !before?.result;
  if (after.setup.imported) return !before || hasEnded ? ["game-imported"] : [];
  const types: GameEntry["type"][] = [];
  if (!before && !after.result && after.players.some(({ playerId, joined }) => playerId && !joined))
    types.push("game-challenged");
  if (isSeated(after) && !(before && isSeated(before))) types.push("game-started");
  if (hasEnded) types.push("game-finished");
  if (hasEnded && countsForRatings(after)) types.push("rated-game-finished");
  if (hasEnded && after.setup.tournament) types.push("tournament-game-finished");
  return types;
}

function isSeated({ players }: Game): boolean {
  return players[0].joined && players[1].joined;
}

/** @returns The players, and the app, who have the game in their own list. */
export function ownersOf({ creator, players, app = creator }: GameSummary): string[] {
  const seated = players.flatMap(({ playerId, joined }) => (joined && playerId) || []);
  return [...new Set([creator, app, ...seated])];
}

/** @returns The game as the feed tells of it. */
export function summaryOf(game: Game): GameSummary {
  const { setup, version, players, line, result } = game;
  const { kind, rules, position, visibility, creator, tournament, rated, tag, app, pool } = setup;
  const seatOf = (seat: Seat): SeatSummary => {
    const { playerId, level, joined, name } = players[seat];
    // Nobody is found by a seat that they have not joined.
    if (name === undefined || (playerId && !joined)) return { playerId, level, joined };
    const nameAuthors = [
      ...new Set([...nameAuthorsOf(game, seat), ...(playerId ? [playerId] : [])]),
    ];
    return { playerId, level, joined, name, nameAuthors };
  };
  const { event, date } = headingOf(game);
  return {
    kind,
    rules,
    position,
    visibility,
    creator,
    tournament,
    rated,
    app,
    pool,
    hasMoved: game.hasMoved,
    version,
    isImported: setup.imported !== undefined,
    players: [seatOf(0), seatOf(1)],
    event,
    tag,
    eventAuthors: event === undefined ? undefined : labelAuthorsOf(game),
    date,
    moves: line.map(({ move }) => move),
    result: result && { winner: result.winner, reason: result.reason },
    score: tournament && result?.score,
    userOnTurn: userOnTurnIn(game),
  };
}
