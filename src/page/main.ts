// The entry of report.html's script, which scripts/build.js bundles. The lab shares this folder's charts, tables and
// tips.
import { chartsOfAll, chartsOfOne, unpacked } from "../report/in-page.ts";
import { isRolls, type Reported } from "../report/reported.ts";
import { LiveCharts } from "./charts.ts";
import { enhanceCommands, unfoldForPrint } from "./commands.ts";
import { enhanceTables } from "./tables.ts";
import { showTips } from "./tips.ts";

const [each, picked, data] = ["each", "picked", "result"].map((id) => document.getElementById(id) as HTMLElement);
const picker = document.querySelector<HTMLSelectElement>("#chart-variant");
const charts = new LiveCharts();

async function readResult(): Promise<Reported> {
  const bytes = Uint8Array.from(atob(data.textContent), (byte) => byte.charCodeAt(0));
  return unpacked(await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).text());
}

function pick(result: Reported, value: string): void {
  for (const figure of picked.querySelectorAll("figure")) charts.forget(figure);
  const figures = (value === "" || isRolls(result) ? [] : chartsOfOne(result, Number(value))).map((chart) => {
    const figure = document.createElement("figure");
    figure.dataset.chart = chart.name;
    charts.show(figure, chart.specAt);
    return figure;
  });
  // Reserve the height until the new charts are drawn, so that the page does not jump.
  picked.style.minHeight = `${each.offsetHeight + picked.offsetHeight}px`;
  picked.replaceChildren(...figures);
  each.hidden = value !== "";
}

document.documentElement.classList.add("scripted");
enhanceCommands();
unfoldForPrint();
enhanceTables(document.body);
showTips();

const reading = readResult();
void charts.update(async () => {
  const all = chartsOfAll(await reading);
  for (const figure of document.querySelectorAll("figure")) {
    const chart = all.find(({ name }) => name === figure.dataset.chart);
    if (chart) charts.show(figure, chart.specAt);
  }
});
picker?.addEventListener("change", () => {
  void charts
    .update(async () => pick(await reading, picker.value))
    .then(() => picked.style.removeProperty("min-height"));
});
