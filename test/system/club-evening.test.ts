// A club evening by commands alone: nine people play five rounds of Othello on real boards.
import { expect, it } from "vitest";
import { ADMIN_TOKEN, useServer } from "../support/api.ts";
import { newUser } from "../support/command.ts";
import { OTHELLO } from "../support/engine.ts";

const api = useServer({ ADMIN_TOKEN, RATE_LIMIT: "0" });

function commandOf(environment = {}) {
  const user = newUser({ FLIPDROP: api.url, ...environment });
  const attempt = (...words) => user(["tournament", ...words.map(String)]);
  async function run(...words) {
    const { out, error } = await attempt(...words);
    expect(error ?? "", words.join(" ")).toBe("");
    return out;
  }
  return { run, attempt };
}

/** @returns Each board's two names, from the pairings as they are printed. */
const boardsIn = (text) =>
  [...text.matchAll(/^\d+ +(\w+) +\S+ +(\w+)$/gm)].map(([, ...names]) => names);

it("has one come late, one sit out, one leave and return, and a result corrected", async () => {
  const { run } = commandOf();
  const met = [];
  async function play(pairings) {
    const boards = boardsIn(pairings);
    met.push(...boards.map((names) => names.toSorted().join()));
    let last = "";
    for (const [index] of boards.entries())
      last = await run("result", index + 1, `${40 - index}-${24 + index}`);
    return last;
  }

  await run(
    "create",
    "othello",
    "--name",
    "Club",
    "--format",
    "swiss",
    "--venue",
    "board",
    "--rounds",
    5,
  );
  await run("add", ..."ABCDEFGH");
  expect(await play(await run("start"))).toMatch(/The round is over/);
  await run("add", "Late", "--half", 1);
  expect(await run("absent", "c", 3)).toBe("C sits out round 3.\n");
  await play(await run("pair"));

  await run("withdraw", "--entrant", "D");
  await run("pair");
  expect(await run("result", 1, "24-40", "--round", 2)).toMatch(/round 2\n.*\n1 +\w+ +24-40/);
  expect(await run("unpair")).toMatch(/round 3 of 5 is to be paired/);
  const third = await run("pair");
  expect(boardsIn(third).flat()).toEqual(expect.not.arrayContaining(["C"]));
  expect(third).toMatch(/Not paired: C\n$/);
  await play(third);

  expect(await run("return", "D")).toBe("D is back.\n");
  const [[black, white]] = boardsIn(await run("pair"));
  const swapped = await run("swap", black, white);
  expect(boardsIn(swapped)[0]).toEqual([white, black]);
  await play(swapped);
  await run("result", 1, OTHELLO.shortest);
  const end = await play(await run("pair"));

  expect(end).toMatch(/Club: 9 entrants, finished after 19 games\nRow +Rank .* Brightwell +Discs/);
  expect(new Set(met).size).toBe(19);
  const { standings } = JSON.parse(await run("standings", "--format", "json"));
  // Each game and each of the four byes is worth a point, and the late entrant was given a half.
  expect(standings.reduce((sum, { points }) => sum + points, 0)).toBe(19 + 4 + 0.5);
  expect(await run("export", "--format", "pgn")).toContain(`[Black "${white}"]`);
  expect((await run("pairings", "--round", 4, "--format", "csv")).split("\r\n")[1]).toBe(
    `4,1,${white},${black},1,0,64,0,`,
  );
});

it("finds an entrant by a word of their name, unless two have it", async () => {
  const { run, attempt } = commandOf();
  await run("create", "othello", "--format", "swiss", "--venue", "board");
  await run("add", "North, One", "North, Two", "South");
  expect((await attempt("absent", "north", 1)).error).toMatch(/may be North, One or North, Two/);
  expect((await attempt("absent", "west", 1)).error).toMatch(/No entrant has the name west/);
  expect(await run("pair", "--fix", "south", "two north", "--bye", "one")).toMatch(
    /1 +South +\* +North, Two\nBye: North, One/,
  );
});

it("lets the operator start, rule, remove and cancel", async () => {
  const settings = ["othello", "--open", "--per-move", 3600];
  const [, id] = /Id: (\w+)/.exec(await commandOf().run("create", ...settings));
  for (const name of ["A", "B", "C"])
    await api.post(`/v1/tournaments/${id}/join`, undefined, { name });
  const { run, attempt } = commandOf({ ADMIN_TOKEN });
  expect((await attempt("start", "--operator")).error).toMatch(/give the tournament's id/);
  await run("start", id, "--operator");
  await run("rule", (await api.get(`/v1/tournaments/${id}`)).body.playing[0], "draw", "--operator");
  expect(await run("remove", "a", id, "--operator")).toBe("A is removed, and ranks last.\n");
  expect(await run("cancel", id, "--operator")).toMatch(/cancelled/);
});
