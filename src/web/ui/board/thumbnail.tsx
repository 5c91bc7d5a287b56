import type { Game } from "flipdrop/client";
import type { VNode } from "preact";

const RADIUS = 0.4;
const MARGIN = 0.25;

interface ThumbnailProps {
  /** Top first: `0` and `1` for the seats' pieces, `.` for none. */
  readonly rows: readonly string[];
  readonly colors: readonly string[];
}

/** A board in miniature, in the colours of the game that it stands in. */
export function Thumbnail({ rows, colors }: ThumbnailProps): VNode {
  const width = Math.max(...rows.map((row) => row.length));
  const box = [-MARGIN, -MARGIN, width + 2 * MARGIN, rows.length + 2 * MARGIN];
  return (
    <svg class="thumbnail" viewBox={box.join(" ")} aria-hidden="true">
      {rows.flatMap((row, y) =>
        Array.from(row, (piece, x) => (
          <circle
            key={`${x},${y}`}
            cx={x + 0.5}
            cy={y + 0.5}
            r={RADIUS}
            fill={colors[Number(piece)] ?? "var(--hole)"}
          />
        )),
      )}
    </svg>
  );
}

/** A game's board in miniature. */
export function GameThumbnail({ game: { board, players } }: { game: Game }): VNode {
  const rows = board.cells.map((row) => row.map((seat) => seat ?? ".").join(""));
  return <Thumbnail rows={rows} colors={players.map(({ color }) => color)} />;
}
