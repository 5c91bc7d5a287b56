import { describe, expect, it } from "vitest";
import { pick, seededRandom } from "../../../src/engine/random.ts";
import { fitsKernel, toBitboard } from "../../../src/search/connect-four/bitboard.ts";
import { ConnectFourKernel } from "../../../src/search/connect-four/kernel.ts";
import { setUpGame } from "./support.ts";

const SIDES = [4, 5, 6, 7, 8, 9, 10, 11, 12];
const SIZES = SIDES.flatMap((width) =>
  SIDES.filter((height) => fitsKernel(width, height)).map((height) => [width, height]),
);

const unsigned = ({ mine, theirs, empties }) => [
  BigInt.asUintN(64, mine),
  BigInt.asUintN(64, theirs),
  empties,
];

describe("the kernel's moves", () => {
  const engine = new ConnectFourKernel();

  it.each(SIZES)("agree with the rules on %i×%i", (width, height) => {
    const { rules } = setUpGame(width, height);
    const random = seededRandom(width * 100 + height);
    engine.useBoard(width, height);
    for (let game = 0; game < 5; game++) {
      let position = rules.start;
      while (!position.result) {
        const steps = rules
          .legalMoves(position)
          .map((move) => ({ move, next: rules.play(position, move).position }));
        expect(
          engine
            .drops(toBitboard(position))
            .map(({ move, wins, after }) => [move, wins, unsigned(after)]),
        ).toEqual(
          steps.map(({ move, next }) => [
            move,
            next.result?.reason === "connection",
            unsigned(toBitboard(next)),
          ]),
        );
        // Games are kept going, so that the top rows are reached.
        const open = steps.filter(({ next }) => !next.result);
        position = pick(open.length > 0 ? open : steps, random).next;
      }
    }
  });
});
