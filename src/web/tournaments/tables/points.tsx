import type { Pairing, Seat } from "flipdrop/client";
import type { VNode } from "preact";
import { client } from "../../connection.ts";
import { hasResult } from "../facts.ts";
import { formatPoints } from "../words.ts";

/** What follows the points of a pairing that has games to come, or whose games were all forfeited. */
const MARKS = { unfinished: "*", forfeit: "F" };

/** Opens a round's pairings. */
export type ShowRound = (round: number) => void;

interface PointsProps {
  readonly pairing: Pairing;
  readonly side: Seat;
  /** Without it, nothing leads anywhere. */
  readonly onShowRound?: ShowRound | undefined;
}

/** The points of one side. They lead to the pairing's game or, if it has several, to its round, which lists them. */
export function Points({ pairing, side, onShowRound }: PointsProps): VNode {
  const { round, games, points, finished, forfeit } = pairing;
  const mark = finished ? forfeit && MARKS.forfeit : MARKS.unfinished;
  const text = `${hasResult(pairing) ? formatPoints(points[side]) : ""}${mark ?? ""}`;
  const [game, ...others] = games;
  if (!game || !onShowRound) return <span class="points">{text}</span>;
  return others.length === 0 ? (
    <a class="points" href={client.gameLink(game)}>
      {text}
    </a>
  ) : (
    <button
      type="button"
      class="points"
      title={`The games of round ${round}`}
      onClick={() => onShowRound(round)}
    >
      {text}
    </button>
  );
}

/** Explains the marks that those pairings have. */
export function Legend({ pairings }: { pairings: readonly Pairing[] }): VNode {
  return (
    <>
      {pairings.some(({ finished }) => !finished) && `${MARKS.unfinished} is not finished. `}
      {pairings.some(({ forfeit }) => forfeit) && `${MARKS.forfeit} is by forfeit. `}
    </>
  );
}
