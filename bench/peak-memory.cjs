// Preloaded into the measured process: reports its peak resident memory, in kilobytes, on descriptor 3.
if (require("node:worker_threads").isMainThread) {
  process.on("exit", () => require("node:fs").writeSync(3, String(process.resourceUsage().maxRSS)));
}
