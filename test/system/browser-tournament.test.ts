import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { useServer } from "../support/api.ts";
import { FAILED_REQUEST, PHONE, useBrowser } from "../support/browser.ts";
import { expectRecount, openTournament } from "../support/tournaments.ts";

const server = useServer({ RATE_LIMIT: "0" });
const visit = useBrowser(server);

/** Clicks the first column that it can, in whatever game the page leads to, until told to stop. */
async function playOn({ page }, isOver) {
  const column = page.locator('[aria-label^="Column"][aria-disabled=false]').first();
  while (!(await isOver())) await column.click({ timeout: 500 }).catch(() => {});
}

async function join(visitor, link, name) {
  await visitor.page.goto(link);
  await visitor.page.getByLabel("Your name").fill(name);
  await visitor.press("Join tournament");
  await visitor.page.getByText(`You are in, as ${name}`).waitFor();
}

it("creates a tournament on the page, which is joined by its link and shown on a wall", async () => {
  const [organiser, guest] = [await visit(), await visit(PHONE)];
  await organiser.page.goto(organiser.origin);
  await organiser.page.getByRole("link", { name: "Tournaments" }).click();
  await organiser.page.getByLabel("Name", { exact: true }).fill("<b>Club night</b>");
  await organiser.page.getByRole("radio", { name: "Knockout" }).check();
  await organiser.expectAccessible();
  await organiser.press("Create tournament");
  await organiser.press("Add bot");
  const link = await organiser.page.getByLabel("Link for entrants", { exact: true }).inputValue();
  await join(guest, link, "Guest");
  await guest.expectAccessible();
  await organiser.sees("Open, with 2 entrants");
  await organiser.expectAccessible();

  await organiser.page.getByRole("link", { name: "View for a projector" }).click();
  await organiser.page.getByRole("heading", { name: "<b>Club night</b>" }).waitFor();
  await organiser.page.getByText(`Code ${/code=(\w+)/.exec(link)[1]}`).waitFor();
  await organiser.expectAccessible();
  await organiser.page.goBack();
  await organiser.press("Start tournament");
  await guest.page.getByRole("table", { name: "Board" }).waitFor();
  await guest.expectAccessible();
  await organiser.page.getByRole("region", { name: "In play" }).getByText("Guest").waitFor();
  await organiser.expectAccessible();
});

it("leads four people and a bot through a Swiss, though one of them walks away", async () => {
  const settings = {
    format: "swiss",
    rounds: 3,
    gamesPerPairing: 1,
    clock: { perMove: 12 },
    rules: { width: 5, height: 4 },
  };
  const cup = await openTournament(server, settings, 0);
  await cup.organiser.tournaments.addBot(cup.id, 2);
  const [walker, ...players] = [await visit(), await visit(), await visit(), await visit(PHONE)];
  const link = `${walker.origin}/#tournament=${cup.id}&code=${cup.code}`;
  await join(walker, link, "Walker");
  for (const [index, player] of players.entries()) await join(player, link, `Player ${index + 1}`);
  const wall = await visit();
  await wall.page.goto(`${link}&projector=on`);

  await cup.start();
  await walker.page.getByRole("table", { name: "Board" }).waitFor();
  await walker.page.close();
  await Promise.all(
    players.map((player) => playOn(player, async () => (await cup.read()).finishedAt)),
  );

  const [tournament, games] = [await cup.read(), await cup.games()];
  expect(games).toHaveLength(6);
  expectRecount(tournament, games);
  for (const { name, games: count, forfeits } of tournament.standings)
    expect(forfeits, name).toBe(name === "Walker" ? count : 0);
  expect(tournament.standings.find(({ name }) => name === "Walker").left).toBe("forfeit");
  await wall.sees(/Won by|sharing first place/);
  await wall.expectAccessible();

  const [reader] = players;
  await reader.page.getByRole("link", { name: /^Cup, round/ }).click();
  const download = reader.page.waitForEvent("download");
  await reader.press("Download");
  expect((await download).suggestedFilename()).toBe(`standings-${cup.id}.csv`);
});

it("tells one who is removed before the start", async () => {
  const cup = await openTournament(server, {}, 1);
  const removed = await visit();
  const link = `${removed.origin}/#tournament=${cup.id}&code=${cup.code}`;
  await join(removed, link, "Removed");
  await cup.organiser.tournaments.removeEntrant(cup.id, (await cup.read()).entrants[1].entrant);
  await removed.sees("You are out");
});

it("lets one who forfeits a round return in a break, and says why a download is refused", async () => {
  const settings = { format: "swiss", pace: "manual", rounds: 3, gamesPerPairing: 1 };
  const cup = await openTournament(server, settings, 3);
  const [organiser, guest] = [await visit(), await visit(PHONE)];
  const { page } = organiser;
  await organiser.open({ token: cup.organiser.token, playerId: cup.organiser.playerId });
  await page.goto(`${organiser.origin}/#tournament=${cup.id}`);
  await join(guest, `${guest.origin}/#tournament=${cup.id}&code=${cup.code}`, "Guest");
  await organiser.press("Pair round 1");
  await guest.page.getByRole("table", { name: "Board", exact: true }).waitFor();
  const crosstable = page.getByRole("region", { name: "Crosstable" });
  await expect.poll(() => crosstable.getByRole("cell", { name: /^\* v \d$/ }).count()).toBe(4);

  const board = page
    .getByRole("region", { name: "Pairings" })
    .locator("tbody", { hasText: "Guest" });
  await board.getByRole("button", { name: /^Board/ }).click();
  await page.getByLabel("By forfeit").check();
  await board.getByRole("button", { name: /^Entrant \d wins/ }).click();
  await guest.page
    .getByText("You are out: you were withdrawn for missing a whole round.")
    .waitFor();
  await crosstable.getByRole("cell", { name: /^0F v \d$/ }).waitFor();

  await page.getByRole("combobox", { name: "File" }).selectOption("All games: Moves only");
  await organiser.press("Download");
  await page.getByRole("alert").getByText("cannot hold a game with no moves").waitFor();
  organiser.forgive(FAILED_REQUEST);
  const other = (await cup.games()).find(({ result }) => !result);
  const [red, yellow] = other.players.map(({ name }) => cup.entrants[name.at(-1) - 1]);
  await red.move(other.id, { move: "4" });
  await yellow.move(other.id, { move: "5" });
  await red.resign(other.id);
  await organiser.sees("Round 2 of 3 is yet to be paired");
  const saving = page.waitForEvent("download");
  await organiser.press("Download");
  expect(readFileSync(await (await saving).path(), "utf8")).toMatch(/^45 0-1$/m);

  await guest.press("Return for the next round");
  await guest.page.getByText("You are in, as Guest").waitFor();
  await organiser.press("Pair round 2");
  await guest.page.getByRole("link", { name: "Cup, round 2" }).waitFor();
});
