import { describe, expect, it } from "vitest";
import { useServer } from "../support/api.ts";
import { startFlakyLink } from "../support/faults/flaky-link.ts";
import { BROWSERS, useHands } from "../support/hands.ts";

const TABS = 9;

const api = useServer();

describe.each(Object.keys(BROWSERS))("in %s", (name) => {
  const open = useHands(name);

  it(`${TABS} tabs with a game each all play, and all follow`, async () => {
    const first = await api.create({ kind: "connect-four" });
    const games = [first];
    const tabs = [await open(api.url, first)];
    while (tabs.length < TABS) {
      games.push(await api.create({ kind: "connect-four", clock: { perMove: 600 } }, first.token));
      tabs.push(await tabs[0].another(`#game=${games.at(-1).id}`));
      await tabs.at(-1).sees("Red to move");
    }
    await tabs.at(-1).press("Column 4");
    await tabs.at(-1).sees("Red played column 4");

    // The first tab started the worker, which must outlive it.
    await tabs[0].page.close();
    for (const game of games.slice(1)) await api.play(game, "7");
    for (const tab of tabs.slice(1)) await tab.sees("played column 7");
  });

  it("a connection that drops in silence is noticed by the heartbeats of a game with a clock", async () => {
    const link = await startFlakyLink(api.url);
    const { host, guest } = await api.createRemote({ clock: { perMove: 600 } });
    const tab = await open(link.url, guest);
    await api.play(host, "4");
    await tab.sees("Your move");
    await tab.press("Column 1");
    await tab.sees("Red to move");

    link.dropInSilence();
    await api.play(host, "5");
    // Without a clock, silence is borne for longer than this wait lasts.
    await tab.sees(/Offline|Your move/);
    await expect.poll(() => tab.text(), { timeout: 60_000 }).toMatch("Red played column 5");
    await tab.press("Column 2");
    await expect.poll(async () => (await api.read(host)).ply, { timeout: 60_000 }).toBe(4);
  });

  it("a move made offline is shown, outlasts a reload, and is played once", async () => {
    const link = await startFlakyLink(api.url);
    const game = await api.create({ kind: "connect-four" });
    const tab = await open(link.url, game);
    link.refuse(/^POST /);
    await tab.press("Column 4");
    for (const reloads of [false, true]) {
      if (reloads) await tab.page.reload();
      await tab.sees("Your move, column 4, is sent once the connection is back");
      expect(await tab.page.$$(".ghost[data-role=pending]")).toHaveLength(1);
    }
    link.refuse(null);
    await tab.sees("Red played column 4");
    await tab.page.reload();
    await tab.sees("Red played column 4");
    expect((await api.read(game)).ply).toBe(1);
    expect(await tab.text()).not.toMatch("not played");
  });

  it("a move or an answer made offline is not applied to what came later, and the player is told", async () => {
    const link = await startFlakyLink(api.url);
    const { host, guest } = await api.createRemote({ moves: "12" });
    const tab = await open(link.url, host);
    await api.act(guest, "draw", { action: "offer" });
    link.refuse(/^POST /);
    await tab.press("Accept draw");
    await tab.press("Column 4");
    await api.play(host, "7");
    await api.act(guest, "draw", { action: "offer" });
    await tab.sees(/You played column 7\.\s+Yellow offered a draw/);
    link.refuse(null);
    await tab.sees("Your move, column 4, was not played");
    await tab.sees("Your answer did not go through. The game had moved on.");
    expect(await api.read(host)).toMatchObject({ ply: 3, result: null, offer: { type: "draw" } });
  });
});
