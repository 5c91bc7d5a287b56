// Links to the web page. What they name is in the fragment, which is never sent, so codes stay out of logs.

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

/**
 * @param server - Its URL, with no slash at the end.
 * @param fields - What the link names. Those without a value are left out.
 * @returns The address of one of the page's screens.
 */
export function pageLink(
  server: string,
  fields: Readonly<Record<string, string | undefined>>,
): string {
  const given = Object.entries(fields).filter(
    (field): field is [string, string] => field[1] !== undefined,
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
