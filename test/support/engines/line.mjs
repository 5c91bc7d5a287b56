// A `line` engine that plays the first legal move, and from its second turn misbehaves as its argument says.
import { spawn } from "node:child_process";
import { appendFileSync, existsSync } from "node:fs";
import { createInterface } from "node:readline";
import { setTimeout } from "node:timers/promises";

const [behaviour, file] = process.argv.slice(2);
const forever = () => setInterval(() => {}, 1000);
const flood = (stream) => stream.write("x".repeat(65_536), () => flood(stream));

const BEHAVIOURS = {
  crash() {
    throw new Error("out of ideas");
  },
  "crash-once"(move) {
    if (existsSync(file)) return console.log(move);
    appendFileSync(file, "crashed");
    process.exit(3);
  },
  hang: forever,
  illegal: () => console.log("z9\x1b[2J"),
  resign: () => console.log("Resign"),
  flood: () => flood(process.stdout),
  "flood-log": () => flood(process.stderr),
  chatter: (move) => console.log(`${move}\ndebugging`),
  untidy: (move) => process.stdout.write(`\r\n  ${move.toUpperCase()} \r\n\n`),
  slow: (move) => setTimeout(150).then(() => console.log(move)),
  /** Hangs beside a child of its own, and neither heeds a polite signal. */
  family() {
    const stubborn = 'process.on("SIGTERM", () => {}); setInterval(() => {}, 1000)';
    const child = spawn(process.execPath, ["-e", stubborn], { stdio: "ignore" });
    process.on("SIGTERM", forever);
    appendFileSync(file, `${process.pid}\n${child.pid}\n`);
    forever();
  },
};

while (behaviour === "starts-slowly" && !existsSync(file)) await setTimeout(10);
let turns = 0;
for await (const line of createInterface(process.stdin)) {
  const game = JSON.parse(line);
  const [move] = game.legalMoves;
  if (behaviour === "record")
    appendFileSync(
      file,
      `${JSON.stringify({ pid: process.pid, token: process.env.FLIPDROP_TOKEN, game })}\n`,
    );
  if (behaviour === "thinks-first") await setTimeout(10_000);
  if (turns++ > 0 && behaviour in BEHAVIOURS) BEHAVIOURS[behaviour](move);
  else console.log(move);
}
