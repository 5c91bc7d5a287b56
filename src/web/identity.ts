// A browser is one player: one token, kept in storage, holds all of its seats.
import { FlipdropError, type Game, type Seat } from "flipdrop/client";
import { client } from "./connection.ts";
import { readStored, writeStored } from "./storage.ts";

/**
 * Creates, joins or imports as this browser's player, who is issued now if need be.
 * @returns Its reply.
 */
export async function asPlayer<Reply>(request: () => Promise<Reply>): Promise<Reply> {
  if (client.token) {
    try {
      return await request();
    } catch (error) {
      if (!isUnknownToken(error)) throw error;
    }
  }
  const { token, playerId } = await client.createToken();
  writeStored("token", token);
  writeStored("playerId", playerId);
  client.token = token;
  return request();
}

/**
 * @param error - From a call that needs no seat.
 * @returns Whether the server has never seen the token, as after its database was replaced.
 */
export function isUnknownToken(error: unknown): boolean {
  return error instanceof FlipdropError && error.code === "token_invalid";
}

/** Returns whether this browser holds that seat, or has it reserved. */
export function isMe({ player }: Game["players"][Seat]): boolean {
  return player !== undefined && player === readStored("playerId");
}

/**
 * Matches seats by `playerId`, because events are the same for every reader and have no `you`.
 * @returns The seats that this browser plays: none, one or both.
 */
export function mySeats(game: Game): Seat[] {
  return game.players.filter((player) => player.joined && isMe(player)).map(({ seat }) => seat);
}
