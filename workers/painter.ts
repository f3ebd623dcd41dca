// The entry of the thread that makes PNGs. It answers each SVG in turn, and ends at `null`.
import { on } from "node:events";
import { parentPort } from "node:worker_threads";
import { pngOf } from "../src/node/report/png.ts";

if (parentPort) {
  for await (const [svg] of on(parentPort, "message")) {
    if (svg === null) break;
    parentPort.postMessage(pngOf(svg));
  }
}
