import { readFileSync } from "node:fs";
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

  // The laptop's own row comes first.
  await laptop
    .button(/^Sign out Chrome/)
    .nth(1)
    .click();
  await laptop.press("Sign it out for good");
  await phone.page.getByText("This browser has been signed out").waitFor();
  await phone.page.goto(`${phone.origin}/#account=me`);
  await phone.press(/^Switch back/);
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
  await second.play("c3");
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
          (await server.begin(await server.pair(first, second, { kind: "othello", rated: true })))[
            round % 2
          ],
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

it("shows a public challenge and its rematch to their players, and whom they are for to nobody else", async () => {
  const [host, guest] = [await server.player("host"), await server.player("guest")];
  const players = [{}, { control: "open", player: "guest", name: "Not my name" }];
  const { id } = await server.create(
    { kind: "othello", rated: true, visibility: "public", players },
    host.token,
  );
  const [first, second, stranger] = [await visit(), await visit(PHONE), await visit()];
  await first.open({ id, ...host });
  await heading(first, "Waiting for @guest");
  await first.page.getByText("it is called off").waitFor();
  await stranger.open({ id });
  await stranger.page.getByText("The free seat is reserved for another player").waitFor();
  expect(await stranger.page.locator("main").innerHTML()).not.toMatch(/guest|Not my name/);
  expect(await stranger.button("Join game").count()).toBe(0);
  await stranger.expectAccessible();

  await second.open({ id, ...guest });
  await second.press("Join game");
  await first.press("Resign");
  await first.press("Yes, resign");
  await second.page.getByText("No rating changes").waitFor();
  await first.press("Play again");
  await second.press("Accept rematch");
  await second.sees(/Your move/);
});

it("stops challenges from the account's screen, and the profile then offers none", async () => {
  const [player, other] = [await visit(PHONE), await visit()];
  await takeUsername(player, "Closed");
  await player.press("Stop challenges");
  await heading(player, "Nobody can challenge you");
  await player.expectAccessible();
  await other.page.goto(`${other.origin}/#player=closed`);
  await heading(other, "@Closed");
  expect(await other.page.getByRole("link", { name: "Challenge" }).count()).toBe(0);
  await player.press("Allow challenges");
  await heading(player, "Anybody can challenge you");
});

it("offers a player their games, asks once, and deletes their account", async () => {
  const player = await visit(PHONE);
  await takeUsername(player, "Leaver");
  await player.start("Othello", "Bot");
  await player.page.goto(`${player.origin}/#account=me`);
  await player.page.getByRole("link", { name: "Delete your account" }).click();
  const [download] = await Promise.all([
    player.page.waitForEvent("download"),
    player.press("Save my games"),
  ]);
  expect(JSON.parse(readFileSync(await download.path(), "utf8"))).toMatchObject([
    { kind: "othello" },
  ]);

  await player.press("Delete @Leaver");
  await player.press("Keep it");
  await player.press("Delete @Leaver");
  await player.expectAccessible();
  expect((await server.get("/v1/players/leaver")).status).toBe(200);
  await player.press("Delete it for good");
  await heading(player, "Your account is deleted");
  await player.expectAccessible();
  expect((await server.get("/v1/players/leaver")).status).toBe(404);
  expect(await player.page.evaluate("localStorage.getItem('flipdrop.token')")).toBeNull();
  expect(await player.page.getByText("signed out").count()).toBe(0);
  await player.page.reload();
  await heading(player, "This browser has no account");
  await player.start("Othello", "Bot");
  // The stream of its games may have asked once more with the token.
  player.forgive(FAILED_REQUEST);
});

it("gives no scores on the analysis board for the position of a rated game, and says why", async () => {
  const seats = await server.pair(await server.player("red"), await server.player("yellow"), {
    rated: true,
  });
  const moves = [..."443532621"];
  for (const [ply, move] of moves.entries()) await server.play(seats[ply % 2], move);
  const copy = await server.create({ kind: "connect-four", moves });
  const visitor = await visit();
  await visitor.open({ id: copy.id });
  await visitor.page.getByRole("link", { name: "Open on the analysis board" }).click();
  await visitor.page
    .getByText("A rated or tournament game is being played in this position")
    .waitFor();
  await visitor.page.keyboard.press("ArrowLeft");
  await visitor.page.locator(".best-line").waitFor();
  visitor.forgive(FAILED_REQUEST);
});
