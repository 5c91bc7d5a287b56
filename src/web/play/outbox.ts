// A move is stored before it is sent, so that it is shown at once and outlasts a reload.
import { signal } from "@preact/signals";
import type { Game } from "flipdrop/client";
import { client } from "../connection.ts";
import { expectEvent } from "../live/live.ts";
import { readStored, storedIds, writeStored } from "../storage.ts";

/** A move, and the position that it is meant for. */
interface PendingMove {
  readonly move: string;
  readonly version: number;
  readonly ply: number;
}

interface SentMove extends PendingMove {
  /** The game's version once the server had taken it. */
  readonly acceptedAt?: number;
  readonly refusal?: Error;
}

/** The last move that this tab has sent in each game. */
const sent = signal<Readonly<Record<string, SentMove>>>({});

/** Sends a move until it is answered. Its `version` keeps it from being played twice, or in another position. */
export async function sendMove(id: string, pending: PendingMove): Promise<void> {
  const note = (outcome: Partial<SentMove>): void => {
    sent.value = { ...sent.value, [id]: { ...pending, ...outcome } };
  };
  const text = JSON.stringify(pending);
  writeStored(`move.${id}`, text);
  note({});
  const outcome = await client.move(id, { move: pending.move, version: pending.version }).then(
    (game) => {
      expectEvent(game);
      return { acceptedAt: game.version };
    },
    (refusal: Error) => ({ refusal }),
  );
  // The next move may have been made before this reply came.
  if (readStored(`move.${id}`) === text) writeStored(`move.${id}`, undefined);
  if (sent.value[id]?.version === pending.version) note(outcome);
}

/** Sends the moves that an earlier visit could not. */
export function resendMoves(): void {
  for (const id of storedIds("move")) sendMove(id, JSON.parse(readStored(`move.${id}`) as string));
}

/** @returns The move that is on its way, until the game shows it. */
export function moveInFlight({ id, ply, version, result }: Game): string | undefined {
  const last = sent.value[id];
  if (!last || last.refusal || result || last.ply !== ply) return undefined;
  return version < (last.acceptedAt ?? Infinity) ? last.move : undefined;
}

/**
 * @param history - The game after each ply.
 * @returns The last move that was sent and why it was refused, unless another try of it was played.
 */
export function refusedMove(
  history: readonly Game[],
): { move: string; refusal: Error } | undefined {
  const last = sent.value[history[0]?.id ?? ""];
  if (!last?.refusal || history[last.ply + 1]?.lastMove?.move === last.move) return undefined;
  return { move: last.move, refusal: last.refusal };
}
