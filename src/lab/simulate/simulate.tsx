// The Simulate view: the front page with its questions, or the one that was chosen.

import type { JSX } from "preact";
import type { ViewProps } from "../base/view.ts";
import { FrontPage } from "./front-page.tsx";
import { RollsForm } from "./log.tsx";
import { OpenButton } from "./opener.tsx";
import { useChartsInFront } from "./result/figure.tsx";
import { ScenarioPage } from "./scenario-page.tsx";

function AskForRolls({ url, go }: ViewProps): JSX.Element {
  return (
    <div class="sim-bench">
      <div class="heading">
        <h1>Were my dice fair?</h1>
        <OpenButton />
      </div>
      <RollsForm url={url} go={go} />
    </div>
  );
}

export function Simulate(props: ViewProps): JSX.Element {
  const { url, inFront } = props;
  const isAsked = (url.scenario ?? url.dice) !== undefined;
  useChartsInFront(inFront);
  const View = url.dice === "" ? AskForRolls : isAsked ? ScenarioPage : FrontPage;
  return (
    <div class="sim">
      <View {...props} />
    </div>
  );
}
