// After a set or a game: the choices that cost most.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Ask, useAnswer } from "../../../lab/base/use-worker.ts";
import { Faults } from "../../../lab/widgets/faults.tsx";
import type { NoChances } from "../play/chances.ts";
import type { Choice } from "../play/moves.ts";
import type { Judged } from "../play/review.ts";
import { describeNoChances, describeReview } from "../play/words/chances.ts";
import type { LcrErrands } from "./calls.ts";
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
