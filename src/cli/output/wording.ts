// Words that several commands print.
import { isLoopback, type Me, type NewSeek } from "../../client/index.ts";
import { SECONDS_PER_MINUTE } from "../options/clock-options.ts";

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

/** @returns Such as `othello, 5+3, rated, in the pool Class 7b`. A clock is written as `--clock` takes it. */
export function describeSeek({ kind, clock, rated, pool }: NewSeek): string {
  const { initial = 0, increment = 0, perMove } = clock;
  const minutes = Number((initial / SECONDS_PER_MINUTE).toPrecision(3));
  const time = perMove === undefined ? `${minutes}+${increment}` : `${perMove} s a move`;
  return [kind, time, rated ? "rated" : "unrated", pool && `in the pool ${pool}`]
    .filter(Boolean)
    .join(", ");
}
