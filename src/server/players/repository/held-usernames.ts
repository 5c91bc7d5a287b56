// Usernames that players have given up. Each function runs in the transaction that changes an account.
import { digest } from "../../platform/crypto.ts";
import type { Transaction } from "../../platform/database/database.ts";

/** How long a username that is given up is kept from other players. */
const HELD_MS = 365 * 24 * 60 * 60_000;

/** The holder of a username that nobody may take back. */
export const NOBODY = "";

/**
 * Call it before a player's username changes. It keeps their present one, if they have one, for a year.
 * @param holder - Who may take it back meanwhile.
 */
export async function holdUsername(
  { client }: Transaction,
  playerId: string,
  holder: string,
  at: number,
): Promise<void> {
  await client.heldUsername.deleteMany({ where: { until: { lte: at } } });
  const { usernameKey } = await client.player.findUniqueOrThrow({ where: { id: playerId } });
  if (usernameKey === null) return;
  const row = { hash: digest(usernameKey), playerId: holder, until: at + HELD_MS };
  await client.heldUsername.upsert({ where: { hash: row.hash }, create: row, update: row });
}

/** @returns For whom the username was being kept, if it was. It no longer is, once the transaction commits. */
export async function releaseUsername(
  { client }: Transaction,
  username: string,
): Promise<string | undefined> {
  const where = { hash: digest(username.toLowerCase()) };
  const held = await client.heldUsername.findUnique({ where });
  if (held) await client.heldUsername.delete({ where });
  return held?.playerId;
}

/** @returns How many usernames are being kept for the player. */
export function countHeldFor({ client }: Transaction, playerId: string): Promise<number> {
  return client.heldUsername.count({ where: { playerId } });
}
