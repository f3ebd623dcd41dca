// Builds the lab as one HTML file, which needs no server and no network.

import { readdirSync, readFileSync } from "node:fs";
import type { PageData, UrlState } from "../../app/url-state.ts";
import { VERSION } from "../../lib/base/formats.ts";
import type { PageAssets } from "../../report/page/host.ts";
import { html, preformatted, trusted } from "../../report/page/html.ts";
import { pageAssets, policyFor, scriptAt } from "../report/page.ts";
import { bundled } from "../system/files.ts";
import { bundledNames, bundledPath } from "../system/scenario-file.ts";

/** Marks the file as a lab page, which a later `dicelab lab` may overwrite. */
export const LAB_MARK = '<meta name="generator" content="dicelab lab">';

const read = (...path: string[]): string => readFileSync(bundled(...path), "utf8");

function stylesOf(): string[] {
  return readdirSync(bundled("assets", "lab"))
    .sort()
    .map((name) => read("assets", "lab", name));
}

function pageDataOf(opening: UrlState, { scripts, policy, notices }: PageAssets): PageData {
  return {
    opening,
    scenarios: Object.fromEntries(
      bundledNames().map((name) => [name, scenarioText(readFileSync(bundledPath(name), "utf8"))]),
    ),
    lcrRules: read("assets", "LCRDiceRules.txt"),
    report: { script: scripts[scripts.length - 1], policy, notices },
  };
}

/** Strips the line that tells an editor where the schema is. */
export const scenarioText = (text: string): string => text.replace(/^# yaml-language-server:.*\r?\n/, "");

export function labPage(opening: UrlState): string {
  const report = pageAssets();
  const [vega, own] = [report.scripts.slice(0, -1), scriptAt(bundled("dist", "src", "lab.min.js"))];
  // The policy must allow workers made from the page's own script (blob:), and the WebAssembly kernels.
  const policy = `${policyFor([...vega, own]).replace("script-src", "script-src 'wasm-unsafe-eval'")}; worker-src blob:; form-action 'none'`;
  const pageData = JSON.stringify(pageDataOf(opening, report)).replaceAll("<", "\\u003c");
  return html`<!doctype html>
<html lang="en" class="scripted">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
${trusted(LAB_MARK)}
<title>dicelab</title>
<link rel="icon" href="data:,">
<style data-report>${trusted(report.styles)}</style>
<style>${stylesOf().map(trusted)}</style>
</head>
<body>
<noscript><main><h1>dicelab</h1><p>The lab needs JavaScript. It runs here, and sends nothing anywhere.</p></main></noscript>
<div id="lab"></div>
<footer>
<p>dicelab ${VERSION}. This page is one file: it works offline, and can be sent as it is.</p>
<details><summary>Licences of the libraries in this page</summary>${preformatted(read("dist", "src", "lab-notices.txt"))}</details>
<div id="announcements" class="unseen" role="status"></div>
</footer>
<script id="page-data" type="application/json">${trusted(pageData)}</script>
${vega.map((source) => html`<script data-report>${trusted(source)}</script>\n`)}<script>${trusted(own)}</script>
</body>
</html>
`.markup;
}
