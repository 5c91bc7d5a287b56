// A user who presses whatever is there, at random, while the network and the server misbehave.
import { expect } from "vitest";
import { pick as pickWith, seededRandom } from "../../src/engine/random.ts";
import type { Api } from "./api.ts";
import type { Visitor } from "./browser.ts";

const CONTROLS = "a[href*='#'], button, summary, select, input:not([type=file]), textarea";
/** With these the owner asks to be rid of the account. */
const PARTING = "Delete it for good|Sign this browser out|I have my key";
const TEXTS = ["rival", "North", "f5d6", "4453", "40-24", "3", "no such thing!", "x".repeat(120)];
const FILES = ["f5d6c3d3c4", "f5f5", "\0\u00ff"];

/**
 * Runs in the page. It lists each refused write until a failure has newly appeared in sight, and
 * can make the next write meet a fault of the server's.
 */
function watchFailures() {
  const send = fetch;
  Object.assign(window, { unseen: [], writes: 0, failsNext: false });
  // A reload sends a move again, and the first try may have been played.
  const wasPlayed = async (url, body) => {
    const { move, version } = JSON.parse(new TextDecoder().decode(body));
    const { events } = await (await send(url.replace(/moves$/, `events?after=${version}`))).json();
    return events.find(({ type }) => type === "moved")?.move === move;
  };
  const write = async (url, init) => {
    // A game that cannot be deleted is called off instead.
    if (url.endsWith("/abort")) unseen = unseen.filter((each) => !each.startsWith("DELETE"));
    const fault = failsNext && Response.json({ code: "internal" }, { status: 500 });
    failsNext = false;
    const reply = fault || (await send(url, init));
    const isRefused = reply.status >= 400 && reply.status <= 500;
    if (isRefused && !(url.endsWith("/moves") && (await wasPlayed(url, init.body))))
      unseen.push(`${init.method} ${url} ${reply.status}`);
    return reply;
  };
  window.fetch = (url, init) => {
    // A screen makes these by itself, and gives them up when it is left.
    if ((init?.method ?? "GET") === "GET" || /\/(analysis|exchange|seeks)\b/.test(url))
      return send(url, init);
    writes++;
    return write(url, init).finally(() => writes--);
  };
  const counted = new WeakMap();
  const look = () => {
    for (const failure of document.querySelectorAll(".failure")) {
      const { top, height } = failure.getBoundingClientRect();
      const isInSight = height > 0 && top >= -1 && top < innerHeight;
      if (!isInSight || counted.get(failure) === failure.textContent) continue;
      counted.set(failure, failure.textContent);
      unseen = [];
    }
  };
  new MutationObserver(look).observe(document, {
    childList: true,
    subtree: true,
    characterData: true,
  });
  const lookEachFrame = () => requestAnimationFrame(() => lookEachFrame(look()));
  lookEachFrame();
  window.look = look;
}

/** Runs in the page. It works one of the controls that are on, or gives its place for a pointer. */
function useControl({ selector, parting, dice: [which, how], texts, byPointer }) {
  look();
  const controls = [...document.querySelectorAll(selector)].filter(
    (each) =>
      each.checkVisibility() &&
      each.ariaDisabled !== "true" &&
      !each.readOnly &&
      !each.closest("header") &&
      !new RegExp(parting).test(each.textContent),
  );
  // Buttons do the most, and would else be lost among a form's fields.
  const buttons = controls.filter((each) => each.matches("button"));
  const pool = how < 0.5 && buttons.length > 0 ? buttons : controls;
  const pick = (list, die) => list[Math.floor(die * list.length)];
  const control = pick(pool, which);
  if (!control) return {};
  const name = control.ariaLabel ?? (control.name || control.textContent.slice(0, 40));
  const fill = (field, value) => {
    field.value = value;
    for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
  };
  const text = pick(texts, (how * 16) % 1);
  if (control.matches("select")) fill(control, pick(control.options, (how * 16) % 1).value);
  else if (control.matches("[type=range]")) fill(control, control.min);
  else if (control.matches("[type=color]")) fill(control, "#ffff00");
  else if (control.matches("[type=date]")) fill(control, "2020-02-02");
  else if (control.matches("textarea, input:not([type=radio], [type=checkbox])"))
    fill(control, text);
  else {
    if (control.type === "submit")
      for (const field of control.form?.querySelectorAll(":invalid") ?? []) fill(field, text);
    control.scrollIntoView({ block: "center" });
    const { x, y, width, height } = control.getBoundingClientRect();
    if (byPointer) return { name, spot: [x + width / 2, y + height / 2] };
    control.click();
  }
  return { name };
}

interface Walk {
  readonly api: Api;
  readonly visitor: Visitor;
  /** The network between the two. */
  readonly link: { refuse(pattern: RegExp | null): void };
  /** Addresses, each of which is visited in turn. */
  readonly screens: string[];
  /** Somebody else, who acts in the walker's games. */
  readonly rival: { token: string };
  readonly seed: number;
  readonly steps: number;
  /** It does not wait for replies. That finds more, but a seed then gives another walk each time. */
  readonly isHasty: boolean;
}

/** Fails at the first refused action that nobody could see. Ends with both tabs online. */
export async function walk({ api, visitor, link, screens, rival, seed, steps, isHasty }: Walk) {
  const random = seededRandom(seed);
  const pick = (list) => pickWith(list, random);
  const context = visitor.page.context();
  await context.addInitScript(watchFailures);
  const tabs = [visitor.page, await context.newPage()];
  const trail = [];
  const lastSteps = () => trail.slice(-15).join("\n");
  for (const tab of tabs)
    tab.on("pageerror", ({ stack }) => visitor.faults.push(`${stack}\n${lastSteps()}`));
  await tabs[0].reload();
  await tabs[1].goto(visitor.origin);
  // Back must not leave the page.
  for (const tab of tabs)
    await tab.evaluate("history.replaceState({ isFirst: true }, ''); location.hash = 'start'");
  let page = tabs[0];
  let onlineAt = 0;

  const use = async (byPointer) => {
    const dice = [random(), random()];
    const given = { selector: CONTROLS, parting: PARTING, texts: TEXTS, dice, byPointer };
    const { name, spot } = await page.evaluate(useControl, given);
    if (spot) await page.mouse.dblclick(...spot);
    return name;
  };
  const moves = {
    press: () => use(false),
    doublePress: () => use(true),
    back: () => page.evaluate("if (!history.state?.isFirst) history.back()"),
    reload: () => page.reload().then(() => {}),
    otherTab: async () => {
      page = tabs.find((tab) => tab !== page);
      await page.bringToFront();
    },
    outage: (step) => {
      link.refuse(/^\w+ \/v1/);
      onlineAt = step + 1 + Math.floor(random() * 4);
    },
    fault: () => page.evaluate("failsNext = true"),
    file: async (step) => {
      if (step < onlineAt && !isHasty) return;
      const file = {
        name: "games.txt",
        mimeType: "text/plain",
        buffer: Buffer.from(pick(FILES), "latin1"),
      };
      await (await page.$("input[type=file]"))?.setInputFiles(file);
      // A file is read before it is sent, so it is not among the page's writes at once.
      if (!isHasty)
        await page
          .locator("#import .button[aria-busy=true]")
          .first()
          .waitFor({ state: "detached" });
    },
    rival: async () => {
      const id = /game=(\w+)/.exec(page.url())?.[1];
      if (!id) return;
      const move = (await api.read({ id })).legalMoves?.[0] ?? "1";
      const [route, body] = pick([
        ["moves", { move }],
        ["moves", { move }],
        ["draw", { action: "offer" }],
        ["join"],
        ["resign"],
        ["rematch"],
        ["abort"],
      ]);
      await api.act({ ...rival, id }, route, body);
    },
  };
  const weights = {
    press: 22,
    doublePress: 4,
    back: 2,
    reload: 1,
    otherTab: 1,
    outage: 1,
    fault: 2,
    file: 2,
    rival: 3,
  };
  const deck = Object.entries(weights).flatMap(([name, weight]) => Array(weight).fill(name));

  const expectAllSeen = async () => {
    for (const tab of tabs)
      await expect
        .poll(() => tab.evaluate("unseen").catch(() => ["loading"]), {
          message: lastSteps(),
        })
        .toEqual([]);
  };
  const stepsPerScreen = Math.min(15, Math.floor(steps / screens.length));
  for (let step = 0; step < steps; step++) {
    if (step === onlineAt) link.refuse(null);
    if (step >= onlineAt && !isHasty) await expect.poll(() => page.evaluate("writes")).toBe(0);
    await expectAllSeen();
    if (step % stepsPerScreen === 0) {
      const hash = screens[(step / stepsPerScreen) % screens.length];
      await page.evaluate((hash) => location.assign(hash), hash);
    }
    if (step >= onlineAt) await page.locator("main:not(:empty)").waitFor();
    const name = pick(deck);
    trail.push(`${step} ${new URL(page.url()).hash} ${name}`);
    trail.push(`${trail.pop()} ${(await moves[name](step)) ?? ""}`);
  }
  link.refuse(null);
  for (const tab of tabs)
    await tab.locator(".offline, .action-wait").first().waitFor({ state: "detached" });
  await expectAllSeen();
  return tabs;
}
