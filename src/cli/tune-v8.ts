// What the server's own process asks of V8. A program that embeds the server makes its own choices.
import { createHook } from "node:async_hooks";
import { setFlagsFromString } from "node:v8";

const FLAGS = [
  // On a large machine V8 lets the heap grow to four times what is live before it collects.
  "--heap-growing-percent=30",
  // So little survives a request that waking helper threads costs more than they save.
  "--no-parallel-scavenge",
];

/** About how many bytes of a WebAssembly function run before it is optimised. Each instance reads it once. */
const TIERING_BUDGET = { usual: 1_800_000, patient: 500_000_000 };

const keptAlive: object[] = [];

/**
 * @param start - Starts the server.
 * @returns What that gives.
 */
export async function withTunedV8<Started>(start: () => Promise<Started>): Promise<Started> {
  for (const flag of FLAGS) setFlagsFromString(flag);
  keepOneTickAlive();
  // Prisma's query compiler is loaded now. It runs seldom, and to optimise it would take 20 MB for good.
  setFlagsFromString(`--wasm-tiering-budget=${TIERING_BUDGET.patient}`);
  const started = await start();
  setFlagsFromString(`--wasm-tiering-budget=${TIERING_BUDGET.usual}`);
  return started;
}

/**
 * A full collection that finds no object of `process.nextTick` drops their hidden class. V8 then makes
 * them by its slowest path for good, and a request makes several.
 */
function keepOneTickAlive(): void {
  const hook = createHook({ init: (_id, _type, _trigger, tick) => void keptAlive.push(tick) });
  hook.enable();
  process.nextTick(() => {});
  hook.disable();
}
