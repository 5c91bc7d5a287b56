// The web page in Chromium.
import { spawnSync } from "node:child_process";
import { type Browser, chromium } from "playwright-core";
import type { Timing } from "./cross-game-timings.ts";

const PROGRAMS = ["chromium", "chromium-headless-shell"];
const PATIENCE_MS = 30_000;

/** Runs in the page. It looks at every frame, where Playwright's own waits grow longer. */
const untilShown = (selector: string): string => `(async () => {
  while (!document.querySelector("${selector}") || document.body.textContent.includes("Loading…")) {
    if (performance.now() > ${PATIENCE_MS}) throw new Error("The page has no ${selector}.");
    await new Promise(requestAnimationFrame);
  }
})()`;

/** @returns A browser, or undefined if there is no Chromium on the PATH. */
export async function launchChromium(): Promise<Browser | undefined> {
  const [executablePath] = spawnSync("which", PROGRAMS, { encoding: "utf8" }).stdout.split("\n");
  return executablePath ? chromium.launch({ executablePath, args: ["--disable-gpu"] }) : undefined;
}

/** Who looks at the screens, and what there is to look at. */
export interface Sights {
  readonly token: string;
  readonly playerId: string;
  readonly gameId: string;
  readonly tournamentId: string;
}

/** @returns For each screen, a load of the page until none of its parts is loading. */
export async function screenTimings(
  browser: Browser,
  url: string,
  { token, playerId, gameId, tournamentId }: Sights,
): Promise<Timing[]> {
  const page = await browser.newPage();
  await page.goto(url);
  await page.evaluate(
    `Object.assign(localStorage, ${JSON.stringify({ "flipdrop.token": token, "flipdrop.playerId": playerId })})`,
  );
  await page.goto("about:blank");
  const screens: [name: string, address: string, selector: string][] = [
    ["home", "", ".games"],
    ["a game", `game=${gameId}`, "[aria-label=Board]"],
    ["my games", "games=all", ".games"],
    ["analysis", "study=othello", ".explorer .played"],
    ["account", "account=me", ".devices li"],
    ["profile", `player=${playerId}`, ".ratings"],
    ["leaderboard", "leaderboard=othello", "h1"],
    ["tournaments", "tournaments=all", ".games li"],
    ["a tournament", `tournament=${tournamentId}`, ".ranking"],
  ];
  return screens.map(([name, address, selector]) => [
    `page, ${name}`,
    async (): Promise<void> => {
      await page.goto(`${url}/#${address}`);
      await page.evaluate(untilShown(selector));
      // An open screen would go on polling through the next timing.
      await page.goto("about:blank");
    },
  ]);
}
