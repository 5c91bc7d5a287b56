// Loaded into a server under test, to tell the benchmark what that process has used.
import { monitorEventLoopDelay } from "node:perf_hooks";

// It wakes the process every millisecond, so it runs only where it is asked for.
const delays = process.env.PROBE_EVENT_LOOP ? monitorEventLoopDelay({ resolution: 1 }) : null;
delays?.enable();

process.on("message", ({ collect }) => {
  if (collect) globalThis.gc();
  const { user, system } = process.cpuUsage();
  const { rss, heapUsed, external } = process.memoryUsage();
  const peakRss = process.resourceUsage().maxRSS * 1024;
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
