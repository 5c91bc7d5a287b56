// What a game's row says of it, so that it can be found without a replay.
import { raw } from "@prisma/client/runtime/client";
import {
  botLevelOnTurn,
  deadlineAt,
  expiryOf,
  type Game,
  isContested,
} from "../../../engine/game/game.ts";
import type { RowOf } from "../../platform/database/bulk-rows.ts";
import { boardKeyOf } from "../board-key.ts";
import { awaitedPlayers } from "../listings.ts";

/** `prisma/schema.prisma` explains each. */
export const STATE_COLUMNS = {
  id: "text",
  awaitedA: "text?",
  awaitedB: "text?",
  deadline: "float?",
  botSince: "float?",
  unpackedSince: "float?",
  expiresAt: "float?",
  contestedBoard: "float?",
} as const;

export type GameState = RowOf<typeof STATE_COLUMNS>;

const NAMES = Object.keys(STATE_COLUMNS) as (keyof GameState)[];

/** Sets each column to that of a table named `given`. */
export const SET_STATE = raw(
  NAMES.flatMap((name) => (name === "id" ? [] : `"${name}" = given."${name}"`)).join(", "),
);

/** The version of the last event that `Event` and `PackedLog` have of the game `given."id"`. */
export const VERSION_IN_TABLES = raw(`coalesce(
  (SELECT max("version") FROM "Event" WHERE "gameId" = given."id"),
  (SELECT max("version") FROM "PackedLog" WHERE "gameId" = given."id"))`);

/** @param unpackedSince - Puts a finished game in the queue of those to pack. */
export function stateOf(game: Game, unpackedSince?: number): GameState {
  const [awaitedA, awaitedB] = awaitedPlayers(game);
  const isBotOnTurn = botLevelOnTurn(game) !== null;
  const isGuarded = isContested(game) && !game.result;
  return {
    id: game.id,
    awaitedA,
    awaitedB,
    deadline: deadlineAt(game) ?? undefined,
    botSince: isBotOnTurn ? (game.line.at(-1)?.at ?? game.createdAt) : undefined,
    unpackedSince,
    expiresAt: expiryOf(game) ?? undefined,
    contestedBoard: isGuarded ? boardKeyOf(game.rules, game.position.board) : undefined,
  };
}

/** @returns Whether a row with the one needs no change for the other. */
export function isSameState(first: GameState, second: GameState): boolean {
  return NAMES.every((name) => first[name] === second[name]);
}
