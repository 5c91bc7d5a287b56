// Whether reviews teach: losers are shown their costly moves, and a planted blunder is the turning point.
//   --games 100   of each sort     --time 1000   ms for a review (the server's default is 10000)
//   --kind othello|connect-four    CORPUS_DIR    the public test data
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import type { Game } from "../src/engine/game/game.ts";
import { pick, seededRandom } from "../src/engine/random.ts";
import { type Move, PASS, type Position, type Rules } from "../src/engine/rules.ts";
import { steadyNow } from "../src/search/pool/task.ts";
import { searcherFor } from "../src/search/registry.ts";
import { isAtLeast } from "../src/search/review/grades.ts";
import { type Review, review } from "../src/search/review/review.ts";
import type { ScoredMove } from "../src/search/searcher.ts";
import { newGame } from "../test/support/engine.ts";
import { positionAfter, readProblems, standardRules } from "./support/connect-four.ts";
import { budgetOf, rules as othelloRules } from "./support/othello.ts";

/** Othello cannot be played perfectly from its start, so perfect play takes over from a real game here. */
const REAL_PLIES = 40;
const PUBLISHED_PLIES = 8;
const LATEST_BLUNDER = { othello: 12, "connect-four": 30 };
const BOT_LEVELS = [2, 3, 4, 5, 6, 7];

const { values: flags } = parseArgs({
  options: {
    games: { type: "string", default: "100" },
    time: { type: "string", default: "1000" },
    kind: { type: "string" },
  },
});
const corpus = process.env.CORPUS_DIR;
const count = Number(flags.games);
const random = seededRandom(15);

function reviewOf(game: Game): Promise<Review> {
  const searcher = searcherFor(game.rules);
  return review(
    game,
    steadyNow() + Number(flags.time),
    async (position, due, all) =>
      searcher.analyse(position, budgetOf(Math.max(0, due - steadyNow())), all),
    steadyNow,
  );
}

function gameOf(rules: Rules, moves: readonly Move[]): Game {
  return newGame({ kind: rules.kind, moves: moves.map((move) => rules.notation.spell(move)) });
}

function realOthelloGames(folder: string): Game[] {
  const records = readFileSync(join(folder, "othello/WTH_2021.pgn"), "utf8").split("[Event");
  return records
    .slice(1)
    .map((record) =>
      newGame({ kind: "othello", moves: record.match(/\b[A-H][1-8]\b(?![^[]*\])/g) ?? [] }),
    )
    .filter(({ result }) => result && result.winner !== null);
}

function gameBetweenBots(rules: Rules): Game {
  const levels = [pick(BOT_LEVELS, random), pick(BOT_LEVELS, random)] as const;
  const moves: Move[] = [];
  for (
    let position = rules.start;
    !position.result;
    position = rules.play(position, moves.at(-1) as Move).position
  )
    moves.push(searcherFor(rules).choose(position, levels[position.turn], budgetOf(), random));
  const game = gameOf(rules, moves);
  return game.result?.winner === null ? gameBetweenBots(rules) : game;
}

/** Solving the first plies takes minutes, so their scores are the published ones. */
function publishedScores(folder: string): (position: Position) => number | undefined {
  const keyOf = ({ board: { cells } }: Position, isMirrored = false): string =>
    cells.map((_, at) => cells[isMirrored ? at + 6 - 2 * (at % 7) : at] ?? "-").join("");
  const problems = readProblems(folder, "exact_scores_0_to_8_ply.txt");
  const scores = new Map(problems.map(({ moves, score }) => [keyOf(positionAfter(moves)), score]));
  return (position) => scores.get(keyOf(position)) ?? scores.get(keyOf(position, true));
}

/** @returns Perfect play after the given moves, but for one that turns a win or a draw into a loss. */
function withBlunder(
  start: Game,
  scoreAll: (position: Position, ply: number) => readonly ScoredMove[],
): { game: Game; blunder: number } | null {
  const { rules } = start;
  const moves = start.line.map(({ move }) => move);
  const from = moves.length + Math.floor(random() * LATEST_BLUNDER[rules.kind as "othello"]);
  let blunder = 0;
  for (
    let { position } = start;
    !position.result;
    position = rules.play(position, moves.at(-1) as Move).position
  ) {
    const scored = scoreAll(position, moves.length);
    const best = Math.max(...scored.map(({ score }) => score));
    const losing = scored.filter(({ score }) => best >= 0 && score < 0);
    const isNow = blunder === 0 && moves.length >= from && losing.length > 0;
    moves.push(pick(isNow ? losing : scored.filter(({ score }) => score === best), random).move);
    if (isNow) blunder = moves.length;
  }
  return blunder === 0 ? null : { game: gameOf(rules, moves), blunder };
}

function solveAll(rules: Rules, position: Position): readonly ScoredMove[] {
  if (rules.legalMoves(position)[0] === PASS) return [{ move: PASS, score: 0, exact: true }];
  return searcherFor(rules).analyse(position, budgetOf(), true).moves ?? [];
}

async function checkLosers(title: string, games: readonly Game[]): Promise<void> {
  let [flawed, shown] = [0, 0];
  for (const game of games) {
    const { judgements, sides } = await reviewOf(game);
    const loser = game.result?.winner === 0 ? 1 : 0;
    if (!judgements.some(({ seat, loss }) => seat === loser && loss > 0)) continue;
    flawed++;
    const worst = judgements[(sides[loser].costliest[0] ?? 0) - 1];
    if (worst && isAtLeast(worst.grade, "inaccuracy")) shown++;
  }
  console.log(
    `${title}: of ${games.length} losers, ${flawed} made a worse move than the best, and ${shown} are shown one`,
  );
}

async function checkBlunders(
  title: string,
  plant: (attempt: number) => ReturnType<typeof withBlunder>,
): Promise<void> {
  // All are made first, so that no review finds its own game's proofs in the searcher's table.
  const planted = [];
  for (let attempt = 0; planted.length < count; attempt++)
    planted.push(...[plant(attempt) ?? []].flat());
  const missed = [];
  for (const { game, blunder } of planted) {
    const { turningPoint } = await reviewOf(game);
    if (turningPoint !== blunder) missed.push(`${turningPoint} for ${blunder}`);
  }
  console.log(
    `${title}: the planted blunder is the turning point in ${count - missed.length} of ${count}`,
    missed,
  );
}

if (!corpus) console.log("Skipped: CORPUS_DIR is not set.");
if (corpus && flags.kind !== "connect-four") {
  const games = realOthelloGames(corpus);
  await checkLosers("Othello, tournament games", games.slice(0, count));
  await checkBlunders("Othello", (attempt) => {
    const opening = (games[attempt % games.length] as Game).line
      .slice(0, REAL_PLIES)
      .map(({ move }) => move);
    return withBlunder(gameOf(othelloRules, opening), (position) =>
      solveAll(othelloRules, position),
    );
  });
}
if (corpus && flags.kind !== "othello") {
  const rules = standardRules;
  await checkLosers(
    "Connect Four, between bots",
    Array.from({ length: count }, () => gameBetweenBots(rules)),
  );
  const published = publishedScores(corpus);
  const scoreAll = (position: Position, ply: number): readonly ScoredMove[] => {
    const scores = rules
      .legalMoves(position)
      .map((move) => ({ move, score: published(rules.play(position, move).position) }));
    if (ply >= PUBLISHED_PLIES || scores.some(({ score }) => score === undefined))
      return solveAll(rules, position);
    return scores.map(({ move, score = 0 }) => ({ move, score: -score, exact: true }));
  };
  await checkBlunders("Connect Four", () => withBlunder(gameOf(rules, []), scoreAll));
}
