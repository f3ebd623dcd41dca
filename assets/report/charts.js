// Swaps each chart's picture for a live one, laid out for the room that it has. The pictures stay, for print.
const { dicelab, vegaEmbed } = globalThis;
const [each, picked] = ["each", "picked"].map((id) => document.getElementById(id));
const picker = document.getElementById("chart-variant");
/** A narrower chart is scaled down instead. */
const NARROWEST = 280;

/** For each figure: its chart and, once drawn, its width and how to let go of it. */
const shown = new Map();

async function readResult() {
  const bytes = Uint8Array.from(atob(document.getElementById("result").textContent), (byte) => byte.charCodeAt(0));
  const text = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).text();
  return dicelab.unpacked(text);
}

/** vega-embed makes a picture only when the mouse goes down on its link, which leaves out the keyboard. */
function saveOnClick(link, view) {
  link.addEventListener("click", async (event) => {
    event.preventDefault();
    const type = link.download.split(".").at(-1);
    const href = await view.toImageURL(type, type === "png" ? 2 : 1);
    Object.assign(document.createElement("a"), { href, download: link.download }).click();
  });
}

function roomIn(figure) {
  const { paddingLeft, paddingRight } = getComputedStyle(figure);
  return Math.max(NARROWEST, figure.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight));
}

async function draw(figure, state) {
  const width = roomIn(figure);
  if (width === state.width) return;
  const holder = Object.assign(document.createElement("div"), { className: "live" });
  const embed = await vegaEmbed(holder, state.chart.specAt(width), {
    // The page's policy forbids eval, so expressions are interpreted.
    ast: true,
    renderer: "svg",
    actions: { export: true, source: false, compiled: false, editor: false },
    downloadFileName: figure.dataset.chart,
    // tips.js shows them, for a finger too.
    tooltip: false,
  });
  holder.querySelector("summary").setAttribute("aria-label", "Save this chart");
  for (const link of holder.querySelectorAll("a[download]")) saveOnClick(link, embed.view);
  state.finalize?.();
  Object.assign(state, { width, finalize: embed.finalize });
  figure.querySelector(".live")?.remove();
  figure.append(holder);
  figure.classList.add("drawn");
}

async function drawAll() {
  // A chart that fills the screen would be thrown out of it by being replaced.
  if (document.fullscreenElement) return;
  for (const [figure, state] of shown) {
    // Pausing between charts lets the page be read and scrolled meanwhile. One that fails keeps its picture.
    await new Promise((resolve) => setTimeout(resolve));
    if (figure.offsetParent) await draw(figure, state).catch((error) => console.error(error));
  }
}

function pick(result, value) {
  for (const figure of picked.children) {
    shown.get(figure).finalize?.();
    shown.delete(figure);
  }
  const figures = (value === "" ? [] : dicelab.chartsOfOne(result, Number(value))).map((chart) => {
    const figure = document.createElement("figure");
    figure.dataset.chart = chart.name;
    shown.set(figure, { chart });
    return figure;
  });
  // Until the new charts are drawn, their room is held, so that the page does not jump.
  picked.style.minHeight = `${each.offsetHeight + picked.offsetHeight}px`;
  picked.replaceChildren(...figures);
  each.hidden = value !== "";
}

let work = Promise.resolve();
let waiting = 0;

/** Changes are drawn one after another. `data-charts` says whether any is still to come. */
function update(change) {
  waiting++;
  document.body.dataset.charts = "drawing";
  work = work
    .then(change)
    .then(drawAll)
    .catch((error) => console.error(error))
    .then(() => {
      picked.style.minHeight = "";
      if (--waiting === 0) document.body.dataset.charts = "drawn";
    });
}

const reading = readResult();
update(async () => {
  const charts = new Map(dicelab.chartsOfAll(await reading).map((chart) => [chart.name, chart]));
  for (const figure of document.querySelectorAll("figure[data-chart]")) {
    shown.set(figure, { chart: charts.get(figure.dataset.chart) });
  }
});
addEventListener("resize", () => waiting < 2 && update());
picker?.addEventListener("change", () => update(async () => pick(await reading, picker.value)));

addEventListener("keydown", ({ key }) => {
  if (key !== "Escape") return;
  for (const menu of document.querySelectorAll(".live details[open]")) {
    menu.open = false;
    menu.querySelector("summary").focus();
  }
});
