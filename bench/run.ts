// `npm run bench` runs every benchmark; `npm run bench -- NAME [FLAGS]` runs one.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";

const names = readdirSync("bench")
  .filter((file) => file.endsWith(".ts") && file !== "run.ts")
  .map((file) => file.replace(/\.ts$/, ""));
const [wanted, ...flags] = process.argv.slice(2);
if (wanted !== undefined && !names.includes(wanted)) {
  console.error(`There is no benchmark called ${wanted}. Choose from: ${names.join(", ")}.`);
  process.exit(1);
}

console.log(
  `Node ${process.version}, ${availableParallelism()} cores, ${cpus()[0]?.model} (${process.arch})`,
);
for (const name of wanted === undefined ? names : [wanted]) {
  console.log(`\n# ${name}`);
  const { status } = spawnSync(
    process.execPath,
    ["--import", "tsx", `bench/${name}.ts`, ...flags],
    {
      stdio: "inherit",
    },
  );
  if (status !== 0) process.exitCode = 1;
}
