// The page of one scenario and its result. Edits go into the URL state as they are typed, without a run; navigating
// here from elsewhere starts a run.
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { addressOf, isSameUrl, type UrlState } from "../../app/url-state.ts";
import { InputError } from "../../lib/base/errors.ts";
import { isSaved } from "../base/store.ts";
import type { ViewProps } from "../base/view.ts";
import { FORMS } from "../games.ts";
import { Faults } from "../widgets/faults.tsx";
import { Log } from "./log.tsx";
import { OpenButton } from "./opener.tsx";
import { Findings } from "./result/findings.tsx";
import type { Unadded } from "./scenario/field.tsx";
import { ScenarioPanel } from "./scenario/panel.tsx";
import { gameIn, nodeAt, outdatedDescription, treeOf } from "./scenario/reading.ts";
import { useFaults } from "./scenario/use-faults.ts";
import { type Method, StoppedEmpty, Toolbar } from "./toolbar.tsx";
import { useRun } from "./use-run.ts";

const asksTheSame = (a: UrlState, b: UrlState): boolean =>
  isSameUrl({ ...a, seed: b.seed, exact: b.exact, search: b.search, kept: b.kept }, b);
const isStarter = ({ scenario }: UrlState): boolean =>
  Object.values(FORMS).some(({ starter }) => starter.parts.scenario === scenario);

export function ScenarioPage({ url, go, inFront }: ViewProps): JSX.Element {
  const { labRun, answer, busy = false, progressText, error, start, stop } = useRun();
  const [editing, setEditing] = useState(false);
  const tree = useMemo(() => treeOf(url), [url.scenario, url.file]);
  const checked = useFaults(url);
  const [hasScenario, hasLog] = [url.scenario !== undefined, url.dice !== undefined];
  // An LCR throw fits only the game that it was thrown in, so such a log can only be watched.
  const onlyWatched = hasLog && hasScenario && gameIn(tree) === "lcr";
  const outcome = useRef<HTMLDivElement>(null);

  const known = useRef<UrlState | undefined>(undefined);
  const change = (parts: Partial<UrlState>): UrlState => {
    known.current = { ...url, ...parts };
    go(known.current, "replace");
    return known.current;
  };
  useLayoutEffect(() => {
    if (known.current && isSameUrl(known.current, url)) return;
    known.current = url;
    start(url, true);
    setEditing(isStarter(url) || onlyWatched);
    if (inFront) scrollTo(0, 0);
  }, [url]);

  const isOfThisText = labRun !== undefined && asksTheSame(labRun.url, url);
  const current = isOfThisText && answer?.labRun === labRun ? answer : undefined;
  const seed = current?.shown.seed === labRun?.spareSeed ? labRun?.spareSeed : labRun?.url.seed;
  // A layout effect: one that waited for the next frame could overwrite a URL state that Back had restored meanwhile.
  useLayoutEffect(() => {
    if (current && (url.seed !== seed || url.kept !== labRun?.keptAs)) change({ seed, kept: labRun?.keptAs });
  }, [current, url]);

  const failure = isOfThisText && !onlyWatched ? error : undefined;
  const isOfScenario = failure instanceof InputError && checked.faults.includes(failure.faults[0]);
  const logRefusal = hasLog && failure instanceof InputError && !isOfScenario ? failure : undefined;
  useEffect(() => {
    if (!isOfScenario) return;
    setEditing(true);
    requestAnimationFrame(() => document.querySelector("#sim-scenario .faults")?.scrollIntoView({ block: "nearest" }));
  }, [isOfScenario, failure]);

  const edited = (scenario: string): Partial<UrlState> => ({
    scenario,
    outdated: url.outdated ?? outdatedDescription(tree, treeOf({ ...url, scenario })),
    seed: undefined,
    kept: undefined,
  });
  const unadded = useRef<Unadded>(undefined);
  const run = ({ exact, search }: Method = { search: url.search }): void => {
    const added = url.scenario !== undefined && unadded.current?.(url.scenario);
    start(change({ ...(added && edited(added)), exact, search, seed: undefined, kept: undefined }));
    if (editing && checked.faults.length === 0) outcome.current?.scrollIntoView();
  };
  const onEdit = (): void => {
    // If the editor is open but scrolled out of sight, the button scrolls back to it instead of closing it.
    const isOutOfSight = editing && (outcome.current?.getBoundingClientRect().top ?? 0) < innerHeight / 3;
    setEditing(!editing || isOutOfSight);
    scrollTo(0, 0);
  };
  const isOutdated = answer !== undefined && !asksTheSame(answer.labRun.url, url);
  const unkept =
    url.kept && !isSaved(url.kept) ? "This browser will not keep the run. Its run.json can go on instead." : undefined;
  const stoppedEmpty = !busy && labRun && !answer && error === undefined;
  return (
    <div class="sim-bench">
      <div class="sim-top">
        <a class="back" href={addressOf({ view: "simulate" })}>
          ← All questions
        </a>
        <OpenButton />
      </div>
      <Toolbar
        editing={hasScenario ? editing : undefined}
        canRun={!onlyWatched && (hasScenario || !answer)}
        canSolve={!hasLog}
        canSearch={!hasLog && (url.search !== undefined || nodeAt(tree, ["sweep"]) !== undefined)}
        isSearch={url.search !== undefined}
        busy={busy}
        progressText={progressText}
        remark={isOutdated && !(busy && isOfThisText) ? "The scenario has changed since this result." : unkept}
        onEdit={onEdit}
        onRun={run}
        onStop={stop}
        onGoOn={current?.shown.ending?.isStopped && labRun?.keptAs ? () => start(url) : undefined}
      />
      {hasLog && <Log url={url} go={go} isLcr={onlyWatched} refusal={logRefusal} />}
      <div id="sim-scenario" hidden={!editing || !hasScenario}>
        {hasScenario && (
          <ScenarioPanel
            url={url}
            tree={tree}
            checked={checked}
            onChange={(scenario) => change(edited(scenario))}
            unadded={unadded}
            onRun={() => run()}
          />
        )}
      </div>
      <div
        ref={outcome}
        class={isOutdated || (busy && answer && !current) ? "sim-outcome sim-outdated" : "sim-outcome"}
      >
        {!answer && <h1 class="unseen">Simulate</h1>}
        {failure !== undefined && !logRefusal && !(isOfScenario && editing) && <Faults error={failure} />}
        {stoppedEmpty && <StoppedEmpty progressText={progressText} />}
        {answer && <Findings {...answer} go={go} />}
      </div>
    </div>
  );
}
