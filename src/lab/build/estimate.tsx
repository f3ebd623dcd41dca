// The card that reads a system back, with an estimate that starts again at every change.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { UrlState } from "../../app/url-state.ts";
import { capitalised } from "../../lib/base/words.ts";
import { announce } from "../base/focus.ts";
import { type CallResult, useAnswer, useWorker } from "../base/workers.ts";
import { Faults, inFormWords } from "../widgets/faults.tsx";
import type { BUILD_CALLS, Estimate } from "./calls.ts";

/** Until the first estimate of this text arrives, the value is that of an earlier text. */
export function useEstimate(url: UrlState, inFront: boolean): CallResult<Estimate> {
  const ask = useWorker<typeof BUILD_CALLS>("build");
  const [turn, setTurn] = useState(0);
  const { value, error, isStale } = useAnswer(`${turn} ${url.scenario}`, () => ask((calls) => calls.estimate(url)));
  useEffect(() => {
    if (isStale || !value || !inFront) return;
    if (!value.isDone) setTurn(turn + 1);
    else if (value.figures.length > 0) announce(value.figures[0].join(": "));
  }, [isStale, value, inFront]);
  return { value, error };
}

interface EstimateProps extends CallResult<Estimate> {
  isCurrent: boolean;
  /** What to do first, if there is no system yet. */
  whyEmpty: string | undefined;
}

export function EstimateCard({ value, error, isCurrent, whyEmpty }: EstimateProps): JSX.Element {
  const {
    faults = [],
    readBack = [],
    cautions = [],
    figures = [],
    basis = "Working…",
  } = (whyEmpty ? undefined : value) ?? {};
  return (
    <section
      class={isCurrent ? "card estimate" : "card estimate is-old"}
      aria-label="The first estimate"
      aria-busy={!isCurrent || !value?.isDone}
    >
      <h2>What to expect</h2>
      {error !== undefined && <Faults error={error} />}
      {faults.length > 0 && <p>There is no estimate until this is mended:</p>}
      {readBack.map((line) => (
        <p key={line} class="read-back">
          {line}
        </p>
      ))}
      <dl>
        {figures.map(([label, figure]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      {[...faults.map(inFormWords), ...cautions].map((line) => (
        <p key={line} class="caution">
          {capitalised(line)}
        </p>
      ))}
      <p class="note">{whyEmpty ?? basis}</p>
    </section>
  );
}

/** For a narrow screen, on which the card is out of sight of the rows. A screen reader has the card. */
export function EstimateLine({ value, isCurrent, whyEmpty }: EstimateProps): JSX.Element {
  const line = whyEmpty ?? (value?.faults.length ? "Something needs mending" : value?.figures.at(0)?.join(": "));
  return (
    <span class={isCurrent ? "estimate-line" : "estimate-line is-old"} aria-hidden="true">
      {line}
    </span>
  );
}
