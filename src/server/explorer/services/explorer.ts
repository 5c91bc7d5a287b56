import type { Game } from "../../../engine/game/game.ts";
import { nameOf } from "../../../engine/players.ts";
import { headingOf } from "../../../formats/files/scoresheet.ts";
import type { Games } from "../../games/index.ts";
import { fieldError, orThrow } from "../../platform/api-error.ts";
import type { Criterion } from "../criteria.ts";
import { OPENINGS, type Target } from "../positions.ts";
import type { IndexReader, MoveCounts } from "../repository/index-reader.ts";
import type { Counts, Exploration } from "../schemas.ts";
import type { Indexer } from "./indexer.ts";
import { Matches } from "./matches.ts";

const EXAMPLES = 5;

/** A position, and whose games to look at. */
export interface ExplorerRequest {
  readonly kind: string;
  readonly moves: string;
  /** Null for the public games. */
  readonly playerId: string | null;
}

/** The opening explorer. */
export class Explorer {
  constructor(
    private readonly indexer: Indexer,
    private readonly index: IndexReader,
    private readonly games: Games,
  ) {}

  /**
   * @returns What was played at the position, and how it ended.
   * @throws ApiError if the moves are illegal, or more than the explorer follows.
   */
  async explore(request: ExplorerRequest): Promise<Exploration> {
    const openings = OPENINGS.get(request.kind);
    if (!openings) throw fieldError("kind", "The explorer does not follow this game.");
    const { moves, end } = orThrow(openings.read(request.moves));
    const ply = moves.length;
    const spellings = new Map<number, string[]>();
    for (const move of openings.rules.legalMoves(end)) {
      const number = openings.visitAt([...moves, move], ply).move;
      const spelling = openings.rules.notation.spell(move);
      spellings.set(number, [...(spellings.get(number) ?? []), spelling]);
    }

    const audience = await this.indexer.audienceOf(request.playerId);
    const target = openings.targetOf({ moves, end });
    const rows = await this.index.movesAt(audience, target);
    const played = [...spellings].flatMap(([number, [move = "", ...equivalents]]) => {
      const counts = sumOf(rows.filter((row) => row.move === number));
      return counts.games > 0 ? { move, equivalents, ...counts } : [];
    });
    const total = sumOf(rows);
    const games = total.games > 0 ? await this.#newestCounted(audience, target, request) : [];
    const examples = games.map((game) => {
      const line = game.line.map(({ move }) => move);
      return this.#exampleOf(game, spellings.get(openings.visitAt(line, ply).move)?.[0]);
    });
    return { ...total, moves: played.sort((a, b) => b.games - a.games), examples };
  }

  async #newestCounted(
    audience: number,
    target: Target,
    request: ExplorerRequest,
  ): Promise<Game[]> {
    const criteria: Criterion[] = [{ type: "counted" }, { type: "position", targets: [target] }];
    const { games } = await this.games.lists.page(
      { ...request, limit: EXAMPLES },
      (game) => game,
      async ({ list, after, limit }) => {
        const matches = await Matches.of(this.index, { audience, criteria, order: "newest" }, list);
        return { ids: await matches.first(limit, after) };
      },
    );
    return games;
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
