// report.html: the answer, the charts, the figures, and how they were made, in one file that needs no network.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { VERSION } from "../../../core/base/version.ts";
import { capitalised } from "../../../core/base/words.ts";
import type { ReportFile } from "../../../core/report/file.ts";
import { isRolls, type Reported } from "../../../core/report/reported.ts";
import { type Told, toldOf, warningsOn } from "../../../core/report/told.ts";
import { besideModule, bundled } from "../../system/package.ts";
import { type Exhibit, exhibitsOf, figureOf } from "./exhibits.ts";
import { figuresOf, overviewOf } from "./figures.ts";
import { bullets, type Html, html, preformatted, trusted } from "./html.ts";
import { downloadsOf, methodOf, onSending } from "./method.ts";

const asset = (name: string): string => readFileSync(bundled("assets", "report", name), "utf8");

interface Script {
  type: "text/javascript" | "module";
  source: string;
}

/** A browser hashes a script after it has made its line endings plain, and replaced any NUL in its strings. */
export function script(type: Script["type"], source: string): Script {
  return { type, source: source.replace(/\r\n?/g, "\n").replaceAll("\0", "\\x00") };
}

export function vegaScripts(): Script[] {
  return ["vega", "vega-lite", "vega-embed"].map((name) => {
    const source = readFileSync(besideModule(name, `${name}.min.js`), "utf8");
    return script("text/javascript", source.replace(/^\/\/# sourceMappingURL=.*$/m, ""));
  });
}

function scriptsOf(): Script[] {
  return [
    ...vegaScripts(),
    script("text/javascript", readFileSync(bundled("dist", "src", "in-page.min.js"), "utf8")),
    ...["page.js", "tables.js", "tips.js", "charts.js"].map((name) => script("module", asset(name))),
  ];
}

/** Nothing may be fetched, and no script may run but these. */
export function policyFor(scripts: readonly Script[]): string {
  const hashes = scripts.map(({ source }) => `'sha256-${createHash("sha256").update(source).digest("base64")}'`);
  return `default-src 'none'; script-src ${hashes.join(" ")}; style-src 'unsafe-inline'; img-src data: blob:; base-uri 'none'`;
}

function openingOf(result: Reported, told: Told, lead: Exhibit | undefined): Html {
  const { name, description, title, answer, more, table, how } = told;
  const caption = isRolls(result) ? "Each total against its expectation" : "The variants side by side";
  const cautions = warningsOn(result).map((warning) => `${capitalised(warning)}.`);
  return html`<header>
<p class="kicker"><bdi>${name}</bdi></p>
<h1>${title}</h1>
${description && html`<p class="question" dir="auto">${description}</p>`}
<div class="answer">${answer.map((sentence) => html`<p>${sentence}</p>`)}</div>
${cautions.length > 0 && html`<section class="warnings" aria-labelledby="warnings"><h2 id="warnings">Read this first</h2>${bullets(cautions)}</section>`}
${table && overviewOf(table, caption)}
${lead && figureOf(lead)}
${bullets(more)}
<p class="note">${how}</p>
</header>`;
}

export function pageOf(
  result: Reported,
  exhibits: readonly Exhibit[],
  tables: readonly ReportFile[],
  folder: string,
): string {
  const summary = toldOf(result);
  const scripts = scriptsOf();
  // The first chart shows the answer, unless picking a variant would replace it.
  const lead = isRolls(result) || result.variants.length === 1 || exhibits[0].across ? exhibits[0] : undefined;
  const others = exhibits.filter((exhibit) => exhibit !== lead);
  const sections = [
    { id: "charts", heading: "More charts", content: exhibitsOf(result, others) },
    { id: "figures", heading: "Figures", content: figuresOf(result) },
    { id: "method", heading: "How it was made", content: methodOf(result, summary, folder) },
    { id: "data", heading: "Data", content: downloadsOf(tables) },
  ];
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policyFor(scripts)}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${summary.name}: ${summary.title}</title>
<link rel="icon" href="data:,">
<style>${["page.css", "charts.css", "tables.css"].map((name) => trusted(asset(name)))}</style>
</head>
<body>
<main>
${openingOf(result, summary, lead)}
<nav aria-label="Sections">${sections.map(({ id, heading }) => html`<a href="#${id}">${heading}</a>`)}</nav>
${sections.map(({ id, heading, content }) => html`<section aria-labelledby="${id}"><h2 id="${id}">${heading}</h2>\n${content}</section>\n`)}
</main>
<footer>
<p>Made by dicelab ${VERSION}. ${onSending(tables)}</p>
<details><summary>Licences of the libraries in this page</summary>${preformatted(asset("notices.txt"))}</details>
</footer>
${scripts.map(({ type, source }) => html`<script type="${type}">${trusted(source)}</script>\n`)}</body>
</html>
`.markup;
}
