import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { TokenFile } from "../../../src/cli/remote/tokens.ts";
import { UserError } from "../../../src/user-error.ts";
import { useServer } from "../../support/api.ts";
import { newDataFolder, script } from "./support.ts";

const server = useServer();

/** Starts a game, leaves it, and gives it as the server has it. */
async function started(flags, answers = []) {
  const text = await script(server.url, flags, answers);
  return server.read({ id: /[0-9a-z]{32}/.exec(text)[0] });
}

describe("questions", () => {
  test("they ask for the game, the opponent, names and colours", async () => {
    const game = await started({}, ["connect four", "1", "Zoë", "Teal", "李", ""]);
    expect(game).toMatchObject({
      kind: "connect-four",
      players: [
        { name: "Zoë", color: "teal", control: "local" },
        { name: "李", color: "yellow", control: "local" },
      ],
    });
  });

  test("empty answers start Othello for two", async () => {
    const game = await started({}, ["", "", "", ""]);
    expect(game.kind).toBe("othello");
    expect(game.players.map(({ name }) => name)).toEqual(["Black", "White"]);
  });

  test("only the answers that are refused are asked for again", async () => {
    const answers = ["3", "chess", "2", "bot", "North", "blurple", "eleven", "blue", "11", "2"];
    expect((await started({}, answers)).players).toMatchObject([
      { name: "North", color: "blue" },
      { control: "bot", level: 2 },
    ]);
  });

  test("what a flag has settled is not asked", async () => {
    const game = await started({ name: "North", bot: 3 }, ["othello"]);
    expect(game.players).toMatchObject([{ name: "North" }, { level: 3 }]);
  });

  test("the end of input leaves without a game", async () => {
    expect(await script(server.url, {}, ["1", "1"])).toMatch(/name \[Black\]: $/);
  });
});

describe("flags", () => {
  test("they set the players, the seat, the clock and the rules", async () => {
    const game = await started({
      ...{ game: "Connect-Four", name: "North", color: "navy", opponent: "South", seat: "second" },
      ...{ opponentColor: "gold", perMove: 600, width: 9, line: 5, shape: "XX/XX", shuffle: 0.25 },
      rules: { height: 7 },
    });
    expect(game).toMatchObject({
      players: [
        { name: "South", color: "gold" },
        { name: "North", color: "navy" },
      ],
      clock: { perMove: 600 },
      rules: {
        width: 9,
        height: 7,
        win: [{ length: 5 }, { rows: ["XX", "XX"] }],
        events: [{ type: "shuffle", chance: 0.25 }],
      },
    });
  });

  test.each([
    [{ game: "chess" }, /no game called 'chess'. Choose othello or connect-four/],
    [{ game: "othello", width: 9 }, /^--width: Othello has no such rule/],
    [{ game: "othello", shape: "XX" }, /^--shape: Othello has no such rule/],
    [{ game: "othello", rules: { size: 5 } }, /^rules.size: /],
    [{ game: "othello", bot: 11, seat: "second" }, /^--bot: .*10/],
    [{ game: "othello", perMove: 0 }, /^--per-move: /],
    [{ game: "connect-four", line: 4, shape: "XO" }, /^--shape: Write X/],
    [{ game: "connect-four", shuffle: 2 }, /^--shuffle: /],
    [{ game: "othello", color: "red" }, /^--color: .*always black/],
    [{ game: "connect-four", line: 9 }, /does not fit/],
    [{ join: "a".repeat(32) }, /no game/i],
  ])("%j fails in one line", async (flags, message) => {
    const failure = await script(server.url, flags, []).catch((error) => error);
    expect(failure).toBeInstanceOf(UserError);
    expect(failure.message).toMatch(message);
  });
});

describe("coming back", () => {
  test("an unfinished game is offered and resumed, and a finished one is not", async () => {
    const folder = newDataFolder();
    await script(server.url, { game: "othello", name: "North" }, ["d3"], { folder });
    const resumed = await script(server.url, {}, ["2", "resign"], { folder });
    expect(resumed).toContain("2. Othello, North against White, at move 2");
    expect(resumed).toContain("North wins by resignation");
    expect(await script(server.url, {}, [], { folder })).toMatch(/^Which game/);
  });

  test("a token is kept for its user alone, and is never shown", async () => {
    const folder = newDataFolder();
    const text = await script(server.url, { game: "othello" }, [], { folder });
    const [file] = readdirSync(join(folder, "tokens")).map((name) => join(folder, "tokens", name));
    expect(statSync(file).mode & 0o777).toBe(0o600);
    expect(statSync(join(folder, "tokens")).mode & 0o777).toBe(0o700);
    expect(text).not.toContain(readFileSync(file, "utf8").trim());
  });

  test("a token that the server does not know is passed over, and kept", async () => {
    const folder = newDataFolder();
    const tokens = new TokenFile(folder, server.url);
    tokens.add("fd_of-another-database");
    await script(server.url, { game: "othello" }, [], { folder });
    expect(await script(server.url, {}, [], { folder })).toContain("2. Othello");
    expect(tokens.read()).toEqual(["fd_of-another-database", expect.stringMatching(/^fd_/)]);
    expect(new TokenFile(folder, `${server.url}/other`).read()).toEqual([]);
  });
});
