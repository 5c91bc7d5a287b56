// Loaded into a server under test, to tell the benchmark what that process has used.
process.on("message", ({ collect }) => {
  if (collect) globalThis.gc();
  const { user, system } = process.cpuUsage();
  const { rss, heapUsed, external } = process.memoryUsage();
  const peakRss = process.resourceUsage().maxRSS * 1024;
  process.send({ cpuMicros: user + system, rss, peakRss, heap: heapUsed + external });
});
process.channel.unref();
