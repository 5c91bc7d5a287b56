import "./review.css";
import type { Game, Review, ReviewedMove } from "flipdrop/client";
import type { TargetedMouseEvent, VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { client } from "../connection.ts";
import { Failure, useAction } from "../ui/action.tsx";
import { describeMove } from "../words.ts";

const WIDTH = 300;
/** The graph reaches this far above and below its middle line. */
const REACH = 44;
const MARGIN = 6;

interface ReviewProps {
  readonly game: Game;
  readonly review: Review | undefined;
  readonly onReview: (review: Review) => void;
  /** The ply on the board. */
  readonly ply: number;
  readonly onShow: (ply: number) => void;
}

/** Where a finished game was won and lost. It costs the server seconds, so it waits to be asked. */
export function GameReview({ game, review, onReview, ply, onShow }: ReviewProps): VNode {
  const action = useAction();
  const leaving = useMemo(() => new AbortController(), []);
  useEffect(() => () => leaving.abort(), []);

  const ask = async (): Promise<void> =>
    onReview(await client.review(game.id, { signal: leaving.signal }));

  if (!review) {
    return (
      <>
        <button
          type="button"
          class="button"
          aria-busy={action.isBusy}
          onClick={() => action.run(ask)}
        >
          {action.isBusy ? "Judging every move…" : "Review the game"}
        </button>
        <Failure action={action} />
      </>
    );
  }

  const mistakes = review.moves.filter(({ mistake }) => mistake);
  const shown = mistakes.find((mistake) => mistake.ply === ply);
  return (
    <section class="review" aria-label="Review">
      <Graph game={game} review={review} ply={ply} onShow={onShow} />
      <div class="mistakes">
        <small>{mistakes.length > 0 ? "Mistakes" : "No mistakes were found."}</small>
        {mistakes.map(({ ply: each, seat, move }) => (
          <button
            key={each}
            type="button"
            aria-current={each === ply}
            title={`${game.players[seat].name} played ${describeMove(game, move)}`}
            onClick={() => onShow(each)}
          >
            <span class="unseen">Mistake at move </span>
            {each}
          </button>
        ))}
      </div>
      <div aria-live="polite">{shown && <p class="notice">{describeMistake(game, shown)}</p>}</div>
    </section>
  );
}

function describeMistake(game: Game, { changedResult, best }: ReviewedMove): string {
  const verdict = changedResult ? "This changed the result" : "A mistake";
  return `${verdict}: ${describeMove(game, best)} was better.`;
}

function Graph(props: Omit<ReviewProps, "onReview"> & { review: Review }): VNode {
  const { game, review, ply, onShow } = props;
  const x = (at: number): number => (at / game.ply) * WIDTH;
  const y = (at: number): number => -(review.advantage[at] ?? 0) * REACH;
  const points = review.advantage.map((_, at) => `${x(at)},${y(at)}`).join(" ");
  const edge = REACH + MARGIN;

  function pick({ clientX, currentTarget }: TargetedMouseEvent<SVGElement>): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    onShow(Math.round(((clientX - left) / width) * game.ply));
  }

  return (
    <figure>
      <small>▲ {game.players[0].name} ahead</small>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the arrow keys step through the same plies */}
      <svg
        viewBox={`0 ${-edge} ${WIDTH} ${2 * edge}`}
        role="img"
        aria-label="Who stood better after each move"
        onClick={pick}
      >
        <polygon points={`0,0 ${points} ${WIDTH},0`} />
        <path d={`M0 0H${WIDTH}M${x(ply)} ${-edge}V${edge}`} />
        <polyline points={points} />
        {review.moves.map(
          ({ ply: at, mistake }) => mistake && <circle key={at} cx={x(at)} cy={y(at)} r="4" />,
        )}
      </svg>
      <small>▼ {game.players[1].name} ahead</small>
    </figure>
  );
}
