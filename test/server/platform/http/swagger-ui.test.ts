import { expect, it } from "vitest";
import { useServer } from "../../../support/api.ts";

const api = useServer();

it("takes a token that was pasted with Bearer before it, and makes every example of a game", async () => {
  const { token, playerId } = await api.player("swagger");
  const { paths } = await (await fetch(`${api.url}/openapi.json`)).json();
  const { examples } = paths["/v1/games"].post.requestBody.content["application/json"];
  const games = [];
  for (const { value } of Object.values(examples))
    games.push(await api.create(value, `Bearer ${token}`));
  expect(games.map((game) => game.playerId)).toEqual(games.map(() => playerId));
  expect(games.filter(({ rated }) => rated).map(({ kind }) => kind)).toEqual([
    "othello",
    "connect-four",
  ]);
});
