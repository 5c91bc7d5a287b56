// What the server's own process asks of V8. A program that embeds the server makes its own choices.
import { createHook } from "node:async_hooks";
import { setFlagsFromString } from "node:v8";

const FLAGS = [
  // On a large machine V8 lets the heap grow to four times what is live before it collects.
  "--heap-growing-percent=30",
  // So little survives a request that waking helper threads costs more than they save.
  "--no-parallel-scavenge",
];

const keptAlive: object[] = [];

/** Call it before the server starts. */
export function tuneV8(): void {
  for (const flag of FLAGS) setFlagsFromString(flag);
  keepOneTickAlive();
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
