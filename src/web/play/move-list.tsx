import { type Game, type Review, seatName } from "flipdrop/client";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Disc } from "../ui/disc.tsx";
import { GradeMark } from "./review/move-verdict.tsx";

interface MoveListProps {
  readonly history: readonly Game[];
  /** The ply on the board. */
  readonly ply: number;
  /** With one, a move is shown with the position before it, where the better move can be drawn. */
  readonly review: Review | undefined;
  readonly onShow: (ply: number) => void;
  readonly children: ComponentChildren;
}

/** The moves so far, to step through by button or with the left and right arrow keys. */
export function MoveList({ history, ply, review, onShow, children }: MoveListProps): VNode {
  const list = useRef<HTMLOListElement>(null);
  const last = history.length - 1;
  const lookback = review ? 1 : 0;
  const current = ply + lookback;
  const isBehind = ply < last && history[last]?.status === "playing";
  const steps = [
    { label: "First move", to: 0, icon: "M7 6v12M17 6l-6 6 6 6" },
    { label: "Previous move", to: Math.max(ply - 1, 0), icon: "M15 6l-6 6 6 6", key: "ArrowLeft" },
    { label: "Next move", to: Math.min(ply + 1, last), icon: "M9 6l6 6-6 6", key: "ArrowRight" },
    { label: "Latest move", to: last, icon: "M17 6v12M7 6l6 6-6 6", isUrged: isBehind },
  ];

  // A plain effect runs only after the next paint, and a quick key would step from the old ply.
  useLayoutEffect(() => {
    const step = (event: KeyboardEvent): void => {
      const isTaken = event.defaultPrevented || event.altKey || event.metaKey;
      if (isTaken || (event.target as Element).matches("input, select")) return;
      const to = steps.find(({ key }) => key === event.key)?.to;
      if (to !== undefined) onShow(to);
    };
    addEventListener("keydown", step);
    return () => removeEventListener("keydown", step);
  });

  // Only the list scrolls: `scrollIntoView` would drag a phone's page away from the board.
  useEffect(() => {
    const top = list.current?.querySelectorAll("li")[Math.min(current, last) - 1]?.offsetTop ?? 0;
    list.current?.scrollTo({ top: top - list.current.clientHeight / 2 });
  }, [current]);

  return (
    <section class="card stack" aria-label="Moves">
      <div class="spread">
        <h2>Moves</h2>
        <div class="steps" data-repeatable>
          {steps.map(({ label, to, icon, isUrged }) => (
            <button
              key={label}
              type="button"
              class={isUrged ? "button primary" : "button"}
              aria-label={label}
              aria-disabled={to === ply}
              onClick={() => onShow(to)}
            >
              <svg viewBox="0 0 24 24" aria-hidden="true">
                <path d={icon} />
              </svg>
            </button>
          ))}
        </div>
      </div>
      {children}
      {last > 0 && (
        <ol class="moves" ref={list} data-repeatable>
          {history.map(
            ({ ply: each, lastMove, players }) =>
              lastMove && (
                <li key={each}>
                  <button
                    type="button"
                    aria-current={each === current}
                    tabIndex={each === Math.min(Math.max(current, 1), last) ? 0 : -1}
                    onClick={() => onShow(each - lookback)}
                  >
                    <small>{each}</small>
                    <Disc seat={lastMove.seat} color={players[lastMove.seat].color} />
                    <span class="unseen">{seatName({ players }, lastMove.seat)}</span>
                    {lastMove.move}
                    <GradeMark grade={review?.moves[each - 1]?.grade ?? "best"} />
                    {lastMove.announcements.length > 0 && (
                      <span title={lastMove.announcements.join(" ")}>↻</span>
                    )}
                  </button>
                </li>
              ),
          )}
        </ol>
      )}
    </section>
  );
}
