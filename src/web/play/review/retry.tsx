import { type Analysis, type Game, type ReviewedMove, seatName } from "flipdrop/client";
import type { VNode } from "preact";
import { client } from "../../connection.ts";
import type { Ghost } from "../../game-view.ts";
import { GAMES } from "../../games.ts";
import { scoreGhosts } from "../../scores.ts";
import { studyLinkOf } from "../../study-link.ts";
import { boardStyle } from "../../ui/board/board-style.ts";
import { Button } from "../../ui/button.tsx";
import { explain } from "../../ui/requests/action.tsx";
import { useLoaded } from "../../ui/requests/use-loaded.ts";
import { useRemembered } from "../../ui/use-remembered.ts";
import { describeMove, nameOf, plural } from "../../words.ts";

/** It is spent while the player thinks. */
const JUDGING_MS = 2000;
/** By the unit of a review's costs: two guesses that are this close are as good as each other. */
const GUESS_TOLERANCE = { discs: 1, advantage: 0.05, moves: 0.05 };

/** How far the problems have been worked through. */
interface Progress {
  readonly index: number;
  /** The moves that were tried in this problem. */
  readonly attempts: readonly string[];
  readonly isRevealed: boolean;
  /** How many earlier problems were solved at the first try. */
  readonly solvedAtOnce: number;
}

const NO_PROGRESS: Progress = { index: 0, attempts: [], isRevealed: false, solvedAtOnce: 0 };

interface RetryProps {
  /** A finished game at each of its plies. */
  readonly history: readonly Game[];
  /** One side's, in the order of play. At least one. */
  readonly mistakes: readonly ReviewedMove[];
  readonly onLeave: () => void;
}

/** Sets each of a side's mistakes as a problem. Until Finish, it goes on from where it was left. */
export function Retry({ history, mistakes, onLeave }: RetryProps): VNode {
  const [progress = NO_PROGRESS, setProgress] = useRemembered<Progress>(
    `retry of ${mistakes.map(({ ply }) => ply)}`,
  );
  const { index, attempts, isRevealed, solvedAtOnce } = progress;
  const mistake = mistakes[index] as ReviewedMove;
  const ply = mistake.ply - 1;
  const game = history[ply] as Game;
  const { id, kind } = game;
  const { value: analysis, error } = useLoaded(`analysis of ${id} at ${ply}`, (signal) =>
    client.analyseGame(id, { ply, all: true, timeMs: JUDGING_MS, signal }),
  );
  const attempt = attempts.at(-1);
  const verdict = attempt === undefined ? undefined : isAsGood(attempt, mistake, analysis);
  const isOver = verdict === true || isRevealed;
  const isLast = index === mistakes.length - 1;
  const score = solvedAtOnce + Number(verdict === true && attempts.length === 1);
  const { Board } = GAMES[kind];

  function goOn(): void {
    setProgress(isLast ? undefined : { ...NO_PROGRESS, index: index + 1, solvedAtOnce: score });
    if (isLast) onLeave();
  }

  function ghosts(): Ghost[] {
    const { seat, move, best } = mistake;
    if (isOver)
      return analysis
        ? scoreGhosts(analysis, seat)
        : [{ move: verdict ? (attempt as string) : best, seat, role: "best" }];
    const tried: Ghost[] =
      attempt === undefined
        ? []
        : [
            {
              move: attempt,
              seat,
              role: verdict === undefined ? "pending" : "played",
              label: verdict === undefined ? undefined : "✕",
            },
          ];
    return [...tried, { move, seat, role: "played", label: "?" }];
  }

  function describe(): string {
    // The search for this one position has had longer than the review gave it.
    const best = analysis?.best ?? mistake.best;
    if (verdict === true && attempt !== undefined)
      return `Yes: ${describeMove(game, attempt)} is ${attempt === best ? "the best move" : "good enough"}.`;
    if (isRevealed) return `The best move is ${describeMove(game, best)}.`;
    if (attempt === undefined)
      return `${nameOf(game, mistake.seat)} played ${describeMove(game, mistake.move)}. Find a better move.`;
    if (verdict === undefined)
      return error ? `That move cannot be judged. ${explain(error)}` : "Judging…";
    return attempt === mistake.move
      ? "That is the move that was played. Try another."
      : `There is better than ${describeMove(game, attempt)}. Try again.`;
  }

  return (
    <main class={`play ${kind}`} style={boardStyle(game)}>
      <div class="table">
        <div class="stage">
          <Board
            game={game}
            before={undefined}
            playable={isOver ? [] : game.legalMoves}
            hint={undefined}
            ghosts={ghosts()}
            onMove={(move) => setProgress({ ...progress, attempts: [...attempts, move] })}
          />
        </div>
      </div>
      <section class="card stack retry" aria-label="Retry">
        <h1>
          Mistake {index + 1} of {mistakes.length}: move {mistake.ply},{" "}
          {seatName(game, mistake.seat)} to play
        </h1>
        <p role="status" data-verdict={verdict}>
          {describe()}
          {isOver &&
            isLast &&
            ` You solved ${score} of ${plural(mistakes.length, "problem")} at the first try.`}
        </p>
        <div class="row">
          <Button
            look="grow"
            isOn={!isOver}
            onPress={() => setProgress({ ...progress, isRevealed: true })}
          >
            Show the answer
          </Button>
          <Button look={isOver ? "primary grow" : "grow"} onPress={goOn}>
            {isLast ? "Finish" : isOver ? "Next" : "Skip"}
          </Button>
        </div>
        <div class="spread">
          <button type="button" class="link" onClick={onLeave}>
            Back to the review
          </button>
          {isOver && (
            <a class="link" href={studyLinkOf(history, ply)}>
              Analyse
            </a>
          )}
        </div>
      </section>
    </main>
  );
}

/**
 * The move is held against the review's best by one search of both, since two searches' guesses differ.
 * @returns Undefined until that search has answered, if it is needed.
 */
function isAsGood(
  move: string,
  { move: played, best, cost }: ReviewedMove,
  analysis: Analysis | undefined,
): boolean | undefined {
  if (move === best || move === played) return move === best;
  const [tried, standard] = [move, best].map((each) =>
    analysis?.moves?.find((scored) => scored.move === each),
  );
  if (!tried || !standard) return undefined;
  return (
    tried.score >= standard.score - (tried.exact && standard.exact ? 0 : GUESS_TOLERANCE[cost.unit])
  );
}
