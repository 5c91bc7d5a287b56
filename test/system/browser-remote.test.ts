import { describe, expect, it } from "vitest";
import { useServer } from "../support/api.ts";
import { FAILED_REQUEST, PHONE, useBrowser } from "../support/browser.ts";

const HOSTILE_NAME = `<img src=x onerror="alert('run')">`;

const WHOLE_GAMES = [
  {
    title: "Othello",
    // Black has to pass 14 times.
    moves:
      "c4c3d3c5b3f4b5b4a5a3c6d6f3c2d1e6d2b6g4e2e3f2e1f1g1f5g6a6a7a2c7d7d8e7e8f7f6f8g8g5h4b1b2a1c1a4a8b7b8c8h8g7h7h6h5h3h1g2".match(
        /../g,
      ),
    plies: 72,
    results: [`${HOSTILE_NAME} wins 64–0`, "You win 64–0"],
  },
  {
    title: "Connect Four",
    moves: [..."76655454414"],
    plies: 11,
    results: ["You win", "First wins"],
  },
];

const server = useServer();
const visit = useBrowser(server);

async function seatTwo(title: string) {
  const [host, guest] = [await visit(), await visit(PHONE)];
  await host.start(title, "Friend", (page) => page.getByLabel("Your name").fill("First"));
  const link = await host.inviteLink();
  await guest.join(link, "Grace");
  await host.sees("Your move");
  return { host, guest, link };
}

describe("two browsers", () => {
  it.each(WHOLE_GAMES)(
    "play $title to the end by invite link, through reloads and a restart",
    async ({ title, moves, plies, results }) => {
      const [host, guest] = [await visit(), await visit(PHONE)];
      await host.start(title, "Friend", (page) => page.getByLabel("Your name").fill("First"));
      const link = await host.inviteLink();
      await host.page.reload();
      expect(await host.inviteLink()).toBe(link);
      await host.expectAccessible();
      await guest.join(link, HOSTILE_NAME);

      const players = [host, guest];
      for (const [index, move] of moves.entries()) {
        if (index === 4) for (const { page } of players) await page.reload();
        if (index === 7) {
          expect([...host.faults, ...guest.faults]).toEqual([]);
          await server.restart(() => guest.page.getByText("Offline").waitFor());
          for (const player of players) {
            await player.page.getByText("Offline").waitFor({ state: "hidden" });
            player.forgive(FAILED_REQUEST);
          }
          await guest.expectAccessible();
        }
        let game = await server.read(host);
        if (game.legalMoves[0] === "pass") {
          await players[game.turn].sees("You must pass");
          await players[game.turn].play("pass");
          game = await server.read(host);
        }
        await players[game.turn].play(move);
      }

      for (const [seat, player] of players.entries()) {
        await player.sees(results[seat]);
        expect(await player.moves().count()).toBe(plies);
        await player.expectAccessible();
      }
      expect(await host.page.getByRole("list", { name: "Players" }).innerText()).toContain(
        HOSTILE_NAME,
      );
      const code = new URL(link).hash.split("code=")[1];
      expect([...host.requested, ...guest.requested].join()).not.toContain(code);
      expect(guest.page.url()).not.toContain(code);

      await host.press("Play again");
      await host.page.getByRole("heading", { name: `Waiting for ${HOSTILE_NAME}` }).waitFor();
      await guest.sees("First wants a rematch");
      await guest.press("Play again");
      await guest.sees("Your move");
      expect(guest.id).toBe(host.id);

      await host.page.goto(host.origin);
      await host.page.getByRole("link", { name: `First vs ${HOSTILE_NAME}` }).waitFor();
      expect(await host.page.locator("main img").count()).toBe(0);
    },
  );

  it("take back, decline and agree a draw, while a latecomer watches", async () => {
    const { host, guest, link } = await seatTwo("Connect Four");
    const spectator = await visit();
    await spectator.page.goto(link);
    await spectator.sees("You are watching");

    await host.play("4");
    await spectator.sees("First played column 4");
    expect(await spectator.button("Column 4").isDisabled()).toBe(true);
    expect(await spectator.button("Resign").count()).toBe(0);
    await spectator.press("First move");

    await host.press("Take back");
    await guest.sees("First asked to take back a move");
    await guest.expectAccessible();
    await guest.press("Accept takeback");
    await host.sees("You took back a move");
    await spectator.sees("First took back a move");
    await host.play("3");
    await spectator.sees("First played column 3");

    await guest.press("Offer draw");
    await host.press("Decline");
    await guest.sees("First declined the draw");
    await host.press("Offer draw");
    await guest.press("Accept draw");
    await spectator.sees("Draw by agreement");
  });

  it("deliver a move that was made offline, once", async () => {
    const { host, guest } = await seatTwo("Othello");
    await host.page.context().setOffline(true);
    await host.page.getByText("Offline").waitFor();
    await host.press("d3, legal move");
    await host.page.context().setOffline(false);
    await guest.sees("First played d3, flipping 1");
    await host.sees("Grace to move");
    await host.page.getByText("Offline").waitFor({ state: "hidden" });
    expect((await server.read(host)).ply).toBe(1);
    host.forgive(FAILED_REQUEST);
  });

  it("meet through the list of open games, with colours of their own", async () => {
    const [host, guest] = [await visit(), await visit()];
    await host.start("Connect Four", "Anyone", async (page) => {
      await page.getByLabel("Your name").fill("First");
      await host.press("Swap");
      await page.getByLabel("Your colour").fill("#00aa55");
    });
    await guest.page.goto(guest.origin);
    await guest.page.getByRole("region", { name: "Open games" }).getByRole("link").click();
    await guest.page.getByLabel("Your colour").fill("#00aa55");
    await guest.press("Join game");
    await guest.page.getByText("Pick another colour").waitFor();
    guest.forgive(/status of 400/);
    await guest.expectAccessible();
    await guest.page.getByLabel("Your colour").fill("#aa00ff");
    await guest.press("Join game");
    await guest.sees("Your move");
    expect((await server.read(host)).players).toMatchObject([
      { color: "#aa00ff" },
      { color: "#00aa55", name: "First" },
    ]);
  });

  it("copy an invite link without the clipboard API, and cancel the game", async () => {
    const [host, guest] = [await visit(), await visit()];
    await host.start("Othello", "Friend");
    expect(await host.page.evaluate("isSecureContext")).toBe(false);
    const link = await host.inviteLink();
    await host.button("Copy").first().click();
    await host.button("Copied").waitFor();
    await host.press("Cancel game");
    const field = host.page.getByLabel("Your name");
    await field.evaluate((input) => input.removeAttribute("maxlength"));
    await field.press("ControlOrMeta+V");
    expect(await field.inputValue()).toBe(link);

    await guest.page.goto(link);
    await guest.page.getByRole("heading", { name: "No such game" }).waitFor();
    await guest.expectAccessible();
    for (const visitor of [host, guest]) visitor.forgive(/status of 404/);
  });
});
