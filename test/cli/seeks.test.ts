// `--seek` and `--pool`, on `flipdrop connect` and `flipdrop play`.
import { expect, it } from "vitest";
import { Flipdrop, pageLink, readPoolLink } from "../../src/client/index.ts";
import { useServer } from "../support/api.ts";
import { launch, lineEngine, runCommand } from "../support/engines.ts";
import { queueOn } from "../support/seeks.ts";
import { Player } from "./play/support.ts";

const api = useServer();

it("puts an engine on a ladder with one command, and stops after the game in play", async () => {
  const running = launch([
    "connect",
    "Mine=level:1",
    "--seek",
    "--pool",
    "7b",
    "--server",
    api.url,
  ]);
  await running.sees(/as @Mine-\d+\..*Seeking othello, 5\+3, rated, in the pool 7b\..*#pool=7b&/s);
  const rival = new Flipdrop(api.url, await api.player("rival"));
  const { terms } = queueOn(api, { kind: "othello", pool: "7B", rated: true });
  await rival.resign((await rival.seeks.find(terms)).id);

  const { id } = await rival.seeks.find(terms);
  running.child.kill("SIGINT");
  await running.sees(/Stopping after/);
  let game = await rival.getGame(id, { wait: 50 });
  while (!game.result) game = await rival.move(id, game.legalMoves[0], { wait: 50 });
  expect(game.result.reason).toBe("discs");
  expect(await running.ended).toMatchObject({ status: 0, error: "" });
  expect(await rival.seeks.list({ pool: "7b" })).toEqual([]);
});

it("stops seeking with an engine that never moves", async () => {
  const engine = `line:'${process.execPath}' -e "process.stdin.on('data', () => console.log('resign'))"`;
  const flags = ["--kind", "connect-four", "--clock", "1", "--pool", "broken", "--casual"];
  const running = launch(["connect", engine, ...flags, "--server", api.url]);
  const rival = new Flipdrop(api.url);
  for (const _ of [1, 2, 3]) {
    const { id, turn, you } = await rival.seeks.find(
      queueOn(api, { pool: "broken", clock: { initial: 60 } }).terms,
    );
    if (you.seats[0] === turn) await rival.move(id, "4");
  }
  expect(await running.ended).toMatchObject({
    status: 1,
    error: expect.stringMatching(/no move in 3 games/),
  });
});

it("lets two terminals find each other, and seek again after their game", async () => {
  const flags = { game: "connect-four", seek: true, perMove: 500 };
  const players = ["North", "South"].map((name) => new Player(api.url, { ...flags, name }));
  for (const player of players) await player.sees("opponent: connect-four, 500 s a move, unrated.");
  for (const player of players) await player.sees("to move.");
  players[0].type("resign");
  await players[1].sees("Play again?");
  players[1].type("y");
  await players[1].sees("Waiting for an opponent");
  const queue = queueOn(api, {});
  await queue.holds(1);
  await players[1].pressCtrlC();
  await queue.holds(0);
});

it("reads a pool's link, and takes anything else for a name", () => {
  const link = pageLink("http://host:1/a", { pool: "7b & #1", kind: "connect-four", perMove: 5 });
  const read = {
    server: "http://host:1/a",
    pool: "7b & #1",
    kind: "connect-four",
    clock: { perMove: 5 },
  };
  expect(readPoolLink(` ${link}\n`)).toEqual(read);
  expect(readPoolLink("https://host/#pool=x")).toMatchObject({
    kind: "othello",
    clock: { initial: 300, increment: 3 },
  });
  for (const text of ["7b", "#pool=7b", "http://host/#game=1"])
    expect(readPoolLink(text)).toBeUndefined();
});

it("says what is wrong with the flags", async () => {
  const { token } = await api.player();
  const connect = ["connect", lineEngine(), "--server", api.url];
  const faults = [
    [["play", "othello", "--seek"], /Add --server/],
    [["play", "--pool", "7b", "--bot", "3"], /cannot be used with/],
    [["play", "--pool", pageLink(api.url, { pool: "7b" })], /flipdrop me username/],
    [[...connect, "--clock", "1"], /Add --seek/],
    [[...connect, "--pool", "7b", "--token", token], /Add --username/],
    [
      ["connect", "level:1", "--pool", pageLink(api.url, { pool: "7b" }), "--token", token],
      /token is for/,
    ],
  ];
  for (const [args, fault] of faults)
    expect(await runCommand(args)).toMatchObject({
      status: 1,
      error: expect.stringMatching(fault),
    });
});
