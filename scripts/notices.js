// Prints the licences of all that report.html carries: Vega's three bundles, dicelab's own, and what is built into them.
// After upgrading any of them: node scripts/notices.js > assets/report/notices.txt
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { licencesOf } from "./licences.js";

const MODULES = join(import.meta.dirname, "..", "node_modules");
/** Types and command-line helpers, which are in no bundle. */
const UNBUNDLED = /^(@types\/.*|vega-typings|yargs|commander|iconv-lite|rw)$/;

const folders = new Map();

function visit(name, from) {
  if (folders.has(name) || UNBUNDLED.test(name)) return;
  const folder = [join(from, "node_modules", name), join(MODULES, name)].find((path) => existsSync(path));
  folders.set(name, folder);
  const { dependencies = {} } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  for (const dependency of Object.keys(dependencies)) visit(dependency, folder);
}

for (const name of ["vega", "vega-lite", "vega-embed", "fastest-levenshtein", "jstat", "seedrandom"])
  visit(name, MODULES);
console.log(licencesOf(folders.values()));
