// Swaps each chart's picture for a live one, in the layout that fits the screen. The pictures stay, for print.
const narrow = matchMedia("(max-width: 640px)");
const dark = matchMedia("(prefers-color-scheme: dark)");
const embeds = new Map();

/** vega-embed makes a picture only when the mouse goes down on its link, which leaves out the keyboard. */
function saveOnClick(link, view) {
  link.addEventListener("click", async (event) => {
    event.preventDefault();
    const type = link.download.split(".").at(-1);
    const href = await view.toImageURL(type, type === "png" ? 2 : 1);
    Object.assign(document.createElement("a"), { href, download: link.download }).click();
  });
}

async function draw(figure) {
  const specs = JSON.parse(figure.querySelector("script").textContent);
  const holder = document.createElement("div");
  holder.className = "live";
  const embed = await globalThis.vegaEmbed(holder, narrow.matches ? specs.phone : specs.wide, {
    // The page's policy forbids eval, so expressions are interpreted.
    ast: true,
    renderer: "svg",
    actions: { export: true, source: false, compiled: false, editor: false },
    downloadFileName: figure.dataset.chart,
    tooltip: { theme: dark.matches ? "dark" : "light" },
  });
  holder.querySelector("summary").setAttribute("aria-label", "Save this chart");
  for (const link of holder.querySelectorAll("a[download]")) saveOnClick(link, embed.view);
  embeds.get(figure)?.finalize();
  embeds.set(figure, embed);
  figure.querySelector(".live")?.remove();
  figure.append(holder);
  figure.classList.add("drawn");
}

async function drawAll() {
  for (const figure of document.querySelectorAll("figure[data-chart]")) {
    // Pausing between charts lets the page be read and scrolled meanwhile. One that fails keeps its picture.
    await new Promise((resolve) => setTimeout(resolve));
    await draw(figure).catch((error) => console.error(error));
  }
  document.body.dataset.charts = narrow.matches ? "phone" : "wide";
}

let drawing = drawAll();
for (const query of [narrow, dark]) {
  query.addEventListener("change", () => {
    drawing = drawing.then(drawAll);
  });
}

// Paper cannot be unfolded.
let unfolded = [];
addEventListener("beforeprint", () => {
  unfolded = [...document.querySelectorAll("section > details:not([open])")];
  for (const details of unfolded) details.open = true;
});
addEventListener("afterprint", () => {
  for (const details of unfolded) details.open = false;
});
