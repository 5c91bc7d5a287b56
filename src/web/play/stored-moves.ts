// The page stores a move before it sends it, so that the move outlasts a reload.
import { readStored, storedIds, writeStored } from "../storage.ts";
import { type PendingMove, sendMove } from "./outbox.ts";

/** Sends a move, and keeps it in storage until it is answered. */
export async function storeAndSendMove(id: string, pending: PendingMove): Promise<void> {
  const text = JSON.stringify(pending);
  writeStored(`move.${id}`, text);
  await sendMove(id, pending);
  // The next move may have been made before this reply came.
  if (readStored(`move.${id}`) === text) writeStored(`move.${id}`, undefined);
}

/** Sends the moves that an earlier visit could not. */
export function resendMoves(): void {
  for (const id of storedIds("move"))
    storeAndSendMove(id, JSON.parse(readStored(`move.${id}`) as string));
}
