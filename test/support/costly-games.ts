// The games that cost the server most, within its limits.
import { seededRandom, shuffled } from "../../src/engine/random.ts";

const SIDE = 12;
const SHAPES = 8;
const AT = "2026-01-01T00:00:00.000Z";

/** Eight large shapes on the largest board, which no game in these tests completes. */
export function costlyRules(seed = 1, events: object[] = []) {
  const random = seededRandom(seed);
  const row = () => Array.from({ length: 9 }, () => (random() < 0.8 ? "X" : ".")).join("");
  const win = Array.from({ length: SHAPES }, () => ({
    type: "shape",
    rows: Array.from({ length: 9 }, row),
  }));
  return { width: SIDE, height: SIDE, win, events };
}

/** Fills the board row by row, so that each side has every other column. */
export const fillingMoves = (count: number): string[] =>
  Array.from({ length: count }, (_, ply) => String((ply % SIDE) + 1));

const moved = (move: string, ply: number) => ({ type: "moved", at: AT, seat: ply % 2, move });

function archive(rules: object, events: object[]): string {
  const game = { kind: "connect-four", rules, players: [{}, {}], createdAt: AT, events };
  return `${JSON.stringify({ format: "flipdrop", version: 1, ...game })}\n`;
}

/** A JSON export of `length` events: 140 moves, and then one more, taken back again and again. */
export function gameOfTakebacks(length: number, seed = 1, last: object[] = []): string {
  const events: object[] = fillingMoves(140).map(moved);
  while (events.length + last.length + 2 <= length) {
    events.push(moved("9", 0), { type: "taken-back", at: AT, seat: 0 });
  }
  return archive(costlyRules(seed), [...events, ...last]);
}

/** A JSON export of `length` events: 140 moves with four shuffles after each, and then offers. */
export function gameOfShuffles(length: number, seed = 1, last: object[] = []): string {
  const random = seededRandom(seed);
  const shuffles = Array.from({ length: 4 }, () => ({ type: "shuffle", chance: 1 }));
  const events: object[] = fillingMoves(140).map((move, ply) => {
    const tokens = Array.from({ length: ply + 1 }, (_, index) => "XO"[index % 2]);
    const happenings = shuffles.map(({ type }) => {
      const cells = shuffled(tokens, random)
        .join("")
        .padEnd(SIDE * SIDE, ".");
      return { type, rows: cells.match(/.{12}/g)?.reverse() };
    });
    return { ...moved(move, ply), happenings };
  });
  while (events.length + last.length < length) {
    events.push({ type: "offered", at: AT, seat: 0, offer: "draw" });
  }
  return archive(costlyRules(seed, shuffles), [...events, ...last]);
}

/** Ends either game. */
export const RESIGNATION = [{ type: "resigned", at: AT, seat: 0 }];
