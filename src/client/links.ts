// Links to the web page. What they name is in the fragment, which is never sent, so codes stay out of logs.

import type { Seek } from "./types.ts";

/** A game's id and any code, as a link or a command joins them. */
const ID_AND_CODE = /\b([0-9a-z]{32})\b(?:(?:&code=|:)(\w+))?/;
const ADDRESS = /https?:\/\/[^\s"'<>#]+/i;
const OWN_MACHINE = /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** What is needed to enter one game or tournament. */
export interface Invitation {
  readonly server?: string | undefined;
  readonly id: string;
  /** Opens an `invite` seat, or a tournament's entry. */
  readonly code?: string | undefined;
}

/** What the page, the commands and the starter bots seek unless they are told otherwise, so that they meet. */
export const USUAL_SEEK = { kind: "othello", clock: { initial: 300, increment: 3 } } as const;

/** A pool, and the games that are sought in it. */
export interface PoolLink {
  readonly server: string | undefined;
  readonly pool: string;
  /** As the link has it. The server checks it. */
  readonly kind: string;
  readonly clock: Seek["clock"];
}

/**
 * @param server - Its URL, with no slash at the end.
 * @param fields - What the link names. Those without a value are left out.
 * @returns The address of one of the page's screens.
 */
export function pageLink(
  server: string,
  fields: Readonly<Record<string, string | number | undefined>>,
): string {
  const given = Object.entries(fields).flatMap(([name, value]): [string, string][] =>
    value === undefined ? [] : [[name, String(value)]],
  );
  return `${server}/#${new URLSearchParams(given)}`;
}

/**
 * @param text - A link, a game's id with or without `:CODE`, or any text that holds one.
 * @returns What it holds, or undefined if it names no game.
 */
export function readInvitation(text: string): Invitation | undefined {
  const address = ADDRESS.exec(text)?.[0] ?? "";
  const [, id, code] = ID_AND_CODE.exec(text.replace(address, "").toLowerCase()) ?? [];
  return id === undefined ? undefined : { server: readServerUrl(address), id, code };
}

/** @returns The code in a sign-in link, with its server; undefined for any other text. */
export function readSignInLink(
  text: string,
): { server: string | undefined; code: string } | undefined {
  const code = /#sign-in=(\w+)/i.exec(text)?.[1];
  return code === undefined
    ? undefined
    : { server: readServerUrl(ADDRESS.exec(text)?.[0] ?? ""), code };
}

/** @returns What a pool's link holds, with `USUAL_SEEK` for what it leaves out; undefined for any other text. */
export function readPoolLink(text: string): PoolLink | undefined {
  const [, address = "", fragment] = /^(https?:[^#]+)#(.*)$/i.exec(text.trim()) ?? [];
  const fields = new URLSearchParams(fragment);
  const pool = fields.get("pool");
  if (!pool) return undefined;
  const kind = fields.get("kind") ?? USUAL_SEEK.kind;
  return { server: readServerUrl(address), pool, kind, clock: readClockFields(fields) };
}

/** @returns The clock of a link's `perMove`, or `initial` and `increment`; without them, the usual one. */
export function readClockFields(fields: URLSearchParams): Seek["clock"] {
  const seconds = (name: string): number => Number(fields.get(name));
  if (fields.has("perMove")) return { perMove: seconds("perMove") };
  if (!fields.has("initial")) return USUAL_SEEK.clock;
  return { initial: seconds("initial"), increment: seconds("increment") };
}

/**
 * @param text - A server's address, with or without `http://`, or that of its web page.
 * @returns Its URL in one spelling, or undefined if it is no address.
 */
export function readServerUrl(text: string): string | undefined {
  const address = text.includes("://") ? text.trim() : `http://${text.trim()}`;
  if (!/^https?:/i.test(address) || !URL.canParse(address)) return undefined;
  const { origin, pathname } = new URL(address);
  return origin + pathname.replace(/\/+$/, "");
}

/** @returns Whether an address names the machine that opens it, and so is of no use to anybody else. */
export function isLoopback(url: string): boolean {
  return OWN_MACHINE.test(new URL(url).hostname);
}
