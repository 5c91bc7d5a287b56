// Words that several commands print.
import { isLoopback, type Me, type NewSeek } from "../../client/index.ts";
import { SECONDS_PER_MINUTE } from "../options/clock-options.ts";

const BYTES_PER_MEGABYTE = 1e6;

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

/** @returns Such as `1,200`. */
export function figure(count: number): string {
  return count.toLocaleString("en");
}

/** @returns Such as `1 game` or `1,200 games`. */
export function counted(count: number, thing: string): string {
  return `${figure(count)} ${thing}${count === 1 ? "" : "s"}`;
}

/** @returns Such as `12.3 MB`. */
export function megabytes(bytes: number): string {
  return `${(bytes / BYTES_PER_MEGABYTE).toFixed(1)} MB`;
}

/** @returns A row for each kind of game: its name, and the rating in words. */
export function ratingRows(ratings: Me["ratings"]): string[][] {
  return Object.entries(ratings).map(([kind, { rating, deviation, games, provisional }]) => [
    kind,
    games === 0
      ? "unrated"
      : `${rating} ± ${deviation}${provisional ? ", provisional" : ""}, ${games} rated`,
  ]);
}
