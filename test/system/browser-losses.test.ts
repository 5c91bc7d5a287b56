// No account and no game is lost to the page.
import { setTimeout } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { useServer } from "../support/api.ts";
import { startFlakyLink } from "../support/faults/flaky-link.ts";
import { BROWSERS, useHands } from "../support/hands.ts";

const api = useServer({ RATE_LIMIT: "0" });
const wrongDatabase = useServer();

const stored = ({ page }, key) => page.evaluate(`localStorage.getItem("flipdrop.${key}")`);
const tokensOf = async ({ token }) => (await api.get("/v1/me/tokens", token)).body.tokens;

/** From now on, no pause that a player could notice ever ends. */
const prolongPauses = ({ page }) =>
  page.evaluate(`{
    const wait = setTimeout;
    window.setTimeout = (next, ms) => (ms > 200 ? 0 : wait(next, ms));
  }`);

/** Presses a control as soon as it is on, with no pointer and so no pause. */
async function trigger(tab, name) {
  await tab.aim(name);
  await tab.page.evaluate((name) => {
    [...document.querySelectorAll("button, a")]
      .find((each) => (each.ariaLabel ?? each.textContent.trim()).startsWith(name))
      .click();
  }, name);
}

describe.each(Object.keys(BROWSERS))("in %s", (name) => {
  const open = useHands(name);
  let usernames = 0;

  async function openAccount(url = api.url) {
    const username = `${name}${++usernames}`;
    const player = { ...(await api.player(username)), username };
    const tab = await open(url, player);
    await tab.open("#account=me");
    await tab.sees(`You are @${username}`);
    return { player, tab };
  }

  it("a token that is refused for a while outlasts a new game, and is used again by itself", async () => {
    const link = await startFlakyLink(api.url);
    const { player, tab } = await openAccount(link.url);
    link.leadTo(wrongDatabase.url);
    await tab.open("#");
    await tab.sees("the server has lost its player");
    await trigger(tab, "Start game");
    await tab.sees("Your move");
    expect(await stored(tab, "earlierPlayers")).toContain(player.token);

    link.leadTo(api.url);
    await tab.open("#account=me");
    await tab.sees(`You are @${player.username}`);
  });

  it("its own sign-in link leaves a browser one device, which cannot be signed out", async () => {
    const { player, tab } = await openAccount();
    const { code } = (await api.post("/v1/me/sign-in-codes", player.token)).body;
    await tab.open(`#sign-in=${code}`);
    await trigger(tab, "Sign in");
    await tab.sees("(this one)");
    expect(await tokensOf(player)).toMatchObject([{ current: true }]);
    expect(await stored(tab, "token")).toBe(player.token);
    expect(await tab.boxOf("Sign out")).toBeNull();
  });

  it("erased storage is made good by the cookie, and a browser that has neither by the key", async () => {
    const { player, tab } = await openAccount();
    await trigger(tab, "Make a key");
    const field = await tab.page.waitForSelector("[autocomplete=new-password]");
    const key = await field.evaluate(({ value }) => value);
    await expect.poll(() => tab.page.browserContext().cookies()).toHaveLength(1);
    await tab.page.evaluate("localStorage.clear()");
    await tab.page.reload();
    await tab.sees(`You are @${player.username}`);

    const other = await (await open(api.url)).open("#account=me");
    await (await other.page.waitForSelector("[autocomplete=current-password]")).type(key);
    await trigger(other, "Continue");
    await other.sees("Sign in on this browser?");
    await trigger(other, "Sign in");
    await other.sees(`You are @${player.username}`);
    // So signing this browser out leaves the key good.
    expect(await stored(other, "token")).not.toBe(key);
  });

  it("a tab goes on following its game when the shared worker is ended", async () => {
    const { host, guest } = await api.createRemote();
    const tab = await open(api.url);
    await tab.page.evaluateOnNewDocument(`SharedWorker = class extends SharedWorker {
      constructor(...given) { super(...given); window.hubPort = this.port; }
    }`);
    await tab.open(`?again#game=${host.id}`);
    await api.play(host, "4");
    await tab.sees("played column 4");
    // Only Chromium lets a test end the worker. To a tab, a closed port is the same.
    if (name === "Chromium") {
      const target = await tab.page
        .browserContext()
        .waitForTarget((each) => each.type() === "shared_worker");
      await (await target.worker()).evaluate("setTimeout(close)");
      await expect.poll(() => tab.page.browserContext().targets()).not.toContain(target);
    } else await tab.page.evaluate("hubPort.close()");
    await api.play(guest, "5");
    await tab.sees("played column 5");
    await expect.poll(() => tab.text()).not.toMatch("Offline");
  });

  it("a reply is not held back while the player's clock runs", async () => {
    const events = [{ type: "shuffle", chance: 1 }];
    const { host, guest } = await api.createRemote({ clock: { perMove: 600 }, rules: { events } });
    const tab = await open(api.url, host);
    await tab.aim("Column 4");
    await prolongPauses(tab);
    await api.play(host, "4");
    await api.play(guest, "1");
    await tab.sees("Yellow played column 1");
    expect(await tab.page.$$(".token[data-shuffled=true]")).toEqual([]);
  });

  it("the header leads to people before bots, longest wait first, past any games at one device", async () => {
    const player = await api.player();
    await api.create({ kind: "othello", players: [{}, { control: "bot" }] }, player.token);
    const early = await api.player(`early${name}`);
    const players = [{}, { control: "open", player: player.playerId }];
    const challenge = await api.create({ kind: "othello", players }, early.token);
    await api.pair(player, await api.player(`late${name}`));
    await Promise.all(
      Array.from({ length: 101 }, () => api.create({ kind: "othello" }, player.token)),
    );
    const tab = await open(api.url, player);
    await expect.poll(() => tab.page.title()).toMatch(`(3) @early${name} challenges you`);
    await tab.sees(/My games[\s\S]*challenges you[\s\S]*@late[\s\S]*Bot level/);
    await api.act({ ...early, id: challenge.id }, "abort");
    await tab.sees(`@late${name} waits for you`);
  });

  it("offline, an offer and a resignation say that they wait, and a reload does not drop the second", async () => {
    const link = await startFlakyLink(api.url);
    const { host } = await api.createRemote();
    const tab = await open(link.url, host);
    await tab.aim("Offer draw");
    link.refuse(/^POST /);
    for (const control of ["Offer draw", "Resign", "Yes, resign"]) await trigger(tab, control);
    await tab.sees("Your draw offer waits for the connection. Your resignation waits");
    await tab.page.reload();
    link.refuse(null);
    await tab.sees("Yellow wins by resignation");
  });

  it("Take back undoes a move whose reply is not shown yet", async () => {
    const players = [{}, { control: "bot", level: 1 }];
    const game = await api.create({ kind: "connect-four", players });
    const tab = await open(api.url, game);
    await tab.aim("Column 4");
    await prolongPauses(tab);
    await trigger(tab, "Column 4");
    await expect.poll(async () => (await api.read(game)).ply).toBe(2);
    await trigger(tab, "Take back");
    await expect.poll(async () => (await api.read(game)).ply).toBe(0);
  });

  it("steady clicks on one column go on landing", async () => {
    const game = await api.create({ kind: "connect-four" });
    const tab = await open(api.url, game);
    const [x, y] = await tab.aim("Column 4");
    for (let clicks = 0; clicks < 40 && (await api.read(game)).ply < 2; clicks++)
      await Promise.all([tab.page.mouse.click(x, y), setTimeout(400)]);
    expect((await api.read(game)).ply).toBeGreaterThan(1);
  });
});
