import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** A package without a licence file has its notice in the comment that opens this file of its source. */
const IN_SOURCE = { seedrandom: "seedrandom.js" };

function noticeOf(folder, name) {
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  if (file) return readFileSync(join(folder, file), "utf8");
  if (!IN_SOURCE[name]) throw new Error(`${name} has no licence file; say in scripts/licences.js where its notice is`);
  return /^\/\*(.*?)\*\//s.exec(readFileSync(join(folder, IN_SOURCE[name]), "utf8"))[1];
}

/** The licences of the packages in these folders. Each text comes once, under the names of all that have it. */
export function licencesOf(folders) {
  const namesByLicence = new Map();
  for (const folder of folders) {
    const { name } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const text = noticeOf(folder, name);
    const licence = text.replace(/[ \t\r]+$/gm, "").trim();
    namesByLicence.set(licence, [...(namesByLicence.get(licence) ?? []), name]);
  }
  return [...namesByLicence].map(([licence, names]) => `== ${names.join(", ")} ==\n\n${licence}`).join("\n\n");
}
