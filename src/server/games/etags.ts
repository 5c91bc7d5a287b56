// A game's ETag begins with its version, which is all that `If-Match` compares.
import { type Game, isParticipant, seatsOf } from "../../engine/game/game.ts";
import { ApiError } from "../platform/api-error.ts";
import { hasKeyOf, type KeyHolder } from "../platform/caller.ts";

/** The tags of a request's `If-Match`, without their quotes; undefined if any will do. */
export type IfMatch = readonly string[] | undefined;

/** Who reads a game, as far as that changes the reply. */
interface TaggedReader extends KeyHolder {
  readonly playerId?: string | undefined;
  readonly include?: string | undefined;
}

/**
 * @param stamp - Stands for what can change without an event.
 * @returns A tag for all that a reply depends on, who asks and for what included.
 */
export function etagOf(game: Game, stamp: string, reader: TaggedReader): string {
  const { playerId } = reader;
  const seats =
    playerId === undefined
      ? ""
      : `-${isParticipant(game, playerId) ? "s" : "w"}${seatsOf(game, playerId).join("")}`;
  return `"${game.version}${seats}${viewOf(game, stamp, reader)}"`;
}

/** @returns The part of an ETag that is the same for both of a game's players. */
export function viewOf(game: Game, stamp: string, reader: TaggedReader): string {
  const { include } = reader;
  return `${hasKeyOf(reader, game.setup.app) ? "-k" : ""}${stamp}${include ? `-${include[0]}` : ""}`;
}

/** @throws ApiError unless one of the tags is of the game's present version. */
export function checkIfMatch({ version }: Game, ifMatch: IfMatch): void {
  if (!ifMatch || ifMatch.some((tag) => tag.split("-")[0] === String(version))) return;
  throw new ApiError(
    "precondition_failed",
    `If-Match does not name the game's version, which is "${version}". Get the game and choose again.`,
  );
}
