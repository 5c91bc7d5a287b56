import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { readPoolLink } from "../../src/client/index.ts";
import { serverWithTime, useServer } from "../support/api.ts";
import { FAILED_REQUEST, PHONE, useBrowser } from "../support/browser.ts";
import { queueOn } from "../support/seeks.ts";

const server = useServer();
const visit = useBrowser(server);
const lobby = queueOn(server, {});
const link = ({ page }, name) => page.getByRole("link", { name });
const board = ({ page }) => page.getByRole("table", { name: "Board" }).waitFor();

it("pairs two visitors, counts who waits, and lists their game for a third", async () => {
  const [first, second] = [await visit(), await visit(PHONE)];
  await first.page.goto(first.origin);
  await link(first, "Connect Four 5 min + 3 s 0 waiting").click();
  await lobby.holds(1);
  await first.expectAccessible();
  await second.page.goto(second.origin);
  await link(second, "Connect Four 5 min + 3 s 1 waiting").waitFor();
  await second.expectAccessible();
  await link(second, "1 waiting").click();
  await Promise.all([first, second].map(board));
  expect(first.id).toBe(second.id);

  const third = await visit();
  await third.page.goto(third.origin);
  await third.page.getByRole("region", { name: "Games in play" }).getByRole("link").click();
  await third.sees("You are watching");

  await first.press("Resign");
  await first.press("Yes, resign");
  await link(first, "New opponent").click();
  await lobby.holds(1);
  await link(first, "Stop waiting").click();
  await lobby.holds(0);
});

it("seeks a game against Anyone that has a clock, and offers a bot after a while", async () => {
  const [host, guest] = [await visit(), await visit()];
  await host.page.clock.install();
  await host.page.goto(host.origin);
  await host.page.getByRole("radio", { name: "Anyone" }).check();
  await host.page.getByLabel("Clock").selectOption("30 min");
  await host.press("Start game");
  await guest.page.goto(guest.origin);
  await link(guest, "Othello · 30 min · 1 waiting").waitFor();

  await host.page.clock.fastForward(15_000);
  await host.press("Play a bot");
  await board(host);
  expect(await server.read(host)).toMatchObject({
    clock: { initial: 1800 },
    players: [{}, { control: "bot" }],
  });
  await lobby.holds(0);
});

it("lists an open game with a running clock only while it is new", async () => {
  const { server: past, pass } = await serverWithTime();
  const post = (name, clock?) =>
    past.create({
      kind: "othello",
      visibility: "public",
      clock,
      players: [{ name }, { control: "open" }],
    });
  await pass(-600_000);
  await Promise.all([
    post("Gone", { initial: 300 }),
    post("Patient"),
    post("Daily", { perMove: 86_400 }),
  ]);
  await pass(600_000);
  await post("Here", { initial: 300 });
  const visitor = await visit();
  Object.assign(visitor, { origin: visitor.origin.replace(/\d+$/, new URL(past.url).port) });
  await visitor.page.goto(visitor.origin);
  const names = visitor.page.getByRole("region", { name: "Open games" }).locator("li b");
  await expect
    .poll(async () => (await names.allInnerTexts()).sort())
    .toEqual(["Daily", "Here", "Patient"]);
});

it("shows a pool's table, saves it as CSV, and plays in it once there is a username", async () => {
  const pool = "<b>Class</b> 7b & #1";
  const queue = queueOn(server, { pool, rated: true });
  const seats = await server.begin(
    await queue.pair(await server.player("north"), await server.player("south")),
  );
  const { players } = (await server.act(seats[1], "resign")).body;

  const teacher = await visit(PHONE);
  const { page, origin } = teacher;
  await page.goto(`${origin}/#leaderboard=connect-four`);
  await page.getByLabel("own pool").fill(` ${pool} `);
  await teacher.press("Open");
  await page.getByRole("heading", { name: pool }).waitFor();
  await page.getByRole("row", { name: `1 @${players[0].username} 1662? 1–0–0` }).waitFor();
  await teacher.expectAccessible();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    teacher.press("Save as CSV"),
  ]);
  const sent = await fetch(
    `${server.url}/v1/leaderboard?kind=connect-four&format=csv&pool=${encodeURIComponent(pool)}`,
  );
  expect(readFileSync(await download.path())).toEqual(Buffer.from(await sent.arrayBuffer()));

  await page.getByLabel("Clock").selectOption("30 s a move");
  const shared = () => page.getByLabel("Link for players and bots").inputValue().then(readPoolLink);
  await expect
    .poll(shared)
    .toEqual({ server: origin, pool, kind: "connect-four", clock: { perMove: 30 } });
  const address = page.url();
  await link(teacher, "Play in this pool").click();
  await link(teacher, "Take a username").waitFor();
  teacher.forgive(FAILED_REQUEST);

  await teacher.open(await server.player("teacher"));
  await page.goto(address);
  await link(teacher, "Play in this pool").click();
  const { body: game } = await queue.seek(seats[0], { clock: { perMove: 30 } });
  await board(teacher);
  expect(teacher.id).toBe(game.id);
  await server.act({ ...seats[0], id: game.id }, "resign");
  await link(teacher, "New opponent").click();
  await queue.holds(1);
  await page.goto(`${origin}/#game=${game.id}`);
  await link(teacher, "The pool’s table").click();
  await page.getByRole("heading", { name: pool }).waitFor();
});

it("says so when the address of a seek or a pool is damaged", async () => {
  const { page, origin } = await visit();
  for (const fields of ["seek=chess", "pool=x&kind=chess", "seek=othello&rules={", "pool="]) {
    await page.goto(`${origin}/#${fields}`);
    await page
      .getByRole("heading", { name: `No such ${fields.startsWith("pool") ? "pool" : "game"}` })
      .waitFor();
  }
});
