import { Ajv2020 } from "ajv/dist/2020.js";
import { expect, test } from "vitest";
import { useServer } from "../../support/api.ts";

const api = useServer();

test("each kind is described as its games turn out", async () => {
  const { kinds } = (await api.get("/v1/kinds")).body;
  expect(kinds).toMatchObject([
    { kind: "othello", title: "Othello", unit: "square", playersPickColors: false },
    { kind: "connect-four", title: "Connect Four", unit: "column", playersPickColors: true },
  ]);
  for (const { kind, rules, colors } of kinds) {
    const game = await api.create({ kind });
    expect([game.rules, game.players.map(({ color }) => color)]).toEqual([rules, colors]);
  }
});

test("each kind's options are a JSON Schema that takes the rules that the server takes", async () => {
  const { kinds } = (await api.get("/v1/kinds")).body;
  const samples = [
    {},
    { size: 6 },
    { size: 7 },
    { width: 12, win: [{ type: "line" }] },
    { width: 13 },
    { win: [{ type: "ring" }] },
  ];
  for (const { kind, rules: defaults, options } of kinds) {
    expect(
      Object.fromEntries(
        Object.entries(options.properties).map(([name, option]) => [name, option.default]),
      ),
    ).toEqual(defaults);
    const isValid = new Ajv2020().compile(options);
    for (const rules of samples) {
      expect(isValid(rules)).toBe(
        (await api.post("/v1/games", undefined, { kind, rules })).status === 201,
      );
    }
  }
});
