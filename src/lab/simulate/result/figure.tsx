import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { LiveCharts } from "../../../page/charts.ts";
import { showTips } from "../../../page/tips.ts";
import type { LabRun } from "../run.ts";

let charts: LiveCharts | undefined;

function isInSight(figure: HTMLElement): boolean {
  const { top, bottom } = figure.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

/** Made when first wanted, since a worker has no page. */
export function liveCharts(): LiveCharts {
  if (charts) return charts;
  charts = new LiveCharts();
  // Charts are drawn on the page's own thread, so an interim one is drawn only if it is seen.
  charts.wanted = (figure) => !figure.closest(".sim-interim") || isInSight(figure);
  addEventListener("scrollend", () => document.querySelector(".sim-interim") && charts?.refresh());
  showTips();
  return charts;
}

interface FigureProps {
  job: LabRun;
  name: string;
  variant?: number;
  /** The chart is drawn again whenever this changes. */
  of: unknown;
}

export function Figure({ job, name, variant, of }: FigureProps): JSX.Element {
  const figure = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (figure.current) liveCharts().show(figure.current, (width) => job.spec(name, width, variant));
    liveCharts().refresh();
  }, [job, variant, of]);
  useLayoutEffect(() => {
    const own = figure.current as HTMLElement;
    return () => liveCharts().forget(own);
  }, []);
  return <figure ref={figure} data-chart={name} />;
}
