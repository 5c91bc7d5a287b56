import { type Game, type Review, seatName } from "flipdrop/client";
import type { TargetedMouseEvent, VNode } from "preact";

const WIDTH = 300;
/** The graph reaches this far above and below its middle line. */
const REACH = 36;
const MARGIN = 6;

interface GraphProps {
  readonly game: Game;
  readonly review: Review;
  /** The ply on the board. */
  readonly ply: number;
  readonly onShow: (ply: number) => void;
}

/** Who stood better after each move, with a dot where a mistake was about to be made. */
export function Graph({ game, review, ply, onShow }: GraphProps): VNode {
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
      <small>▲ {seatName(game, 0)} ahead</small>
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
          ({ mistake }, at) => mistake && <circle key={at} cx={x(at)} cy={y(at)} r="4" />,
        )}
      </svg>
      <small>▼ {seatName(game, 1)} ahead</small>
    </figure>
  );
}
