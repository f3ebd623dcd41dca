// One chart of a result, drawn from a spec that the run's worker makes.

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { LiveCharts } from "../../../page/charts.ts";
import { showTips } from "../../../page/tips.ts";
import type { LabRun } from "../run.ts";

let charts: LiveCharts | undefined;

function isInSight(figure: HTMLElement): boolean {
  const { top, bottom } = figure.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

/** Created lazily, since this module also loads in workers, which have no document. */
export function liveCharts(): LiveCharts {
  if (charts) return charts;
  charts = new LiveCharts();
  // Drawing blocks the main thread, so the chart of an interim result is drawn only while it is on screen.
  charts.wanted = (figure) => !figure.closest(".sim-interim") || isInSight(figure);
  addEventListener("scrollend", () => document.querySelector(".sim-interim") && charts?.refresh());
  showTips();
  return charts;
}

/** Charts are not drawn while their view is hidden, so they catch up when it comes to the front. */
export function useChartsInFront(inFront: boolean): void {
  useEffect(() => {
    if (inFront) liveCharts().refresh();
  }, [inFront]);
}

interface FigureProps {
  labRun: LabRun;
  name: string;
  variant?: number;
  /** The chart is drawn again whenever this changes. */
  of: unknown;
}

export function Figure({ labRun, name, variant, of }: FigureProps): JSX.Element {
  const figure = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (figure.current) liveCharts().show(figure.current, (width) => labRun.spec(name, width, variant));
    liveCharts().refresh();
  }, [labRun, variant, of]);
  useLayoutEffect(() => {
    const own = figure.current as HTMLElement;
    return () => liveCharts().forget(own);
  }, []);
  return <figure ref={figure} data-chart={name} />;
}
