// Every screen of the page, filled with the longest names that the server takes.
import type { CDPSession, Page } from "playwright-core";
import { OTHELLO } from "./engine.ts";

const ONE_WORD = "Wolfeschlegelsteinhausenbergerdorff".repeat(3).slice(0, 100);
const WORDS = "Maria de los Ángeles Fernández-Villaverde y Montenegro de la Santísima Trinidad";
const USERNAMES = ["W".repeat(20), "M".repeat(20)];
const CLOCK = { initial: 7200, increment: 30 };

const USUAL_TEXT_PX = 16;

/** A setting lasts as long as the session that made it. */
const sessions = new WeakMap<Page, CDPSession>();

/** One screen: its address, a text that shows it has loaded, and what is done to reach it from there. */
export interface Screen {
  readonly path: string;
  readonly shows: string | RegExp;
  readonly reach?: (page: Page) => Promise<unknown>;
}

/** Presses without a pointer, which would leave its shield behind. */
const press = (page, name) =>
  page.getByRole("button", { name }).first().dispatchEvent("click", { detail: 0 });
const unfold = (page) =>
  page.evaluate("for (const each of document.querySelectorAll('details')) each.open = true");

/** Sets the size of text as a browser's settings do, so that `rem` and media queries follow it. */
export async function setTextSize(page: Page, percent: number) {
  if (!sessions.has(page)) sessions.set(page, await page.context().newCDPSession(page));
  const standard = (USUAL_TEXT_PX * percent) / 100;
  await sessions.get(page).send("Page.setFontSizes", { fontSizes: { standard } });
  await page.waitForFunction(
    (size) => matchMedia(`(width: ${innerWidth / size}rem)`).matches,
    standard,
  );
}

async function newTournament(server, token, settings, isStarted) {
  const { body } = await server.post("/v1/tournaments", token, {
    name: ONE_WORD,
    kind: "othello",
    venue: "board",
    visibility: "public",
    ...settings,
  });
  for (const name of [ONE_WORD, WORDS, "Al", "Bo", "Cy"])
    await server.post(`/v1/tournaments/${body.id}/entrants`, token, { name });
  if (isStarted) await server.post(`/v1/tournaments/${body.id}/start`, token);
  return `#tournament=${body.id}`;
}

/** @returns The player to visit as, and the screens by name. */
export async function setUpScreens(server) {
  const [me, other] = [await server.player(USERNAMES[0]), await server.player(USERNAMES[1])];
  const pair = async (more) => {
    const players = [{ name: ONE_WORD }, { control: "open", player: other.playerId }];
    const settings = { kind: "othello", players, clock: CLOCK, visibility: "public", ...more };
    const host = await server.create(settings, me.token);
    const guest = await server.post(`/v1/games/${host.id}/join`, other.token, { name: WORDS });
    return server.begin([host, guest.body]);
  };
  const [playing] = await pair({});
  const [offered, offerer] = await pair({ kind: "connect-four" });
  await server.act(offerer, "draw", { action: "offer" });
  const [rated, loser] = await pair({ rated: true });
  await server.act(loser, "resign");
  const names = [{ name: ONE_WORD }, { name: WORDS }];
  const waiting = await server.create(
    { kind: "othello", players: [names[0], { control: "invite" }], clock: CLOCK },
    me.token,
  );
  const reviewed = await server.create(
    { kind: "connect-four", players: names, moves: "4157312" },
    me.token,
  );
  await server.get(`/v1/games/${reviewed.id}/review?timeMs=300`);
  const pgn = `[Event "${ONE_WORD}"]\n[Black "${ONE_WORD}"]\n[White "${WORDS}"]\n${OTHELLO.shortest} *\n\n`;
  const labels = `visibility=public&tag=${ONE_WORD}&fileName=${ONE_WORD}.pgn`;
  await server.post(`/v1/imports?${labels}`, me.token, pgn);
  const { body: link } = await server.post("/v1/me/sign-in-codes", other.token);
  const open = await newTournament(server, me.token, { format: "swiss" }, false);
  const swiss = await newTournament(server, me.token, { format: "swiss" }, true);
  const knockout = await newTournament(server, me.token, { format: "knockout" }, true);
  const terms = { kind: "othello", clock: CLOCK, rated: true, pool: ONE_WORD.slice(0, 40) };
  const pool = `pool=${terms.pool}&${new URLSearchParams(CLOCK)}`;
  const sought = await Promise.all(
    [me, other].map(async ({ token }) => {
      const { body } = await server.post("/v1/seeks?wait=50", token, terms);
      return { ...body, token };
    }),
  );
  await server.begin(sought.sort((a, b) => a.you.seats[0] - b.you.seats[0]));
  await server.act(sought[0], "resign");
  const files = [
    [`${ONE_WORD}.pgn`, Buffer.from(`${pgn}[Black "A"]\nf5 f5 *`)],
    ["old.pgn", Buffer.from('[Black "Zoë"]\nf5 *', "latin1")],
  ].map(([name, buffer]) => ({ name, buffer, mimeType: "text/plain" }));

  const screens: Record<string, Screen> = {
    home: { path: "#", shows: /Wolfe.* vs /, reach: unfold },
    challenge: { path: `#challenge=${USERNAMES[1]}`, shows: /Wolfe.* vs / },
    imports: {
      path: "#",
      shows: "Its charset",
      reach: (page) => page.getByLabel("Choose files").setInputFiles(files),
    },
    game: {
      path: `#game=${playing.id}`,
      shows: "Link for spectators",
      reach: (page) => press(page, "Resign"),
    },
    offer: { path: `#game=${offered.id}`, shows: "Decline" },
    finished: { path: `#game=${rated.id}`, shows: "Review the game" },
    waiting: { path: `#game=${waiting.id}`, shows: "Cancel game" },
    review: { path: `#game=${reviewed.id}`, shows: "Turning point" },
    retry: {
      path: `#game=${reviewed.id}`,
      shows: "Find a better move",
      reach: (page) => press(page, /^Retry/),
    },
    study: { path: "#study=othello&moves=f5.d6(f6.e6)c3&at=1", shows: /Wolfe.* vs / },
    editor: {
      path: "#study=connect-four&moves=4.4.5",
      shows: "To move",
      reach: (page) => press(page, "Set up a position"),
    },
    "my-games": {
      path: "#games=all&name=wolfe",
      shows: /Wolfe.* vs /,
      reach: (page) => press(page, /^Undo/),
    },
    account: { path: "#account=me", shows: /Sign in another device/, reach: unfold },
    leave: { path: "#leave", shows: /delete/i },
    "sign-in": { path: `#sign-in=${link.code}`, shows: /sign in/i },
    profile: { path: `#player=${USERNAMES[0]}`, shows: / vs / },
    leaderboard: { path: "#leaderboard=othello", shows: /Leaderboard/ },
    pool: { path: `#${pool}&kind=othello`, shows: /MMM/ },
    seek: { path: `#seek=othello&${pool}`, shows: /Wolfe/ },
    tournaments: { path: "#tournaments=all", shows: /Wolfe/, reach: unfold },
    "tournament-open": { path: open, shows: /Maria/, reach: unfold },
    "tournament-swiss": { path: swiss, shows: /Maria/, reach: unfold },
    "tournament-knockout": { path: knockout, shows: /Maria/ },
    projector: { path: `${swiss}&projector=on`, shows: /Maria/ },
    embed: { path: `embed#game=${playing.id}`, shows: /@MMM/ },
  };
  return { player: me, screens };
}

/** Loads a screen afresh, and waits until it shows what it has read. */
export async function showScreen({ page, origin }, { path, shows, reach }: Screen) {
  await page.goto("about:blank");
  await page.goto(`${origin}/${path}`);
  const main = page.locator("main:has(*)");
  await main.waitFor();
  if (reach !== unfold) await reach?.(page);
  await main.getByText(shows).filter({ visible: true }).first().waitFor();
  await main.getByText("Loading…").first().waitFor({ state: "detached" });
  if (reach === unfold) await unfold(page);
}

/** @returns The page, if it scrolls sideways, and each innermost element whose content spills out of its side. */
export function findSpills(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const { scrollWidth, clientWidth } = document.documentElement;
    // Some lists reach into their card's padding on purpose.
    const slack = Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / 2;
    const spilling = [...document.querySelectorAll("body *")].filter(
      (each) =>
        each instanceof HTMLElement &&
        each.checkVisibility() &&
        !each.closest(".board, .scrolling") &&
        getComputedStyle(each).overflowX === "visible" &&
        each.clientWidth > 0 &&
        each.scrollWidth > each.clientWidth + (each.children.length > 0 ? slack : 1),
    );
    const innermost = spilling.filter(
      (each) => !spilling.some((other) => other !== each && each.contains(other)),
    );
    return [
      ...(scrollWidth > clientWidth ? [`the page is ${scrollWidth} px wide`] : []),
      ...innermost.map(
        (each) => `${each.localName}.${each.className} "${each.textContent.slice(0, 30)}"`,
      ),
    ];
  });
}
