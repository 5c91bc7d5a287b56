// The floor for `flipdrop solve`: the built solver on one thread, timed without its start or any
// reading and writing. Arguments: the kind of game and a file. It prints its CPU time in ms.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const built = (path) => import(pathToFileURL(`dist/${path}.js`));
const { createRules } = await built("engine/games");
const { readPositionLine } = await built("formats/lines/positions");
const { searcherFor } = await built("search/registry");

const [kind, file] = process.argv.slice(2);
const rules = createRules(kind);
const lines = readFileSync(file, "utf8").trim().split("\n");
const positions = lines.map((line) => readPositionLine(rules, line, { isScored: true }));
const searcher = searcherFor(rules);
searcher.analyse(rules.start, { timeMs: 0, interrupted: () => true }, false);
const before = process.cpuUsage();
for (const position of positions)
  searcher.analyse(
    position,
    { timeMs: Infinity, skipsLine: true, interrupted: () => false },
    false,
  );
const { user, system } = process.cpuUsage(before);
console.log((user + system) / 1000);
