// The Simulate view: the ready-made questions, or the one that was chosen.

import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { keysOf } from "../../lib/base/lists.ts";
import { pageData } from "../base/page-data.ts";
import type { ViewProps } from "../base/view.ts";
import { FORMS, type GameName } from "../games.ts";
import { type CardLink, CardLinks } from "../widgets/links.tsx";
import { NO_ROLLS, RollsForm } from "./log.tsx";
import { OpenButton } from "./opener.tsx";
import { liveCharts } from "./result/figure.tsx";
import { ScenarioPage } from "./scenario-page.tsx";
import { gameIn, textAt, treeOf } from "./scenario/reading.ts";

function questionsOn(game: GameName): CardLink[] {
  const bundled = Object.entries(pageData().scenarios).flatMap(([name, scenario]): CardLink[] => {
    const url = { view: "simulate" as const, scenario, file: `${name}.yaml` };
    const tree = treeOf(url);
    return gameIn(tree) === game ? [{ title: textAt(tree, ["description"]) ?? name, about: name, url }] : [];
  });
  const { about, parts } = FORMS[game].starter;
  const fairness = {
    title: "Were my dice fair?",
    about: "Type a night's rolls in, or open your log of them.",
    url: NO_ROLLS,
  };
  return [
    ...bundled,
    ...(FORMS[game].hasLogs ? [fairness] : []),
    { title: "Ask your own question", about, url: { view: "simulate", ...parts } },
  ];
}

function Questions(): JSX.Element {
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
          <CardLinks choices={choices} />
        </section>
      ))}
      <p class="note">You can also drop a scenario, a run.json, a log of dice or a saved game anywhere on this page.</p>
    </div>
  );
}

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
  // Charts are not drawn while the view is hidden, so catch up when it comes to the front.
  useEffect(() => {
    if (inFront) liveCharts().refresh();
  }, [inFront]);
  const View = url.dice === "" ? AskForRolls : isAsked ? ScenarioPage : Questions;
  return (
    <div class="sim">
      <View {...props} />
    </div>
  );
}
