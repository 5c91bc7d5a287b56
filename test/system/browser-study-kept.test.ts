// No study is lost: not to a closed tab, a slip of the hand, a file's variations or Back.
import { describe, expect, it } from "vitest";
import { useServer } from "../support/api.ts";
import { BROWSERS, useHands } from "../support/hands.ts";

const api = useServer();

const linkOn = ({ page }) =>
  page.evaluate("document.querySelector('[aria-label=Share] input')?.value").catch(() => "");
const expectLink = (tab, text) => expect.poll(() => linkOn(tab)).toContain(text);
const back = ({ page }) => page.evaluate("history.back()");
const reload = ({ page }) => page.reload({ waitUntil: "domcontentloaded" });

/** Presses controls in turn, each once it is on. Without a pointer, no press has to wait for the last to end. */
async function press({ page }, ...names) {
  const tryPress = (name) => {
    const control = [...document.querySelectorAll("button, a")].find(
      (each) =>
        (each.getAttribute("aria-label") ?? each.textContent.trim()).startsWith(name) &&
        each.getAttribute("aria-disabled") !== "true",
    );
    control?.click();
    return control !== undefined;
  };
  for (const name of names)
    await expect.poll(() => page.evaluate(tryPress, name), { message: name }).toBe(true);
}

/** Pastes until the page takes it, which it does once its listeners are there. */
function paste({ page }, text) {
  const tryPaste = (pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    const event = new Event("paste", { bubbles: true, cancelable: true });
    return !document.body.dispatchEvent(Object.assign(event, { clipboardData }));
  };
  return expect.poll(() => page.evaluate(tryPaste, text)).toBe(true);
}

describe.each(Object.keys(BROWSERS))("in %s", (name) => {
  const open = useHands(name);
  const study = async (fields) => (await open(api.url)).open(`#study=${fields}`);

  it("lists the last version of a study after its tab is closed, and both of two tabs' versions", async () => {
    const first = await study("othello");
    await press(first, "f5, legal", "d6, legal");
    await expectLink(first, "moves=f5.d6&");
    const second = await first.another("#study=othello&moves=f5.d6");
    await press(second, "c3, legal");
    await expectLink(second, "c3");
    await second.page.close();
    await first.sees("f5 d6 c3");
    await press(first, "c5, legal");
    await expectLink(first, "c5");

    const later = await first.another("#games=all");
    await first.page.close();
    await later.sees(/f5 d6 c5.*f5 d6 c3/s);
    expect((await later.text()).match(/Othello · \d moves?/g)).toHaveLength(2);
    await press(later, "Remove", "Remove it for good");
    await expect.poll(() => later.text()).not.toContain("c5");
    await later.page.evaluate("document.querySelector('.recent-studies a').click()");
    await expectLink(later, "moves=f5.d6.c3&at=3");
  });

  it("undoes deletions in turn, after a reload too, and keeps the moves made since", async () => {
    const tab = await study("othello&moves=f5.d6(f6.e6)c3.d3&at=5");
    await press(tab, "Delete from here");
    await expectLink(tab, "moves=f5.d6(f6.e6)&");
    await press(tab, "Delete from here");
    await expectLink(tab, "moves=f5.f6.e6&");
    await press(tab, "f4, legal");
    await expect.poll(() => tab.page.evaluate("location.hash")).toContain("f4");
    await reload(tab);
    await press(tab, "Undo");
    await tab.sees("2 moves deleted");
    await press(tab, "Undo");
    await expectLink(tab, "moves=f5.d6(f6.e6)(f4)c3.d3&at=6");
  });

  it("reads a pasted game's variations, and says what it leaves out", async () => {
    const tab = await study("othello");
    await paste(
      tab,
      '[Black "Ann"]\n[White "Bo"]\n1. f5 {Usual} d6 (1... f6 2. e6 (2. c4)) (1... a1) 2. c3 *',
    );
    await expectLink(tab, "moves=f5.d6(f6.e6(c4))c3&at=6");
    await tab.sees(/1 variation cannot be played\. Move 2: .*a1.* Comments and marks are left out/);
    await paste(tab, "1. 4 4 (1... 3 2. 3) 2. 5");
    await expectLink(tab, "study=connect-four&moves=4.4(3.3)5");
    await tab.sees("Ann vs Bo");
    expect(await tab.text()).not.toContain("left out");
  });

  it("goes on with Retry after Analyse and Back, and after a reload", async () => {
    const game = await api.create({ kind: "connect-four", moves: "41414256" });
    await api.act(game, "resign", { seat: 1 });
    const { moves } = (await api.get(`/v1/games/${game.id}/review?timeMs=30000`)).body;
    const mistakes = moves.filter(({ seat, mistake }) => seat === 1 && mistake);
    const tab = await open(api.url, game);
    const retry = `Retry ${mistakes.length} mistakes of Yellow`;
    await press(tab, retry, `Column ${mistakes[0].best}`, "Next", "Show the answer", "Analyse");
    await expectLink(tab, "study=connect-four");
    for (const leave of [back, reload]) {
      await leave(tab);
      await tab.sees(new RegExp(`Mistake 2 of ${mistakes.length}.*The best move is`, "s"));
    }
    await press(tab, "Back to the review", retry);
    await tab.sees("Mistake 2 of");
  });

  it("leaves Connect Four's editor by Back, and keeps its position for Forward and a reload", async () => {
    const tab = await study("othello&moves=f5");
    await paste(tab, "44");
    await expectLink(tab, "connect-four");
    await press(tab, "Set up a position", "Column 1, row 6: empty");
    await back(tab);
    await expectLink(tab, "study=connect-four&moves=4.4");
    await tab.page.evaluate("history.forward()");
    await tab.sees("To move");
    await reload(tab);
    await press(tab, "Analyse");
    await expectLink(tab, "O---X--X---");
    for (const before of ["study=connect-four&moves=4.4", "study=othello&moves=f5"]) {
      await back(tab);
      await expectLink(tab, before);
    }
  });
});
