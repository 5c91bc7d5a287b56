// A browser is one player: one token, kept in storage, holds all of its seats.
import { batch, signal } from "@preact/signals";
import { type Credentials, Flipdrop, FlipdropError, type Me, type Problem } from "flipdrop/client";
import { client, isUnknownToken } from "./connection.ts";
import { playerId } from "./seats.ts";
import { readStored, writeStored } from "./storage.ts";

/** Somebody whom this browser played as before it signed in as another. */
interface EarlierPlayer extends Credentials {
  readonly username?: string | null | undefined;
}

/** The token of this browser's player, once it has one. */
export const token = signal<string | undefined>(undefined);
/** Their username and ratings, once those have been read. */
export const me = signal<Me | undefined>(undefined);
/** Why the server has stopped taking the token. */
export const tokenFault = signal<"banned" | "unknown" | undefined>(undefined);
export const earlierPlayers = signal<readonly EarlierPlayer[]>([]);

readIdentity();
// Another tab may be the one that is issued the token, or signs in.
addEventListener("storage", readIdentity);

function readIdentity(): void {
  earlierPlayers.value = JSON.parse(readStored("earlierPlayers") ?? "[]");
  const stored = { token: readStored("token"), playerId: readStored("playerId") };
  if (
    stored.token === client.token &&
    stored.playerId === client.playerId &&
    stored.token === token.value
  )
    return;
  Object.assign(client, stored);
  batch(() => {
    token.value = stored.token;
    playerId.value = stored.playerId;
    me.value = undefined;
    tokenFault.value = undefined;
  });
  if (stored.token) readMe(stored.token);
}

function readMe(asToken: string): void {
  client.me.get().then(
    (found) => {
      if (token.value === asToken) me.value ??= found;
    },
    (error: unknown) => error instanceof FlipdropError && reportRefusal(asToken, error.code),
  );
}

/** Notes that the server refuses a token, if that is still this browser's. */
export function reportRefusal(refused: string, code: Problem["code"]): void {
  if (refused !== token.value || (code !== "banned" && code !== "token_invalid")) return;
  batch(() => {
    tokenFault.value = code === "banned" ? "banned" : "unknown";
    playerId.value = undefined;
    me.value = undefined;
  });
}

/**
 * Makes this browser another player. The one before is kept, so that their games are never lost.
 * @param next - Null after signing out, when the token before is of no more use.
 */
export function becomePlayer(next: Credentials | null): void {
  const before =
    next && token.value && playerId.value
      ? [{ token: token.value, playerId: playerId.value, username: me.value?.username }]
      : [];
  const kept = [...before, ...earlierPlayers.value].filter(
    (player) => player.playerId !== next?.playerId,
  );
  writeStored("earlierPlayers", JSON.stringify(kept));
  writeStored("playerId", next?.playerId);
  writeStored("token", next?.token);
  if (before.length > 0) writeStored("name", undefined);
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
      reportRefusal(client.token, "token_invalid");
    }
  }
  becomePlayer(await new Flipdrop(client.baseUrl).createToken().catch(explainClosedSignup));
  return request();
}

function explainClosedSignup(error: unknown): never {
  if (!(error instanceof FlipdropError && error.code === "token_required")) throw error;
  throw new Error(
    "This server is for its members. Ask its operator for a token, and sign in under Account.",
  );
}

/** @returns Whether this browser has a token that the server has not refused. */
export function hasUsableToken(): boolean {
  return Boolean(client.token) && !tokenFault.value;
}
