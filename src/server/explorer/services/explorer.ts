import type { Game } from "../../../engine/game/game.ts";
import { nameOf } from "../../../engine/players.ts";
import { headingOf } from "../../../formats/files/scoresheet.ts";
import type { Games } from "../../games/index.ts";
import { fieldError, orThrow } from "../../platform/api-error.ts";
import { OPENINGS } from "../positions.ts";
import type { MoveCounts, OpenIndex } from "../repository/index-reader.ts";
import type { Counts, Exploration } from "../schemas.ts";
import { Matches } from "./search.ts";

const EXAMPLES = 5;

/** The opening explorer. */
export class Explorer {
  constructor(
    private readonly open: OpenIndex,
    private readonly games: Games,
  ) {}

  /**
   * @param playerId - Whose games to look at; null for the public ones.
   * @returns What was played at the position, and how it ended.
   * @throws ApiError if the moves are illegal, or more than the explorer follows.
   */
  async explore(kind: string, moves: string, playerId: string | null): Promise<Exploration> {
    const openings = OPENINGS.get(kind);
    if (!openings) throw fieldError("kind", "The explorer does not follow this game.");
    const target = orThrow(openings.read(moves));
    const spellings = openings.spellingsAt(target.position);
    const index = await this.open(playerId, {
      order: "newest",
      targets: [target],
      isCounted: true,
    });
    const rows = await index.movesAt(target);
    const total = sumOf(rows);
    if (total.games === 0) return { ...total, moves: [], examples: [] };

    const played = [...spellings].flatMap(([number, [move = "", ...equivalents]]) => {
      const counts = sumOf(rows.filter((row) => row.move === number));
      return counts.games > 0 ? { move, equivalents, ...counts } : [];
    });
    const { games } = await this.games.lists.page(
      { kind, moves, playerId, limit: EXAMPLES },
      (game) => game,
      async ({ list, after, limit }) => ({
        ids: await new Matches(index, list, await index.smallestSample()).first(limit, after),
      }),
    );
    const examples = games.map((game) => {
      const visit = openings.visitsOf(game.line.map(({ move }) => move))[target.ply];
      return this.#exampleOf(game, visit && spellings.get(visit.move)?.[0]);
    });
    return { ...total, moves: played.sort((a, b) => b.games - a.games), examples };
  }

  #exampleOf(stored: Game, move: string | undefined): Exploration["examples"][number] {
    const game = this.games.presenter.shown(stored);
    const { id, players, result } = game;
    const { event, date } = headingOf(game);
    const playerAt = (seat: 0 | 1): { name: string; username: string | undefined } => ({
      name: nameOf(players[seat], seat),
      username: players[seat].username,
    });
    return { id, players: [playerAt(0), playerAt(1)], result, event, date, move };
  }
}

function sumOf(rows: readonly MoveCounts[]): Counts {
  const sum = (count: keyof MoveCounts): number => rows.reduce((all, row) => all + row[count], 0);
  const [first, second, draws] = [sum("firstWins"), sum("secondWins"), sum("draws")];
  return { games: first + second + draws, wins: [first, second], draws };
}
