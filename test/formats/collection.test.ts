import { expect, it } from "vitest";
import { CollectionWriter } from "../../src/formats/files/collection.ts";
import { Game } from "../../src/library/engine.ts";
import { formatNamed, movesOf, readFile } from "./support.ts";

const othello = Game.create("othello", { moves: "f5" });
const connectFour = Game.create("connect-four", { moves: "4" });

function fileOf(name, games) {
  const format = formatNamed(name);
  const writer = new CollectionWriter(format);
  const parts = games.map(({ state: game, log }) =>
    writer.add({ game, log, occasion: undefined, text: format.write(game, log) }),
  );
  return parts.join("") + writer.end();
}

it.each(["ggf", "sgf"])("counts the games that %s leaves out, inside its last game", (name) => {
  const text = fileOf(name, [connectFour, othello, othello, connectFour]);
  expect(text.split("(;").map((game) => game.includes("[2 games are left out"))).toEqual([
    false,
    false,
    true,
  ]);
  expect(readFile(text).games.map(movesOf)).toEqual(["f5", "f5"]);
  expect(fileOf(name, [connectFour])).toMatch(/^# 1 game is left out.*any game but Othello/);
  expect(fileOf(name, [othello])).not.toContain("left out");
});

it.each(["json", "pgn", "ggf", "sgf", "transcript"])(
  "keeps any comment in %s from being read as the game",
  (name) => {
    const { state, log } = readFile("f5d6 1-0").records.map(({ game, log }) => ({
      state: game,
      log,
    }))[0];
    const comment = `crash: x} c3 ]B[c3] \\ ) {"${" [Event] % ; d3".repeat(12)}`;
    const text = formatNamed(name).write(state, log, { comment });
    expect(text).toContain("crash: x");
    expect(readFile(text + text).games.map((game) => [movesOf(game), game.result.winner])).toEqual(
      Array(2).fill(["f5d6", 0]),
    );
  },
);
