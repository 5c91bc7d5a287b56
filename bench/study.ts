// How soon the analysis board shows scores: from a click on a move to the frame with the first
// scores of the new position, in Chromium, over seeded random games. Needs `chromium` on the PATH.
//   --moves 60  --seed 1
import { parseArgs } from "node:util";
import { seededRandom } from "../src/engine/random.ts";
import { launchChromium } from "./support/screens.ts";
import { median, percentile } from "./support/statistics.ts";
import { startFlipdrop } from "./support/subject.ts";
import { verdict } from "./support/targets.ts";

const TARGET_MS = 300;
const { values: flags } = parseArgs({
  options: { moves: { type: "string", default: "60" }, seed: { type: "string", default: "1" } },
});
const STUDIES = {
  Othello: "othello",
  "Othello on 10×10": 'othello&rules={"size":10}',
  "Connect Four": "connect-four",
  "five in a row on 11×8, with Shuffle":
    'connect-four&rules={"width":11,"height":8,"win":[{"type":"line","length":5}],"events":[{"type":"shuffle"}]}',
};
/** The player looks for up to this long, so most moves interrupt a deeper search. */
const MAX_PAUSE_MS = 600;

/** Runs in the page. It gives null once the game is over. */
const timeMove = (choice: number): string => `(async () => {
  const frame = () => new Promise(requestAnimationFrame);
  const moves = document.querySelectorAll(".scores button");
  const position = () => [...document.querySelectorAll("input[readonly]")].at(-1).value;
  const before = position();
  const startedAt = performance.now();
  moves[Math.floor(${choice} * moves.length)].click();
  while (position() === before) await frame();
  if (/wins|Draw/.test(document.querySelector("[role=status]").textContent)) return null;
  while (!document.querySelector(".scores button")) await frame();
  await frame();
  return performance.now() - startedAt;
})()`;

const browser = await launchChromium();
if (!browser) {
  console.log("Skipped: there is no chromium on the PATH.");
  process.exit();
}
const server = await startFlipdrop();
const random = seededRandom(Number(flags.seed));
const rows: Record<string, object> = {};
for (const [name, study] of Object.entries(STUDIES)) {
  const samples: number[] = [];
  while (samples.length < Number(flags.moves)) {
    const page = await browser.newPage();
    await page.goto(`${server.url}/#study=${study}`);
    await page.locator(".scores").waitFor();
    while (samples.length < Number(flags.moves)) {
      await page.waitForTimeout(MAX_PAUSE_MS * random());
      const ms = await page.evaluate<number | null>(timeMove(random()));
      if (ms === null) break;
      samples.push(ms);
    }
    await page.close();
  }
  rows[name] = {
    "median ms": Math.round(median(samples)),
    p95: Math.round(percentile(samples, 0.95)),
    slowest: Math.round(Math.max(...samples)) + verdict(Math.max(...samples) <= TARGET_MS),
  };
}
console.table(rows);
await browser.close();
await server.stop();
