import { expect, it } from "vitest";
import { Flipdrop } from "../../src/client/index.ts";
import { useServer } from "../support/api.ts";
import { FAILED_REQUEST, PHONE, useBrowser } from "../support/browser.ts";
import { openTournament } from "../support/tournaments.ts";

const server = useServer({ RATE_LIMIT: "0" });
const visit = useBrowser(server);

const KNOCKOUT = { format: "knockout", gamesPerPairing: 1 };
const LONG_NAMES = ["Northwestern Counterclockwise", "Northwestern Counterrevolution"];

async function visitAs({ token, playerId }, address, options = {}) {
  const visitor = await visit(options);
  await visitor.open({ token, playerId });
  await visitor.page.goto(`${visitor.origin}/#${address}`);
  return visitor;
}

/** Waits until all that the page says of whether its player is in begins with those words. */
function isTold({ page }, words) {
  const said = page.locator("p.notice").filter({ hasText: /^You (are|have won)/ });
  return expect
    .poll(async () => (await said.allTextContents()).map((text) => text.slice(0, words.length)))
    .toEqual([words]);
}

/** The game in play between two entrants, by their seeds from 1. */
async function gameOf(cup, ...seeds) {
  const names = seeds.map((seed) => `Entrant ${seed}`);
  const find = async () =>
    (await cup.games()).find(
      ({ result, players }) => !result && players.every(({ name }) => names.includes(name)),
    );
  await expect.poll(find).toBeDefined();
  return find();
}

/** Both sides move, and then one resigns. */
async function lose(cup, game, seed) {
  const clientOf = (name) => cup.entrants[Number(name.at(-1)) - 1];
  for (const { name } of game.players) await clientOf(name).move(game.id, { move: "1" });
  await cup.entrants[seed - 1].resign(game.id);
}

it("tells each of five whether they are in, through a knockout with corrections", async () => {
  const cup = await openTournament(server, KNOCKOUT, 5);
  const address = `tournament=${cup.id}`;
  const organiser = await visitAs(cup.organiser, address);
  const players = [];
  for (const entrant of cup.entrants) players.push(await visitAs(entrant, address, PHONE));
  const [first, second, third, fourth, fifth] = players;
  const areIn = async (...seeds) => {
    for (const [index, player] of players.entries())
      await isTold(player, seeds.includes(index + 1) ? "You are in" : "You are out: you lost");
  };
  const areAt = async ({ id }, ...pair) => {
    for (const player of pair) await expect.poll(() => player.id).toBe(id);
  };
  async function correct(round, board, label) {
    await organiser.page.getByLabel("Round", { exact: true }).selectOption({ label: round });
    await organiser.press(new RegExp(`^Board ${board}: `));
    await organiser.press(label);
  }

  await areIn(1, 2, 3, 4, 5);
  await organiser.press("Start tournament");
  const opener = await gameOf(cup, 4, 5);
  await areAt(opener, fourth, fifth);
  await first.sees("You have a bye in round 1.");
  // Two of those who wait look elsewhere, and must still be led to their game.
  await second.page.getByRole("region", { name: "In play" }).getByRole("link").click();
  await third.page.getByRole("link", { name: "View for a projector" }).click();
  await areAt(opener, second);

  await lose(cup, opener, 5);
  const [pointless, lower] = [await gameOf(cup, 1, 4), await gameOf(cup, 2, 3)];
  await areAt(pointless, first, fourth);
  await areAt(lower, second, third);
  await isTold(fifth, "You are out: you lost");

  // Nobody has moved in the semi-final, so the first match can still be given to the other side.
  await correct("Quarter-finals", 2, "Entrant 5 wins");
  const upper = await gameOf(cup, 1, 5);
  await areAt(upper, first, fifth);
  await fourth.sees("Called off by its tournament");
  await isTold(fourth, "You are out: you lost");
  await fourth.page.goBack();
  await fourth.sees("Entrant 5 wins by a ruling");
  await fourth.sees("The organiser has corrected the result. It was: You win by resignation.");

  await lose(cup, upper, 5);
  await isTold(first, "You are in");
  await isTold(fifth, "You are out: you lost");
  await correct("Quarter-finals", 2, "Entrant 4 wins");
  await organiser.page.getByText("a game that depends on it has begun").waitFor();
  organiser.forgive(FAILED_REQUEST);
  await organiser.expectAccessible();

  await lose(cup, lower, 3);
  const final = await gameOf(cup, 1, 2);
  await areAt(final, first, second);
  await isTold(third, "You are out: you lost");
  await lose(cup, final, 2);
  await isTold(first, "You have won the tournament.");
  await isTold(second, "You are out: you lost");
  await organiser.sees("Won by Entrant 1");

  await correct("Final", 1, "Entrant 2 wins");
  await isTold(second, "You have won the tournament.");
  await organiser.sees("Won by Entrant 2");
  for (const player of players)
    await player.page.getByRole("link", { name: /^Cup, round/ }).click();
  for (const player of [first, third, fourth, fifth]) await player.sees("You are out: you lost");

  await organiser.page.getByLabel("Change an entrant").selectOption({ label: "Entrant 2" });
  await organiser.press("Remove");
  await organiser.press("Disqualify: they rank last");
  await isTold(second, "You are out: the organiser has disqualified you.");
  await organiser.sees("Won by Entrant 1");
});

it("links each game of a level match, says how it was decided, and cuts no name in a ruling", async () => {
  const cup = await openTournament(server, KNOCKOUT, 0);
  for (const name of LONG_NAMES)
    await new Flipdrop(server.url).tournaments.join(cup.id, { code: cup.code, name });
  await cup.start();
  const organiser = await visitAs(cup.organiser, `tournament=${cup.id}`, {
    viewport: { width: 320, height: 640 },
  });
  const { page } = organiser;
  const round = page.getByRole("region", { name: "Pairings" });

  await round.getByRole("link", { name: "Game 1: in play" }).click();
  await organiser.press("Rule on this game");
  for (const name of LONG_NAMES) {
    const label = organiser.button(`${name} wins`).locator("span");
    expect(await label.evaluate((span) => span.scrollWidth - span.clientWidth)).toBe(0);
  }
  await organiser.press("Draw");
  await round.getByText("The match was level, so two tie-break games follow.").waitFor();
  for (const game of [1, 2]) {
    await round.getByRole("link", { name: `Tie-break ${game}: in play` }).waitFor();
    await organiser.press(/^Board 1: /);
    await organiser.press("Draw");
  }
  await round.getByText(`${LONG_NAMES[0]} wins as the higher seed`).waitFor();
  await page.getByRole("region", { name: "Bracket" }).getByText("by seed").waitFor();
  const links = await round.getByRole("link").evaluateAll((all) => all.map(({ hash }) => hash));
  expect(links).toEqual((await cup.games()).map(({ id }) => `#game=${id}`));
  await organiser.expectAccessible();
});
