// How often the SPRT and the Elo interval err, on simulated engines whose lead is exactly a bound's.
//   --runs 4000  --seed 1
import { parseArgs } from "node:util";
import { estimateElo, sprtState } from "../src/competition/elo.ts";
import { seededRandom } from "../src/engine/random.ts";
import { addPair, noPairs, STYLES } from "./support/simulated-pairs.ts";

const { values: flags } = parseArgs({
  options: { runs: { type: "string", default: "4000" }, seed: { type: "string", default: "1" } },
});
const runs = Number(flags.runs);
const random = seededRandom(Number(flags.seed));
const RATE = 0.05;
const INTERVAL_ELO = 60;
const percent = (count: number): number => Number(((100 * count) / runs).toFixed(1));

const rows: Record<string, Record<string, number>> = {};
for (const [name, style] of Object.entries(STYLES)) {
  const row: Record<string, number> = {};
  for (const elo1 of [20, 100]) {
    for (const [elo, wrong] of [
      [0, "H1"],
      [elo1, "H0"],
    ] as const) {
      let errors = 0;
      for (let run = 0; run < runs; run++) {
        const counts = noPairs();
        let accepted: string | null = null;
        while (!accepted)
          accepted = sprtState(addPair(counts, elo, style, random), {
            elo0: 0,
            elo1,
            alpha: RATE,
            beta: RATE,
          }).accepted;
        errors += Number(accepted === wrong);
      }
      row[`0,${elo1}: false ${wrong} %`] = percent(errors);
    }
  }
  for (const pairs of [10, 50]) {
    let misses = 0;
    for (let run = 0; run < runs; run++) {
      const counts = noPairs();
      for (let pair = 0; pair < pairs; pair++) addPair(counts, INTERVAL_ELO, style, random);
      const { low = 0, high = 0 } = estimateElo(counts) ?? {};
      misses += Number(INTERVAL_ELO < low || INTERVAL_ELO > high);
    }
    row[`interval misses, ${pairs} pairs %`] = percent(misses);
  }
  rows[name] = row;
}
console.table(rows);
