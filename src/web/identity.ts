// A browser is one player: one token, kept in storage, holds all of its seats.
import { signal } from "@preact/signals";
import {
  type Credentials,
  FlipdropError,
  type Game,
  type Player,
  type Seat,
} from "flipdrop/client";
import { client } from "./connection.ts";
import { readStored, writeStored } from "./storage.ts";

/** This browser's player, once it has one. */
export const playerId = signal(readStored("playerId"));

// Another tab may be the one that is issued the token.
addEventListener("storage", readIdentity);

function readIdentity(): void {
  client.token = readStored("token");
  client.playerId = readStored("playerId");
  playerId.value = client.playerId;
}

function becomePlayer(credentials: Credentials): void {
  writeStored("token", credentials.token);
  writeStored("playerId", credentials.playerId);
  readIdentity();
}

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
  becomePlayer(await client.createToken());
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
export function isMe({ player }: Player): boolean {
  return player !== undefined && player === playerId.value;
}

/**
 * Matches seats by `playerId`, because events are the same for every reader and have no `you`.
 * @returns The seats that this browser plays: none, one or both.
 */
export function mySeats(game: Game): Seat[] {
  return game.players.filter((player) => player.joined && isMe(player)).map(({ seat }) => seat);
}

/** @returns Whether the game has a seat reserved for this browser, and waits for its answer. */
export function isAsked({ status, players }: Game): boolean {
  return status === "waiting" && players.some((player) => !player.joined && isMe(player));
}

/** @returns The offer that this browser must answer, if any. */
export function offerToMe(game: Game): Game["offer"] {
  return mySeats(game).some((seat) => seat !== game.offer?.by) ? game.offer : null;
}

/** @returns Whether the game waits for this browser to join, move or answer. */
export function needsMe(game: Game): boolean {
  return (
    isAsked(game) || offerToMe(game) !== null || mySeats(game).some((seat) => seat === game.turn)
  );
}
