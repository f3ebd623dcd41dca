// The Node.js `Host` for report.html: its assets, their hashes, gzip, and the user's shell.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { isAbsolute, join, relative, sep } from "node:path";
import { gzipSync } from "node:zlib";
import { UNNAMED_RUN } from "../../lib/base/shell.ts";
import type { Host, PageAssets } from "../../report/page/host.ts";
import { besideModule, bundled } from "../system/files.ts";
import { ownShell } from "../system/shell.ts";

const asset = (name: string): string => readFileSync(bundled("assets", "report", name), "utf8");

/**
 * Normalises line endings and escapes NULs. A browser alters both before it hashes a script for the security policy.
 */
export function scriptAt(path: string): string {
  return readFileSync(path, "utf8")
    .replace(/^\/\/# sourceMappingURL=.*$/m, "")
    .replace(/\r\n?/g, "\n")
    .replaceAll("\0", "\\x00");
}

/** A Content-Security-Policy that forbids network requests, and every script but those given. */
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
    // The default level is slower, and saves under 2% of the page's size.
    gzip: (text) => gzipSync(text, { level: 3 }),
  };
}
