// What the page says of imports, dates, reviews and files is so, and its errors are in sight.
import { gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { useServer } from "../support/api.ts";
import { FAILED_REQUEST, PHONE, useBrowser } from "../support/browser.ts";

const server = useServer({ RATE_LIMIT: "0" });
const visit = useBrowser(server);

const TWO_GAMES = "f5d6\nf5f6\n";
const told = ({ page }, text) => page.getByText(text).first().waitFor();
const choose = ({ page }, name, content) =>
  page
    .getByLabel("Choose files")
    .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });

async function visitAs(player, hash = "", options = {}) {
  const user = await visit(options);
  await user.open({ ...player, id: undefined });
  await user.page.goto(`${user.origin}/#${hash}`);
  return user;
}

/** Holds the page's requests of one method until the function that it gives is called. */
async function hold({ page }, method) {
  let release: () => void;
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route(/\/v1\/imports/, async (route) => {
    if (route.request().method() === method) await released;
    await route.continue().catch(() => {});
  });
  return release;
}

describe("imports", () => {
  it("take a file that is dropped while another is sent", async () => {
    const user = await visitAs(await server.player());
    const release = await hold(user, "POST");
    await choose(user, "first.txt", TWO_GAMES);
    await told(user, "first.txt: importing…");
    const dataTransfer = await user.page.evaluateHandle(() => {
      const transfer = new DataTransfer();
      transfer.items.add(new File(["4453\n4454\n4455\n"], "second.txt"));
      return transfer;
    });
    await user.page.dispatchEvent("main", "drop", { dataTransfer });
    await told(user, "second.txt: waits for its turn.");
    release();
    await told(user, "first.txt: Imported 2 of 2.");
    await told(user, "second.txt: Imported 3 of 3.");
    await user.page.getByRole("link", { name: "See all" }).click();
    await told(user, "second.txt: 3 games");
  });

  it("offer no Keep during an undo, and say that a repeated one's games stay", async () => {
    const player = await server.player();
    await server.post("/v1/imports", player.token, TWO_GAMES);
    const user = await visitAs(player);
    await choose(user, "again.txt", TWO_GAMES);
    await user.press("Undo again.txt");
    const release = await hold(user, "DELETE");
    await user.press("Delete the games that only it brought");
    await user.button("Undoing…").waitFor();
    expect(await user.button(/^Keep/).count()).toBe(0);
    release();
    await told(user, "again.txt: no game deleted. 2 games kept, which another import also brought");
  });

  it("that were cut off are listed with the games that arrived", async () => {
    const player = await server.player();
    const leaving = new AbortController();
    fetch(`${server.url}/v1/imports?fileName=big.txt`, {
      method: "POST",
      headers: { authorization: `Bearer ${player.token}` },
      body: "f5d6\n".repeat(40_000),
      signal: leaving.signal,
    }).catch(() => {});
    const listed = async (path) => (await server.get(path, player.token)).body.imports[0];
    await expect
      .poll(async () => (await listed("/v1/imports"))?.done, { interval: 5 })
      .toBeGreaterThan(0);
    leaving.abort();
    await expect.poll(() => listed("/v1/imports")).toBeUndefined();
    const { games } = await listed("/v1/me/imports");
    const user = await visitAs(player, "games=played");
    await told(user, `big.txt: ${games.toLocaleString("en")} of 40,000 games`);
    await told(user, "Not finished.");
  });

  it("ask no charset of an archive", async () => {
    const user = await visitAs(await server.player());
    await choose(user, "games.gz", gzipSync(TWO_GAMES));
    await told(user, "The file is an archive, in the gzip format. Unpack it");
    expect(await user.page.getByLabel("Its charset").count()).toBe(0);
    user.forgive(FAILED_REQUEST);
  });
});

// At any hour, the date in one of the two is not that of UTC.
it.each(["Pacific/Kiritimati", "Etc/GMT+12"])(
  "a search in %s goes by the days there",
  async (timeZone) => {
    const game = await server.create({ kind: "othello" });
    const day = new Date(game.createdAt).toLocaleDateString("sv", { timeZone });
    const user = await visitAs(game, `games=all&since=${day}&until=${day}`, {
      timezoneId: timeZone,
    });
    await user.page.getByRole("link", { name: /Black vs White/ }).waitFor();
  },
);

describe("a review", () => {
  async function reviewed(kind, moves, rules = {}) {
    const game = await server.create({ kind, moves, rules });
    if (!game.result) await server.act(game, "resign", { seat: 0 });
    // These games are soon proven, which ends a review.
    await server.get(`/v1/games/${game.id}/review?timeMs=30000`);
    const user = await visitAs(game, `game=${game.id}`);
    await user.page.getByRole("region", { name: "Review" }).waitFor();
    return user;
  }

  it("says that a player resigned while ahead, and not that they played perfectly", async () => {
    const user = await reviewed("connect-four", "41");
    await told(user, "Red resigned while ahead.");
    const text = await user.page.getByRole("region", { name: "Review" }).innerText();
    expect(text).toContain("No move cost much before resigning.");
    expect(text).not.toMatch(/perfectly|Turning point/);
  });

  it("names a missed block", async () => {
    const user = await reviewed("connect-four", "4141434");
    await user.press("Previous move");
    await user.press("Previous move");
    await user.sees(/Yellow played column 3\..*It missed the block in column 4/);
  });

  it("does not praise a forced pass", async () => {
    const user = await reviewed("othello", "b1 a1 d3 c1 a2 a3 pass", { size: 4 });
    await user.press("Previous move");
    await user.sees("Black had to pass.");
    expect(await user.page.locator(".verdict").innerText()).not.toContain("best move");
  });
});

it("the export menu offers just the formats that the server can write", async () => {
  const player = await server.player();
  const user = await visitAs(player);
  const corner = { rows: `X${"-".repeat(26)}OX------XO${"-".repeat(27)}`, turn: 0 };
  const waiting = { players: [{}, { control: "invite" }] };
  for (const [kind, settings] of [
    ["othello", { moves: "f5", rules: { autoPass: true } }],
    ["othello", {}],
    ["othello", { moves: "f5", rules: { misere: true } }],
    ["othello", { moves: "f5", position: corner }],
    ["othello", { moves: "f5", ...waiting }],
    ["connect-four", { moves: "4" }],
    ["connect-four", { moves: "4", rules: { win: [{ type: "line", length: 5 }] } }],
    ["connect-four", { rules: { events: [{ type: "shuffle" }] } }],
  ]) {
    const game = await server.create({ kind, ...settings }, player.token);
    if (game.status === "waiting") await server.act(game, "abort");
    const writable = [];
    for (const format of ["ggf", "json", "pgn", "sgf", "transcript"])
      if ((await server.get(`/v1/games/${game.id}/export?format=${format}`)).ok)
        writable.push(format);
    await user.page.goto(`${user.origin}/#game=${game.id}`);
    await expect
      .poll(() => user.page.getByLabel("Link for spectators").inputValue())
      .toContain(game.id);
    const offered = await user.page
      .getByLabel("Export as")
      .evaluate((menu) => [...menu.options].map(({ value }) => value));
    expect(offered.sort(), JSON.stringify(settings)).toEqual(writable);
  }
});

describe("the analysis board", () => {
  it("shows one score for Othello's four first moves, and a bad paste's error in sight", async () => {
    const user = await visitAs({}, "study=othello", PHONE);
    const scores = user.page.locator(".board [data-role=guess]");
    await scores.nth(3).waitFor();
    expect(new Set(await scores.allTextContents()).size).toBe(1);
    await user.page.evaluate(() => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", "f5 f5");
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    });
    const { y, height } = await user.page.getByText("f5 is occupied").boundingBox();
    expect(y).toBeGreaterThan(0);
    expect(y + height).toBeLessThan(PHONE.viewport.height);
  });

  it("remembers My games in the explorer, and keeps a count on one line", async () => {
    const user = await visitAs(await server.player(), "", {
      viewport: { width: 320, height: 640 },
    });
    const counts = { games: 1_234_567, wins: [1_234_567, 0], draws: 0 };
    const moves = [{ move: "d3", equivalents: ["c4", "f5", "e6"], ...counts }];
    await user.page.route("**/v1/explorer?*", (route) =>
      route.fulfill({ json: { ...counts, moves, examples: [] } }),
    );
    await user.page.goto(`${user.origin}/#study`);
    await user.page.getByRole("radio", { name: "My games" }).check();
    await user.page.reload();
    expect(await user.page.getByRole("radio", { name: "My games" }).isChecked()).toBe(true);
    const lines = await user.page
      .getByText("1,234,567")
      .first()
      .evaluate((cell) => {
        const range = new Range();
        range.selectNodeContents(cell);
        return range.getClientRects().length;
      });
    expect(lines).toBe(1);
  });

  it("opens a full study again from its link, and adds nothing to it", async () => {
    const user = await visitAs({}, `study=connect-four&moves=1${"(2)".repeat(2999)}&at=0`);
    // To find a control by its role takes seconds among so many.
    await user.page.locator(".notice", { hasText: "This study is full." }).waitFor();
    await user.page.locator('[aria-label="Column 3"]').dispatchEvent("click");
    await user.page.locator('[aria-label="Column 1"]').dispatchEvent("click");
    await expect.poll(() => user.page.url()).toMatch(/\(2\)&at=1$/);
  });
});
