// Prints the licences of all that report.html carries: Vega's three bundles, dicelab's own, and what is built into them.
// After upgrading any of them: node scripts/notices.js > assets/report/notices.txt
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const MODULES = join(import.meta.dirname, "..", "node_modules");
/** Types and command-line helpers, which are in no bundle. */
const UNBUNDLED = /^(@types\/.*|vega-typings|yargs|commander|iconv-lite|rw)$/;

const packagesByLicence = new Map();
const seen = new Set();

function visit(name, from) {
  if (seen.has(name) || UNBUNDLED.test(name)) return;
  seen.add(name);
  const folder = [join(from, "node_modules", name), join(MODULES, name)].find((path) => existsSync(path));
  const { license, author, dependencies = {} } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  const text = file ? readFileSync(join(folder, file), "utf8") : `${license}, by ${author?.name ?? author}`;
  const licence = text.replace(/[ \t\r]+$/gm, "").trim();
  packagesByLicence.set(licence, [...(packagesByLicence.get(licence) ?? []), name]);
  for (const dependency of Object.keys(dependencies)) visit(dependency, folder);
}

for (const name of ["vega", "vega-lite", "vega-embed", "fastest-levenshtein", "jstat", "seedrandom"])
  visit(name, MODULES);
console.log([...packagesByLicence].map(([licence, names]) => `== ${names.join(", ")} ==\n\n${licence}`).join("\n\n"));
