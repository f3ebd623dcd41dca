// How the figures were made, and the files to take away.
import { stringify } from "yaml";
import { grouped } from "../../../core/base/numbers.ts";
import type { ReportFile } from "../../../core/report/file.ts";
import type { Result } from "../../../core/result/result.ts";
import type { Summary } from "../../../core/wording/summary.ts";
import { commandsOf } from "../commands.ts";
import { bullets, dataUrl, type Html, html, preformatted } from "./html.ts";

/** A larger file is linked to, not carried, so that the page opens quickly. */
const MOST_CARRIED = 2 * 2 ** 20;

export function methodOf(result: Result, { setting, how }: Summary): Html {
  const commands = commandsOf(result, "run.json").map(
    ({ purpose, command }) => html`<dt>${purpose}</dt><dd>${preformatted(command)}</dd>`,
  );
  return html`${bullets(setting)}
<p>${how}</p>
<details><summary>The scenario, with every default filled in</summary>
${preformatted(stringify(result.scenario.settings, { aliasDuplicateObjects: false }))}</details>
<h3>Do it again</h3>
<p class="note">With dicelab installed, in the folder that holds run.json.</p>
<dl>${commands}</dl>`;
}

function sizeText(bytes: number): string {
  return bytes < 2 ** 20 ? `${grouped(Math.ceil(bytes / 1024))} kB` : `${grouped(bytes / 2 ** 20, 1)} MB`;
}

export function downloadsOf(files: readonly ReportFile[]): Html {
  const links = files.map(({ name, content }) => {
    const bytes = Buffer.byteLength(content);
    const carried = bytes <= MOST_CARRIED;
    const address = carried ? dataUrl(name.endsWith(".json") ? "application/json" : "text/csv", content) : name;
    const size = sizeText(bytes) + (carried ? "" : ", beside this page");
    return html`<li><a href="${address}" download="${name}">${name}</a> <small>${size}</small></li>`;
  });
  return html`<ul class="files">${links}</ul>`;
}
