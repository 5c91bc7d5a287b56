import { describe, expect, it } from "vitest";
import { seededRandom } from "../../src/engine/random.ts";
import { Game, writeGames } from "../../src/library/engine.ts";
import { solve } from "../../src/library/search.ts";
import { scoreText } from "../../src/web/scores.ts";
import { useServer } from "../support/api.ts";
import { PHONE, useBrowser } from "../support/browser.ts";
import { BEFORE_PASS } from "../support/engines.ts";

const server = useServer();
const visit = useBrowser(server);
const SIZES = [
  ["a desktop", {}],
  ["a phone", PHONE],
];

async function openStudy(visitor, fields) {
  await visitor.page.goto(`${visitor.origin}/#study${fields}`);
  await visitor.page.getByRole("table", { name: "Board" }).waitFor();
  return visitor;
}

const field = ({ page }, label) => page.getByLabel(label, { exact: true }).inputValue();
const expectField = (visitor, label, value) =>
  expect.poll(() => field(visitor, label)).toMatch(value);
const onBoard = ({ page }, role) => page.locator(`.board [data-role=${role}]`);

async function play(visitor, ...moves) {
  for (const move of moves)
    await visitor.press(/^\d/.test(move) ? `Column ${move}` : new RegExp(`^${move}, legal move`));
}

/** A seeded game, some plies before its end. */
function lateGame(kind, pliesLeft) {
  const random = seededRandom(4);
  let game = Game.create(kind);
  while (!game.result) {
    const lasting = game.legalMoves.filter((move) => !game.play(move).result);
    const moves = lasting.length > 0 ? lasting : game.legalMoves;
    game = game.play(moves[Math.floor(random() * moves.length)]);
  }
  return game.atPly(game.moves.length - pliesLeft);
}

describe.each(SIZES)("on %s", (_, size) => {
  it.each([
    ["othello", ["f5", "d6", "c3"], ["f6", "e6"], "f5.d6(f6.e6)c3", "f5.f6(d6.c3)e6"],
    ["connect-four", ["4", "4", "5"], ["1", "1"], "4.4(1.1)5", "4.1(4.5)1"],
  ])(
    "grows a tree of %s that keys walk and a link holds",
    async (kind, main, variation, tree, promoted) => {
      const user = await openStudy(await visit(size), `=${kind}`);
      const { keyboard } = user.page;
      await play(user, ...main);
      await keyboard.press("ArrowLeft");
      await keyboard.press("ArrowLeft");
      await play(user, ...variation);
      await expectField(user, "Link to this study", `moves=${tree}&at=4`);
      await user.page.getByRole("list", { name: "Scores" }).waitFor();
      await user.expectAccessible();

      await expect.poll(() => user.page.url()).toContain("at=4");
      await user.page.reload();
      await expectField(user, "Transcript", main[0] + variation.join(""));
      for (const key of ["ArrowLeft", "ArrowUp", "ArrowRight"]) await keyboard.press(key);
      await expectField(user, "Transcript", main.join(""));
      for (const key of ["ArrowLeft", "ArrowDown"]) await keyboard.press(key);
      await user.press("Make main line");
      await expectField(user, "Link to this study", `moves=${promoted}&at=2`);
      await user.press("Delete from here");
      await expectField(user, "Link to this study", `moves=${main.join(".")}&at=1`);
    },
  );

  it.each([
    [
      "connect-four",
      ["Column 1, row 3: empty", "Column 1, row 6: empty"],
      /floating/,
      /^-{35}X-{6} O$/,
    ],
    [
      "othello",
      ["Column 1, row 1: empty", "Column 3, row 4: empty"],
      undefined,
      /^X-{25}XOX-{6}XO-{27} O$/,
    ],
  ])(
    "sets a position of %s up by hand, and plays on from it against a bot",
    async (kind, cells, fault, position) => {
      const user = await openStudy(await visit(size), `=${kind}`);
      await user.press("Set up a position");
      for (const cell of cells) await user.press(cell);
      await user.page.getByRole("group", { name: "To move" }).getByRole("radio").last().check();
      if (fault) {
        await user.press("Analyse");
        await user.page.getByRole("alert").filter({ hasText: fault }).waitFor();
        await user.press("Column 1, row 3: Red");
      }
      await user.expectAccessible();
      await user.press("Analyse");
      await expectField(user, "Position", position);
      await user.page.getByRole("list", { name: "Scores" }).getByRole("button").first().click();
      await expectField(user, "Position", / X$/);
      const shown = await field(user, "Position");

      await user.press("Play on against the bot");
      await user.sees("Your move");
      const { board, players, ply } = await server.read(user);
      expect(
        `${board.cells
          .flat()
          .map((seat) => "XO"[seat] ?? "-")
          .join("")} X`,
      ).toBe(shown);
      expect([ply, players[1].level]).toEqual([1, 3]);
    },
  );

  it.each(["othello", "connect-four"])(
    "sets the mistakes of a game of %s as problems, and accepts any move as good as the best",
    async (kind) => {
      const moves = lateGame(kind, 0).moves;
      const { id } = await server.create({ kind, moves });
      const { body: review } = await server.get(`/v1/games/${id}/review?timeMs=3000`);
      const movesAt = ({ ply }) =>
        solve(Game.create(kind, { moves: moves.slice(0, ply - 1) }), { all: true }).moves;
      const problem = review.moves.findLast(({ mistake, exact }) => mistake && exact);
      const mistakes = review.moves.filter(({ mistake, seat }) => mistake && seat === problem.seat);
      const user = await visit(size);
      await user.open({ id });
      await user.press(new RegExp(`^Retry .* of ${Game.create(kind).names[problem.seat]}$`));
      await user.press("Show the answer");
      await user.sees("The best move is");
      for (let index = 0; index < mistakes.indexOf(problem); index++)
        await user.button(/Next|Skip/).dispatchEvent("click", { detail: 0 });
      await user.page.getByRole("heading", { name: `move ${problem.ply},` }).waitFor();

      const scored = movesAt(problem);
      await play(user, problem.move);
      await user.sees("That is the move that was played");
      const worse = scored.find(
        ({ move, score }) => score < scored[0].score && move !== problem.move,
      );
      if (worse) {
        await play(user, worse.move);
        await user.sees("There is better than");
      }
      await user.expectAccessible();
      const equals = scored
        .filter(({ score }) => score === scored[0].score)
        .map(({ move }) => move);
      await play(user, equals.find((move) => move !== problem.best) ?? problem.best);
      await user.sees("Yes: ");
      await user.page.getByRole("link", { name: "Analyse", exact: true }).click();
      await expectField(
        user,
        "Link to this study",
        new RegExp(`#study=${kind}&moves=${moves.join("\\.")}&at=${problem.ply - 1}$`),
      );
    },
  );
});

describe("scores", () => {
  it("come as guesses that deepen, with the opening's name and the best line to play", async () => {
    const user = await openStudy(await visit(), "=othello&moves=e6.f4.c3.c4.d3");
    await user.page.getByText("Tiger", { exact: true }).waitFor();
    const depth = async () =>
      Number(/Depth (\d+)/.exec(await user.page.locator(".evaluation small").textContent())[1]);
    const first = await depth();
    await expect.poll(depth).toBeGreaterThan(first);
    expect(await onBoard(user, "guess").count()).toBe(
      Game.create("othello", { moves: "e6f4c3c4d3" }).legalMoves.length,
    );
    expect(
      await user.page.getByRole("img", { name: /^Advantage: (Even|\w+ stands better)/ }).count(),
    ).toBe(1);
    await user.page.locator(".best-line button").nth(2).click();
    await expectField(user, "Transcript", /^e6f4c3c4d3(\w\d){3}$/);
  });

  it.each(["othello", "connect-four"])(
    "of %s never belong to a position that has been left, however late they come",
    async (kind) => {
      const game = lateGame(kind, 1);
      const plies = Array.from({ length: 8 }, (_, index) => game.moves.length - index);
      const expected = new Map(
        plies.map((ply) => {
          const { moves } = solve(game.atPly(ply), { all: true });
          return [
            ply,
            moves
              .filter(({ move }) => move !== "pass")
              .map(scoreText)
              .sort()
              .join(),
          ];
        }),
      );
      const user = await visit();
      const random = seededRandom(1);
      await user.page.route("**/v1/analysis", async (route) => {
        await new Promise((resume) => setTimeout(resume, 60 * random()));
        await route.continue().catch(() => {});
      });
      await openStudy(user, `=${kind}&moves=${game.moves.join(".")}`);
      await user.page.evaluate(`{
      window.seen = [];
      new MutationObserver(() => seen.push([
        Number(document.querySelector(".tree [aria-current=true] small").textContent),
        [...document.querySelectorAll(".board [data-role=proven]")].map((ghost) => ghost.textContent).sort().join(),
      ])).observe(document.querySelector("main"), { subtree: true, childList: true, characterData: true, attributes: true });
    }`);
      for (let step = 0; step < 42; step++)
        await user.page.keyboard.press(
          Math.floor(step / 7) % 2 === 0 ? "ArrowLeft" : "ArrowRight",
          { delay: 20 * random() },
        );
      await expect.poll(() => onBoard(user, "proven").count()).toBeGreaterThan(0);
      const seen = (await user.page.evaluate("seen")).filter(([, scores]) => scores !== "");
      expect(new Set(seen.map(([ply]) => ply)).size).toBeGreaterThan(1);
      expect(seen).toEqual(seen.map(([ply]) => [ply, expected.get(ply)]));
      await user.page.unrouteAll({ behavior: "ignoreErrors" });
    },
  );
});

describe("under ANALYSIS=off", () => {
  const visitWithout = useBrowser(useServer({ ANALYSIS: "off" }));

  it("the board works without scores, and says so", async () => {
    const user = await openStudy(await visitWithout(), "=connect-four");
    await user.page.getByText("analysis turned off, so the board works without scores").waitFor();
    await play(user, ..."1212121");
    await user.sees("Red wins");
    expect(user.requested.filter((url) => url.endsWith("/analysis"))).toHaveLength(1);
    user.forgive(/status of 409/);
  });
});

describe("a study opens", () => {
  const paste = ({ page }, text) =>
    page.evaluate((pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", pasted);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, text);

  it("from the menu, and only then are the rules loaded", async () => {
    const user = await visit();
    await user.start("Othello", "Same device");
    const loadedRules = () => user.requested.some((url) => /study-screen.*js/.test(url));
    expect(loadedRules()).toBe(false);
    await user.page.getByRole("link", { name: "Analysis", exact: true }).click();
    await expect.poll(loadedRules).toBe(true);
    await user.sees("Black to move");
    expect(user.requested.some((url) => url.includes("read-files"))).toBe(false);
  });

  it("from any ply of a game, with its shuffles, but not from one between two people", async () => {
    const game = await server.create({
      kind: "connect-four",
      rules: { width: 10, events: [{ type: "shuffle", chance: 1 }] },
    });
    await server.play(game, "10", "2", "3");
    const { body: then } = await server.act(game, "moves", { move: "4" });
    await server.play(game, "5");
    const user = await visit();
    await user.open(game);
    await user.moves().nth(3).click();
    await user.page.getByRole("link", { name: "Open on the analysis board" }).click();
    await expectField(
      user,
      "Position",
      `${then.board.cells
        .flat()
        .map((seat) => "XO"[seat] ?? "-")
        .join("")} X`,
    );
    await play(user, "7");
    const [position, link] = [
      await field(user, "Position"),
      await field(user, "Link to this study"),
    ];
    const friend = await visit();
    await friend.page.goto(link);
    await expectField(friend, "Position", position);

    await friend.open(await server.createRemote());
    await friend.page.getByLabel("Link for spectators").waitFor();
    expect(
      await friend.page.getByRole("link", { name: "Open on the analysis board" }).count(),
    ).toBe(0);
  });

  it("from pasted moves, a position or a file, and Back returns to the one before", async () => {
    const user = await openStudy(await visit(), '=othello&rules={"autoPass":true}');
    await paste(user, ` ${BEFORE_PASS.join(" ").toUpperCase()} `);
    await expectField(user, "Link to this study", /c1\.pass&at=9/);
    await user.press("Previous move");
    await user.sees("Black must pass");
    await user.press("Pass");
    const position = await field(user, "Position");
    await paste(user, "4453");
    await user.page.getByRole("heading", { name: "Connect Four" }).waitFor();
    await paste(user, `${position}; E3:+2;`);
    await expectField(user, "Position", position);

    const games = ["f5d6", "c4c3d3"].map((moves) =>
      Game.create("othello", { moves, names: ["<b>Zoë</b>", "Åke"] }),
    );
    for (const format of ["sgf", "pgn"]) {
      await user.page.locator("input[type=file]").setInputFiles({
        name: "games",
        mimeType: "text/plain",
        buffer: Buffer.from(writeGames(games, format)),
      });
      await expectField(user, "Transcript", /^f5d6$/);
      await user.page
        .getByLabel("The file’s 2 games")
        .selectOption("2. <b>Zoë</b> vs Åke, 3 moves");
      await expectField(user, "Transcript", /^c4c3d3$/);
    }
    await user.page.goBack();
    await expectField(user, "Transcript", /^f5d6$/);

    await user.page.getByLabel("Moves or a position").fill("f5 f5");
    await user.press("Open");
    await user.page.getByRole("alert").filter({ hasText: "Move 2: f5 is occupied" }).waitFor();
    await expectField(user, "Transcript", /^f5d6$/);
  });

  it("under rules that are chosen", async () => {
    const user = await openStudy(await visit(PHONE), "");
    await user.page.getByRole("radio", { name: "Connect Four" }).check();
    await user.page.getByText("Change the rules").click();
    await user.page.getByLabel("Columns").fill("12");
    await user.page.getByLabel("Line length").fill("3");
    await user.press("New board");
    await play(user, "12", "1", "12", "1", "12");
    await user.sees("Red wins");
    await expectField(user, "Transcript", "12 1 12 1 12");
    await user.expectAccessible();
  });

  it.each([
    ["=chess", /no game called/],
    ["=othello&moves=f5.f5", /occupied/],
    ["=othello&moves=f5)d6", /do not fit together/],
    ['=othello&rules={"si', /cut off/],
    [`=connect-four&moves=1${"(2)".repeat(3000)}`, /over 3000 moves/],
  ])("empty from bad link %#, and says why", async (fields, cause) => {
    const user = await openStudy(await visit(), fields);
    await user.page.getByRole("alert").filter({ hasText: cause }).waitFor();
  });
});

it.each([
  ["Othello", 8],
  ["Connect Four", 4],
])("starts a game of %s from a random even opening", async (title, plies) => {
  const user = await visit(PHONE);
  await user.start(title, "Same device", (page) => page.getByLabel("Random even opening").check());
  await expect.poll(() => user.moves().count()).toBe(plies);
});
