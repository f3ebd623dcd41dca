// report.html: the answer, the charts, the figures, and how they were made, in one file that needs no network.

import { VERSION } from "../../lib/base/formats.ts";
import { keysOf } from "../../lib/base/lists.ts";
import { capitalised } from "../../lib/base/words.ts";
import { type NamedSummary, namedSummaryOf, warningsOn } from "../named-summary.ts";
import { isRolls, type Reported } from "../reported.ts";
import type { ReportFile } from "../tables.ts";
import { type Exhibit, exhibitsOf, figureOf, leadOf } from "./exhibits.ts";
import { figuresOf, overviewOf } from "./figures.ts";
import type { Host } from "./host.ts";
import { bullets, type Html, html, preformatted, trusted } from "./html.ts";
import { downloadsOf, methodOf, onSending } from "./method.ts";

export const HEADINGS = { charts: "More charts", figures: "Figures", method: "How it was made", data: "Data" };

/** The content above the first chart: the answer, any warnings, and the overview table. */
export function answerOf(result: Reported, { answer, table }: NamedSummary): Html {
  const caption = isRolls(result) ? "Each total against its expectation" : "The variants side by side";
  const cautions = warningsOn(result).map((warning) => `${capitalised(warning)}.`);
  return html`<div class="answer">${answer.map((sentence) => html`<p>${sentence}</p>`)}</div>
${cautions.length > 0 && html`<section class="warnings" aria-labelledby="warnings"><h2 id="warnings">Read this first</h2>${bullets(cautions)}</section>`}
${table && overviewOf(table, caption)}`;
}

/** The content below the first chart: further findings, and how the result was obtained. */
export function remarksOf({ more, how }: NamedSummary): Html {
  return html`${bullets(more)}
<p class="note">${how}</p>`;
}

function openingOf(result: Reported, summary: NamedSummary, lead: Html | undefined): Html {
  const { name, description, title } = summary;
  return html`<header>
<p class="kicker"><bdi>${name}</bdi></p>
<h1>${title}</h1>
${description && html`<p class="question" dir="auto">${description}</p>`}
${answerOf(result, summary)}
${lead}
${remarksOf(summary)}
</header>`;
}

export async function pageOf(
  result: Reported,
  exhibits: readonly Exhibit[],
  tables: readonly ReportFile[],
  host: Host,
): Promise<string> {
  const summary = namedSummaryOf(result);
  const { styles, scripts, policy, notices } = host.assets;
  const lead = leadOf(result, exhibits);
  const others = exhibits.filter((exhibit) => exhibit !== lead);
  const contents = {
    charts: await exhibitsOf(result, others, host),
    figures: figuresOf(result),
    method: methodOf(result, summary, host),
    data: downloadsOf(tables, host),
  };
  const sections = keysOf(HEADINGS).map((id) => ({ id, heading: HEADINGS[id], content: contents[id] }));
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${summary.name}: ${summary.title}</title>
<link rel="icon" href="data:,">
<style>${trusted(styles)}</style>
</head>
<body>
<main>
${openingOf(result, summary, lead && figureOf(lead, host))}
<nav aria-label="Sections">${sections.map(({ id, heading }) => html`<a href="#${id}">${heading}</a>`)}</nav>
${sections.map(({ id, heading, content }) => html`<section aria-labelledby="${id}"><h2 id="${id}">${heading}</h2>\n${content}</section>\n`)}
</main>
<footer>
<p>Made by dicelab ${VERSION}. ${onSending(tables)}</p>
<details><summary>Licences of the libraries in this page</summary>${preformatted(notices)}</details>
</footer>
${scripts.map((source) => html`<script>${trusted(source)}</script>\n`)}</body>
</html>
`.markup;
}
