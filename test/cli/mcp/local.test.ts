import { expect, it } from "vitest";
import { codeUnder } from "../../support/markdown.ts";
import { newDataFolder, SHORTEST_OTHELLO } from "../play/support.ts";
import { idIn, legalMovesIn, newModel } from "./support.ts";

/** The list runs at four characters a token, so this keeps it well under 1,000 tokens. */
const MAX_TOOL_CHARACTERS = 3000;

it("offers six tools in few words, when set up as the manual says", async () => {
  const [config] = codeUnder("docs/terminal.md", "A language model as a player");
  const args = JSON.parse(config.replace("/path/to/flipdrop/", "")).mcpServers.flipdrop.args;
  const { client } = await newModel([], { args });
  const { tools } = await client.listTools();
  expect(tools.map(({ name }) => name).join(" ")).toBe(
    "new_game join_game move show_game resign analyse",
  );
  expect((JSON.stringify(tools) + client.getInstructions()).length).toBeLessThan(
    MAX_TOOL_CHARACTERS,
  );
});

it.each([
  ["othello", "legacy"],
  ["connect-four", { pin: "2026-07-28" }],
])("plays a whole game of %s against a bot, after the handshake %j", async (kind, mode) => {
  const { call } = await newModel([], { options: { versionNegotiation: { mode } } });
  let reply = await call("new_game", { kind, level: 1, seat: "second" });
  const game = idIn(reply);
  expect(reply).toMatch(/bot level 1\n.*you\n/);
  while (!reply.includes("Game over")) {
    // On a busy machine a reply may come before the bot's answer.
    reply = reply.endsWith("Call show_game with wait.")
      ? await call("show_game", { game, wait: 30 })
      : await call("move", { game, move: legalMovesIn(reply)[0] });
  }
  expect(reply).toMatch(/Game over: .*(discs|connection|board-full)/);
  expect(await call("analyse", { game, seconds: 0.2 })).toMatch(/^Accuracy: [BX] \d+%/m);
});

it("explains a resignation while ahead, and a missed block", async () => {
  const { call } = await newModel([]);
  const game = idIn(await call("new_game", { kind: "connect-four", opponent: "self" }));
  for (const move of "414143") await call("move", { game, move });
  await call("resign", { game });
  const review = await call("analyse", { game, seconds: 30 });
  expect(review).toMatch(/^\w resigned while ahead\.$/m);
  expect(review).toMatch(/played 3 .* It failed to block a win at once\. Best was 4/);
  expect(review).not.toContain("decided the game");
});

it("plays both sides, and refuses an illegal move with the legal ones", async () => {
  const { call, refusal } = await newModel([], { environment: { FLIPDROP_TOKEN: "for-a-server" } });
  const game = idIn(await call("new_game", { kind: "othello", opponent: "self" }));
  expect(await refusal("move", { game, move: "a1" })).toMatch(
    /^a1 flips nothing.*\nLegal moves: d3 c4 f5 e6$/,
  );
  expect(legalMovesIn(await refusal("move", { game, move: "pass" }))).toHaveLength(4);
  expect(await call("move", { game, move: "D3" })).toBe(
    [
      "B played d3.",
      "  a b c d e f g h",
      "1 . . . . . . . .",
      "2 . . . . . . . .",
      "3 . . + B + . . .",
      "4 . . . B B . . .",
      "5 . . + B W . . .",
      "6 . . . . . . . .",
      "7 . . . . . . . .",
      "8 . . . . . . . .",
      "  1 2 3 4 5 6 7 8",
      "Discs: B 4, W 1",
      "W (you) to move.",
      "Legal moves: c3 e3 c5",
    ].join("\n"),
  );
  expect(await call("move", { game, move: "undo" })).toMatch(/^Taken back to ply 0/);
  for (const move of SHORTEST_OTHELLO) await call("move", { game, move });
  expect(await call("show_game", { game })).toMatch(/B 13, W 0\nGame over: B \(you\) won/);
  expect(await refusal("move", { game, move: "a1" })).toMatch(/^The game is over/);
});

it("tells of unusual rules, clocks, random events and a declined draw", async () => {
  const { call } = await newModel();
  const rules = { width: 9, events: [{ type: "shuffle", chance: 1 }] };
  const started = await call("new_game", { kind: "connect-four", level: 1, rules, clock: "5+3" });
  expect(started).toContain(`Rules: ${JSON.stringify(rules)}\n`);
  expect(started).toContain("Clock: X 5:00, O 5:00");
  const game = idIn(started);
  expect(await call("move", { game, move: 9 })).toMatch(
    /^X played 9\. Shuffle.*\nO played \d\. Shuffle/,
  );
  expect(await call("move", { game, move: "draw" })).toMatch(/^The offer was not accepted/);
  expect(await call("resign", { game })).toMatch(/Game over: O won by resignation\.$/);
});

it("analyses given moves, and any ply of a game", async () => {
  const { call, refusal } = await newModel();
  const kind = "connect-four";
  const given = await call("analyse", { kind, moves: "121212" });
  expect(given).toMatch(/^6 X O \. .*Best for X: 1,.*Legal moves: 1 \(\+18\), /ms);
  expect(await call("show_game")).toBe("You have no games yet.");
  const game = idIn(await call("new_game", { kind, opponent: "self", moves: "121212" }));
  expect(await call("analyse", { game })).toContain("Best for X: 1,");
  expect(await call("analyse", { game, ply: 5 })).toContain("Best for O: 1,");
  expect(await refusal("analyse", { kind: "othello", moves: "f5a1" })).toMatch(
    /^Move 2: a1 .*\nLegal moves: f4 d6 f6$/,
  );
});

it("names the cause of each refusal", async () => {
  const { refusal } = await newModel();
  const kind = "othello";
  const game = "a".repeat(32);
  for (const [tool, input, cause] of [
    ["new_game", { kind: "chess" }, /kind/],
    ["new_game", { kind, level: 11 }, /level/],
    ["new_game", { kind, opponent: "self", level: 2 }, /Only a bot/],
    ["new_game", { kind, opponent: "human" }, /bot, self, invite or @username/],
    ["new_game", { kind, opponent: "invite" }, /flipdrop serve/],
    ["new_game", { kind, rules: { size: 7 } }, /^rules\.size/],
    ["new_game", { kind, clock: "fast" }, /such as 5 or 5\+3/],
    ["move", { game: "last", move: "d3" }, /whole id/],
    ["show_game", { game }, /There is no game a+/],
    ["analyse", {}, /either a game/],
    ["analyse", { game, moves: "f5" }, /either a game/],
  ] as const)
    expect(await refusal(tool, input)).toMatch(cause);
});

it("takes the database only when a tool is called, and resumes its games once it is free", async () => {
  const folder = newDataFolder();
  const [idle, busy] = [await newModel([], { folder }), await newModel([], { folder })];
  const game = idIn(
    await busy.call("new_game", { kind: "othello", opponent: "self", moves: "f5" }),
  );
  expect(await idle.refusal("show_game")).toMatch(/^Another flipdrop play, mcp or serve/);
  await busy.client.close();
  expect(await idle.call("show_game")).toBe(
    `${game} othello: black you against white you; ply 1, white to move`,
  );
});
