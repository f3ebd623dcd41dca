// A bundler plugin that collects the licences of a bundle's third-party packages.

import { readFileSync } from "node:fs";
import license from "rollup-plugin-license";

/** seedrandom has no licence file. Its notice is the comment that opens its source. */
const [, SEEDRANDOM] = /^\/\*(.*?)\*\//s.exec(
  readFileSync(new URL(import.meta.resolve("seedrandom/seedrandom.js")), "utf8"),
);

/** Prints each distinct licence text once, under the names of all the packages that use it. */
function template(packages) {
  const names = new Map();
  for (const { name, licenseText } of packages.toSorted((a, b) => a.name.localeCompare(b.name))) {
    const text = (name === "seedrandom" ? SEEDRANDOM : licenseText).replace(/[ \t\r]+$/gm, "").trim();
    names.set(text, [...(names.get(text) ?? []), name]);
  }
  return [...names].map(([text, own]) => `== ${own.join(", ")} ==\n\n${text}`).join("\n\n");
}

/** Writes the licences of all the packages in a bundle to `file`. */
export const licencesTo = (file) => license({ thirdParty: { output: { file, template } } });
