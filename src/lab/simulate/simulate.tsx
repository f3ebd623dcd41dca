import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { ViewProps } from "../base/view.ts";
import { AskForRolls, Questions } from "./questions.tsx";
import { liveCharts } from "./result/figure.tsx";
import { Workbench } from "./workbench.tsx";

export function Simulate(props: ViewProps): JSX.Element {
  const { place, inFront } = props;
  const isAsked = (place.scenario ?? place.dice) !== undefined;
  // Charts are not drawn while the view is hidden.
  useEffect(() => {
    if (inFront) liveCharts().refresh();
  }, [inFront]);
  const View = place.dice === "" ? AskForRolls : isAsked ? Workbench : Questions;
  return (
    <div class="sim">
      <View {...props} />
    </div>
  );
}
