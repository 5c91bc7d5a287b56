import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { Connection } from "../../bench/support/connection.ts";
import { createRules } from "../../src/engine/games.ts";
import { assertAccepted } from "../../src/engine/refusal.ts";
import { useServer } from "../support/api.ts";
import { perft, positionsByPly } from "../support/engine.ts";
import { inParallel } from "../support/faults/player.ts";
import { sized } from "../support/sizes.ts";

const api = useServer({ RATE_LIMIT: "0" });
const read = (file) => readFileSync(join(process.env.CORPUS_DIR, file));
const table = (file) =>
  String(read(file))
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => line.split(/[,\t]/).map(Number));

it("matches Othello's perft to depth 8", () => {
  const rules = assertAccepted(createRules("othello"));
  const known = table("othello/perft.tsv").slice(0, 8);
  expect(known.map(([depth]) => perft(rules, rules.start, depth))).toEqual(
    known.map(([, leaves]) => leaves),
  );
});

it("matches Connect Four's position counts to ply 8, and on the whole 4×4 board", () => {
  const known = table("connect-four/positions_per_ply_7x6.csv").slice(0, 9);
  expect(positionsByPly(assertAccepted(createRules("connect-four")), 8)).toEqual(
    known.map(([, count]) => count),
  );
  const small = positionsByPly(
    assertAccepted(createRules("connect-four", { width: 4, height: 4 })),
    16,
  );
  const [, , total] = table("connect-four/positions_by_board_size.csv").find(
    ([width, height]) => width === 4 && height === 4,
  );
  expect(small.reduce((sum, count) => sum + count)).toBe(total);
});

it("ends the tournament games of 2024, played move by move over HTTP, with their recorded scores", async () => {
  // The bytes are read here, so that the check does not rest on the importer.
  const file = read("othello/WTH_2024.wtb");
  const [HEADER, RECORD, SCORE, MOVES] = [16, 68, 6, 8];
  const { token } = await api.player();
  const idle = [];
  onTestFinished(() => {
    for (const connection of idle) connection.close();
  });
  const post = async (path, body) => {
    const connection = idle.pop() ?? (await Connection.open(api.url));
    const headers = `authorization: Bearer ${token}\r\nidempotency-key: ${randomUUID()}\r\n`;
    const reply = await connection.send(path, headers, JSON.stringify(body));
    idle.push(connection);
    return JSON.parse(reply);
  };
  const stride = sized(10, 1);
  const scores = await inParallel(Math.ceil(file.readUInt32LE(4) / stride), 64, async (index) => {
    const start = HEADER + index * stride * RECORD;
    const record = file.subarray(start, start + RECORD);
    let game = await post("/v1/games", { kind: "othello" });
    const move = (body) => post(`/v1/games/${game.id}/moves`, body);
    for (const square of record.subarray(MOVES).filter(Boolean)) {
      if (game.legalMoves[0] === "pass") await move({ move: "pass" });
      game = await move({ x: square % 10, y: Math.floor(square / 10) });
    }
    return [game.result?.score[0], record[SCORE]];
  });
  expect(scores).toHaveLength(sized(290, 2891));
  expect(scores.filter(([played, recorded]) => played !== recorded)).toEqual([]);
});
