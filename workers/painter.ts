// The entry of the thread that makes PNGs. It answers each SVG in turn, and ends at `null`.
import { on } from "node:events";
import { setImmediate } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { parentPort } from "node:worker_threads";
import { pngOf } from "../src/node/report/png.ts";

setFlagsFromString("--expose-gc");
const collectGarbage: () => void = runInNewContext("gc");

if (parentPort) {
  for await (const [svg] of on(parentPort, "message")) {
    if (svg === null) break;
    parentPort.postMessage(pngOf(svg));
    // resvg frees a picture's pixels only once it is collected, and V8, which cannot see their size, is in no hurry.
    collectGarbage();
    await setImmediate();
  }
}
