import { describe, expect, it } from "vitest";
import { useServer } from "../support/api.ts";
import { FAILED_REQUEST, useBrowser } from "../support/browser.ts";
import { startFlakyLink } from "../support/faults/flaky-link.ts";
import { openTournament } from "../support/tournaments.ts";

const server = useServer({ RATE_LIMIT: "0" });
const visit = useBrowser(server);

const ON_BOARDS = { kind: "othello", venue: "board", clock: undefined };
const SCREENS = [
  { width: 1280, height: 720 },
  { width: 1920, height: 1080 },
];
const TABS = 8;

async function visitThrough(link) {
  const visitor = await visit();
  return Object.assign(visitor, { origin: visitor.origin.replace(/\d+$/, new URL(link.url).port) });
}

async function pairedField(format, count) {
  const cup = await openTournament(server, { ...ON_BOARDS, format }, 0);
  for (let number = 1; number <= count; number++)
    await cup.organiser.tournaments.addEntrant(cup.id, {
      name: `${number} Northwestern Intercontinental-Correspondents`,
    });
  await cup.start();
  return cup;
}

/** How many different names lie wholly within that panel, and so on the screen, in type of at least 11 px. */
function namesInSight({ page }, panel) {
  return page.getByRole("region", { name: panel, exact: true }).evaluate((region) => {
    const space = region.getBoundingClientRect();
    const shown = [...region.querySelectorAll("bdi")].filter((name) => {
      const { top, bottom, left } = name.getBoundingClientRect();
      const isLegible = Number.parseFloat(getComputedStyle(name).fontSize) >= 11;
      return (
        isLegible &&
        top >= space.top &&
        left < space.right &&
        bottom <= Math.min(space.bottom, innerHeight)
      );
    });
    return new Set(shown.map((name) => name.textContent)).size;
  });
}

describe("the projector", () => {
  it.each([
    ["swiss", 24, ["Standings", "Round 1"]],
    ["swiss", 64, ["Standings", "Round 1"]],
    ["knockout", 24, ["Bracket"]],
    ["knockout", 64, ["Round 1"]],
  ])("shows all of a %s of %i at 720p and at 1080p", async (format, count, panels) => {
    const cup = await pairedField(format, count);
    const wall = await visit();
    await wall.page.goto(`${wall.origin}/#tournament=${cup.id}&projector=on`);
    for (const screen of SCREENS) {
      await wall.page.setViewportSize(screen);
      for (const panel of panels) await expect.poll(() => namesInSight(wall, panel)).toBe(count);
      expect(await wall.page.evaluate("document.documentElement.scrollHeight")).toBe(screen.height);
    }
  });

  it("turns the pages of a table that cannot be read at once", async () => {
    const cup = await pairedField("swiss", 90);
    const { page, origin } = await visit({ viewport: SCREENS[0] });
    await page.clock.install();
    await page.goto(`${origin}/#tournament=${cup.id}&projector=on`);
    const standings = page.getByRole("region", { name: "Standings" });
    const seen = new Set();
    await standings.getByText(/Page \d of 2/).waitFor();
    await expect
      .poll(async () => {
        for (const name of await standings.locator("bdi").allTextContents()) seen.add(name);
        await page.clock.fastForward(10_000);
        return seen.size;
      })
      .toBe(90);
  });

  it("goes on after errors and an outage", async () => {
    const cup = await pairedField("swiss", 4);
    const link = await startFlakyLink(server.url);
    const wall = await visitThrough(link);
    const { page } = wall;
    // Without a shared worker the stream is the page's own request, which can be made to fail.
    await page.addInitScript("delete window.SharedWorker");
    const failed = new Set();
    await page.route("**/v1/tournaments/**", (route) => {
      const { pathname } = new URL(route.request().url());
      if (failed.has(pathname)) return route.continue();
      failed.add(pathname);
      return route.fulfill({
        status: 500,
        json: { status: 500, code: "internal", detail: "A fault." },
      });
    });
    await page.goto(`${wall.origin}/#tournament=${cup.id}&projector=on`);
    await page.getByRole("region", { name: "Round 1" }).getByRole("table").waitFor();
    expect(failed.size).toBe(3);

    failed.clear();
    await cup.organiser.tournaments.enterResult(cup.id, 1, 1, { score: [40, 24] });
    await page.getByText("40–24").waitFor();

    link.refuse(/./);
    link.dropInSilence();
    await page.getByText("Offline").waitFor();
    await cup.organiser.tournaments.enterResult(cup.id, 1, 2, { score: [13, 51] });
    link.refuse(null);
    await page.getByText("13–51").waitFor();
    await page.getByText("Offline").waitFor({ state: "detached" });
    wall.forgive(FAILED_REQUEST);
  });
});

it(`follows ${TABS} tournaments in as many windows, and has connections left for a request`, async () => {
  const cups = [await openTournament(server, ON_BOARDS, 0)];
  const [{ organiser }] = cups;
  while (cups.length < TABS) cups.push(await openTournament(server, ON_BOARDS, 0, () => organiser));
  const link = await startFlakyLink(server.url);
  const visitor = await visitThrough(link);
  await visitor.open({ token: organiser.token, playerId: organiser.playerId });
  const tabs = [];
  for (const { id } of cups) {
    const tab = tabs.length === 0 ? visitor.page : await visitor.page.context().newPage();
    await tab.goto(`${visitor.origin}/#tournament=${id}`);
    await tab.getByText("Open, with 0 entrants").waitFor();
    tabs.push(tab);
  }
  // The first is followed by its stream alone.
  link.refuse(new RegExp(`^GET /v1/tournaments/${cups[0].id} `));
  for (const { id } of cups) await organiser.tournaments.addEntrant(id, { name: "Ana" });
  for (const tab of tabs) await tab.getByText("Open, with 1 entrant").waitFor();

  await tabs.at(-1).getByLabel("one name a line").fill("Björn");
  await tabs.at(-1).getByRole("button", { name: "Add entrants" }).click();
  await tabs.at(-1).getByText("Open, with 2 entrants").waitFor();
});
