// The page says what is happening.
import { describe, expect, it } from "vitest";
import { useServer } from "../support/api.ts";
import { PHONE, useBrowser } from "../support/browser.ts";
import { OTHELLO } from "../support/engine.ts";

const server = useServer();
const visit = useBrowser(server);

describe("a review", () => {
  it("shows the turning point on the board before it, stays in view on a phone, and outlasts a reload", async () => {
    const { id } = await server.create({ kind: "connect-four", moves: "4157312" });
    const reader = await visit(PHONE);
    const { page } = reader;
    await reader.open({ id });
    await reader.press("Review the game");
    await reader.sees(
      /Move 4 of 7.*Yellow played column 7\. Blunder\..*Better was column [36]\. Best line: \d \d/,
    );
    expect(await page.locator(".token").count()).toBe(3);
    expect(await page.locator(".ghost[data-role=played], .ghost[data-role=best]").count()).toBe(2);
    expect(await page.locator(".moves [aria-current=true]").innerText()).toMatch(/7\s*\?\?/);
    const review = page.getByRole("region", { name: "Review" });
    const told = await review.innerText();
    expect(told).toMatch(
      /^Turning point: move 4.*Red\s+\d+% accuracy.*Yellow\s+\d+% accuracy\s+Costliest/s,
    );
    await reader.expectAccessible();

    await page.locator(".moves li").last().getByRole("button").click();
    await reader.sees(/Move 7 of 7.*The best move/);
    await page.evaluate("scrollBy(0, 400)");
    expect(
      (await page.getByRole("table", { name: "Board" }).boundingBox()).y,
    ).toBeGreaterThanOrEqual(0);

    await page.reload();
    expect(await review.innerText()).toBe(told);
  });

  it("tells a loser who played perfectly so", async () => {
    const game = await server.create({
      kind: "connect-four",
      rules: { width: 4, height: 4 },
      position: { rows: "..../..../O..O/XXOX", turn: 0 },
    });
    for (let now = game; !now.result; )
      now = await server.play(game, (await server.get(`/v1/games/${game.id}/analysis`)).body.best);
    const reader = await visit();
    await reader.open({ id: game.id });
    await reader.press("Review the game");
    await expect.poll(() => reader.page.getByText("Played perfectly.").count()).toBe(2);
  });
});

it("does not read its lists again for each of a player's many games in play", async () => {
  const player = await server.player();
  const create = () => server.create({ kind: "othello" }, player.token);
  await Promise.all(Array.from({ length: 200 }, create));
  const user = await visit();
  await user.open({ ...player, id: undefined });
  await server.pair(player, await server.player());
  await user.page.getByRole("link", { name: "waits for you" }).waitFor();
  expect(user.requested.filter((url) => url.includes("turn=mine")).length).toBeLessThan(100);
});

describe("a rematch", () => {
  it("shows in the title and the lists, can be declined, and never leads to a game that is over", async () => {
    const { host, guest } = await server.createRemote();
    await server.act(host, "resign");
    const [first, second] = [await visit(), await visit(PHONE)];
    await first.open(host);
    await second.open(guest);
    await first.press("Play again");
    await expect.poll(() => second.page.title()).toMatch("Red wants a rematch");
    await second.expectAccessible();
    await second.press("Decline");
    await first.sees("Yellow declined the rematch");
    await second.sees("You declined the rematch");
    await first.page.getByRole("link", { name: "Back to the last game" }).waitFor();

    await first.page.goBack();
    await first.press("Play again");
    await second.page.goto(second.origin);
    await second.page
      .getByRole("main")
      .getByRole("link", { name: "Red wants a rematch" })
      .waitFor();
    await expect.poll(() => second.page.title()).toMatch("Red wants a rematch");
    await second.open(guest);
    await second.press("Accept rematch");
    await second.sees("Your move");
    const played = second.id;
    await server.act({ ...guest, id: played }, "resign");

    await second.open(guest);
    await second.page.getByRole("link", { name: "See the rematch" }).waitFor();
    await second.press("Play again");
    await second.page.getByRole("heading", { name: "Waiting for Red" }).waitFor();
    expect((await server.read(second)).rematchOf).toBe(played);
  });
});

describe("a game", () => {
  it("counts down to its first move, and keeps the clock where it stopped", async () => {
    const game = await server.create({ kind: "othello", clock: { initial: 30 } });
    const player = await visit(PHONE);
    await player.open(game);
    await player.sees(/First move within 0:5\d/);
    await player.play("d3", "c3");
    const clock = () => player.page.getByRole("timer").first().innerText();
    await expect.poll(clock).toBe("0:28");
    await server.act(game, "resign");
    await player.sees("by resignation");
    expect(await clock()).toMatch(/^0:([01]\d|2[0-8])$/);
  });

  it("explains a score that is not the count of discs", async () => {
    const reader = await visit();
    await reader.open(await server.create({ kind: "othello", moves: OTHELLO.shortest }));
    await reader.sees(/64–0.*The 51 empty squares count for the side with more discs/);
  });

  it("keeps telling of a shuffle after the bot's reply, with reduced motion", async () => {
    const rules = { events: [{ type: "shuffle", chance: 1 }] };
    const player = await visit();
    await player.open(
      await server.create({
        kind: "connect-four",
        rules,
        players: [{}, { control: "bot", level: 1 }],
      }),
    );
    await player.play("4");
    await player.sees(/Your move.*Before that: You played column 4\. Shuffle!/);
    expect(
      await player.page.locator(".shout").evaluate((shout) => getComputedStyle(shout).opacity),
    ).toBe("1");
  });

  it("tells a guest why there is no seat, and refuses a colour too like the host's", async () => {
    const game = await server.create({
      kind: "connect-four",
      players: [{ color: "red" }, { control: "open" }],
    });
    const guest = await visit();
    await guest.open({ id: game.id });
    await guest.page.getByLabel("Your colour").fill("#f80505");
    await guest.press("Join game");
    await guest.page.getByText("too like the other seat").waitFor();
    guest.forgive(/status of 400/);
    await server.post(`/v1/games/${game.id}/join`);
    await guest.sees("Somebody else took the seat first");

    const { host } = await server.createRemote();
    await guest.page.goto(`${guest.origin}/#game=${host.id}&code=${host.invites[0].code}`);
    await guest.sees("This invitation has been used");
  });

  it("shows an offer in the title and in My games", async () => {
    const { host, guest } = await server.createRemote();
    const player = await visit();
    await player.open(guest);
    await server.act(host, "draw", { action: "offer" });
    await expect.poll(() => player.page.title()).toMatch("Red offered a draw");
    await player.page.getByRole("link", { name: "My games" }).click();
    await player.page.getByRole("main").getByRole("link", { name: "Red offered a draw" }).waitFor();
  });
});

describe("Back", () => {
  it("returns to the page, filter and place in My games, where games can be deleted", async () => {
    const { token, playerId } = (await server.post("/v1/tokens")).body;
    await server.create({ kind: "othello" }, token);
    for (let game = 1; game <= 35; game++)
      await server.create({ kind: "connect-four", players: [{ name: `No. ${game}` }, {}] }, token);
    const player = await visit(PHONE);
    const { page } = player;
    await player.open({ token, playerId });
    await page.getByRole("link", { name: "See all" }).click();
    await page.getByRole("combobox", { name: "Game" }).selectOption("Connect Four");
    const rows = page.locator(".games li");
    await expect.poll(() => rows.count()).toBe(20);
    await player.press("Older");
    await expect.poll(() => rows.count()).toBe(15);
    expect(await rows.first().locator("time").innerText()).toMatch(/\d/);
    await rows.last().getByRole("link").click();
    await player.sees("No. 1 to move");
    await page.goBack();
    await expect.poll(() => rows.count()).toBe(15);
    expect(await page.evaluate("scrollY")).toBeGreaterThan(200);

    await player.press("Delete No. 1 vs Yellow");
    await player.button("Delete it for good").click({ trial: true });
    await player.expectAccessible();
    await player.press("Delete it for good");
    await expect.poll(() => rows.count()).toBe(14);
  });

  it("returns to the form as it was left", async () => {
    const player = await visit();
    const { page } = player;
    const values = () => page.locator("form").evaluate((form) => [...new FormData(form)]);
    let left: unknown;
    await player.start("Connect Four", "Same device", async () => {
      await page.getByLabel("Opponent’s name").fill("South");
      await page.getByLabel("Your colour").fill("#00aa55");
      await player.press("Swap");
      await page.getByLabel("Clock").selectOption("30 min");
      await page.getByText("Change the rules").click();
      await page.getByLabel("Columns").fill("9");
      await page.getByLabel("Turned or mirrored too").uncheck();
      for (const column of [1, 2, 3]) await page.getByLabel(`Row 2, column ${column}`).check();
      left = await values();
    });
    await page.goBack();
    await page.getByLabel("Columns").waitFor();
    expect(await values()).toEqual(left);
  });
});
