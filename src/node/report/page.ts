// What report.html needs of Node.js: its assets, their hashes, gzip, and this user's shell.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { isAbsolute, join, relative, sep } from "node:path";
import { gzipSync } from "node:zlib";
import { UNNAMED_RUN } from "../../lib/base/shell.ts";
import type { Host, PageAssets } from "../../report/page/host.ts";
import { besideModule, bundled } from "../system/files.ts";
import { ownShell } from "../system/shell.ts";

const asset = (name: string): string => readFileSync(bundled("assets", "report", name), "utf8");

/** A browser hashes a script after it has made its line endings plain, and replaced any NUL in its strings. */
export function scriptAt(path: string): string {
  return readFileSync(path, "utf8")
    .replace(/^\/\/# sourceMappingURL=.*$/m, "")
    .replace(/\r\n?/g, "\n")
    .replaceAll("\0", "\\x00");
}

/** Nothing may be fetched, and no script may run but these. */
export function policyFor(scripts: readonly string[]): string {
  const hashes = scripts.map((source) => `'sha256-${createHash("sha256").update(source).digest("base64")}'`);
  return `default-src 'none'; script-src ${hashes.join(" ")}; style-src 'unsafe-inline'; img-src data: blob:; base-uri 'none'`;
}

/** The report's own script comes last, after Vega's. */
export function pageAssets(): PageAssets {
  const scripts = [
    ...["vega", "vega-lite", "vega-embed"].map((name) => besideModule(name, `${name}.min.js`)),
    bundled("dist", "src", "in-page.min.js"),
  ].map(scriptAt);
  return {
    styles: ["page.css", "charts.css", "tables.css"].map(asset).join(""),
    scripts,
    policy: policyFor(scripts),
    notices: asset("notices.txt"),
  };
}

/** The page is made to be shared, so it names no folder outside the project. */
function runWithinProject(folder: string): string {
  const path = relative(".", folder);
  return isAbsolute(path) || path.split(sep)[0] === ".." ? UNNAMED_RUN : join(path, "run.json");
}

export function hostFor(folder: string): Host {
  const shell = ownShell();
  return {
    assets: pageAssets(),
    shell,
    // `npm start` and `npx` find dicelab only from the project, which the report's folder need not be in.
    runJsonPath: shell.program === "dicelab" ? "run.json" : runWithinProject(folder),
    base64: (content) => Buffer.from(content).toString("base64"),
    // The default is slower, and saves under a fiftieth of the page.
    gzip: (text) => gzipSync(text, { level: 3 }),
  };
}
