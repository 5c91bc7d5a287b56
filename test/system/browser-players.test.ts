import { expect, it } from "vitest";
import { ADMIN_TOKEN, useServer } from "../support/api.ts";
import { FAILED_REQUEST, PHONE, useBrowser } from "../support/browser.ts";

const server = useServer({ ADMIN_TOKEN });
const visit = useBrowser(server);

const heading = ({ page }, name) => page.getByRole("heading", { name }).waitFor();

async function takeUsername(visitor, username) {
  await visitor.page.goto(`${visitor.origin}/#account=me`);
  await visitor.page.getByLabel("Username").fill(username);
  await visitor.press("Take it");
  await heading(visitor, `You are @${username}`);
}

it("signs a phone in by a link, keeps the phone's own games, and signs it out again", async () => {
  const [laptop, phone] = [await visit(), await visit(PHONE)];
  await takeUsername(laptop, "North");
  await laptop.start("Othello", "Bot");
  await phone.start("Connect Four", "Same device", (page) =>
    page.getByLabel("Your name").fill("Phone’s own"),
  );

  await laptop.page.getByRole("link", { name: "@North" }).first().click();
  await laptop.press("Sign in another device");
  await laptop.page.getByRole("img", { name: "QR code" }).waitFor();
  await laptop.expectAccessible();
  const link = await laptop.page.getByLabel("Sign-in link", { exact: true }).inputValue();
  await phone.page.goto(link);
  await phone.page.getByText("with games of its own").waitFor();
  await phone.expectAccessible();
  await phone.press("Sign in");
  await heading(phone, "You are @North");
  await phone.expectAccessible();
  const [, code] = link.split("=");
  expect([...laptop.requested, ...phone.requested, phone.page.url()].join()).not.toContain(code);
  await phone.page.goto(phone.origin);
  await phone.page.getByRole("link", { name: "@North vs Bot level 3" }).first().waitFor();

  await laptop.press(/^Sign out Chrome/);
  await laptop.press("Sign it out for good");
  await phone.page.getByText("This browser has been signed out").waitFor();
  await phone.page.goto(`${phone.origin}/#account=me`);
  await phone.press("Switch back");
  await phone.page.getByRole("region", { name: "Devices" }).waitFor();
  await phone.page.goto(phone.origin);
  await phone.page.getByRole("link", { name: "Phone’s own" }).waitFor();

  await phone.page.goto(link);
  await phone.press("Sign in");
  await phone.page.getByText("has been used").waitFor();
  phone.forgive(FAILED_REQUEST);
});

it("challenges a player from their profile, who sees it with no reload, and rates the game", async () => {
  const [first, second] = [await visit(), await visit(PHONE)];
  await takeUsername(first, "East");
  await takeUsername(second, "West");
  await first.page.goto(`${first.origin}/#player=west`);
  await first.page.getByRole("link", { name: "Challenge" }).click();
  await first.page.getByLabel("Rated").check();
  await first.expectAccessible();
  await first.press("Start game");
  await heading(first, "Waiting for @West");

  await expect.poll(() => second.page.title()).toMatch(/^\(1\) /);
  await second.expectAccessible();
  await second.page.getByRole("link", { name: "@East challenges you" }).click();
  await second.press("Join game");
  await first.play("d3");
  expect(await first.button("Take back").isDisabled()).toBe(true);
  await second.press("Resign");
  await second.press("Yes, resign");
  await first.page.getByText("1500 +162").waitFor();
  await second.page.getByText("1500 −162").waitFor();
  await second.expectAccessible();

  await second.page
    .getByRole("list", { name: "Players" })
    .getByRole("link", { name: "@East" })
    .click();
  await second.page.getByRole("img", { name: "Rating graph, from 1662 to 1662" }).waitFor();
  await second.expectAccessible();
});

it("shows the leaderboard, and no guest's name as a username", async () => {
  const players = await Promise.all(["aa", "bb", "cc", "dd"].map((name) => server.player(name)));
  for (let round = 0; round < 8; round++)
    for (const [index, first] of players.entries())
      for (const second of players.slice(index + 1))
        await server.act(
          (await server.pair(first, second, { kind: "othello", rated: true }))[round % 2],
          "resign",
        );
  const reader = await visit(PHONE);
  await reader.page.goto(reader.origin);
  await reader.press("Menu");
  await reader.page.getByRole("link", { name: "Leaderboard" }).click();
  await expect.poll(() => reader.page.locator("tbody tr").count()).toBe(4);
  await reader.expectAccessible();

  await reader.open({
    id: (await server.create({ kind: "othello", players: [{ name: "@aa" }, { name: "bb" }] })).id,
  });
  await reader.sees('"@aa" to move');
  expect(await reader.page.getByRole("list", { name: "Players" }).getByRole("link").count()).toBe(
    0,
  );
});

it("tells a player of a ban", async () => {
  const player = await visit();
  await takeUsername(player, "Rude");
  await server.post("/v1/admin/players/rude/ban", ADMIN_TOKEN);
  await player.page.getByText("has banned this browser’s player").waitFor();
  player.forgive(FAILED_REQUEST);
});
