// The Simulate view: the ready-made questions, or the one that was chosen.

import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { keysOf } from "../../lib/base/lists.ts";
import { given } from "../base/page-data.ts";
import type { ViewProps } from "../base/view.ts";
import { type Choice, Choices } from "../widgets/links.tsx";
import { NO_ROLLS, RollsForm } from "./log.tsx";
import { OpenButton } from "./opener.tsx";
import { liveCharts } from "./result/figure.tsx";
import { FORMS, type GameName } from "./scenario/forms.ts";
import { gameIn, textAt, treeOf } from "./scenario/reading.ts";
import { Workbench } from "./workbench.tsx";

function questionsOn(game: GameName): Choice[] {
  const bundled = Object.entries(given().scenarios).flatMap(([name, scenario]): Choice[] => {
    const place = { view: "simulate" as const, scenario, file: `${name}.yaml` };
    const tree = treeOf(place);
    return gameIn(tree) === game ? [{ title: textAt(tree, ["description"]) ?? name, about: name, place }] : [];
  });
  const { about, parts } = FORMS[game].starter;
  const fairness = {
    title: "Were my dice fair?",
    about: "Type a night's rolls in, or open your log of them.",
    place: NO_ROLLS,
  };
  return [
    ...bundled,
    ...(FORMS[game].hasLogs ? [fairness] : []),
    { title: "Ask your own question", about, place: { view: "simulate", ...parts } },
  ];
}

export function Questions(): JSX.Element {
  const groups = useMemo(() => keysOf(FORMS).map((game) => ({ game, choices: questionsOn(game) })), []);
  return (
    <div class="sim-questions">
      <div class="heading">
        <div>
          <h1>Ask the dice</h1>
          <p class="question">Pick a question, and it is played out here. Then change anything you like.</p>
        </div>
        <OpenButton />
      </div>
      {groups.map(({ game, choices }) => (
        <section key={game}>
          <h2>{FORMS[game].title}</h2>
          <Choices choices={choices} />
        </section>
      ))}
      <p class="note">You can also drop a scenario, a run.json, a log of dice or a saved game anywhere on this page.</p>
    </div>
  );
}

export function AskForRolls({ place, go }: ViewProps): JSX.Element {
  return (
    <div class="sim-bench">
      <div class="heading">
        <h1>Were my dice fair?</h1>
        <OpenButton />
      </div>
      <RollsForm place={place} go={go} />
    </div>
  );
}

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
