// What must hold in every game under every rule set. A new game is tested by being registered.
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import { writeBoard } from "../../src/engine/board-text.ts";
import { createGame } from "../../src/engine/game/create.ts";
import { decide } from "../../src/engine/game/decide.ts";
import { evolve, replay } from "../../src/engine/game/evolve.ts";
import { rewindToPly } from "../../src/engine/game/history.ts";
import { createRules, GAME_KINDS } from "../../src/engine/games.ts";
import { readOpening, readPosition } from "../../src/engine/opening.ts";
import { pick, seededRandom } from "../../src/engine/random.ts";
import { assertAccepted, Refusal } from "../../src/engine/refusal.ts";
import { PASS } from "../../src/engine/rules.ts";
import { arbitraryFor } from "../support/arbitrary.ts";

const NOW = { at: 0, clockAt: 0 };
const SEATS = [0, 1];

describe.each(GAME_KINDS)("$title", ({ kind, settings, endings }) => {
  const ruleSets = arbitraryFor(z.toJSONSchema(settings, { io: "input" }))
    .map((options) => createRules(kind, options))
    .filter((rules) => !(rules instanceof Refusal));

  /** Plays a random game to its end, and hands over its log and the game after each event. */
  function forEveryGame(check) {
    const property = fc.property(ruleSets, fc.integer(), (rules, seed) => {
      const random = seededRandom(seed);
      const log = [...assertAccepted(createGame({ kind, rules: rules.settings }, "me", NOW))];
      const games = [replay("id", log)];
      while (!games.at(-1).result) {
        const move = rules.notation.spell(pick(rules.legalMoves(games.at(-1).position), random));
        for (const event of assertAccepted(
          decide(games.at(-1), { type: "move", move, seats: SEATS }, NOW, random),
        )) {
          log.push(event);
          games.push(evolve(games.at(-1), event));
        }
        expect(games.length).toBeLessThanOrEqual(2 * rules.start.board.cells.length);
      }
      check({ rules, log, games, last: games.at(-1), random });
    });
    fc.assert(property, { seed: 2027, numRuns: 25 });
  }

  it("has legal moves exactly while it is not over, and explains every other move", () => {
    forEveryGame(({ rules, games }) => {
      const { cells, width } = rules.start.board;
      const moves = [...Array(rules.notation.unit === "square" ? cells.length : width).keys()];
      if (rules.notation.read("pass") === PASS) moves.push(PASS);
      for (const { position } of games) {
        const legal = rules.legalMoves(position);
        expect(legal.length === 0).toBe(position.result !== null);
        if (!position.result)
          expect(moves.filter((move) => rules.whyIllegal(position, move) === null)).toEqual(legal);
      }
    });
  });

  it("ends only in a way that it declares", () => {
    forEveryGame(({ last }) => expect(endings).toContain(last.result.reason));
  });

  it("never changes a position that it was given", () => {
    forEveryGame(({ rules, games, random }) => {
      const { position } = pick(games, random);
      const before = structuredClone(position);
      for (const move of rules.legalMoves(position)) rules.play(position, move);
      rules.roll?.(position, random);
      expect(position).toEqual(before);
    });
  });

  it("replays its stored log to the same game, without chance", () => {
    forEveryGame(({ log, last }) =>
      expect(replay("id", JSON.parse(JSON.stringify(log)))).toEqual(last),
    );
  });

  it("replays a move that does not end the game as it plays it", () => {
    forEveryGame(({ rules, games, random }) => {
      const { position } = pick(games, random);
      for (const move of rules.legalMoves(position)) {
        const step = rules.play(position, move);
        if (!step.position.result) expect(rules.replay(position, move)).toEqual(step);
      }
    });
  });

  it("looks back to any ply", () => {
    forEveryGame(({ games, last, random }) => {
      const earlier = pick(games, random);
      expect(rewindToPly(last, earlier.line.length).position).toEqual(earlier.position);
    });
  });

  it("judges a board that is read from text as it did in play", () => {
    forEveryGame(({ rules, games }) => {
      const verdict = ({ result }) => [result?.winner, result?.reason];
      for (const { position } of games) {
        const read = readPosition(rules, { rows: writeBoard(position.board), turn: position.turn });
        expect([read.board, verdict(read)]).toEqual([position.board, verdict(position)]);
      }
    });
  });

  it("reads back the moves that it spells", () => {
    forEveryGame(({ rules, last }) => {
      const moves = last.line.map(({ move }) => rules.notation.spell(move)).join(" ");
      const opening = readOpening(rules, { moves });
      if (rules.roll) expect(opening.code).toBe("invalid_rules");
      else expect(opening.end).toEqual(last.position);
    });
  });

  it("takes a move back to the position before it, unless chance has struck since", () => {
    forEveryGame(({ games, random }) => {
      const ply = pick([...games.keys()].slice(1), random);
      const [before, after] = [games[ply - 1], games[ply]];
      const moved = after.line.at(-1);
      if (after.result || moved.move === PASS) return;
      const events = decide(
        after,
        { type: "takeback", action: "offer", seats: SEATS },
        NOW,
        random,
      );
      if (moved.happenings) expect(events.code).toBe("not_allowed");
      else
        expect(events.reduce(evolve, after)).toMatchObject({
          position: before.position,
          line: before.line,
        });
    });
  });
});
