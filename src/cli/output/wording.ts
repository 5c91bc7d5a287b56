// Words that several commands print.
import { isLoopback, type Me } from "../../client/index.ts";

/** @returns Lines that warn of a link which nobody else can open; none for any other. */
export function loopbackHint(server: string): string[] {
  if (!isLoopback(server)) return [];
  return [
    "That address works only on this computer. For anybody else, start the server with",
    "HOST=0.0.0.0, and give --server this computer's address in your network.",
  ];
}

/** @returns `@username`, or the id of a player who has none. */
export function playerName({ username, playerId }: Pick<Me, "username" | "playerId">): string {
  return username === null ? playerId : `@${username}`;
}
