import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { Flipdrop } from "../../src/client/index.ts";
import { useServer } from "../support/api.ts";
import { FAILED_REQUEST, PHONE, useBrowser } from "../support/browser.ts";

const server = useServer({ RATE_LIMIT: "0" });
const visit = useBrowser(server);

/** The evening is one long story, and a busy machine must not cut it short. */
const TIMEOUT_MS = 300_000;
const BY_NAME = ["Ana", "Björn", "Chloé", "Dmitri", "Emeka", "Farid", "Grace"];
/** The shortest game: Black has all 13 discs. */
const WIPEOUT = "E6 F4 E3 F6 G5 D6 E7 F5 C5";

/** The text of each cell of a table, by row. */
function cellsOf({ page }, region, rows = "tbody > tr:first-child") {
  return page
    .getByRole("region", { name: region, exact: true })
    .locator(rows)
    .evaluateAll((all) => all.map((row) => [...row.cells].map((cell) => cell.textContent.trim())));
}

it("runs a club evening of nine people and five rounds from a phone", {
  timeout: TIMEOUT_MS,
}, async () => {
  const [organiser, hana, wall] = [await visit(PHONE), await visit(PHONE), await visit()];
  const { page } = organiser;
  const round = page.getByRole("region", { name: "Pairings" });
  /** What the evening has given each, counted here from what is typed. */
  const points = new Map([...BY_NAME, "Hana", "Ivo"].map((name) => [name, 0]));
  const give = (name, amount) => points.set(name, points.get(name) + amount);
  const boards = async () =>
    (await cellsOf(organiser, "Pairings")).map(([, black, , white]) => [black, white]);
  const seated = async () => (await boards()).flat();

  async function pair(number) {
    await organiser.press(`Pair round ${number}`);
    await round.getByRole("heading", { name: `Round ${number}` }).waitFor();
    await round.and(page.locator("[aria-busy=false]")).waitFor();
    expect(await round.getByRole("button", { name: /: Enter$/ }).count()).toBe(4);
  }
  async function type(board, text, shown) {
    // Keys spare the test the page's pause after a tap. Without the Tab, this Enter would be an echo of the last.
    await page.keyboard.press("Tab");
    await organiser.button(new RegExp(`^Board ${board}: `)).press("Enter");
    await page.getByLabel("Result, with").and(page.locator(":focus")).waitFor();
    await page.keyboard.insertText(text);
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    await organiser.button(`Board ${board}: ${shown}`).waitFor();
  }
  /** Black wins on each board from that one on. */
  async function finishRound(firstBoard = 1) {
    const all = await boards();
    for (let board = firstBoard; board <= all.length; board++) await type(board, "40-24", "40–24");
    for (const [black] of all.slice(firstBoard - 1)) give(black, 1);
    const [, bye] = /Bye: (\S+) \(1 point\)/.exec(await round.textContent()) ?? [];
    if (bye) give(bye, 1);
  }
  const choose = (label) => page.getByLabel("Change an entrant").selectOption({ label });

  await page.goto(`${organiser.origin}/#tournaments=all`);
  await page.getByLabel("Name", { exact: true }).fill("Club evening");
  await page.getByRole("radio", { name: "Othello" }).check();
  await page.getByRole("radio", { name: "Real boards" }).check();
  await page.getByRole("combobox", { name: "Rounds" }).selectOption("5");
  await organiser.press("Create tournament");

  // A name that is refused stays in the field, with those after it.
  const names = page.getByLabel("one name a line");
  await names.fill(" Ana \r\n\nBjörn\nChloé\nana\nDmitri");
  await organiser.press("Add entrants");
  await page.getByText("ana: Another entrant has that name").waitFor();
  organiser.forgive(FAILED_REQUEST);
  expect(await names.inputValue()).toBe("ana\nDmitri");
  await page.getByText("With 3 entrants it ends after round 3 of 5").waitFor();
  await names.fill(BY_NAME.slice(3).join("\n"));
  await organiser.press("Add entrants");
  await organiser.sees("Open, with 7 entrants");
  const link = await page.getByLabel("Link for entrants", { exact: true }).inputValue();
  await hana.page.goto(link);
  await hana.page.getByLabel("Your name").fill("Hana");
  await hana.press("Join tournament");
  await organiser.sees("Open, with 8 entrants");
  await wall.page.goto(`${link}&projector=on`);

  // Round 1: two change places, and one result comes as a transcript.
  await pair(1);
  const [[one, second], [other, fourth]] = await boards();
  await round.getByText("Change the pairings").click();
  await page.getByLabel("One entrant").selectOption({ label: one });
  await page.getByLabel("The other").selectOption({ label: other });
  await organiser.press("Swap them");
  await expect.poll(async () => (await seated()).slice(0, 4)).toEqual([other, second, one, fourth]);
  const first = await seated();
  const place = first.indexOf("Hana");
  await hana.sees(
    `Round 1: board ${(place >> 1) + 1}, as ${place % 2 ? "White" : "Black"}, against ${first[place ^ 1]}.`,
  );
  await organiser.press("Board 1: Enter");
  await page.getByLabel("Result, with").fill("40-42");
  await organiser.press("Save");
  await page.getByText("40 and 42 cannot be the discs").waitFor();
  organiser.forgive(FAILED_REQUEST);
  await organiser.expectAccessible();
  await page.getByLabel("By forfeit").check();
  await organiser.press("Save");
  await page.getByText("A forfeit is 1-0, 0-1 or 0-0.").waitFor();
  await page.getByLabel("By forfeit").uncheck();
  await page.getByLabel("Result, with").fill("");
  await page.getByLabel("Transcript").fill(WIPEOUT);
  await organiser.press("Save");
  await organiser.button("Board 1: 64–0").waitFor();
  give(other, 1);
  await finishRound(2);

  // Round 2: Ivo comes late, and is given half a point.
  await names.fill("Ivo");
  await page.getByLabel("Score the missed rounds as draws").check();
  await organiser.press("Add entrants");
  await round.getByText("Not paired: Ivo (½ point)").waitFor();
  give("Ivo", 0.5);
  await pair(2);
  const [[wrongWinner, rightWinner]] = await boards();
  await finishRound();

  // Round 3: Hana sits out. Once it is paired, a result of round 2 is found to be the wrong way round.
  await choose("Hana");
  await page.getByRole("combobox", { name: /^Round 3/ }).selectOption("Absent");
  await organiser.press("Save absences");
  await hana.sees("You sit out round 3.");
  await pair(3);
  await round.getByLabel("Round", { exact: true }).selectOption("2");
  await type(1, "24 40", "24–40");
  await round.getByText("corrected").waitFor();
  give(wrongWinner, -1);
  give(rightWinner, 1);
  await round.getByLabel("Round", { exact: true }).selectOption("3");
  await round.getByText("Change the pairings").click();
  await organiser.press("Take back round 3");
  await organiser.press("Yes, take it back");
  await wall.sees("Round 3 of 5 is yet to be paired");
  await pair(3);
  expect(await seated()).not.toContain("Hana");
  await finishRound();

  // Round 4: Emeka has left. Round 5: Emeka is back.
  await choose("Emeka");
  await organiser.press("Withdraw them");
  await organiser.press("Yes, they have left");
  await page.getByRole("group", { name: "Emeka, withdrawn" }).waitFor();
  await pair(4);
  expect(await seated()).not.toContain("Emeka");
  await expect
    .poll(async () => (await cellsOf(wall, "Round 4")).map(([, black, , white]) => [black, white]))
    .toEqual(await boards());
  await wall.expectAccessible();
  await finishRound();
  await organiser.press("Bring back");
  await page.getByRole("group", { name: "Emeka", exact: true }).waitFor();
  await pair(5);
  expect(await round.textContent()).toContain("Emeka");
  await finishRound();

  await hana.sees(/You have won|place \d of 9/);
  const id = /tournament=(\w+)/.exec(link)[1];
  const { status, standings } = await new Flipdrop(server.url).tournaments.get(id);
  expect(status).toBe("finished");
  expect(new Map(standings.map((row) => [row.name, row.points]))).toEqual(points);
  const table = standings.map(({ rank, name, points, tiebreaks: { brightwell, discs } }) =>
    [rank, name, String(points).replace(/(^0)?\.5/, "½"), brightwell, discs].map(String),
  );
  for (const reader of [organiser, hana, wall])
    await expect
      .poll(async () =>
        (await cellsOf(reader, "Standings", "tbody tr")).map((row) => row.slice(0, 5)),
      )
      .toEqual(table);
  // The tie-breaks are on a phone's screen without any scrolling.
  const discs = await hana.page.getByRole("columnheader", { name: "Discs" }).boundingBox();
  expect(discs.x + discs.width).toBeLessThan(PHONE.viewport.width);
  await hana.expectAccessible();
  const crosstable = await cellsOf(hana, "Crosstable", "tbody tr");
  expect(crosstable.map(([row]) => row).join("")).toBe("123456789");
  expect(crosstable.find(([, name]) => name === "Ivo")[2]).toBe("½ absent");

  const saving = page.waitForEvent("download");
  await organiser.press("Download");
  expect(readFileSync(await (await saving).path(), "utf8")).toMatch(/^\uFEFFrank,name.*Björn/s);

  // On paper there is the chosen table, and no control.
  for (const [button, headings] of [
    ["Print pairings", ["Round 5"]],
    ["Print standings", ["Standings", "Crosstable"]],
  ]) {
    await organiser.press(button);
    await page.emulateMedia({ media: "print" });
    expect(await page.locator("h2:visible").allTextContents()).toEqual(headings);
    expect(await page.locator(":is(input, select, summary):visible").count()).toBe(0);
    await page.emulateMedia({ media: "screen" });
  }

  // The transcript is a game of the organiser's archive.
  await page.getByRole("button", { name: "Menu" }).click();
  await page.getByRole("link", { name: "My games" }).click();
  await page.getByRole("link", { name: `${other} vs ${second}` }).click();
  await organiser.sees(`${other} wins 64–0`);
  await page.getByRole("link", { name: "Club evening, round 1" }).waitFor();
});
