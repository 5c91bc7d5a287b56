import { describe, expect, it } from "vitest";
import { useServer } from "../support/api.ts";
import { PHONE, useBrowser, Visitor } from "../support/browser.ts";

const MINUTE_MS = 60_000;

const server = useServer();
const visit = useBrowser(server);

const unfoldRules = (page) => page.getByText("Change the rules").click();

describe("one browser", () => {
  it("plays a bot with hints and a takeback, and then reviews the game", async () => {
    const player = await visit();
    await player.start("Connect Four", "Bot", (page) => page.getByRole("slider").fill("4"));
    await player.press("Hint");
    await player.sees(/Try column \d/);
    expect(await player.page.locator("[data-hint=true]").count()).toBe(1);
    await player.play("1");
    await player.sees(/Your move.*Bot level 4 played column/);
    await player.press("Take back");
    await player.sees("You took back a move");
    expect(await player.moves().count()).toBe(0);

    for (let game = await server.read(player); !game.result; game = await server.read(player)) {
      await player.play(game.legalMoves[0]);
      await player.sees(/Your move|win|Draw/);
    }
    await player.press("Review the game");
    await player.page.getByRole("img", { name: "Who stood better" }).waitFor();
    await player.press("Play again");
    await player.sees(/Your move.*Bot level 4 played column/);
  });

  it("sends the rules that the form shows, and tells why any are refused", async () => {
    const player = await visit(PHONE);
    await player.start("Connect Four", "Same device", async (page) => {
      await page.getByLabel("Opponent’s name").fill("  Grace ");
      await page.getByLabel("Clock").selectOption("5 min + 3 s");
      await unfoldRules(page);
      await page.getByLabel("Line length").fill("9");
      await player.press("Start game");
      await page.getByRole("alert").filter({ hasText: /fit/ }).waitFor();
      player.forgive(/status of 422/);
      await page.getByLabel("Columns").fill("12");
      await page.getByLabel("Rows").fill("4");
      for (const cell of ["2, column 2", "3, column 2", "3, column 3"]) {
        await page.getByLabel(`Row ${cell}`).check();
      }
      await player.expectAccessible();
    });
    expect(await server.read(player)).toMatchObject({
      players: [{ name: "Player 1" }, { name: "Grace" }],
      clock: { initial: 300, increment: 3 },
      rules: {
        width: 12,
        height: 4,
        win: [
          { type: "line", length: 9 },
          { type: "shape", rows: ["X.", "XX"], rotate: true },
        ],
        events: [],
      },
    });
    await player.play("11", "1", "12", "2", "12");
    await player.sees("Player 1 wins");
    await player.expectAccessible();
  });

  it.each([
    ["no-preference", ["drop", "shout", "shuffle"]],
    ["reduce", []],
  ] as const)("announces a shuffle, and with motion %s plays %j", async (reducedMotion, played) => {
    const player = await visit({ reducedMotion });
    await player.start("Connect Four", "Same device", async (page) => {
      await unfoldRules(page);
      await page.getByLabel("Shuffle after a move").fill("100");
    });
    await player.page.evaluate(
      "played = new Set(); addEventListener('animationstart', (e) => played.add(e.animationName))",
    );
    await player.play("4", "4", "5");
    await player.sees(/played column 5\. Shuffle!/);
    await expect.poll(() => player.page.evaluate("[...played].sort()")).toEqual(played);
  });

  it("plays a whole game by keyboard, with a forced pass, and steps through it", async () => {
    const player = await visit();
    const { keyboard } = player.page;
    const focused = () => player.page.locator(":focus").getAttribute("aria-label");
    await player.start("Othello", "Same device", async (page) => {
      await unfoldRules(page);
      await page.getByLabel("Board size").fill("4");
    });
    while (!(await player.page.locator("table :focus").count())) await keyboard.press("Tab");

    for (const [ply, move] of "b1 a1 a2 c1 d1 a3 a4 d3 pass c4".split(" ").entries()) {
      if (move === "pass") {
        await player.page.locator(":focus:text-is('Pass')").waitFor();
        // With no other key between, a quicker Enter would be the echo of the last.
        await player.page.waitForTimeout(600);
      } else {
        await player.button(`${move}, legal move`).waitFor();
        for (let at = await focused(); !at.startsWith(move); at = await focused()) {
          const across = at[0] < move[0] ? "ArrowRight" : "ArrowLeft";
          const down = at[1] < move[1] ? "ArrowDown" : "ArrowUp";
          await keyboard.press(at[0] === move[0] ? down : across);
        }
      }
      await keyboard.press("Enter");
      await player.moves().nth(ply).waitFor();
    }
    await player.sees("White wins 14–2");
    expect(await player.button(/^\w\d, black$/).count()).toBe(2);

    await keyboard.press("Tab");
    await keyboard.press("ArrowLeft");
    await player.sees(/Move 9 of 10.*Black passed/);
    await player.press("First move");
    await keyboard.press("ArrowRight");
    await player.sees(/Move 1 of.*Black played b1, flipping 1/);
    expect(await player.page.locator(".count").allTextContents()).toEqual(["Count: 4", "Count: 1"]);
  });

  it("counts down by the server's time on a device whose own is wrong, and resigns", async () => {
    const player = await visit();
    await player.page.clock.install({ time: Date.now() + 90 * MINUTE_MS });
    await player.start("Othello", "Same device", (page) =>
      page.getByLabel("Clock").selectOption("30 min"),
    );
    await player.play("d3", "c3");
    const clocks = () => player.page.getByRole("timer").allInnerTexts();
    await expect.poll(clocks).toEqual([expect.stringMatching(/^2\d:\d\d$/), "30:00"]);
    await player.press("Resign");
    await player.press("Black resigns");
    await player.sees("White wins by resignation");
  });

  it("shows a loss on time with the loser's clock at zero", async () => {
    const game = await server.create({ kind: "othello", clock: { perMove: 1 } });
    const spectator = await visit();
    await spectator.page.goto(`${spectator.origin}/#game=${game.id}`);
    await server.play(game, "d3", "c3");
    await spectator.sees("White wins on time");
    expect(await spectator.page.getByRole("timer").allInnerTexts()).toEqual(["0:00", "0:01"]);
  });

  it("is one player in all of its tabs, even one that was open before it had a token", async () => {
    const player = await visit();
    await player.page.goto(player.origin);
    const otherTab = new Visitor(await player.page.context().newPage(), server.url);
    await otherTab.start("Othello", "Same device");
    await player.page.getByRole("link", { name: "Black vs White" }).click();
    await player.play("d3");
    await otherTab.sees("Black played d3");
  });

  it("starts afresh when the server does not know its token", async () => {
    const player = await visit();
    await player.page.goto(player.origin);
    await player.page.evaluate("localStorage['flipdrop.token'] = 'from-another-database'");
    await player.start("Othello", "Same device");
    await player.play("d3");
    expect((await server.read(player)).ply).toBe(1);
    player.forgive(/status of 403/);
  });
});
