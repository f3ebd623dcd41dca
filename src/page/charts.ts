// Draws interactive charts at the width available. A figure's static picture, if it has one, stays for printing.
import type { EmbedOptions, Result as Embed } from "vega-embed";
import type { Spec } from "../report/charts/marks.ts";

declare function vegaEmbed(holder: HTMLElement, spec: Spec, options: EmbedOptions): Promise<Embed>;
declare const vegaLite: { compile(spec: Spec): { spec: Spec } };

/** A narrower chart is scaled down instead. */
const NARROWEST = 280;
/** The content security policy forbids eval, so `ast` interprets expressions. tips.ts shows tooltips, for touch too. */
const OPTIONS: EmbedOptions = { ast: true, renderer: "svg", tooltip: false };

/** A chart's spec at a width. Undefined if the chart is no longer available. */
export type SpecAt = (width: number) => Spec | Promise<Spec | undefined>;

interface Shown {
  specAt: SpecAt;
  /** Once the chart is drawn: its width, and the function that frees it. */
  width?: number;
  finalize?(this: void): void;
}

/** Pausing between charts lets the page be read and scrolled meanwhile. */
const pause = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/** Compiling and drawing each take a while, so this yields to the event loop between them. */
async function embedded(holder: HTMLElement, spec: Spec, options: EmbedOptions): Promise<Embed> {
  const compiled = vegaLite.compile(spec).spec;
  await pause();
  return vegaEmbed(holder, compiled, { ...OPTIONS, ...options });
}

/** vega-embed renders an export only on mousedown, so handle the click too, for the keyboard. */
function saveOnClick(link: HTMLAnchorElement, { view }: Embed): void {
  link.addEventListener("click", (event) => {
    event.preventDefault();
    const type = link.download.endsWith(".png") ? "png" : "svg";
    void view
      .toImageURL(type, type === "png" ? 2 : 1)
      .then((href) => Object.assign(document.createElement("a"), { href, download: link.download }).click());
  });
}

function roomIn(figure: HTMLElement): number {
  const { paddingLeft, paddingRight } = getComputedStyle(figure);
  return Math.max(NARROWEST, figure.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight));
}

async function draw(figure: HTMLElement, shown: Shown): Promise<void> {
  const width = roomIn(figure);
  const spec = width !== shown.width && (await shown.specAt(width));
  if (!spec) return;
  const holder = Object.assign(document.createElement("div"), { className: "live" });
  const embed = await embedded(holder, spec, {
    actions: { export: true, source: false, compiled: false, editor: false },
    downloadFileName: figure.dataset.chart,
  });
  const menu = holder.querySelector("summary");
  menu?.setAttribute("aria-label", "Save this chart");
  for (const link of holder.querySelectorAll<HTMLAnchorElement>("a[download]")) saveOnClick(link, embed);
  shown.finalize?.();
  Object.assign(shown, { width, finalize: embed.finalize });
  const hadFocus = figure.contains(document.activeElement);
  figure.querySelector(".live")?.remove();
  figure.append(holder);
  figure.classList.add("drawn");
  if (hadFocus) menu?.focus({ preventScroll: true });
}

export async function svgOf(spec: Spec): Promise<string> {
  await pause();
  const { view, finalize } = await embedded(document.createElement("div"), spec, { actions: false });
  return view.toSVG().finally(finalize);
}

function closeMenus(): void {
  for (const menu of document.querySelectorAll<HTMLDetailsElement>(".live details[open]")) {
    menu.open = false;
    menu.querySelector("summary")?.focus();
  }
}

/** All the live charts of a page. */
export class LiveCharts {
  readonly #shown = new Map<HTMLElement, Shown>();
  #work = Promise.resolve();
  #waiting = 0;
  /** Which figures are worth drawing now. */
  wanted = (_figure: HTMLElement): boolean => true;

  constructor() {
    addEventListener("resize", () => this.refresh());
    addEventListener("keydown", ({ key }) => key === "Escape" && closeMenus());
  }

  /** Sets a figure's chart. Its old chart stays on screen until the next update has drawn the new one. */
  show(figure: HTMLElement, specAt: SpecAt): void {
    this.#shown.set(figure, { specAt, finalize: this.#shown.get(figure)?.finalize });
  }

  forget(figure: HTMLElement): void {
    this.#shown.get(figure)?.finalize?.();
    this.#shown.delete(figure);
  }

  /** Queues an update, unless one is already queued behind the running one. */
  refresh(): void {
    if (this.#waiting < 2) void this.update();
  }

  /** Queues `change` and then a redraw. The body's `data-charts` says whether any update is pending. */
  update(change?: () => Promise<void>): Promise<void> {
    this.#waiting++;
    document.body.dataset.charts = "drawing";
    this.#work = this.#work
      .then(change)
      .then(() => this.#drawAll())
      .catch(console.error)
      .then(() => {
        if (--this.#waiting === 0) document.body.dataset.charts = "drawn";
      });
    return this.#work;
  }

  async #drawAll(): Promise<void> {
    // Replacing a chart that is in full screen would exit full screen.
    if (document.fullscreenElement) return;
    for (const figure of this.#shown.keys()) {
      await pause();
      const shown = this.#shown.get(figure);
      // A chart that fails to draw keeps its static picture.
      if (shown && figure.offsetParent && this.wanted(figure)) await draw(figure, shown).catch(console.error);
    }
  }
}
