import type { Game } from "../../../engine/game/game.ts";
import { nameOf } from "../../../engine/players.ts";
import type { Move } from "../../../engine/rules.ts";
import { headingOf } from "../../../formats/files/scoresheet.ts";
import type { Games } from "../../games/index.ts";
import { summaryOf } from "../../games/index.ts";
import { fieldError, orThrow } from "../../platform/api-error.ts";
import { isCounted, readContinuation, UNCOUNTED } from "../indexed-game.ts";
import { OPENINGS, type Visit } from "../positions.ts";
import type { PostingRepository } from "../repository/postings.ts";
import type { Counts, Exploration } from "../schemas.ts";
import type { Indexer } from "./indexer.ts";

const EXAMPLES = 5;
/** How many of the newest games to look through for them, at the first try and the second. */
const EXAMPLE_PAGES = [EXAMPLES, 100];

/** A position, and whose games to look at. */
export interface ExplorerRequest {
  readonly kind: string;
  readonly moves: string;
  /** Null for the public games. */
  readonly playerId: string | null;
}

/** The opening explorer. */
export class Explorer {
  readonly #indexer: Indexer;
  readonly #postings: PostingRepository;
  readonly #games: Games;

  constructor(indexer: Indexer, postings: PostingRepository, games: Games) {
    this.#indexer = indexer;
    this.#postings = postings;
    this.#games = games;
  }

  /**
   * @returns What was played at the position, and how it ended.
   * @throws ApiError if the moves are illegal, or more than the explorer follows.
   */
  async explore(request: ExplorerRequest): Promise<Exploration> {
    const openings = OPENINGS.get(request.kind);
    if (!openings) throw fieldError("kind", "The explorer does not follow this game.");
    const { moves, end } = orThrow(openings.read(request.moves));
    const ply = moves.length;
    const visitAt = (line: readonly Move[]): Visit =>
      openings.visitsOf(line.slice(0, ply + 1))[ply] as Visit;
    const spellings = new Map<number, string[]>();
    for (const move of openings.rules.legalMoves(end)) {
      const number = visitAt([...moves, move]).move;
      spellings.set(number, [
        ...(spellings.get(number) ?? []),
        openings.rules.notation.spell(move),
      ]);
    }

    const audience = await this.#indexer.audienceOf(request.playerId);
    const tally = await this.#postings.tally({ audience, term: visitAt(moves).term });
    const total = noGames();
    const byMove = new Map<number, Counts>();
    for (const { continuation, games } of tally) {
      if (continuation === UNCOUNTED) continue;
      const { move, winner } = readContinuation(continuation);
      if (!byMove.has(move)) byMove.set(move, noGames());
      for (const counts of [total, byMove.get(move) as Counts]) {
        counts.games += games;
        if (winner === null) counts.draws += games;
        else counts.wins[winner] += games;
      }
    }
    const played = [...spellings].flatMap(([number, [move = "", ...equivalents]]) => {
      const counts = byMove.get(number);
      return counts ? { move, equivalents, ...counts } : [];
    });
    const nextMoveOf = ({ line }: Game): string | undefined =>
      spellings.get(visitAt(line.map(({ move }) => move)).move)?.[0];
    return {
      ...total,
      moves: played.sort((a, b) => b.games - a.games),
      examples: total.games > 0 ? await this.#examples(request, nextMoveOf) : [],
    };
  }

  async #examples(
    request: ExplorerRequest,
    nextMoveOf: (game: Game) => string | undefined,
  ): Promise<Exploration["examples"]> {
    return (await this.#newestCounted(request)).map((stored) => {
      const game = this.#games.presenter.shown(stored);
      const { id, players, result } = game;
      const { event, date } = headingOf(game);
      const playerAt = (seat: 0 | 1): { name: string; username: string | undefined } => ({
        name: nameOf(players[seat], seat),
        username: players[seat].username,
      });
      return {
        id,
        players: [playerAt(0), playerAt(1)],
        result,
        event,
        date,
        move: nextMoveOf(game),
      };
    });
  }

  /** A search also finds aborted and forfeited games, which the explorer does not count. */
  async #newestCounted(request: ExplorerRequest): Promise<Game[]> {
    let counted: Game[] = [];
    for (const limit of EXAMPLE_PAGES) {
      const { games, next } = await this.#games.lists.page(
        { ...request, status: "finished", limit },
        (game) => game,
      );
      counted = games.filter((game) => isCounted(summaryOf(game)));
      if (counted.length >= EXAMPLES || next === null) break;
    }
    return counted.slice(0, EXAMPLES);
  }
}

function noGames(): Counts {
  return { games: 0, wins: [0, 0], draws: 0 };
}
