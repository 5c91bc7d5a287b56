import { type Game, type Review, seatName } from "flipdrop/client";
import type { ComponentChildren, VNode } from "preact";
import { Disc } from "../ui/board/disc.tsx";
import { Steps } from "../ui/moves/steps.tsx";
import { useCentredMove } from "../ui/moves/use-centred-move.ts";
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
  const last = history.length - 1;
  const lookback = review ? 1 : 0;
  const current = ply + lookback;
  const isBehind = ply < last && history[last]?.status === "playing";
  const list = useCentredMove<HTMLOListElement>(
    current,
    (moves) => moves.querySelectorAll("li")[Math.min(current, last) - 1],
  );

  return (
    <section class="card stack" aria-label="Moves">
      <div class="spread">
        <h2>Moves</h2>
        <Steps
          current={ply}
          targets={[0, Math.max(ply - 1, 0), Math.min(ply + 1, last), last]}
          isBehind={isBehind}
          onShow={onShow}
        />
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
                    class="move-button"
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
