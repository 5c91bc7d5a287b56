// One gesture is one action, and the one that was meant.
import { setTimeout } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { useServer } from "../support/api.ts";
import { OTHELLO } from "../support/engine.ts";
import { BROWSERS, useHands } from "../support/hands.ts";
import { sized } from "../support/sizes.ts";

const SMALL_PHONE = { width: 360, height: 560, hasTouch: true };
const QUICK_CLICKS = { times: 2, gapMs: 100 };
const SLOW_CLICKS = { times: 2, gapMs: 400 };
const MANNERS = [QUICK_CLICKS, SLOW_CLICKS, { times: 2, gapMs: 250, byTouch: true }];

const api = useServer();
const typesOf = async ({ id }) =>
  (await api.get(`/v1/games/${id}/events`)).body.events.map(({ type }) => type);
const gameOn = async ({ page }) => {
  await expect.poll(() => page.evaluate("location.hash")).toMatch(/^#game=\w+$/);
  return { id: (await page.evaluate("location.hash")).split("=")[1] };
};

describe.each(Object.keys(BROWSERS))("in %s", (name) => {
  const open = useHands(name);
  // Firefox for desktops makes no click of a tap.
  const manners = name === "Chromium" ? MANNERS : sized([SLOW_CLICKS], [QUICK_CLICKS, SLOW_CLICKS]);

  describe.each(manners)("a press %j", (manner) => {
    const visit = (player?) => open(api.url, player, manner.byTouch ? SMALL_PHONE : undefined);

    it("plays one move at one device, and takes one back", async () => {
      const game = await api.create({ kind: "connect-four", moves: "12" });
      const tab = await visit(game);
      await tab.press("Column 4", manner);
      expect((await api.read(game)).ply).toBe(3);
      await tab.press("Take back", manner);
      expect((await api.read(game)).ply).toBe(2);
    });

    it("starts, joins and opens a game without moving in it", async () => {
      const tab = await visit();
      await tab.page.evaluate("document.querySelector('[value=connect-four]').click()");
      await tab.press("Start game", manner);
      expect(await typesOf(await gameOn(tab))).toEqual(["created"]);

      const waiting = await api.create({
        kind: "connect-four",
        players: [{ control: "open" }, {}],
      });
      await tab.open(`#game=${waiting.id}`);
      await tab.press("Join game", manner);
      expect(await typesOf(waiting)).toEqual(["created", "joined"]);

      await tab.open("#games=all");
      await tab.press("Player 1 vs Yellow", manner);
      expect(await typesOf(await gameOn(tab))).toEqual(["created", "joined"]);
    });

    it("passes, declines, accepts and plays again, and does nothing more", async () => {
      const { host, guest } = await api.createRemote({
        kind: "othello",
        moves: OTHELLO.blackMustPass,
      });
      const tab = await visit(host);
      const before = (await typesOf(host)).length;
      await tab.press("Pass", manner);
      await api.act(guest, "draw", { action: "offer" });
      await tab.press("Decline", manner);
      await api.act(guest, "draw", { action: "offer" });
      await tab.press("Accept draw", manner);
      await tab.press("Play again", manner);
      expect((await typesOf(host)).slice(before)).toEqual([
        "moved",
        "offered",
        "declined",
        "offered",
        "drawn",
        "rematched",
      ]);
      expect(await typesOf(await gameOn(tab))).toEqual(["created"]);
    });
  });

  it.each(["Enter", " "])("a held %j plays one move", async (key) => {
    const game = await api.create({ kind: "connect-four" });
    await (await open(api.url, game)).hold("Column 4", key);
    expect((await api.read(game)).ply).toBe(1);
  });

  it("a held Enter passes, and plays nothing for the other side", async () => {
    const game = await api.create({ kind: "othello", moves: OTHELLO.blackMustPass });
    await (await open(api.url, game)).hold("Pass", "Enter");
    expect((await api.read(game)).ply).toBe(game.ply + 1);
  });

  it.each([undefined, SMALL_PHONE])(
    "no control moves when an offer comes, and Pass is in sight: %j",
    async (viewport) => {
      const { host, guest } = await api.createRemote({
        kind: "othello",
        moves: OTHELLO.blackMustPass,
      });
      const tab = await open(api.url, host, viewport);
      await expect.poll(() => tab.boxOf("Pass")).not.toBeNull();
      const places = () =>
        tab.page.$$eval(".controls button, .lead", (all) =>
          all.map((each) => each.getBoundingClientRect().toJSON()),
        );
      const before = await places();
      expect((await tab.boxOf("Pass")).bottom).toBeLessThanOrEqual(tab.page.viewport().height);

      await api.act(guest, "draw", { action: "offer" });
      await tab.aim("Accept draw");
      expect(await places()).toEqual(before);
      const offer = await tab.boxOf("Accept draw");
      expect(offer.bottom).toBeLessThanOrEqual(tab.page.viewport().height);
      expect(before.filter(({ top, bottom }) => top < offer.bottom && bottom > offer.top)).toEqual(
        [],
      );
    },
  );

  it("an answer that has only just appeared takes no press", async () => {
    const { host, guest } = await api.createRemote({ moves: "44" });
    const tab = await open(api.url, host);
    await tab.aim("Offer draw");
    await tab.page.evaluate(`new MutationObserver(() => document.querySelector(".question .primary")?.click())
      .observe(document.body, { childList: true, subtree: true })`);
    await api.act(guest, "draw", { action: "offer" });
    await tab.aim("Accept draw");
    await setTimeout(200);
    expect((await api.read(host)).result).toBeNull();
  });

  it("at one device, the side that gives up is named, on turn or not", async () => {
    const game = await api.create({
      kind: "connect-four",
      players: [{ name: "North" }, { name: "South" }],
    });
    const tab = await open(api.url, game);
    await tab.press("Resign", { times: 2, gapMs: 200 });
    await tab.press("South resigns");
    await tab.sees("North wins by resignation");
  });

  it("the last token takes no click from its column", async () => {
    const game = await api.create({ kind: "connect-four", moves: "4" });
    const tab = await open(api.url, game);
    await tab.aim("Column 4");
    const { x, y, width } = await tab.page.$eval(".token", (token) =>
      token.getBoundingClientRect().toJSON(),
    );
    await tab.strike([x + width / 2, y + width / 2]);
    expect((await api.read(game)).lastMove).toMatchObject({ seat: 1, move: "4" });
  });
});
