// What the terminal prints for entering a game.

import { type Invitation, pageLink } from "../../client/index.ts";
import { loopbackHint } from "../output/wording.ts";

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

function forShell(word: string): string {
  return PLAIN_WORD.test(word) ? word : `'${word.replaceAll("'", "%27")}'`;
}
