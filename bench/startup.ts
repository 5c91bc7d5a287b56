// The wall time from each command's launch to its first answer, beside that of Node itself.
//   --rounds 9
import { parseArgs } from "node:util";
import { CLI, msUntilOutput } from "./support/commands.ts";
import { median } from "./support/statistics.ts";
import { scratchFolder, startFlipdrop } from "./support/subject.ts";
import { verdict } from "./support/targets.ts";

const TARGET_MS = 300;
const { values: flags } = parseArgs({ options: { rounds: { type: "string", default: "9" } } });
const server = await startFlipdrop();
const env = {
  ...process.env,
  HOME: scratchFolder(),
  XDG_DATA_HOME: scratchFolder(),
  FLIPDROP: server.url,
};
const engine = (protocol: string): string[] => [
  CLI,
  "engine",
  "--protocol",
  protocol,
  "--level",
  "3",
];
const RESIGNING = "line:sh -c 'read game; echo resign'";

const CASES: Record<string, [args: string[], input: string, answer: RegExp]> = {
  "Node alone": [["-p", "1"], "", /1/],
  "match, to its first result": [
    [
      CLI,
      "match",
      "othello",
      RESIGNING,
      RESIGNING,
      "--games",
      "1",
      "--out",
      `${scratchFolder()}/games.jsonl`,
    ],
    "",
    /Game 1/,
  ],
  "connect, to being ready": [[CLI, "connect", RESIGNING], "", /plays on/],
  "engine, GTP's name": [engine("gtp"), "name\n", /Flipdrop/],
  "engine, NBoard's pong": [engine("nboard"), "nboard 2\nping 1\n", /pong/],
  "engine, a line's move": [engine("line"), '{"kind":"connect-four"}\n', /\d/],
  // Without the flag, it waits a while for a line that shows how the columns count.
  "solve, Connect Four": [
    [CLI, "solve", "connect-four", "--first-column", "1"],
    "121212\n",
    /best/,
  ],
  "solve, Othello": [[CLI, "solve", "othello"], `${"X".repeat(61)}O-- X\n`, /best/],
};

const rows: Record<string, object> = {};
for (const [name, [args, input, answer]] of Object.entries(CASES)) {
  const samples: number[] = [];
  for (let round = 0; round < Number(flags.rounds); round++)
    samples.push(await msUntilOutput(args, input, answer, env));
  rows[name] = {
    "median ms": Math.round(median(samples)) + verdict(median(samples) <= TARGET_MS),
    "fastest ms": Math.round(Math.min(...samples)),
  };
}
console.table(rows);
await server.stop();
