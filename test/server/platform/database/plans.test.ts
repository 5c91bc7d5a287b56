import Sqlite from "better-sqlite3";
import { expect, it, vi } from "vitest";
import { useServer } from "../../../support/api.ts";

const api = useServer();

it("scans no table in any query that the server makes", async () => {
  const prepare = vi.spyOn(Sqlite.prototype, "prepare");
  const { token } = (await api.post("/v1/tokens")).body;
  await api.restart();
  const create = () =>
    api.post("/v1/games", token, { kind: "othello" }, { "idempotency-key": "k" });
  const [{ body: own }] = [await create(), await create()];
  const { host } = await api.createRemote({ clock: { perMove: 600 }, visibility: "public" });
  await api.play(host, "4");
  await api.act(host, "resign");
  for (const filter of [
    "",
    "&kind=othello",
    "&status=waiting&open=true",
    "&tag=a",
    "&turn=mine",
    `&cursor=${own.id}`,
  ]) {
    expect((await api.get(`/v1/games?scope=mine${filter}`, token)).status).toBe(200);
  }
  await api.get("/v1/exports?format=json", token);
  for (const file of ["f5", "f5", "f5 \n"]) await api.post("/v1/imports", token, file);
  await api.send("DELETE", `/v1/games/${own.id}`, { token, headers: { "idempotency-key": "k" } });
  const queries = new Set(
    prepare.mock.calls
      .map(([query]) => query)
      .filter((query) => /["`](Player|Game|Event|Listing|Receipt|RecordKey)["`]/.test(query)),
  );
  prepare.mockRestore();

  const file = new Sqlite(api.database.url.slice("file:".length), { readonly: true });
  const steps = [...queries].flatMap((query) =>
    file
      .prepare(`EXPLAIN QUERY PLAN ${query}`)
      .all(Array.from(query.matchAll(/\?/g), () => "1"))
      .map(({ detail }) => detail),
  );
  file.close();
  expect(queries.size).toBeGreaterThanOrEqual(15);
  expect(
    steps.filter((step) =>
      /^SCAN .*\b(Player|Game|Event|Listing|Receipt|RecordKey)\b|AUTOMATIC/.test(step),
    ),
  ).toEqual([]);
  expect(steps).toContainEqual(
    expect.stringContaining("audience=? AND tag=? AND stage=? AND kind=?"),
  );
});
