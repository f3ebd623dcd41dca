import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { ViewProps } from "../base/view.ts";
import { Questions } from "./questions.tsx";
import { liveCharts } from "./result/figure.tsx";
import { Workbench } from "./workbench.tsx";

export function Simulate(props: ViewProps): JSX.Element {
  const { place, inFront } = props;
  const root = useRef<HTMLDivElement>(null);
  const isAsked = (place.scenario ?? place.dice) !== undefined;
  const arrived = useRef(false);
  useEffect(() => {
    // The link that led here is gone, and the keyboard would have to start again from the top.
    if (arrived.current && inFront && document.activeElement === document.body)
      root.current?.focus({ preventScroll: true });
    arrived.current = true;
  }, [place]);
  // Charts are not drawn while the view is hidden.
  useEffect(() => {
    if (inFront) liveCharts().refresh();
  }, [inFront]);
  return (
    <div ref={root} class="sim" tabIndex={-1}>
      {isAsked ? <Workbench {...props} /> : <Questions />}
    </div>
  );
}
