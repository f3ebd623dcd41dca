// Two sections of report.html: how the figures were made, and the data files to download.

import { stringify } from "yaml";
import type { Result } from "../../engine/result/result.ts";
import { grouped } from "../../lib/base/numbers.ts";
import { utf8 } from "../../lib/base/text.ts";
import { listed } from "../../lib/base/words.ts";
import { type Command, commandsOf, featuredOf, variantFlag } from "../commands.ts";
import { isRolls, type Reported } from "../reported.ts";
import type { ReportFile } from "../tables.ts";
import type { Summary } from "../words/overview.ts";
import type { Host } from "./host.ts";
import { bullets, dataUrl, type Html, html, picker, preformatted } from "./html.ts";

/** A file of more bytes than this is linked, not embedded, so that the page opens quickly. */
const MOST_EMBEDDED_BYTES = 2 * 2 ** 20;

const bytesIn = ({ content }: ReportFile): number => (typeof content === "string" ? utf8(content) : content).length;
const isEmbedded = (file: ReportFile): boolean => bytesIn(file) <= MOST_EMBEDDED_BYTES;

function commandEntry({ purpose, command, variant = "" }: Command): Html {
  const start = command.slice(0, command.length - variant.length);
  return html`<dt>${purpose}</dt><dd><pre tabindex="0">${start}${variant && html`<span class="variant">${variant}</span>`}</pre>
<button type="button" class="copy" aria-live="polite" title="Copy the command">Copy</button></dd>`;
}

function commandsIn(result: Result, { shell, runJsonPath }: Host): Html {
  const installed = shell.program === "dicelab";
  const commands = commandsOf(result, runJsonPath, shell);
  const featured = featuredOf(result);
  const options = result.variants.map(
    (own, index) =>
      html`<option value="${index}" data-flag="${variantFlag(own, shell)}"${own === featured && html` selected`}>${own.label}</option>`,
  );
  const where = installed
    ? "With dicelab installed, in the folder that holds run.json."
    : "In the folder where dicelab was started. Anywhere else, save run.json from this page and give its path.";
  return html`<p class="note">${where}</p>
${options.length > 1 && result.games !== null && picker("replay-variant", "Replay", options)}
<dl>${commands.map(commandEntry)}</dl>`;
}

/** Without a `host`, the section leaves out the commands that repeat the run. */
export function methodOf(result: Reported, { setting, how }: Summary, host?: Host): Html {
  if (isRolls(result)) return bullets([...setting, how]);
  return html`${bullets(setting)}
<p>${how}</p>
<details><summary>The scenario, with every default filled in</summary>
${preformatted(stringify(result.scenario.settings, { aliasDuplicateObjects: false }))}</details>
${host && html`<h3>Do it again</h3>\n${commandsIn(result, host)}`}`;
}

export function sizeOf(file: ReportFile): string {
  const bytes = bytesIn(file);
  return bytes < 2 ** 20 ? `${grouped(Math.ceil(bytes / 1024))} kB` : `${grouped(bytes / 2 ** 20, 1)} MB`;
}

export function onSending(files: readonly ReportFile[]): string {
  const linked = files.filter((file) => !isEmbedded(file)).map(({ name }) => name);
  if (linked.length === 0) return "This page works offline, and can be sent as it is.";
  return `This page works offline, but only links to ${listed(linked)}: send ${linked.length > 1 ? "them" : "it"} along.`;
}

export function downloadsOf(files: readonly ReportFile[], { base64 }: Host): Html {
  const links = files.map((file) => {
    const { name, content } = file;
    const embedded = isEmbedded(file);
    const address = embedded
      ? dataUrl(
          name.endsWith(".json") ? "application/json" : name.endsWith(".csv") ? "text/csv" : "text/yaml",
          base64(content),
        )
      : name;
    const size = sizeOf(file) + (embedded ? "" : ", beside this page");
    return html`<li><a href="${address}" download="${name}">${name}</a> <small>${size}</small></li>`;
  });
  return html`<ul class="files">${links}</ul>`;
}
