// Fits Connect Four's weights for the variants' kernel from nothing, by rounds of self-play and logistic
// regression, and writes them to `variant-weights.ts`. `--games N` are played of each rule set in a round.
import { readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { seededRandom } from "../src/engine/random.ts";
import { packageFile } from "../src/package-files.ts";
import { VARIANT_WEIGHTS } from "../src/search/connect-four/variant-weights.ts";
import { fitLogistic } from "./connect-four-training/regression.ts";
import { RULE_SETS, selfPlay } from "./connect-four-training/self-play.ts";

const WEIGHTS_SOURCE = packageFile("src/search/connect-four/variant-weights.ts");
/** How far each round's games look ahead. */
const DEPTHS = [2, 4, 6];
/** The lead at which the odds of winning are e to 1. */
const LEAD_PER_LOGIT = 250;

const { values: flags } = parseArgs({
  options: { games: { type: "string", default: "800" }, seed: { type: "string", default: "1" } },
});
const random = seededRandom(Number(flags.seed));
const names = Object.keys(VARIANT_WEIGHTS);

let weights = names.map(() => 1);
for (const depth of DEPTHS) {
  const samples = RULE_SETS.flatMap((rules) =>
    selfPlay(rules, weights, { depth, games: Number(flags.games) }, random),
  );
  weights = fitLogistic(samples).map((logits) => Math.max(1, Math.round(logits * LEAD_PER_LOGIT)));
  console.log(`Depth ${depth}, ${samples.length} positions: ${weights.join(" ")}`);
}

const source = readFileSync(WEIGHTS_SOURCE, "utf8");
writeFileSync(
  WEIGHTS_SOURCE,
  source.replace(/(\w+): \d+,/g, (_, name: string) => `${name}: ${weights[names.indexOf(name)]},`),
);
