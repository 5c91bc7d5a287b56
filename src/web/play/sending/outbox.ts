// A move is noted before it is sent, so that it is shown at once.
import { signal } from "@preact/signals";
import type { Game } from "flipdrop/client";
import { client } from "../../connection.ts";
import type { Ghost } from "../../game-view.ts";
import { mySeats } from "../../seats.ts";
import { type Send, sendOnce } from "./send.ts";

/** A move, and the position that it is meant for. */
export interface PendingMove {
  readonly move: string;
  readonly version: number;
  readonly ply: number;
}

/** What the server made of a move. */
export interface Outcome {
  /** The game's version once the server had taken it. */
  readonly acceptedAt?: number;
  readonly refusal?: Error;
}

interface Turn {
  readonly playable: readonly string[];
  readonly inFlight: string | undefined;
  /** The piece of the move in flight. */
  readonly ghosts: readonly Ghost[];
}

/** The last move that this tab has sent in each game. */
const sent = signal<Readonly<Record<string, PendingMove & Outcome>>>({});

/** The outcome of each game's move that has had no reply yet. */
const unanswered = new Map<string, Promise<Outcome>>();

/**
 * Sends a move until it is answered. Its `version` keeps it from being played twice, or in another position.
 * @returns Why it was refused, if it was.
 */
export async function sendMove(
  id: string,
  pending: PendingMove,
  send: Send = sendOnce,
): Promise<Error | undefined> {
  const note = (outcome: Outcome): void => {
    sent.value = { ...sent.value, [id]: { ...pending, ...outcome } };
  };
  note({});
  const { move, version } = pending;
  const reply = send(() => client.move(id, { move, version })).then<Outcome, Outcome>(
    (game) => ({ acceptedAt: game.version }),
    (refusal: Error) => ({ refusal }),
  );
  unanswered.set(id, reply);
  const outcome = await reply;
  // The next move may have been made before this reply came.
  if (unanswered.get(id) === reply) {
    unanswered.delete(id);
    note(outcome);
  }
  return outcome.refusal;
}

/** @returns The outcome of the move that is on its way now, if any. What the player does next must not overtake it. */
export async function sentMove(id: string): Promise<Outcome> {
  return (await unanswered.get(id)) ?? {};
}

/** @returns The game's version with the last move that the server has taken, which may not be shown yet. */
export function acceptedVersion({ id, version }: Game): number {
  return Math.max(version, sent.value[id]?.acceptedAt ?? 0);
}

/** @returns What can be played on the board of a game as it is now, and the move that is on its way. */
export function turnOf(game: Game): Turn {
  const { turn, legalMoves } = game;
  const inFlight = moveInFlight(game);
  if (inFlight && turn !== null)
    return { playable: [], inFlight, ghosts: [{ move: inFlight, seat: turn, role: "pending" }] };
  const isMine = mySeats(game).some((seat) => seat === turn);
  return { playable: isMine ? legalMoves : [], inFlight, ghosts: [] };
}

/** @returns The move that is on its way, until the game shows it. */
function moveInFlight({ id, ply, version, result }: Game): string | undefined {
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
