// Writes the licences of all that report.html carries: Vega's three bundles, dicelab's own, and what is built into them.
// Run it after upgrading any of them. An argument names another file to write.
import { fileURLToPath } from "node:url";
import { build } from "rolldown";
import { licencesTo } from "./licences.js";

/** Vega's own builds hold copies of these, which a bundler cannot see. */
const BUILT_IN = ["delaunator", "fast-json-patch", "semver", "tslib"];
const pathOf = (name) => fileURLToPath(import.meta.resolve(name));

await build({
  input: ["vega", "vega-lite", "vega-embed", ...BUILT_IN, "../src/page/main.ts"].map(pathOf),
  treeshake: false,
  platform: "browser",
  plugins: [licencesTo(process.argv[2] ?? pathOf("../assets/report/notices.txt"))],
  write: false,
});
