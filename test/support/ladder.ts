// A class's ladder: the commands that put a bot on one, and a recount of its table.
import { resolve } from "node:path";
import { Flipdrop, type Game } from "../../src/client/index.ts";
import { CLI } from "./process.ts";

const FIRST_RATING = 1500;
const TSX = resolve("node_modules/tsx/dist/loader.mjs");

/** Each way to join a ladder, as a command for the pool's link and a name. */
export function ladderCommands(
  engine: string,
  examples = resolve("examples"),
): Record<string, (link: string, name: string) => string[]> {
  return {
    connect: (link, name) => [
      process.execPath,
      resolve(CLI),
      "connect",
      engine,
      "--seek",
      "--pool",
      link,
      "--username",
      name,
    ],
    python: (link, name) => ["python3", `${examples}/bot.py`, link, name],
    typescript: (link, name) => [
      process.execPath,
      "--import",
      TSX,
      `${examples}/bot.mts`,
      link,
      name,
    ],
  };
}

/** @returns Every game of those players, once. */
export async function gamesOf(url: string, tokens: readonly string[]): Promise<Game[]> {
  const found = new Map<string, Game>();
  for (const token of tokens) {
    const client = new Flipdrop(url, { token });
    for (let cursor: string | null | undefined; cursor !== null; ) {
      const page = await client.listGames({ scope: "mine", limit: 100, cursor });
      for (const game of page.games) found.set(game.id, game);
      cursor = page.next;
    }
  }
  return [...found.values()];
}

/** A player's line of a table. */
interface Line {
  rating: number;
  games: number;
  wins: number;
  draws: number;
  losses: number;
}

/** @returns Each player's line by their id, from the games alone. A game counts once both sides have moved. */
export function recount(games: readonly Game[]): Record<string, Line> {
  const lines: Record<string, Line> = {};
  for (const { result, ply, players } of games) {
    if (!result || ply < 2) continue;
    for (const { player = "", seat, ratingChange = Number.NaN } of players) {
      lines[player] ??= { rating: FIRST_RATING, games: 0, wins: 0, draws: 0, losses: 0 };
      const line = lines[player];
      line.rating += ratingChange;
      line.games++;
      line[result.winner === null ? "draws" : result.winner === seat ? "wins" : "losses"]++;
    }
  }
  return lines;
}

/** @returns A pool's table for Connect Four, in the form of `recount`. */
export async function tableOf(url: string, pool: string): Promise<Record<string, Line>> {
  const query = { kind: "connect-four", pool, limit: 100 } as const;
  const { players } = await new Flipdrop(url).players.leaderboard(query);
  return Object.fromEntries(
    players.map(({ playerId, rating, games, wins = 0, draws = 0, losses = 0 }) => [
      playerId,
      { rating, games, wins, draws, losses },
    ]),
  );
}
