// An invite code follows from the creator's token, so a retried creation can repeat it although the
// database holds only its hash. The creator's other tokens get a spare code, which follows from that hash.

import { SEATS, type Seat, withSeat } from "../../engine/board.ts";
import type { NewGame } from "../../engine/game/create.ts";
import type { Game } from "../../engine/game/game.ts";
import type { Caller } from "../platform/caller.ts";
import { deriveSecret, digest, isSameSecret } from "../platform/crypto.ts";

/** 96 bits. */
const CODE_BYTES = 12;

/** @returns The request, with the hash of a code in each seat that is by invitation. */
export function withInvites(request: NewGame, creator: Caller, gameId: string): NewGame {
  let { players } = request;
  for (const seat of SEATS) {
    if (players?.[seat].control !== "invite") continue;
    const inviteHash = digest(inviteCode(creator, gameId, seat));
    players = withSeat(players, seat, { ...players[seat], inviteHash });
  }
  return { ...request, players };
}

/** @returns A code for each seat of the game that is by invitation. */
export function invitesOf(game: Game, creator: Caller): { seat: Seat; code: string }[] {
  return SEATS.flatMap((seat) => {
    const { inviteHash } = game.players[seat];
    if (inviteHash === undefined) return [];
    const code = inviteCode(creator, game.id, seat);
    return { seat, code: digest(code) === inviteHash ? code : spareCode(inviteHash) };
  });
}

/** @returns The hash by which the game knows that code, be it a seat's first or its spare. */
export function inviteHashOf({ players }: Game, code: string): string {
  const hashes = players.flatMap(({ inviteHash }) => inviteHash ?? []);
  return hashes.find((hash) => isSameSecret(spareCode(hash), code)) ?? digest(code);
}

function spareCode(inviteHash: string): string {
  return deriveSecret(inviteHash, "spare").toString("hex", 0, CODE_BYTES);
}

function inviteCode({ token }: Caller, gameId: string, seat: Seat): string {
  return deriveSecret(token, `${gameId} ${seat}`).toString("hex", 0, CODE_BYTES);
}
