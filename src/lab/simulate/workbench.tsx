// A scenario and its answer. The place holds the text as it is typed; arriving at a place from elsewhere answers it.
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { addressOf, isSamePlace, type Place } from "../../app/url-state.ts";
import { InputError } from "../../lib/base/errors.ts";
import { isSaved } from "../base/store.ts";
import type { ViewProps } from "../base/view.ts";
import { Faults } from "../widgets/faults.tsx";
import { Log } from "./log.tsx";
import { OpenButton } from "./opener.tsx";
import { Findings } from "./result/findings.tsx";
import type { Unadded } from "./scenario/field.tsx";
import { FORMS } from "./scenario/forms.ts";
import { ScenarioPanel } from "./scenario/panel.tsx";
import { gameIn, outdatedDescription, treeOf } from "./scenario/reading.ts";
import { useFaults } from "./scenario/use-faults.ts";
import { Toolbar } from "./toolbar.tsx";
import { useJob } from "./use-job.ts";

const asksTheSame = (a: Place, b: Place): boolean =>
  isSamePlace({ ...a, seed: b.seed, exact: b.exact, kept: b.kept }, b);
const isStarter = ({ scenario }: Place): boolean =>
  Object.values(FORMS).some(({ starter }) => starter.parts.scenario === scenario);

export function Workbench({ place, go, inFront }: ViewProps): JSX.Element {
  const { job, answer, busy = false, headway, error, start, stop } = useJob();
  const [editing, setEditing] = useState(false);
  const tree = useMemo(() => treeOf(place), [place.scenario, place.file]);
  const checked = useFaults(place);
  const [hasScenario, hasLog] = [place.scenario !== undefined, place.dice !== undefined];
  // An LCR throw fits only the game that it was thrown in, so such a log can only be watched.
  const onlyWatched = hasLog && hasScenario && gameIn(tree) === "lcr";
  const outcome = useRef<HTMLDivElement>(null);

  const known = useRef<Place | undefined>(undefined);
  const change = (parts: Partial<Place>): Place => {
    known.current = { ...place, ...parts };
    go(known.current, "replace");
    return known.current;
  };
  useLayoutEffect(() => {
    if (known.current && isSamePlace(known.current, place)) return;
    known.current = place;
    start(place, true);
    setEditing(isStarter(place) || onlyWatched);
    if (inFront) scrollTo(0, 0);
  }, [place]);

  const isOfThisText = job !== undefined && asksTheSame(job.place, place);
  const current = isOfThisText && answer?.job === job ? answer : undefined;
  const seed = current?.shown.seed === job?.spareSeed ? job?.spareSeed : job?.place.seed;
  // At once: an effect that waited for the next frame could write this place over one that Back had led to meanwhile.
  useLayoutEffect(() => {
    if (current && (place.seed !== seed || place.kept !== job?.keptAs)) change({ seed, kept: job?.keptAs });
  }, [current, place]);

  const failure = isOfThisText && !onlyWatched ? error : undefined;
  const isOfScenario = failure instanceof InputError && checked.faults.includes(failure.faults[0]);
  const logRefusal = hasLog && failure instanceof InputError && !isOfScenario ? failure : undefined;
  useEffect(() => {
    if (!isOfScenario) return;
    setEditing(true);
    requestAnimationFrame(() => document.querySelector("#sim-scenario .faults")?.scrollIntoView({ block: "nearest" }));
  }, [isOfScenario, failure]);

  const edited = (scenario: string): Partial<Place> => ({
    scenario,
    outdated: place.outdated ?? outdatedDescription(tree, treeOf({ ...place, scenario })),
    seed: undefined,
    kept: undefined,
  });
  const unadded = useRef<Unadded>(undefined);
  const run = (exact?: "yes"): void => {
    const added = place.scenario !== undefined && unadded.current?.(place.scenario);
    start(change({ ...(added && edited(added)), exact, seed: undefined, kept: undefined }));
    if (editing && checked.faults.length === 0) outcome.current?.scrollIntoView();
  };
  const onEdit = (): void => {
    // From far below, the button leads back to a scenario that is already open.
    const isOutOfSight = editing && (outcome.current?.getBoundingClientRect().top ?? 0) < innerHeight / 3;
    setEditing(!editing || isOutOfSight);
    scrollTo(0, 0);
  };
  const isOutdated = answer !== undefined && !asksTheSame(answer.job.place, place);
  const unkept =
    place.kept && !isSaved(place.kept)
      ? "This browser will not keep the run. Its run.json can go on instead."
      : undefined;
  const stoppedEmpty = !busy && job && !answer && error === undefined;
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
        busy={busy}
        headway={headway}
        remark={isOutdated && !(busy && isOfThisText) ? "The scenario has changed since this result." : unkept}
        onEdit={onEdit}
        onRun={run}
        onStop={stop}
        onGoOn={current?.shown.ending?.isStopped && job?.keptAs ? () => start(place) : undefined}
      />
      {hasLog && <Log place={place} go={go} isLcr={onlyWatched} refusal={logRefusal} />}
      <div id="sim-scenario" hidden={!editing || !hasScenario}>
        {hasScenario && (
          <ScenarioPanel
            place={place}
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
        {stoppedEmpty && <p class="waiting">Stopped before there was anything to show.</p>}
        {answer && <Findings {...answer} go={go} />}
      </div>
    </div>
  );
}
