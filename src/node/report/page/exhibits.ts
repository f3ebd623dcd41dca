// The page's charts: pictures, which its scripts swap for live ones, and the result that those are drawn from.

import { gzipSync } from "node:zlib";
import { grouped } from "../../../core/base/numbers.ts";
import { packed } from "../../../core/report/packed.ts";
import { isRolls, type Reported } from "../../../core/report/reported.ts";
import { dataUrl, type Html, html, picker, trusted } from "./html.ts";

/** A chart as the page holds it. */
export interface Exhibit {
  name: string;
  description: string;
  /** It sets the variants against each other, and so stays when the reader picks one. */
  across: boolean;
  svg: string | undefined;
}

export function figureOf({ name, description, svg }: Exhibit): Html {
  const picture = svg
    ? html`<img class="still" src="${dataUrl("image/svg+xml", svg)}" alt="${description}">`
    : html`<p class="still note">${description} The run was interrupted, so this chart needs JavaScript.</p>`;
  return html`<figure data-chart="${name}">${picture}</figure>\n`;
}

export function exhibitsOf(result: Reported, exhibits: readonly Exhibit[]): Html {
  const variants = isRolls(result) ? [] : result.variants;
  const options = [
    html`<option value="">All ${grouped(variants.length)} variants</option>`,
    ...variants.map(({ label }, index) => html`<option value="${index}">${label}</option>`),
  ];
  const data = trusted(gzipSync(packed(result)).toString("base64"));
  return html`${exhibits.filter(({ across }) => across).map(figureOf)}
${variants.length > 1 && picker("chart-variant", "Variant to chart", options)}
<div id="each">${exhibits.filter(({ across }) => !across).map(figureOf)}</div>
<div id="picked"></div>
<script id="result" type="text/plain">${data}</script>`;
}
