// Invite links and join commands. A link is the web page's, so it serves both frontends.

/** A game's id and any code, as a link or a command joins them. */
const ID_AND_CODE = /\b([0-9a-z]{32})\b(?:(?:&code=|:)(\w+))?/;
const ADDRESS = /https?:\/\/[^\s"'<>#]+/i;
/** What a shell passes on as it is. */
const PLAIN_WORD = /^[\w:/.%-]+$/;

/** What is needed to enter one game. */
export interface Invitation {
  readonly server?: string | undefined;
  readonly id: string;
  /** Opens an `invite` seat. */
  readonly code?: string | undefined;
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

/**
 * @param text - A link, a game's id with or without a code, or a whole command from `joinCommand`.
 * @returns What it holds, or undefined if it names no game.
 */
export function readInvitation(text: string): Invitation | undefined {
  const address = ADDRESS.exec(text)?.[0] ?? "";
  const [, id, code] = ID_AND_CODE.exec(text.replace(address, "").toLowerCase()) ?? [];
  return id === undefined ? undefined : { server: readServerUrl(address), id, code };
}

/**
 * @param invitation - A game on a server that others can reach.
 * @returns The address of its web page. A fragment is never sent, so the code stays out of logs.
 */
export function inviteLink({ server, id, code }: Invitation): string {
  return `${server}/#game=${id}${code === undefined ? "" : `&code=${code}`}`;
}

/** Returns the shell command that enters the game. */
export function joinCommand({ server, id, code }: Invitation): string {
  const where = server === undefined ? [] : ["--server", server];
  const words = ["flipdrop", "play", ...where, "--join", code === undefined ? id : `${id}:${code}`];
  return words.map(forShell).join(" ");
}

function forShell(word: string): string {
  return PLAIN_WORD.test(word) ? word : `'${word.replaceAll("'", "%27")}'`;
}
