// What the tool that analyses does.
import type { Analysis, AnalysisRequest, Review, ReviewedMove } from "../../client/index.ts";
import { MS_PER_SECOND } from "../../client/timing.ts";
import { drawBoard, Game as LocalGame } from "../../library/engine.ts";
import { UserError } from "../../user-error.ts";
import type { OpenGame } from "../play/game-loop.ts";
import { type Drawing, readDrawing } from "./drawing.ts";
import type { AnalyseInput } from "./inputs.ts";
import type { Seating } from "./seating.ts";

const SCORE_DECIMALS = 2;
const MAX_LINE_PLIES = 10;
const EARLY_LOSSES = { resignation: "resigned", timeout: "lost on time" };
const OVERSIGHTS = {
  "missed-win": "It missed a win at once.",
  "missed-block": "It failed to block a win at once.",
  "allowed-win": "It gave the opponent a win at once.",
  "allowed-fork": "It let the opponent make two threats at once.",
};

/** How long to think, and when to give up. */
interface Limits {
  readonly timeMs: number | undefined;
  readonly signal: AbortSignal;
}

/** Scores every move in a game's position or after given moves, or reviews a finished game. */
export async function analyse(
  seating: Seating,
  { game, ply, kind, moves, rules, seconds }: AnalyseInput,
  signal: AbortSignal,
): Promise<string> {
  const limits = { timeMs: seconds && Math.round(seconds * MS_PER_SECOND), signal };
  if (game !== undefined && moves === undefined && rules === undefined) {
    const open = await seating.find(game);
    return open.game.result && ply === undefined
      ? reviewGame(open, limits)
      : analyseGame(open, ply ?? open.game.ply, limits);
  }
  if (game !== undefined || ply !== undefined || kind === undefined)
    throw new UserError("Give either a game and any ply, or a kind and any moves and rules.");
  const request: AnalysisRequest = { kind, moves, rules, timeMs: limits.timeMs, all: true };
  const analysis = await seating.player.analyse(request, { signal });
  // The API draws only stored games, and this one need not be stored.
  const played = LocalGame.create(kind, { moves, rules });
  const drawing = readDrawing(drawBoard(played));
  return analysisText(analysis, drawing, drawing.letter(played.position.turn));
}

async function analyseGame(
  { client, game }: OpenGame,
  ply: number,
  limits: Limits,
): Promise<string> {
  const analysis = await client.analyseGame(game.id, { ...limits, ply, all: true });
  const drawing = readDrawing(await client.getBoard(game.id, { ply }));
  const mover = (await client.listMoves(game.id))[ply]?.seat ?? game.turn;
  // A game that was resigned, or has not begun, has no turn to name.
  return analysisText(analysis, drawing, mover === null ? "the mover" : drawing.letter(mover));
}

async function reviewGame({ client, game }: OpenGame, limits: Limits): Promise<string> {
  const review = await client.review(game.id, limits);
  return reviewText(review, readDrawing(await client.getBoard(game.id)));
}

function analysisText(
  { best, line, depth, moves = [] }: Analysis,
  { grid }: Drawing,
  mover: string,
): string {
  const scores = moves.map(({ move, score, exact }) => `${move} (${scoreText(score, exact)})`);
  return [
    ...grid,
    `Best for ${mover}: ${best}, at depth ${depth}. Line: ${line.slice(0, MAX_LINE_PLIES).join(" ")}`,
    `Scores are for ${mover}: above 0 is good, and ~ marks an estimate.`,
    `Legal moves: ${scores.join(", ")}`,
  ].join("\n");
}

function reviewText(review: Review, { grid, letter }: Drawing): string {
  const { sides, moves, turningPoint, earlyLoss: loss } = review;
  const accuracy = ([0, 1] as const).map((seat) => {
    const percent = sides[seat].accuracy;
    return `${letter(seat)} ${percent === null ? "had no choice" : `${percent}%`}`;
  });
  const notable = new Set([...sides.flatMap(({ costliest }) => costliest), turningPoint]);
  const faults = moves
    .filter(({ ply }) => notable.has(ply))
    .map((move) => faultLine(move, letter(move.seat), move.ply === turningPoint));
  return [
    ...grid,
    `Accuracy: ${accuracy.join(", ")}`,
    ...(loss ? [`${letter(loss.seat)} ${EARLY_LOSSES[loss.reason]} while ${loss.standing}.`] : []),
    ...(faults.length > 0 ? faults : ["No costly move was found."]),
  ].join("\n");
}

function faultLine(fault: ReviewedMove, mover: string, isDecisive: boolean): string {
  const { ply, move, grade, score, best, bestScore, exact, oversight } = fault;
  return [
    `From ply ${ply - 1}, ${mover} played ${move} (${scoreText(score, exact)}): ${grade}.`,
    ...(oversight ? [OVERSIGHTS[oversight]] : []),
    `Best was ${best} (${scoreText(bestScore, exact)}).`,
    ...(isDecisive ? ["This decided the game."] : []),
  ].join(" ");
}

function scoreText(score: number, isExact: boolean): string {
  const rounded = Number(score.toFixed(SCORE_DECIMALS));
  return `${isExact ? "" : "~"}${rounded > 0 ? "+" : ""}${rounded}`;
}
