import QuickLRU from "quick-lru";
import type { Game } from "../../../engine/game/game.ts";
import { nameOf } from "../../../engine/players.ts";
import { headingOf } from "../../../formats/files/scoresheet.ts";
import { type Games, peopleIn, type SearchedList } from "../../games/index.ts";
import { fieldError, orThrow } from "../../platform/api-error.ts";
import type { Redactor } from "../../players/index.ts";
import { OPENINGS } from "../positions.ts";
import type { IndexReader, MoveCounts, OpenIndex } from "../repository/index-reader.ts";
import type { Counts, Exploration } from "../schemas.ts";
import type { Indexer } from "./indexer.ts";
import { Matches } from "./search.ts";

const EXAMPLES = 5;
const ANSWERS_KEPT = 1000;

/** An earlier answer, with what tells whether it is still right. */
interface KeptAnswer {
  readonly exploration: Exploration;
  readonly indexRevision: number;
  /** The players whose names its examples show. */
  readonly people: readonly string[];
  readonly peopleRevision: number;
}

/** The opening explorer. */
export class Explorer {
  readonly #answers = new QuickLRU<string, KeptAnswer>({ maxSize: ANSWERS_KEPT });

  constructor(
    private readonly open: OpenIndex,
    private readonly indexer: Pick<Indexer, "revision">,
    private readonly games: Games,
    private readonly redactor: Redactor,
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
    const index = await this.open(playerId, {
      order: "newest",
      targets: [target],
      isCounted: true,
    });
    const indexRevision = this.indexer.revision;
    const key = [playerId, kind, target.hash, target.position.board.cells].join();
    const kept = this.#answers.get(key);
    if (kept?.indexRevision === indexRevision) {
      await this.redactor.load(kept.people);
      if (this.redactor.revisionOf(kept.people) === kept.peopleRevision) return kept.exploration;
    }

    const rows = await index.movesAt(target);
    const total = sumOf(rows);
    if (total.games === 0) return { ...total, moves: [], examples: [] };
    const spellings = openings.spellingsAt(target.position);
    const played = [...spellings].flatMap(([number, [move = "", ...equivalents]]) => {
      const counts = sumOf(rows.filter((row) => row.move === number));
      return counts.games > 0 ? { move, equivalents, ...counts } : [];
    });
    played.sort((a, b) => b.games - a.games);
    const isCountedAlike = JSON.stringify(kept?.exploration.moves) === JSON.stringify(played);
    const earlier = isCountedAlike ? kept?.exploration.examples.map(({ id }) => id) : undefined;
    const { games } = await this.games.lists.page(
      { kind, moves, playerId, limit: EXAMPLES },
      (game) => game,
      async ({ list }) => ({ ids: await newestIds(index, list, earlier) }),
    );
    const examples = games.map((game) =>
      this.#exampleOf(game, spellings.get(openings.moveAt(game, target.ply))?.[0]),
    );
    const exploration = { ...total, moves: played, examples };
    const people = [...new Set(games.flatMap(peopleIn))];
    const peopleRevision = this.redactor.revisionOf(people);
    this.#answers.set(key, { exploration, indexRevision, people, peopleRevision });
    return exploration;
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

/** @param earlier - What this gave when the position had the same counts. To check them costs far less than to search. */
async function newestIds(
  index: IndexReader,
  list: SearchedList,
  earlier: string[] | undefined,
): Promise<string[]> {
  if (earlier && (await list.among(earlier)).length === earlier.length) return earlier;
  return new Matches(index, list, await index.smallestSample()).first(EXAMPLES, undefined);
}

function sumOf(rows: readonly MoveCounts[]): Counts {
  const sum = (count: keyof MoveCounts): number => rows.reduce((all, row) => all + row[count], 0);
  const [first, second, draws] = [sum("firstWins"), sum("secondWins"), sum("draws")];
  return { games: first + second + draws, wins: [first, second], draws };
}
