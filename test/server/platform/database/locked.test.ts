import Sqlite from "better-sqlite3";
import { expect, it } from "vitest";
import { expectProblem, useServer } from "../../../support/api.ts";

const api = useServer({ LOG_LEVEL: "silent" });
const outsider = () => new Sqlite(api.database.url.slice("file:".length));

it("gives 503 while another program holds the file, changes nothing, and comes back by itself", async () => {
  const game = await api.create({ kind: "connect-four" });
  const other = outsider().exec("BEGIN EXCLUSIVE");
  const refused = await api.act(game, "moves", { move: "4" });
  expectProblem(refused, 503, "busy");
  expect(refused.headers["retry-after"]).toBe("1");
  expectProblem(await api.post("/v1/games", undefined, { kind: "othello" }), 503, "busy");
  expectProblem(await api.get("/health"), 503, "busy");
  expect((await api.read(game)).version).toBe(1);

  other.close();
  expect((await api.play(game, "5")).version).toBe(2);
  expect((await api.get("/health")).status).toBe(200);
});

it("goes on storing moves while another program reads, as a backup does", async () => {
  const game = await api.create({ kind: "connect-four" });
  const other = outsider().exec("BEGIN; SELECT count(*) FROM Event");
  expect((await api.play(game, "4", "5")).ply).toBe(2);
  other.close();
});
