// What the terminal prints for entering a game.
import { type Invitation, isLoopback, pageLink } from "../../client/index.ts";

/** What a shell passes on as it is. */
const PLAIN_WORD = /^[\w:/.%-]+$/;

/** Returns the shell command that enters the game. */
export function joinCommand({ server, id, code }: Invitation): string {
  const where = server === undefined ? [] : ["--server", server];
  const words = ["flipdrop", "play", ...where, "--join", code === undefined ? id : `${id}:${code}`];
  return words.map(forShell).join(" ");
}

/** @returns Lines that tell a friend how to take the invited seat, from a terminal or a browser. */
export function howToJoin(invitation: Invitation & { server: string }): string[] {
  const { server, id, code } = invitation;
  return [
    "Your friend can join by running",
    `  ${joinCommand(invitation)}`,
    "or by opening",
    `  ${pageLink(server, { game: id, code })}`,
    ...loopbackHint(server),
    "",
  ];
}

/** @returns Lines that warn of a link which nobody else can open; none for any other. */
export function loopbackHint(server: string): string[] {
  if (!isLoopback(server)) return [];
  return [
    "That address works only on this computer. For anybody else, start the server with",
    "HOST=0.0.0.0, and give --server this computer's address in your network.",
  ];
}

function forShell(word: string): string {
  return PLAIN_WORD.test(word) ? word : `'${word.replaceAll("'", "%27")}'`;
}
