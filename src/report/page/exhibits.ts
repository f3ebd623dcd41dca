// The charts of report.html: static pictures, which its scripts replace with live charts, and the data for those.

import { grouped } from "../../lib/base/numbers.ts";
import type { Drawable } from "../in-page.ts";
import { packed } from "../packed.ts";
import { isRolls, type Reported } from "../reported.ts";
import type { Host } from "./host.ts";
import { dataUrl, type Html, html, picker, trusted } from "./html.ts";

/** The width of static pictures, in pixels. Live charts take the width that the page has room for. */
export const PICTURE_WIDTH = 820;

/** A chart as the page holds it. */
export interface Exhibit extends Omit<Drawable, "specAt"> {
  svg: string | undefined;
}

/** The chart to show with the answer: the first, unless picking a variant would replace it. */
export function leadOf<T extends { across: boolean }>(result: Reported, [first]: readonly T[]): T | undefined {
  return isRolls(result) || result.variants.length === 1 || first.across ? first : undefined;
}

export function figureOf({ name, description, svg }: Exhibit, { base64 }: Host): Html {
  const picture = svg
    ? html`<img class="still" src="${dataUrl("image/svg+xml", base64(svg))}" alt="${description}">`
    : html`<p class="still note">${description} The run was interrupted, so this chart needs JavaScript.</p>`;
  return html`<figure data-chart="${name}">${picture}</figure>\n`;
}

export async function exhibitsOf(result: Reported, exhibits: readonly Exhibit[], host: Host): Promise<Html> {
  const variants = isRolls(result) ? [] : result.variants;
  const options = [
    html`<option value="">All ${grouped(variants.length)} variants</option>`,
    ...variants.map(({ label }, index) => html`<option value="${index}">${label}</option>`),
  ];
  const data = trusted(host.base64(await host.gzip(packed(result))));
  return html`${exhibits.filter(({ across }) => across).map((own) => figureOf(own, host))}
${variants.length > 1 && picker("chart-variant", "Variant to chart", options)}
<div id="each">${exhibits.filter(({ across }) => !across).map((own) => figureOf(own, host))}</div>
<div id="picked"></div>
<script id="result" type="text/plain">${data}</script>`;
}
