import { expect, it } from "vitest";
import { useServer } from "../support/api.ts";
import { PHONE, useBrowser } from "../support/browser.ts";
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
  await wall.sees(/Won by|sharing first place/);
  await wall.expectAccessible();

  const [reader] = players;
  await reader.page.getByRole("link", { name: /^Cup, round/ }).click();
  const download = reader.page.waitForEvent("download");
  await reader.page.getByRole("link", { name: "Standings as CSV" }).click();
  expect((await download).suggestedFilename()).toBe(`standings-${cup.id}.csv`);
});
