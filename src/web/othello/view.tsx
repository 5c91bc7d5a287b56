import "./othello.css";
import type { Game, RulesOf } from "flipdrop/client";
import type { GameView } from "../game-view.ts";
import { SquareBoard } from "../ui/board/square-board.tsx";
import { Checkbox, Slider } from "../ui/forms/fields.tsx";

type Rules = RulesOf<"othello">;

const USUAL_SIZE = 8;

const describeSize = (size: number): string => `${size}×${size}`;

export const othello: GameView = {
  title: "Othello",
  tagline: "Trap discs, flip them",
  emblem: ["..1.", "001.", ".101", ".0.."],
  colors: ["black", "white"],
  sides: ["Black", "White"],
  hasScore: true,
  playersPickColors: false,
  openingPlies: 8,
  formats: ["pgn", "transcript", "ggf", "sgf", "json"],
  usualStart: `${"-".repeat(27)}OX------XO${"-".repeat(27)} X`,
  headroom: 0,
  Board: SquareBoard,
  RuleFields: () => (
    <>
      <Slider
        label="Board size"
        name="size"
        min={4}
        max={10}
        step={2}
        initial={USUAL_SIZE}
        describe={describeSize}
      />
      <Checkbox label="Fewest discs wins" name="misere" />
      <Checkbox label="Pass automatically when there is no move" name="autoPass" />
    </>
  ),
  readRules: (form) => ({
    size: Number(form.get("size")) as Rules["size"],
    misere: form.has("misere"),
    autoPass: form.has("autoPass"),
  }),
  describeRules: ({ size, misere }: Rules) => [
    size !== USUAL_SIZE && describeSize(size),
    misere && "fewest discs wins",
  ],
  describeEnding: ({ winner, score }) => (winner ? score?.toReversed() : score)?.join("–") ?? "",
  explainScore,
  describeMove: (move) => move,
};

function explainScore({ result, score: discs }: Game): string | undefined {
  if (!result?.score || !discs) return undefined;
  const [black, white] = [result.score[0] - discs[0], result.score[1] - discs[1]];
  if (black + white === 0) return undefined;
  const empties =
    black + white === 1 ? "The empty square counts" : `The ${black + white} empty squares count`;
  return `${empties} ${black === white ? "half for each side" : "for the side with more discs"}.`;
}
