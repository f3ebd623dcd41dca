// The card of questions about a system, and under it the answer to the latest.

import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { UrlState } from "../../app/url-state.ts";
import { toValue } from "../../lib/schema/tree.ts";
import type { Option, Variables } from "../base/builder.ts";
import { announce, turnTo } from "../base/focus.ts";
import { settingAt, type Settings, withAll, wordAt } from "../base/settings.ts";
import { keptItems } from "../base/store.ts";
import type { Go } from "../base/view.ts";
import { BUILDERS, type GameName } from "../games.ts";
import { Findings } from "../simulate/result/findings.tsx";
import { treeOf } from "../simulate/scenario/reading.ts";
import { Progress, StoppedEmpty } from "../simulate/toolbar.tsx";
import { useRun } from "../simulate/use-run.ts";
import { Faults } from "../widgets/faults.tsx";
import { LabLink } from "../widgets/links.tsx";
import { alone, type Rival } from "./asking.ts";
import { Compare, FindBest, InFull, ReadyMade, TryRange } from "./questions.tsx";

/** The user's other systems for this game, and then the built-in ones. */
function rivalsFor(game: GameName, ownId: string | undefined): (Option & Rival)[] {
  const { rivals, asContender, whyEmpty } = BUILDERS[game];
  const kept = keptItems().flatMap(({ kind, id, title, url }) => {
    const tree = kind === "system" && id !== ownId ? treeOf(url) : undefined;
    const settings = tree && (toValue(tree) as Settings);
    if (!settings || wordAt(settings, ["game"]).toLowerCase() !== game || whyEmpty(settings)) return [];
    return [{ value: id, label: title, group: "Your systems", contender: asContender(settings, title).contender }];
  });
  return [...kept, ...rivals.map((own) => ({ ...own, group: "Built in", contender: own.value }))];
}

interface AskProps {
  game: GameName;
  settings: Settings;
  name: string;
  /** The system's id in the store. */
  kept: string | undefined;
  go: Go;
  whyNot: string | undefined;
  onAsk(this: void): void;
  onChange(this: void, settings: Settings): void;
}

export function Ask({ game, settings: whole, name, kept, go, whyNot, onAsk, onChange }: AskProps): JSX.Element {
  const { labRun, answer, busy = false, progressText, error, start, stop } = useRun();
  const [builder, about] = [BUILDERS[game], JSON.stringify({ ...whole, name: undefined })];
  const settings = alone(whole);
  const variables = useMemo(() => builder.variablesOf(settings), [about, name]);
  const rivals = useMemo(() => rivalsFor(game, kept), [kept]);
  // The winner goes into the system as it was when the question was asked.
  const [asked, setAsked] = useState<{ about: string; variables: Variables }>();
  const outcome = useRef<HTMLElement>(null);
  useEffect(() => turnTo(outcome.current), [labRun]);

  const ask = (url: UrlState): void => {
    onAsk();
    setAsked({ about, variables: builder.variablesOf(whole) });
    start(url, true);
  };
  const best = answer?.shown.best;
  const takeWinner = (): void => {
    if (!asked || !best) return;
    onChange(withAll(asked.variables.withValues(best.values), { name: settingAt(whole, ["name"]) }));
    announce("The rows now have these values. Undo brings back the old ones.");
    scrollTo(0, 0);
  };
  const props = { builder, settings, name, variables, whyNot, onAsk: ask };
  return (
    <>
      <section class="card build-ask" aria-label="Ask about it" tabIndex={-1}>
        <h2>Ask about it</h2>
        {whyNot && <p class="note">{whyNot}</p>}
        <ul>
          <InFull {...props} />
          <Compare {...props} rivals={rivals} />
          <TryRange {...props} />
          {builder.questions.map((question) => (
            <ReadyMade key={question.words[0]} {...props} question={question} />
          ))}
          <FindBest {...props} />
        </ul>
      </section>
      {labRun && (
        <section ref={outcome} class="sim-bench sim-outcome build-answer" aria-label="The answer" tabIndex={-1}>
          <div class="sim-toolbar">
            {busy && <Progress progressText={progressText} onStop={stop} />}
            {!busy && best && (
              <button type="button" class="primary" onClick={takeWinner}>
                Put the {best.meets ? "winner" : "nearest"} in the rows
              </button>
            )}
            <p class="sim-remark" role="status">
              {asked?.about !== about && "The system has changed since this answer."}
            </p>
          </div>
          {error !== undefined && <Faults error={error} />}
          {!busy && !answer && error === undefined && <StoppedEmpty progressText={progressText} />}
          {answer && <Findings {...answer} go={go} isUnderQuestion />}
          <p>
            <LabLink to={{ ...labRun.url, kept: labRun.keptAs }} go={go}>
              Open it in Simulate
            </LabLink>
          </p>
        </section>
      )}
    </>
  );
}
