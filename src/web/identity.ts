// A browser is one player: one token, kept in storage, holds all of its seats. No token that it has had
// is thrown away unless its owner asks, and the server's cookie keeps a copy of each.
import { batch, signal } from "@preact/signals";
import { type Credentials, FlipdropError, type Me, type Problem } from "flipdrop/client";
import { client, clientWith, isUnknownToken } from "./connection.ts";
import { describeDevice } from "./device.ts";
import { playerId } from "./seats.ts";
import { readStored, writeStored } from "./storage.ts";

/** Somebody whom this browser plays as, or did before it became another. */
export interface KnownPlayer extends Credentials {
  readonly username?: string | null | undefined;
  /** The browser left them only because the server refused their token. */
  readonly wasRefused?: boolean;
}

/** The token of this browser's player, once it has one. */
export const token = signal<string | undefined>(undefined);
/** Their username and ratings, once those have been read. */
export const me = signal<Me | undefined>(undefined);
/** Why the server has stopped taking the token. */
export const tokenFault = signal<"banned" | "unknown" | undefined>(undefined);
export const earlierPlayers = signal<readonly KnownPlayer[]>([]);

let exchanging: Promise<void> = Promise.resolve();
let issuing: Promise<void> | undefined;

readIdentity();
// Another tab may be the one that is issued the token, or signs in.
addEventListener("storage", readIdentity);

function readIdentity(): void {
  earlierPlayers.value = JSON.parse(readStored("earlierPlayers") ?? "[]");
  const stored = { token: readStored("token"), playerId: readStored("playerId") };
  const isKnown = stored.token === client.token && stored.playerId === client.playerId;
  if (isKnown && stored.token === token.value) return;
  Object.assign(client, stored);
  batch(() => {
    token.value = stored.token;
    playerId.value = stored.playerId;
    me.value = undefined;
    tokenFault.value = undefined;
  });
}

/** Learns how things stand with this browser's player, which another device or the operator may have changed. */
export async function refreshIdentity(signal: AbortSignal): Promise<void> {
  const [asked, before] = [token.value, me.value];
  if (!asked) return;
  if (tokenFault.value) return exchangeCookie();
  try {
    const found = await client.me.get({ signal });
    // The reply to a change that was made meanwhile is newer.
    if (token.value === asked && me.value === before) showMe(found);
  } catch (error) {
    if (!(error instanceof FlipdropError)) throw error;
    reportRefusal(asked, error.code);
  }
}

/** Takes the server's latest word on this browser's player. */
export function showMe(found: Me): void {
  if (found.playerId !== playerId.value) return;
  if (JSON.stringify(found) !== JSON.stringify(me.value)) me.value = found;
  writeStored("username", found.username ?? undefined);
}

/** Has the cookie keep this browser's token, and takes back from it whatever storage has lost. */
export function exchangeCookie(): Promise<void> {
  // Two at once would each write the cookie without the other's token.
  exchanging = exchanging.then(async () => {
    // A banned token is refused on every route. Without the cookie, the page still works.
    const asker = clientWith(tokenFault.value === "banned" ? undefined : token.value);
    takeBack(await asker.me.exchangeCookie().catch(() => []));
  });
  return exchanging;
}

function takeBack(working: readonly KnownPlayer[]): void {
  readIdentity();
  const works = (held: string | undefined): boolean => working.some((each) => each.token === held);
  // A browser that has been signed out still has its list, if an empty one.
  const isErased = !token.value && readStored("earlierPlayers") === undefined;
  const held = [token.value, ...earlierPlayers.value.map((player) => player.token)];
  const lost = working.filter((player) => !held.includes(player.token));
  if (lost.length > 0) keepEarlier([...earlierPlayers.value, ...lost]);

  if (isErased && working[0]) becomePlayer(working[0]);
  else if (tokenFault.value && works(token.value)) clearFault();
  else if (tokenFault.value === "unknown") {
    const returned = earlierPlayers.value.find((each) => each.wasRefused && works(each.token));
    if (returned) becomePlayer(returned);
  }
}

function clearFault(): void {
  batch(() => {
    tokenFault.value = undefined;
    playerId.value = client.playerId;
  });
}

/** Notes that the server refuses a token, if that is still this browser's. It may take it again later. */
export function reportRefusal(refused: string, code: Problem["code"]): void {
  if (refused !== token.value || (code !== "banned" && code !== "token_invalid")) return;
  batch(() => {
    tokenFault.value = code === "banned" ? "banned" : "unknown";
    playerId.value = undefined;
    me.value = undefined;
  });
}

/** Makes this browser another player. The one before is kept, so that their games are never lost. */
export function becomePlayer(next: KnownPlayer): void {
  readIdentity();
  const before = presentPlayer();
  keepEarlier(knownPlayers().filter((player) => player.token !== next.token));
  if (before && before.playerId !== next.playerId) writeStored("name", undefined);
  storePresent(next);
  exchangeCookie();
}

/** Throws a token away. Only its owner's wish leads here: to sign out, to leave, or to forget one that is dead. */
export function forgetToken(unwanted: string | undefined): void {
  readIdentity();
  keepEarlier(earlierPlayers.value.filter((player) => player.token !== unwanted));
  if (token.value === unwanted) storePresent(undefined);
}

function storePresent(player: KnownPlayer | undefined): void {
  writeStored("username", player?.username ?? undefined);
  writeStored("playerId", player?.playerId);
  writeStored("token", player?.token);
  readIdentity();
}

/** @returns Every token that this browser holds, its present one first. */
export function knownPlayers(): KnownPlayer[] {
  return [presentPlayer() ?? [], earlierPlayers.value].flat();
}

function presentPlayer(): KnownPlayer | undefined {
  if (!token.value) return undefined;
  return {
    token: token.value,
    playerId: readStored("playerId") ?? "",
    username: readStored("username"),
    wasRefused: tokenFault.value === "unknown",
  };
}

function keepEarlier(players: readonly KnownPlayer[]): void {
  writeStored("earlierPlayers", JSON.stringify(players));
  earlierPlayers.value = players;
}

/**
 * Creates, joins or imports as this browser's player, who is issued now if need be.
 * @returns Its reply.
 */
export async function asPlayer<Reply>(request: () => Promise<Reply>): Promise<Reply> {
  const used = client.token;
  if (used) {
    try {
      return await request();
    } catch (error) {
      if (!isUnknownToken(error)) throw error;
      reportRefusal(used, "token_invalid");
    }
  }
  issuing ??= issuePlayer().finally(() => {
    issuing = undefined;
  });
  await issuing;
  return request();
}

/** The cookie, or another tab, may have a player already. */
async function issuePlayer(): Promise<void> {
  await (tokenFault.value ? exchangeCookie() : exchanging);
  if (hasUsableToken()) return;
  const issued = await clientWith().createToken(describeDevice()).catch(explainClosedSignup);
  readIdentity();
  if (!hasUsableToken()) becomePlayer(issued);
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
