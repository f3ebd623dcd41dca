// report.html: the answer, the charts, the figures, and how they were made, in one file that needs no network.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { VERSION } from "../../../core/base/version.ts";
import { capitalised } from "../../../core/base/words.ts";
import type { WIDTHS } from "../../../core/report/charts/chart.ts";
import type { Spec } from "../../../core/report/charts/marks.ts";
import type { ReportFile } from "../../../core/report/file.ts";
import type { Result } from "../../../core/result/result.ts";
import { type Summary, summaryOf } from "../../../core/wording/summary.ts";
import { warningsOf } from "../../../core/wording/warnings.ts";
import { besideModule, bundled } from "../../system/package.ts";
import { figuresOf } from "./figures.ts";
import { bullets, dataUrl, embedded, type Html, html, preformatted, trusted } from "./html.ts";
import { downloadsOf, methodOf } from "./method.ts";

/** A chart as the page holds it. */
export interface Exhibit {
  name: string;
  description: string;
  specs: Record<keyof typeof WIDTHS, Spec>;
  svg: string | undefined;
}

const asset = (name: string): string => readFileSync(bundled("assets", "report", name), "utf8");

function scriptsOf(): string[] {
  const libraries = ["vega", "vega-lite", "vega-embed"].map((name) =>
    readFileSync(besideModule(name, `${name}.min.js`), "utf8").replace(/^\/\/# sourceMappingURL=.*$/m, ""),
  );
  // A browser hashes a script after it has made its line endings plain.
  return [...libraries, asset("page.js")].map((script) => script.replace(/\r\n?/g, "\n"));
}

/** Nothing may be fetched, and no script may run but these. */
function policyFor(scripts: readonly string[]): string {
  const hashes = scripts.map((script) => `'sha256-${createHash("sha256").update(script).digest("base64")}'`);
  return `default-src 'none'; script-src ${hashes.join(" ")}; style-src 'unsafe-inline'; img-src data: blob:; base-uri 'none'`;
}

function figureOf({ name, description, specs, svg }: Exhibit): Html {
  const picture = svg
    ? html`<img class="still" src="${dataUrl("image/svg+xml", svg)}" alt="${description}">`
    : html`<p class="still note">${description} The run was interrupted, so this chart needs JavaScript.</p>`;
  return html`<figure data-chart="${name}">${picture}<script type="application/json">${embedded(specs)}</script></figure>\n`;
}

function openingOf(result: Result, { title, answer, more, how }: Summary): Html {
  const { scenario } = result;
  const cautions = warningsOf(result).map((warning) => `${capitalised(warning)}.`);
  return html`<header>
<p class="kicker"><bdi>${scenario.name}</bdi></p>
<h1>${title}</h1>
${scenario.description && html`<p class="question" dir="auto">${scenario.description}</p>`}
<div class="answer">${answer.map((sentence) => html`<p>${sentence}</p>`)}</div>
${cautions.length > 0 && html`<section class="warnings" aria-labelledby="warnings"><h2 id="warnings">Read this first</h2>${bullets(cautions)}</section>`}
${bullets(more)}
<p class="note">${how}</p>
</header>`;
}

export function pageOf(result: Result, exhibits: readonly Exhibit[], tables: readonly ReportFile[]): string {
  const summary = summaryOf(result);
  const scripts = scriptsOf();
  const sections = [
    { id: "charts", heading: "Charts", content: exhibits.map(figureOf) },
    { id: "figures", heading: "Figures", content: figuresOf(result, summary) },
    { id: "method", heading: "How it was made", content: methodOf(result, summary) },
    { id: "data", heading: "Data", content: downloadsOf(tables) },
  ];
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policyFor(scripts)}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${result.scenario.name}: ${summary.title}</title>
<link rel="icon" href="data:,">
<style>${["page.css", "charts.css", "tables.css"].map((name) => trusted(asset(name)))}</style>
</head>
<body>
<main>
${openingOf(result, summary)}
<nav aria-label="Sections">${sections.map(({ id, heading }) => html`<a href="#${id}">${heading}</a>`)}</nav>
${sections.map(({ id, heading, content }) => html`<section aria-labelledby="${id}"><h2 id="${id}">${heading}</h2>\n${content}</section>\n`)}
</main>
<footer>
<p>Made by dicelab ${VERSION}. This page works offline, and can be sent as it is.</p>
<details><summary>Licences of Vega, which draws the charts</summary>${preformatted(asset("notices.txt"))}</details>
</footer>
${scripts.map((script) => html`<script>${trusted(script)}</script>\n`)}</body>
</html>
`.markup;
}
