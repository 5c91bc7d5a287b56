// The site of examples/site, which frames the board from another origin and hears results by webhook.
import { expect, it } from "vitest";
import { ADMIN_TOKEN, expectProblem, serverWithTime } from "../support/api.ts";
import { newApp } from "../support/apps.ts";
import { FAILED_REQUEST, useBrowser, type Visitor } from "../support/browser.ts";
import { deliver, startExample } from "../support/examples.ts";
import { freePort } from "../support/ports.ts";

/** Longer than the site's session tokens last. */
const TOO_LONG_MS = 121_000;

const flipdrop = { url: "" };
const visit = useBrowser(flipdrop);

const boardOf = ({ page }: Visitor) => page.frameLocator("iframe");
const boardSays = (visitor: Visitor, words) =>
  boardOf(visitor).getByRole("status").filter({ hasText: words }).waitFor();

it("lets two users finish a game in frames, and gives the winner points once", async () => {
  const { server, pass } = await serverWithTime({ ADMIN_TOKEN });
  flipdrop.url = server.url;
  const [north, south] = [await visit(), await visit()];
  const PORT = String(await freePort());
  const [origin, url] = [`http://site.test:${PORT}`, `http://127.0.0.1:${PORT}/webhook`];
  const app = await newApp(server, { origins: [origin], webhook: { url } });
  await startExample("site/server.mts", {
    PORT,
    FLIPDROP: server.url,
    FLIPDROP_PUBLIC: north.origin,
    APP_ID: app.id,
    APP_KEY: app.key,
    WEBHOOK_SECRET: app.webhookSecret,
  });

  for (const [name, visitor] of Object.entries({ North: north, South: south })) {
    await visitor.page.goto(origin);
    await visitor.page.getByLabel("Your name").fill(name);
    await visitor.press("Log in");
    await visitor.sees(`${name} has 0 points.`);
  }
  await north.page.getByLabel("Opponent").fill("South");
  await north.press("Play");
  for (const [ply, column] of [..."1212121"].entries()) {
    const mover = [north, south][ply % 2];
    await boardSays(mover, "Your move");
    // Both tokens expire in the middle of the game.
    if (ply === 2) await pass(TOO_LONG_MS);
    await boardOf(mover)
      .getByRole("button", { name: `Column ${column}`, disabled: false })
      .click();
    await boardSays(mover, ply === 6 ? "You win" : "You played");
  }
  await boardSays(south, "North wins");
  await north.sees("North has 10 points.");

  const ask = (path, body) =>
    north.page.evaluate(
      `fetch("${path}", { method: "POST", body: '${JSON.stringify(body)}' }).then((reply) => reply.json())`,
    );
  const win = (await app.get(null, "/v1/app/events")).body.events.at(-1);
  const alone = await app.finish("North", "North");
  const [winner, loser] = win.game.players;
  const overBot = { ...win.game, players: [winner, { ...loser, control: "bot", user: undefined }] };
  for (const event of [win, { ...win, id: "1", game: alone }, { ...win, id: "2", game: overBot }])
    expect(await deliver(url, app.webhookSecret, event)).toBe(200);
  expect(await deliver(url, btoa("a wrong secret"), { ...win, id: "3" })).toBe(400);
  expect(await ask("/home", {})).toMatchObject({ points: 10 });

  const { token } = await ask("/token", { game: win.game.id });
  const other = await app.start("North", "South");
  expectProblem(await server.act({ id: other.id, token }, "resign"), 403, "forbidden");
  for (const visitor of [north, south]) {
    visitor.forgive(new RegExp(`^${origin}/`));
    visitor.forgive(FAILED_REQUEST);
  }
});
