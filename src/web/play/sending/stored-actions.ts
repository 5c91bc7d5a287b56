// The page stores a move or a resignation before it sends it, so that it outlasts a reload.
import { FlipdropError, type Game, type Seat } from "flipdrop/client";
import { client } from "../../connection.ts";
import { route } from "../../route.ts";
import { readStored, storedIds, writeStored } from "../../storage.ts";
import { runAside } from "../../ui/requests/action.tsx";
import { type PendingMove, sendMove, sentMove } from "./outbox.ts";

/** Sends a move, and keeps it in storage until it is answered. */
export function storeAndSendMove(id: string, pending: PendingMove): void {
  const text = JSON.stringify(pending);
  writeStored(`move.${id}`, text);
  runAside("Your move in another game", async () => {
    const refusal = await sendMove(id, pending);
    // The next move may have been made before this reply came.
    if (readStored(`move.${id}`) === text) writeStored(`move.${id}`, undefined);
    // The game's own screen tells of a refusal itself.
    if (refusal && route.value.get("game") !== id && !(await wasPlayed(id, pending))) throw refusal;
  });
}

/**
 * Notes a resignation at once, though it may have to wait for its turn.
 * @returns The request that sends it.
 */
export function storeResignation(id: string, seat: Seat): () => Promise<Game> {
  writeStored(`resignation.${id}`, String(seat));
  return () => client.resign(id, seat).finally(() => writeStored(`resignation.${id}`, undefined));
}

/** Sends what an earlier visit could not. */
export function resendStored(): void {
  for (const id of storedIds("move"))
    storeAndSendMove(id, JSON.parse(readStored(`move.${id}`) as string));
  for (const id of storedIds("resignation")) {
    const resign = storeResignation(id, Number(readStored(`resignation.${id}`)) as Seat);
    runAside("Your resignation", () => sentMove(id).then(resign).catch(ignoreIfOver));
  }
}

/** An earlier try may have arrived, though its reply did not. */
async function wasPlayed(id: string, { move, ply }: PendingMove): Promise<boolean> {
  return (await client.listMoves(id))[ply]?.move === move;
}

function ignoreIfOver(error: unknown): void {
  if (!(error instanceof FlipdropError && error.code === "game_over")) throw error;
}
