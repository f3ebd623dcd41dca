// The entry point of the thread that renders PNGs. It replies to each SVG in turn, and exits on `null`.
import { on } from "node:events";
import { parentPort } from "node:worker_threads";
import { pngOf } from "../src/node/report/png.ts";

if (parentPort) {
  for await (const [svg] of on(parentPort, "message")) {
    if (svg === null) break;
    parentPort.postMessage(pngOf(svg));
  }
}
