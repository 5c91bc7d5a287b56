import type { ComponentChildren, VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { countTo } from "../../game-view.ts";
import { fitTable, type Space, type Width } from "./fit.ts";

const PAGE_MS = 10_000;

interface PanelProps {
  readonly title: string;
  /** What stands below. */
  readonly footer?: ComponentChildren;
  readonly children: (space: Space) => ComponentChildren;
}

/** A card of a fixed size, whose content is drawn for the space that it has. */
export function Panel({ title, footer, children }: PanelProps): VNode {
  const box = useRef<HTMLDivElement>(null);
  const [space, setSpace] = useState<Space>();
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      const { width = 0, height = 0 } = entry?.contentRect ?? {};
      setSpace(width > 0 && height > 0 ? { width, height, screenHeight: innerHeight } : undefined);
    });
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  return (
    <section class="card wall-panel" aria-label={title}>
      <h2>{title}</h2>
      <div ref={box} class="space">
        {space && children(space)}
      </div>
      {footer}
    </section>
  );
}

interface ColumnsProps<Row> {
  readonly space: Space;
  readonly rows: readonly Row[];
  readonly rowWidth: Width;
  /** Draws the table of one column. */
  readonly children: (rows: readonly Row[]) => ComponentChildren;
}

/** A table in as many columns as suit the space. If it cannot all be read at once, its pages take turns. */
export function Columns<Row>({ space, rows, rowWidth, children }: ColumnsProps<Row>): VNode {
  const { fontSize, columns, rowsPerColumn, wraps } = fitTable(space, rows.length, rowWidth);
  const pages = Math.max(Math.ceil(rows.length / (columns * rowsPerColumn)), 1);
  const page = useTurn(pages);
  return (
    <div class="columns" data-wraps={wraps} style={{ fontSize: `${fontSize}px` }}>
      {countTo(columns).map((column) => {
        const start = (page * columns + column - 1) * rowsPerColumn;
        const part = rows.slice(start, start + rowsPerColumn);
        return <div key={column}>{part.length > 0 && children(part)}</div>;
      })}
      {pages > 1 && (
        <small class="page">
          Page {page + 1} of {pages}
        </small>
      )}
    </div>
  );
}

/** @returns Whose turn it is, from 0. */
function useTurn(count: number): number {
  const [turns, setTurns] = useState(0);
  useEffect(() => {
    const timer = count > 1 ? setInterval(() => setTurns((past) => past + 1), PAGE_MS) : undefined;
    return () => clearInterval(timer);
  }, [count]);
  return turns % count;
}
