import "./review.css";
import { type Game, type Review, type ReviewedMove, type Seat, seatName } from "flipdrop/client";
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { client } from "../../connection.ts";
import { Disc } from "../../ui/board/disc.tsx";
import { Button } from "../../ui/button.tsx";
import { Failure, useAction } from "../../ui/requests/action.tsx";
import { plural } from "../../words.ts";
import { Graph } from "./graph.tsx";
import { GradeMark } from "./move-verdict.tsx";
import { describeCost, describeEarlyLoss, describePlayed, describeSide } from "./words.ts";

/** The most that the server allows. */
const LONGEST_REVIEW_MS = 30_000;

/** A game's review, if it has one, and how to get it. */
export interface Reviewing {
  readonly review: Review | undefined;
  ask(timeMs?: number): Promise<Review>;
}

interface ReviewProps {
  readonly game: Game;
  readonly reviewing: Reviewing;
  /** The ply on the board. */
  readonly ply: number;
  readonly onShow: (ply: number) => void;
  /** Is given one side's mistakes, to set them as problems. */
  readonly onRetry: (mistakes: readonly ReviewedMove[]) => void;
}

/** A stored review is shown at once. A new one costs the server seconds, so it waits to be asked for. */
export function useReview({ id, result, ply }: Game): Reviewing {
  const [review, setReview] = useState<Review>();
  const leaving = useMemo(() => new AbortController(), []);
  const { signal } = leaving;
  useEffect(() => {
    // Without it the button is still there.
    if (result && ply > 0)
      client.storedReview(id, { signal }).then(
        (stored) => setReview((own) => own ?? stored ?? undefined),
        () => {},
      );
    return () => leaving.abort();
  }, []);
  return {
    review,
    async ask(timeMs?: number): Promise<Review> {
      const made = await client.review(id, { timeMs, signal });
      setReview(made);
      return made;
    },
  };
}

/** Where a finished game was won and lost. */
export function GameReview({
  game,
  reviewing: { review, ask },
  ply,
  onShow,
  onRetry,
}: ReviewProps): VNode {
  const action = useAction();
  const askButton = (label: string, timeMs?: number): VNode => (
    <Button
      isBusy={action.isBusy}
      onPress={() =>
        action.run(async () => onShow(((await ask(timeMs)).turningPoint ?? game.ply + 1) - 1))
      }
    >
      {action.isBusy ? "Judging every move…" : label}
    </Button>
  );
  if (!review) {
    return (
      <>
        {askButton("Review the game")}
        <Failure action={action} />
      </>
    );
  }

  const turning = review.moves[(review.turningPoint ?? 0) - 1];
  const earlyLoss = describeEarlyLoss(game, review);
  const canDeepen = review.limitMs < LONGEST_REVIEW_MS && review.moves.some(({ exact }) => !exact);
  return (
    <section class="review stack" aria-label="Review" data-repeatable>
      {earlyLoss && <p class="notice">{earlyLoss}</p>}
      {turning ? (
        <button type="button" class="turning-point" onClick={() => onShow(turning.ply - 1)}>
          <b>Turning point: move {turning.ply}</b> {describePlayed(game, turning)}{" "}
          {describeCost(game, turning)}
        </button>
      ) : (
        <p class="muted">No single move turned this game.</p>
      )}
      {game.players.map(({ seat }) => (
        <Side key={seat} {...{ game, review, seat, ply, onShow, onRetry }} />
      ))}
      <Graph game={game} review={review} ply={ply} onShow={onShow} />
      {canDeepen && askButton("Look deeper, for 30 s", LONGEST_REVIEW_MS)}
      <Failure action={action} />
    </section>
  );
}

function Side(props: Omit<ReviewProps, "reviewing"> & { review: Review; seat: Seat }): VNode {
  const { game, review, seat, ply, onShow, onRetry } = props;
  const mistakes = review.moves.filter((move) => move.seat === seat && move.mistake);
  const { color } = game.players[seat];
  const { accuracy, costliest } = review.sides[seat];
  return (
    <div class="side">
      <Disc seat={seat} color={color} />
      <b dir="auto">{seatName(game, seat)}</b>
      <span>{accuracy !== null && `${accuracy}% accuracy`}</span>
      <div class="mistakes">
        <small>{describeSide(review, seat)}</small>
        {costliest.map((each) => {
          const { move, grade } = review.moves[each - 1] as ReviewedMove;
          return (
            <button
              key={each}
              type="button"
              aria-current={each === ply + 1}
              onClick={() => onShow(each - 1)}
            >
              <span class="unseen">Move </span>
              <small>{each}.</small> {move}
              <GradeMark grade={grade} />
            </button>
          );
        })}
        {mistakes.length > 0 && (
          <button type="button" class="link" onClick={() => onRetry(mistakes)}>
            Retry {plural(mistakes.length, "mistake")}
            <span class="unseen"> of {seatName(game, seat)}</span>
          </button>
        )}
      </div>
    </div>
  );
}
