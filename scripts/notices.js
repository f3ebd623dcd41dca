// Writes the licences of all the code in report.html: Vega's three bundles, dicelab's own, and their dependencies. Run
// it after upgrading any of them. An optional argument names another output file.

import { fileURLToPath } from "node:url";
import { build } from "rolldown";
import { licencesTo } from "./licences.js";

/** Vega's prebuilt bundles embed these packages, where a bundler cannot see them. */
const BUILT_IN = ["delaunator", "fast-json-patch", "semver", "tslib"];
const pathOf = (name) => fileURLToPath(import.meta.resolve(name));

await build({
  input: ["vega", "vega-lite", "vega-embed", ...BUILT_IN, "../src/page/main.ts"].map(pathOf),
  treeshake: false,
  platform: "browser",
  plugins: [licencesTo(process.argv[2] ?? pathOf("../assets/report/notices.txt"))],
  write: false,
});
