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
