import { describe, expect, it } from "vitest";
import { useServer } from "../support/api.ts";
import { FAILED_REQUEST, PHONE, useBrowser } from "../support/browser.ts";

const server = useServer();
const visit = useBrowser(server);

const LINES = {
  othello: {
    colors: ["Black", "White"],
    first: "f5",
    second: "d6",
    moves: ["f5d6c3", "f5d6c5", "d3c5f6", "f5f6"],
    turned: "e6f4",
  },
  "connect-four": {
    colors: ["Red", "Yellow"],
    first: "3",
    second: "4",
    moves: ["341", "342", "547", "33"],
    turned: "54",
  },
};
const RECORDS = [
  ["Zoé", "2023-05-01", "1-0"],
  ["Yan", "2024-02-03", "0-1"],
  ["Yan", "2024-06-07", "1-0"],
  ["Ida", "2025", "1/2-1/2"],
];
const fileOf = (kind) =>
  RECORDS.map(
    ([name, date, result], index) =>
      `[Event "Club <b>night</b>"]\n[Date "${date}"]\n[${LINES[kind].colors[0]} "${name}"]\n[${LINES[kind].colors[1]} "Other"]\n[Variant "${kind}"]\n${LINES[kind].moves[index]} ${result}\n\n`,
  ).join("");

const explorerOf = ({ page }) => page.getByRole("region", { name: "Explorer" });
const countsOf = async (user) => {
  const rows = await explorerOf(user).locator("tbody tr, tfoot tr").all();
  return Promise.all(
    rows.map((row) =>
      row
        .getByRole("img")
        .getAttribute("aria-label", { timeout: 500 })
        .catch(() => ""),
    ),
  );
};
const expectCounts = (user, ...counts) =>
  expect
    .poll(async () => (await countsOf(user)).map((words) => words.match(/\d+/g)?.join(" ")))
    .toEqual(counts);
const listed = ({ page }) => page.locator(".games b").allTextContents();

describe.each([
  ["a desktop", {}],
  ["a phone", PHONE],
])("on %s", (_, size) => {
  it.each(Object.keys(LINES))(
    "imports games of %s, explores and searches them, and undoes the import",
    async (kind) => {
      const { first, second, turned } = LINES[kind];
      const user = await visit(size);
      const { page } = user;
      await page.goto(user.origin);
      await page.getByLabel("A tag for the games").fill("club");
      await page.getByLabel("Make them public").check();
      await page.getByLabel("Choose files").setInputFiles({
        name: "club.pgn",
        mimeType: "text/plain",
        buffer: Buffer.from(fileOf(kind)),
      });
      await page.getByText("Imported 4 of 4.").waitFor();
      await user.expectAccessible();

      const stranger = await visit(size);
      await stranger.page.goto(`${user.origin}/#study=${kind}&moves=${first}`);
      await expectCounts(stranger, "2 1 0", "0 0 1", "2 1 1");
      await explorerOf(stranger)
        .getByRole("button", { name: new RegExp(`^Play .*${second}$`) })
        .click();
      await expectCounts(stranger, "2 0 0", "0 1 0", "2 1 0");
      await stranger.expectAccessible();
      await explorerOf(stranger).getByRole("radio", { name: "My games" }).check();
      await explorerOf(stranger).getByText("No finished game has reached this position.").waitFor();
      await explorerOf(stranger).getByRole("radio", { name: "Public games" }).check();
      await explorerOf(stranger)
        .getByRole("link", { name: /Zoé vs Other.*Club <b>night/ })
        .click();
      await stranger.sees("Zoé wins");

      await page.goto(`${user.origin}/#study=${kind}&moves=${first}.${second}`);
      await explorerOf(user).getByRole("radio", { name: "My games" }).check();
      await explorerOf(user).getByRole("link", { name: "See all in My games" }).click();
      await expect
        .poll(() => listed(user))
        .toEqual(["Yan vs Other", "Yan vs Other", "Zoé vs Other"]);
      const search = async (fields, ...names) => {
        for (const [label, value] of Object.entries(fields))
          await page.getByLabel(label, { exact: true }).fill(value);
        await user.press("Find games");
        await expect.poll(() => listed(user)).toEqual(names.map((name) => `${name} vs Other`));
      };
      await search({ Player: "ZOE", "Reached the position after": turned }, "Zoé");
      await search({ Player: "", "Event or tag": "night", From: "2024", To: "2024-03" }, "Yan");
      await user.expectAccessible();
      await search({ From: "yesterday" });
      await page.getByText("Give a year, month or day").waitFor();
      user.forgive(FAILED_REQUEST);
      await page.getByRole("link", { name: "Clear" }).click();
      await expect.poll(async () => (await listed(user)).length).toBe(4);

      await user.press("Undo club.pgn");
      await user.press("Delete the games that only it brought");
      await page.getByText("No game of yours fits.").waitFor();
      expect((await server.get(`/v1/explorer?kind=${kind}`)).body.games).toBe(0);
    },
  );
});

it("undoes an import from its report, and keeps games unlisted unless asked", async () => {
  const user = await visit();
  await user.page.goto(user.origin);
  await user.page.getByLabel("Choose files").setInputFiles({
    name: "club.pgn",
    mimeType: "text/plain",
    buffer: Buffer.from(fileOf("othello")),
  });
  await expect.poll(async () => (await listed(user)).length).toBe(4);
  expect((await server.get("/v1/explorer?kind=othello")).body.games).toBe(0);
  await user.press("Undo club.pgn");
  await user.press("Delete the games that only it brought");
  await user.page.getByText("club.pgn: 4 games deleted.").waitFor();
  await expect.poll(() => listed(user)).toEqual([]);
});

it.each([
  [
    `othello&rules=${encodeURIComponent('{"size":6}')}`,
    "only games with the usual rules and start",
  ],
  ["connect-four&moves=1.2.3.4.5.6.7.1.2.3.4.5.6", "for their first 12 moves"],
])("says why the explorer has nothing for %s", async (study, why) => {
  const user = await visit();
  await user.page.goto(`${user.origin}/#study=${study}`);
  await explorerOf(user).getByText(why).waitFor();
});

it("opens a file that is dropped on the analysis board", async () => {
  const user = await visit();
  await user.page.goto(`${user.origin}/#study`);
  await explorerOf(user).waitFor();
  const dataTransfer = await user.page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "club.pgn"));
    return transfer;
  }, fileOf("connect-four"));
  await user.page.dispatchEvent(".board", "drop", { dataTransfer });
  await expect.poll(() => user.page.getByLabel("Transcript").inputValue()).toBe("341");
});
