import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** The licences of the packages in these folders. Each text comes once, under the names of all that have it. */
export function licencesOf(folders) {
  const namesByLicence = new Map();
  for (const folder of folders) {
    const { name, license, author } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    const text = file ? readFileSync(join(folder, file), "utf8") : `${license}, by ${author?.name ?? author}`;
    const licence = text.replace(/[ \t\r]+$/gm, "").trim();
    namesByLicence.set(licence, [...(namesByLicence.get(licence) ?? []), name]);
  }
  return [...namesByLicence].map(([licence, names]) => `== ${names.join(", ")} ==\n\n${licence}`).join("\n\n");
}
