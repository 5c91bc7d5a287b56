import type { Client } from "openapi-fetch";
import { displayName } from "../player-names.ts";
import { type Abortable, unwrap } from "./calls.ts";
import type { paths } from "./schema.ts";
import type { Game, Leaderboard, Profile, Query, Seat } from "./types.ts";

/** `client.players`: what anybody may see of players. */
export class PlayersClient {
  readonly #api: Client<paths>;

  constructor(api: Client<paths>) {
    this.#api = api;
  }

  /** @param id - A `playerId` or a username. */
  get(id: string, { signal }: Abortable = {}): Promise<Profile> {
    return unwrap(this.#api.GET("/v1/players/{id}", { params: { path: { id } }, signal }));
  }

  /** @returns One page of the best players of a kind of game, or of a pool. */
  leaderboard({
    signal,
    ...query
  }: Omit<Query<"getLeaderboard">, "format"> & Abortable): Promise<Leaderboard> {
    return unwrap(this.#api.GET("/v1/leaderboard", { params: { query }, signal }));
  }

  /** @returns The whole leaderboard, or a pool's whole table, as CSV. */
  leaderboardCsv({
    signal,
    ...list
  }: Pick<Query<"getLeaderboard">, "kind" | "pool"> & Abortable): Promise<string> {
    const params = { query: { ...list, format: "csv" as const } };
    return unwrap(this.#api.GET("/v1/leaderboard", { params, signal, parseAs: "text" }));
  }
}

/** @returns The name to show for a seat. The two seats of one player go by their own names, or else by their places. */
export function seatName({ players }: Pick<Game, "players">, seat: Seat): string {
  const [first, second] = players;
  if (first.player === undefined || first.player !== second.player)
    return displayName(players[seat]);
  return first.name === second.name
    ? `Player ${seat + 1}`
    : displayName({ name: players[seat].name });
}
