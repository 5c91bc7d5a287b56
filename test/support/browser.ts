import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Result } from "axe-core";
import {
  type Browser,
  type BrowserContextOptions,
  chromium,
  type Frame,
  type Page,
} from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";

/**
 * The browser is told that every `.test` name is this machine. Unlike `localhost` this one is no
 * secure context, so pages have only what they would have at a plain-HTTP address in a local network.
 */
const HOST = "flipdrop.test";
const PATIENCE_MS = 60_000;

const AXE_SOURCE = readFileSync(
  createRequire(import.meta.url).resolve("axe-core/axe.min.js"),
  "utf8",
);
/** To describe the elements that pass would take longer than to check them. */
const EVERY_RULE = { resultTypes: ["violations"] };
/** The dark scheme changes only colours. */
const AXE_OPTIONS = {
  dark: { ...EVERY_RULE, runOnly: ["color-contrast", "link-in-text-block"] },
  light: EVERY_RULE,
};

/** What Chromium itself logs for every request that fails or is refused. */
export const FAILED_REQUEST = /^Failed to load resource/;

export function launchChromium(): Promise<Browser> {
  return chromium.launch({
    executablePath: execFileSync("which", ["chromium-headless-shell"], { encoding: "utf8" }).trim(),
    args: ["--disable-gpu", `--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND`],
  });
}

/** One person at the page, with a browser profile of their own. */
export class Visitor {
  readonly page: Page;
  readonly origin: string;
  /** Console errors, uncaught exceptions, dialogs and requests to other hosts. */
  faults: string[] = [];
  /** Every address that the server was asked for. */
  readonly requested: string[] = [];

  constructor(page: Page, serverUrl: string) {
    this.page = page;
    this.origin = `http://${HOST}:${new URL(serverUrl).port}`;
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("console", (line) => line.type() === "error" && this.faults.push(line.text()));
    page.on("pageerror", (error) => this.faults.push(String(error)));
    page.on("dialog", (dialog) => {
      this.faults.push(`A dialog: ${dialog.message()}`);
      return dialog.dismiss();
    });
    page.on("request", (request) => {
      const url = request.url();
      this.requested.push(url);
      if (url.startsWith("http") && !url.startsWith(this.origin)) this.faults.push(url);
    });
  }

  /** The id of the game on the page. */
  get id() {
    return /game=(\w+)/.exec(this.page.url())?.[1];
  }

  button(name: string | RegExp) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** Presses a button, once it is enabled. */
  press(name: string | RegExp) {
    return this.button(name).click();
  }

  /** Fills in the new-game form, with whatever `more` does, and waits for the board. */
  async start(game: string, opponent: string, more: (page: Page) => unknown = () => {}) {
    await this.page.goto(this.origin);
    await this.page.getByRole("radio", { name: game }).check();
    await this.page.getByRole("radio", { name: opponent }).check();
    await more(this.page);
    await this.press("Start game");
    await this.page.getByRole("table", { name: "Board" }).waitFor();
  }

  /** Opens a game, or else the home page, as the holder of any token that is given with it. */
  async open({ id, token, playerId }) {
    if (token) {
      await this.page.goto(this.origin);
      await this.page.evaluate((items) => void Object.assign(localStorage, items), {
        "flipdrop.token": token,
        "flipdrop.playerId": playerId,
      });
      await this.page.reload();
    }
    if (id) await this.page.goto(`${this.origin}/#game=${id}`);
  }

  inviteLink() {
    return this.page.getByLabel("Invite link").inputValue();
  }

  async join(link: string, name: string) {
    await this.page.goto(link);
    await this.page.getByLabel("Your name").fill(name);
    await this.press("Join game");
    await this.sees(/Your move|to move|thinking/);
  }

  /** Clicks a square, a column or Pass, and waits for that move to reach the move list. */
  async play(...moves: string[]) {
    for (const move of moves) {
      const label = /^\d/.test(move) ? `Column ${move}` : `${move}, legal move`;
      const button = this.page.locator(
        move === "pass" ? "button:text-is('Pass')" : `[aria-label="${label}"][aria-disabled=false]`,
      );
      await button.waitFor();
      const played = await this.moves().count();
      await button.click();
      await this.moves().nth(played).waitFor();
    }
  }

  moves() {
    return this.page.locator(".moves li");
  }

  /** Waits until the live region, which is what screen readers announce, says this. */
  sees(text: string | RegExp) {
    return this.page.getByRole("status").filter({ hasText: text }).waitFor();
  }

  /** Lets off the faults that a test causes on purpose. */
  forgive(pattern: RegExp) {
    this.faults = this.faults.filter((fault) => !pattern.test(fault));
  }

  /** In light and dark, axe finds nothing of any weight, and nothing spills out sideways. */
  async expectAccessible(
    within: Page | Frame = this.page,
    width = this.page.viewportSize()?.width,
  ) {
    if (!(await within.evaluate("'axe' in window"))) await within.evaluate(AXE_SOURCE);
    for (const colorScheme of ["dark", "light"] as const) {
      await this.page.emulateMedia({ colorScheme });
      const violations = await within.evaluate<Result[]>(
        `axe.run(${JSON.stringify(AXE_OPTIONS[colorScheme])}).then(({ violations }) => violations)`,
      );
      const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id} ${html}`));
      expect(found, colorScheme).toEqual([]);
    }
    expect(await within.evaluate("document.documentElement.scrollWidth")).toBe(width);
  }
}

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** One Chromium for the current file. A test fails if any of its visitors met a fault. */
export function useBrowser(server: { url: string }) {
  let browser: Browser;
  const visitors: Visitor[] = [];
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterEach(async () => {
    const faults = visitors.splice(0).flatMap((visitor) => visitor.faults);
    for (const context of browser.contexts()) await context.close();
    expect(faults).toEqual([]);
  });
  afterAll(() => browser.close());

  return async (options: BrowserContextOptions = {}) => {
    const context = await browser.newContext({ reducedMotion: "reduce", ...options });
    const visitor = new Visitor(await context.newPage(), server.url);
    visitors.push(visitor);
    return visitor;
  };
}
