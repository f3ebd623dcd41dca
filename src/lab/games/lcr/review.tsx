// After a set or a game: the choices that cost most.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { NoChances } from "../../../core/play/lcr/chances.ts";
import type { Choice } from "../../../core/play/lcr/moves.ts";
import type { Judged } from "../../../core/play/lcr/review.ts";
import { describeNoChances, describeReview } from "../../../core/wording/lcr/chances.ts";
import { type Ask, useAnswer } from "../../base/use-helper.ts";
import { Faults } from "../../widgets/faults.tsx";
import type { LcrErrands } from "./errands.ts";
import { Lines } from "./lines.tsx";

interface ReviewProps {
  names: readonly string[];
  match: boolean;
  choices: readonly Choice[];
  ask: Ask<LcrErrands>;
}

export function Review({ names, match, choices, ask }: ReviewProps): JSX.Element {
  const [judged, setJudged] = useState<Judged[]>([]);
  const [none, setNone] = useState<NoChances | undefined>(undefined);
  const [isStopped, setStopped] = useState(false);
  const next = isStopped || none ? undefined : choices.at(judged.length);
  const { error } = useAnswer(next, async () => {
    if (!next) return;
    const verdict = await ask<Judged | NoChances>((errands) => errands.judge(next));
    if ("why" in verdict) setNone(verdict);
    else setJudged((before) => [...before, verdict]);
  });
  const lines = none ? [describeNoChances(none)] : describeReview(names, match, judged, choices.length);
  return (
    <section class="card lcr-review">
      <h2>The review</h2>
      {error !== undefined && <Faults error={error} />}
      <div aria-live="polite">{!next && <Lines lines={lines} />}</div>
      {next && !error && (
        <div class="row">
          <progress aria-label="Choices reviewed" max={choices.length} value={judged.length} />
          <button type="button" onClick={() => setStopped(true)}>
            Stop
          </button>
        </div>
      )}
    </section>
  );
}
