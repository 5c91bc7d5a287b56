// The embedded board, framed by another site with the page that docs/embedding.md gives.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Frame } from "playwright-core";
import { expect, it, onTestFinished } from "vitest";
import { ADMIN_TOKEN, ownServer, serverWithTime, useServer } from "../support/api.ts";
import { FAILED_REQUEST, PHONE, useBrowser, type Visitor } from "../support/browser.ts";
import { codeUnder } from "../support/markdown.ts";
import { DOCUMENTED_LOCATION, startNginx } from "../support/nginx.ts";

const [WATCHING_PAGE] = codeUnder("docs/embedding.md", "A board to watch");
const [, PLAYING_PAGE] = codeUnder("docs/embedding.md", "A board to play");
const SMALLEST = 240;
const TWO_HOURS_MS = 7_200_000;
const MARKUP = "<img src=x>Bo";

const api = useServer({ ADMIN_TOKEN });
/** Where visitors reach Flipdrop. */
const front = { url: "" };
const visit = useBrowser(front);

/** A site with an app, one game between its users `ann` and `bo`, and a backend that renews Ann's token. */
async function startSite(server, kind) {
  front.url = server.url;
  let html = "";
  const backend = createServer(async (request, reply) => {
    if (request.url === "/board-token") reply.end(JSON.stringify({ token: await session("ann") }));
    else reply.setHeader("content-type", "text/html").end(html);
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void backend.close().closeAllConnections());
  await once(backend, "listening");
  const { port } = backend.address() as AddressInfo;
  const origin = `http://site.test:${port}`;
  const { body: app } = await server.post("/v1/admin/apps", ADMIN_TOKEN, {
    name: "Site",
    origins: [origin],
  });
  const session = async (user) =>
    (await server.post("/v1/app/sessions", app.key, { user })).body.token;
  const players = [
    { user: "ann", name: "Ann" },
    { user: "bo", name: MARKUP },
  ];
  const newGame = (kind) => server.create({ kind, players, clock: { initial: 86_400 } }, app.key);
  const { id } = await newGame(kind);

  /** Opens a page of the site with a frame of the smallest size, and gives that frame. */
  async function open(
    visitor: Visitor,
    user,
    { page = PLAYING_PAGE, at = origin, prefix = "" } = {},
  ) {
    const token = await session(user);
    html =
      `<script>messages = []; addEventListener("message", ({ data }) => messages.push(data.type))</script>${page}`
        .replaceAll("https://games.example/", `${visitor.origin}${prefix}/`)
        .replaceAll("https://games.example", visitor.origin)
        .replace(
          /APP_ID|GAME_ID|SESSION/g,
          (name) => ({ APP_ID: app.id, GAME_ID: id, SESSION: token })[name],
        )
        .replace('width="400" height="480"', `width="${SMALLEST}" height="${SMALLEST}"`);
    await visitor.page.goto(at);
    return visitor.page.frames()[1];
  }
  return { app, id, session, newGame, open, stranger: `http://stranger.test:${port}` };
}

const SITES = /^http:\/\/(site|stranger)\.test/;
const button = (frame: Frame, name) =>
  frame.getByRole("button", { name, exact: true, disabled: false });
const sees = (frame: Frame, words) =>
  frame.getByRole("status").filter({ hasText: words }).waitFor();
const messagesOf = ({ page }: Visitor) => page.evaluate("messages");

/** Nothing of the board or its controls lies outside the frame. */
async function expectFitting(visitor: Visitor, frame: Frame) {
  await visitor.expectAccessible(frame, SMALLEST);
  const outside = `[...document.querySelectorAll("main *")].filter((part) => {
    const { left, top, right, bottom } = part.getBoundingClientRect();
    return Math.min(left, top) < 0 || Math.max(right, bottom) > ${SMALLEST};
  }).map((part) => part.outerHTML)`;
  expect(await frame.evaluate(outside)).toEqual([]);
}

it("lets two users of a site finish a game by touch and keyboard, and its backend hear the result", async () => {
  const site = await startSite(api, "connect-four");
  const [ann, bo] = [await visit(PHONE), await visit()];
  const [annFrame, boFrame] = [await site.open(ann, "ann"), await site.open(bo, "bo")];
  await sees(annFrame, "Your move");
  expect(annFrame.url()).toMatch(new RegExp(`#game=${site.id}$`));
  await annFrame.getByRole("timer").first().waitFor();
  await annFrame.getByText(MARKUP).waitFor();

  await button(annFrame, "Column 1").tap();
  await button(boFrame, "Offers and resignation").click();
  await sees(boFrame, "Your move");
  await button(boFrame, "Offer draw").click();
  await button(annFrame, "Accept draw").waitFor();
  await expectFitting(ann, annFrame);
  await button(annFrame, "Decline").tap();
  await sees(boFrame, "Ann declined the draw.");
  for (const column of [2, 3, 4]) {
    await button(boFrame, `Column ${column}`).press("ArrowRight");
    await bo.page.keyboard.press("Enter");
    await sees(annFrame, `played column ${column + 1}`);
    await button(annFrame, "Column 1").tap();
  }
  await sees(annFrame, "You win");
  await sees(boFrame, "Ann wins");

  for (const visitor of [ann, bo]) {
    await visitor.page.getByText("The game is over.").waitFor();
    const moves = Array(6).fill("moved");
    expect(await messagesOf(visitor)).toEqual(["loaded", "moved", "offered", "declined", ...moves]);
    visitor.forgive(SITES);
  }
  expect(await annFrame.evaluate("localStorage.length + document.cookie")).toBe("0");
  await expect
    .poll(async () => (await api.get("/v1/app/events", site.app.key)).body.events.at(-1))
    .toMatchObject({ type: "game-finished", game: { id: site.id, result: { winner: 0 } } });
});

it("plays the move that an expired token could not, and follows its address, under a proxy's prefix", async () => {
  const { server, pass } = await serverWithTime({ ADMIN_TOKEN });
  const site = await startSite(server, "othello");
  front.url = await startNginx(server, DOCUMENTED_LOCATION, "/flipdrop");
  const ann = await visit();
  const frame = await site.open(ann, "ann", { prefix: "/flipdrop" });
  await sees(frame, "Your move");
  await expectFitting(ann, frame);

  await pass(TWO_HOURS_MS);
  // A good token is ignored if it comes from another frame, even one of the app's origin.
  const fromSibling = `parent.frames[0].postMessage({ type: "token", token: "${await site.session("ann")}" }, "*")`;
  await ann.page.evaluate(
    `document.body.appendChild(document.createElement("iframe")).contentWindow.eval(${JSON.stringify(fromSibling)})`,
  );
  await button(frame, "d3, legal move").click();
  await sees(frame, "You played d3");
  await expect.poll(() => messagesOf(ann)).toContain("moved");
  expect(await messagesOf(ann)).toContain("token-expired");

  const show = (fragment) =>
    ann.page.evaluate(
      `document.querySelector("iframe").src = "${frame.url().split("#")[0]}#${fragment}"`,
    );
  await show("theme=dark");
  await sees(frame, "No game is named");
  expect(await frame.evaluate("getComputedStyle(document.body).backgroundColor")).toBe(
    "rgb(18, 21, 24)",
  );
  await show("game=gone");
  await sees(frame, "No such game");
  const next = await site.newGame("connect-four");
  await show(`game=${next.id}&token=${await site.session("bo")}`);
  await sees(frame, "Ann to move");
  for (const name of ["Offers and resignation", "Resign", "Yes, resign"])
    await button(frame, name).click();
  await sees(frame, "Ann wins by resignation");
  ann.forgive(SITES);
  ann.forgive(FAILED_REQUEST);
});

it("lets a third origin frame only the board that watches", async () => {
  const site = await startSite(api, "othello");
  const visitor = await visit();
  const at = site.stranger;
  for (const page of [PLAYING_PAGE, '<iframe src="https://games.example/"></iframe>']) {
    const frame = await site.open(visitor, "ann", { at, page });
    expect(frame.url()).toMatch(/^chrome-error:/);
  }
  expect((await api.get("/embed/nothing")).status).toBe(404);

  const page = WATCHING_PAGE.replace("GAME_ID", "GAME_ID&token=SESSION");
  const requests = [];
  visitor.page.on("request", (request) =>
    requests.push([request.method(), request.headers().authorization]),
  );
  const frame = await site.open(visitor, "ann", { at, page });
  await sees(frame, "Ann to move");
  expect(await frame.getByRole("button", { disabled: false }).count()).toBe(0);
  await api.play({ id: site.id, token: await site.session("ann") }, "d3");
  await sees(frame, "Ann played d3");
  expect(new Set(requests.map(String))).toEqual(new Set(["GET,"]));
  expect(await messagesOf(visitor)).toEqual([]);
  visitor.forgive(SITES);
  visitor.forgive(/frame-ancestors/);
});

it("plays in a sandbox with no storage and no shared worker, and through an outage", async () => {
  const server = await ownServer({ ADMIN_TOKEN, CORS_ORIGINS: "*" });
  const site = await startSite(server, "othello");
  const ann = await visit();
  const page = PLAYING_PAGE.replace("<iframe", '<iframe sandbox="allow-scripts"');
  const frame = await site.open(ann, "ann", { page });
  await expect(frame.evaluate("localStorage")).rejects.toThrow("SecurityError");
  await sees(frame, "Your move");
  await server.restart(async () => {
    await button(frame, "d3, legal move").click();
    await frame.getByRole("alert").filter({ hasText: "Offline" }).waitFor();
  });
  await sees(frame, "You played d3");
  ann.forgive(SITES);
  ann.forgive(FAILED_REQUEST);
});
