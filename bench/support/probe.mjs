// Loaded into a server under test, to tell the benchmark what that process has used.
import { existsSync, readFileSync } from "node:fs";
import { monitorEventLoopDelay } from "node:perf_hooks";

// It wakes the process every millisecond, so it runs only where it is asked for.
const delays = process.env.PROBE_EVENT_LOOP ? monitorEventLoopDelay({ resolution: 1 }) : null;
delays?.enable();

/** On Linux, `maxRSS` starts at the size of the process that spawned this one. */
function peakKib() {
  if (!existsSync("/proc/self/status")) return process.resourceUsage().maxRSS;
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"))[1]);
}

process.on("message", ({ collect }) => {
  if (collect) globalThis.gc();
  const { user, system } = process.cpuUsage();
  const { rss, heapUsed, external } = process.memoryUsage();
  const peakRss = peakKib() * 1024;
  const longestHoldMs = (delays?.max ?? 0) / 1e6;
  delays?.reset();
  process.send({
    cpuMicros: user + system,
    rss,
    peakRss,
    heap: heapUsed + external,
    longestHoldMs,
  });
});
process.channel.unref();
