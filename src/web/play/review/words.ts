// A review in sentences.
import type { Game, Review, ReviewedMove, Seat } from "flipdrop/client";
import { describeMove, nameOf, PASS, plural } from "../../words.ts";

const EARLY_LOSSES = {
  resignation: { did: "resigned", before: "resigning" },
  timeout: { did: "lost on time", before: "the time ran out" },
};
const STANDINGS = { ahead: "while ahead", level: "in a level position", behind: "while behind" };

/** @returns Such as "You played d3." */
export function describePlayed(game: Game, { seat, move, forced }: ReviewedMove): string {
  if (move === PASS) return `${nameOf(game, seat)} had to pass.`;
  const only = forced ? ", the only legal move" : "";
  return `${nameOf(game, seat)} played ${describeMove(game, move)}${only}.`;
}

/** @returns What the move gave away. */
export function describeCost(game: Game, judged: ReviewedMove): string {
  const { grade, cost, exact, changedResult, score, bestScore } = judged;
  if (grade === "best") return "It cost nothing.";
  const turn = changedResult ? `turned ${outcomeOf(bestScore)} into ${outcomeOf(score)}` : "";
  const oversight = describeOversight(game, judged);
  if (oversight) return `It ${oversight}${turn && `, and ${turn}`}.`;
  const count = (unit: string): string =>
    cost.amount < 1
      ? `less than a ${unit}`
      : `${exact ? "" : "about "}${plural(Math.round(cost.amount), unit)}`;
  switch (cost.unit) {
    case "discs":
      return `It cost ${count("disc")}${turn && `, and ${turn}`}.`;
    case "moves":
      return score > 0
        ? `It still wins, but ${count("move")} later.`
        : `The game was lost already, but could have lasted ${count("move")} longer.`;
    case "advantage":
      if (turn) return `It ${turn}.`;
      if (score <= -1 && bestScore > -1) return "It loses by force.";
      // The advantage runs from -1 to 1, and so a half of it is the chance of winning.
      return `It seems to cost ${Math.max(1, Math.round(cost.amount * 50))}% of the chance to win.`;
  }
}

/** @returns Such as "You resigned while ahead.", if the game was lost in that way or on time. */
export function describeEarlyLoss(game: Game, { earlyLoss }: Review): string | undefined {
  if (!earlyLoss) return undefined;
  const { seat, reason, standing } = earlyLoss;
  return `${nameOf(game, seat)} ${EARLY_LOSSES[reason].did} ${STANDINGS[standing]}.`;
}

/** @returns How one side played, or the words that lead to its costliest moves. */
export function describeSide({ sides, moves, earlyLoss }: Review, side: Seat): string {
  const { accuracy, costliest, perfect } = sides[side];
  if (costliest.length > 0) return "Costliest:";
  if (accuracy === null) return "Never had a choice.";
  if (earlyLoss?.seat === side)
    return `No move cost much before ${EARLY_LOSSES[earlyLoss.reason].before}.`;
  if (perfect) return "Played perfectly.";
  const isFlawless = moves.every(({ seat, grade }) => seat !== side || grade === "best");
  return isFlawless ? "Played perfectly, as far as the search could see." : "No move cost much.";
}

function describeOversight(game: Game, { oversight, best }: ReviewedMove): string | undefined {
  if (oversight === "missed-win") return `missed the win in ${describeMove(game, best)}`;
  if (oversight === "missed-block") return `missed the block in ${describeMove(game, best)}`;
  if (oversight === "allowed-win") return "gave the other side a winning move";
  return oversight && "let the other side make two threats at once";
}

function outcomeOf(score: number): string {
  return score === 0 ? "a draw" : score > 0 ? "a win" : "a loss";
}
