import type { Analysis, FlipdropError, Game } from "flipdrop/client";
import type { VNode } from "preact";
import { scoreText } from "../scores.ts";
import { Disc } from "../ui/board/disc.tsx";
import { explain } from "../ui/requests/action.tsx";
import { describeMove } from "../words.ts";
import { isSettled, type Scores } from "./score-cache.ts";

const PERCENT = 100;
/** Within this of 0, neither side is said to stand better. */
const EVEN_ADVANTAGE = 0.05;
const LINE_PLIES = 12;

/** Who stands better, as the share of a bar that each side's colour fills. */
export function AdvantageBar({
  game,
  analysis,
}: {
  game: Game;
  analysis: Analysis | undefined;
}): VNode {
  const { players, result, score } = game;
  const outcome = result && (result.winner === null ? 0 : 1 - 2 * result.winner);
  const advantage = outcome ?? analysis?.advantage;
  const share = Math.round((PERCENT * (1 + (advantage ?? 0))) / 2);
  const leader = players[(advantage ?? 0) > 0 ? 0 : 1].name;
  const words =
    advantage === undefined
      ? "Not known yet"
      : Math.abs(advantage) < EVEN_ADVANTAGE
        ? "Even"
        : `${leader} stands better`;
  const side = ({ seat, color }: Game["players"][0]): VNode => (
    <>
      <span class="swatch">
        <Disc seat={seat} color={color} />
      </span>
      {score && <b>{score[seat]}</b>}
    </>
  );
  return (
    <div class="advantage">
      {side(players[0])}
      <div
        role="img"
        aria-label={`Advantage: ${words}`}
        data-known={advantage !== undefined}
        style={{
          "--share": `${share}%`,
          "--first": players[0].color,
          "--second": players[1].color,
        }}
      />
      {side(players[1])}
    </div>
  );
}

interface EvaluationProps {
  readonly game: Game;
  readonly scores: Scores | undefined;
  readonly refusal: FlipdropError | undefined;
  /** Plays moves from this position. */
  readonly onPlay: (moves: readonly string[]) => void;
}

/** The best line and every move's score. Each can be pressed, to play it. */
export function Evaluation({ game, scores, refusal, onPlay }: EvaluationProps): VNode {
  if (!scores) {
    if (refusal) return <p class="notice">{describeRefusal(refusal)}</p>;
    return <p class="muted evaluation">{game.result ? "" : "Thinking…"}</p>;
  }
  const { line, moves = [], depth, exact } = scores.analysis;
  return (
    <div class="evaluation" data-repeatable>
      <p class="best-line">
        <b>{scoreText(scores.analysis)}</b>
        <span class="unseen">Best line:</span>
        {line.slice(0, LINE_PLIES).map((move, index) => (
          <button key={index} type="button" onClick={() => onPlay(line.slice(0, index + 1))}>
            {move}
          </button>
        ))}
      </p>
      <ul class="scores" aria-label="Scores">
        {moves.map((scored) => (
          <li key={scored.move}>
            <button
              type="button"
              aria-label={`${describeMove(game, scored.move)}: ${scoreText(scored)}, ${scored.exact ? "proven" : "a guess"}`}
              onClick={() => onPlay([scored.move])}
            >
              {scored.move}: <span data-exact={scored.exact}>{scoreText(scored)}</span>
            </button>
          </li>
        ))}
      </ul>
      <small>
        {exact ? "Proven" : `Depth ${depth}`}
        {isSettled(scores) ? "" : ", deepening"}. Scores are the mover’s. Whole numbers are proven,
        and decimals are guesses.
      </small>
    </div>
  );
}

function describeRefusal(refusal: FlipdropError): string {
  const { code } = refusal;
  if (code === "not_allowed")
    return "This server has analysis turned off, so the board works without scores.";
  if (code === "token_required")
    return "This server gives scores only to its members. Sign in under Account.";
  if (code === "game_in_progress") return explain(refusal);
  return `There are no scores. ${explain(refusal)}`;
}
