// Drives Chromium and Firefox by raw input alone, which waits for nothing and so can slip as a hand does.
// Playwright cannot drive Debian's Firefox, and Puppeteer can.
import { execFileSync } from "node:child_process";
import { constants, getPriority, setPriority } from "node:os";
import { setTimeout } from "node:timers/promises";
import { type Browser, type BrowserContext, launch, type Page } from "puppeteer-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";

/** It is no secure context, as a plain-HTTP address in a local network is not. */
const HOST = "flipdrop.test";
/** After this long, the next press is a new gesture. */
const PAUSE_MS = 650;

export const BROWSERS = {
  Chromium: {
    browser: "chrome",
    program: "chromium-headless-shell",
    headless: "shell",
    args: [
      "--disable-gpu",
      "--disable-background-networking",
      `--host-resolver-rules=MAP ${HOST} 127.0.0.1, MAP * ~NOTFOUND`,
      ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
    ],
  },
  Firefox: {
    browser: "firefox",
    program: "firefox-esr",
    extraPrefsFirefox: {
      "network.dns.localDomains": HOST,
      "dom.security.https_first": false,
      // One process serves every tab, in place of a new one and a spare for each.
      "fission.autostart": false,
      "dom.ipc.processCount": 1,
      "dom.ipc.keepProcessesAlive.web": 1,
      "dom.ipc.processPrelaunch.enabled": false,
    },
  },
} as const;

/** One tab, and the hand that works it. */
export class Tab {
  readonly page: Page;
  readonly origin: string;

  constructor(page: Page, origin: string) {
    this.page = page;
    this.origin = origin;
  }

  async open(hash = "") {
    await this.page.goto(`${this.origin}/${hash}`, { waitUntil: "domcontentloaded" });
    return this;
  }

  /** Another tab of the same browser. */
  async another(hash = "") {
    return new Tab(await this.page.browserContext().newPage(), this.origin).open(hash);
  }

  text() {
    return this.page.evaluate("document.body.innerText").catch(() => "");
  }

  sees(text: string | RegExp) {
    return expect.poll(() => this.text()).toMatch(text);
  }

  /** The box of the control with that label or text, or null if there is none that is on. */
  boxOf(name: string) {
    return this.page.evaluate((name) => {
      const control = [...document.querySelectorAll("button, a")].find(
        (each) =>
          (each.ariaLabel ?? each.textContent.trim()).startsWith(name) &&
          each.ariaDisabled !== "true",
      );
      return control?.getBoundingClientRect().toJSON() ?? null;
    }, name);
  }

  /** Waits until the control is on, and gives its middle. */
  async aim(name: string) {
    await expect.poll(() => this.boxOf(name), { message: name }).not.toBeNull();
    const { top, bottom } = await this.boxOf(name);
    if (top < 0 || bottom > this.page.viewport().height)
      await this.page.evaluate(`scrollBy(0, ${top - 200})`);
    const { x, y, width, height } = await this.boxOf(name);
    return [x + width / 2, y + height / 2] as const;
  }

  /** Presses a spot `times` times, `gapMs` apart, and then rests. */
  async strike([x, y], { times = 1, gapMs = 0, byTouch = false } = {}) {
    const presses = [];
    for (let press = 0; press < times; press++) {
      if (press > 0) await setTimeout(gapMs);
      // Not awaited, so that a slow machine does not stretch the gap.
      presses.push(byTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
      if (gapMs < 200) await presses.at(-1);
    }
    await Promise.all(presses);
    await setTimeout(PAUSE_MS);
  }

  async press(name: string, manner = {}) {
    await this.strike(await this.aim(name), manner);
  }

  /** Holds a key down on a control for a second, as it repeats. */
  async hold(name: string, key) {
    await this.aim(name);
    await this.page.evaluate((name) => {
      [...document.querySelectorAll("button")]
        .find((each) => (each.ariaLabel ?? each.textContent.trim()).startsWith(name))
        .focus();
    }, name);
    for (let repeat = 0; repeat < 20; repeat++) {
      await this.page.keyboard.down(key);
      await setTimeout(50);
    }
    await this.page.keyboard.up(key);
    await setTimeout(PAUSE_MS);
  }
}

/**
 * Puts the hand, and the browser that it then starts, before the tests beside them, which could
 * else stretch one gesture into two. Only a privileged user may.
 * @returns The way back.
 */
function takePrecedence() {
  const usual = getPriority();
  try {
    setPriority(constants.priority.PRIORITY_ABOVE_NORMAL);
  } catch {
    return undefined;
  }
  return () => setPriority(usual);
}

/** One browser for the current block. Gives a way to open the page in a new profile, as a player. */
export function useHands(name: keyof typeof BROWSERS) {
  let browser: Browser;
  const contexts: BrowserContext[] = [];
  beforeAll(takePrecedence);
  beforeAll(async () => {
    const { program, ...options } = BROWSERS[name];
    const executablePath = execFileSync("which", [program], { encoding: "utf8" }).trim();
    browser = await launch({ ...options, executablePath });
  });
  afterEach(async () => {
    for (const context of contexts.splice(0)) await context.close();
  });
  afterAll(() => browser.close());

  return async (serverUrl: string, player?, viewport = { width: 1100, height: 800 }) => {
    const context = await browser.createBrowserContext();
    contexts.push(context);
    const tab = new Tab(await context.newPage(), `http://${HOST}:${new URL(serverUrl).port}`);
    await tab.page.setViewport(viewport);
    if (player?.token) {
      await tab.open("?seat");
      await tab.page.evaluate(
        ({ token, playerId }) =>
          Object.assign(localStorage, { "flipdrop.token": token, "flipdrop.playerId": playerId }) &&
          0,
        { token: player.token, playerId: player.playerId },
      );
    }
    return tab.open(player?.id ? `#game=${player.id}` : "");
  };
}
