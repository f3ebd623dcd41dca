// An HTML template tag that escapes every interpolated string, and some small elements built with it.

import { printable } from "../../lib/base/words.ts";

export interface Html {
  markup: string;
}

type Part = string | number | Html | false | null | undefined | readonly Part[];

function markupOf(part: Part): string {
  if (typeof part === "number") return String(part);
  if (typeof part === "string") return printable(part).replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  if (!part) return "";
  return "markup" in part ? part.markup : part.reduce((markup: string, own) => markup + markupOf(own), "");
}

/** Concatenates with `+`, which shares strings (ropes); `join` would copy megabytes at every level of nesting. */
export function html(pieces: TemplateStringsArray, ...parts: Part[]): Html {
  return { markup: pieces.reduce((markup, piece, index) => markup + markupOf(parts[index - 1]) + piece) };
}

/** Skips escaping. Use it only for markup that dicelab itself ships or encodes. */
export function trusted(markup: string): Html {
  return { markup };
}

export function preformatted(text: string): Html {
  return html`<pre tabindex="0">${text
    .trimEnd()
    .split(/\r?\n/)
    .map((line) => html`${line}\n`)}</pre>`;
}

export function dataUrl(type: string, base64: string): Html {
  return trusted(`data:${type};base64,${base64}`);
}

/** A bulleted list. A line that starts with two spaces is nested under the line before. */
export function bullets(lines: readonly string[]): Html {
  const items: { text: string; under: string[] }[] = [];
  for (const line of lines) {
    const last = items.at(-1);
    if (last && line.startsWith("  ")) last.under.push(line.trim().replace(/^- /, ""));
    else items.push({ text: line.trim(), under: [] });
  }
  return html`${items.length > 0 && html`<ul>${items.map(({ text, under }) => html`<li>${text}${bullets(under)}</li>`)}</ul>`}`;
}

/** A drop-down that shows only where scripts run. Autocomplete is off, as scripts would miss a restored choice. */
export function picker(id: string, label: string, options: readonly Html[]): Html {
  return html`<p class="picker"><label for="${id}">${label}</label> <select id="${id}" autocomplete="off">${options}</select></p>`;
}

/** The table scrolls sideways on a phone, so its wrapper must be focusable from the keyboard. */
export function table(caption: string, header: readonly string[], rows: readonly Html[], kind: string): Html {
  return html`<div class="scroll" role="group" aria-label="${caption}" tabindex="0"><table class="${kind}">
<caption>${caption}</caption>
<thead><tr>${header.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
<tbody>${rows}</tbody></table></div>`;
}
