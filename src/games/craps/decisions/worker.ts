// What a worker thread needs for pass-line decisions: the reference engine, the kernel, the counter and the solver.

import { kernelEngine, type PlayOne, referenceEngine } from "../../../engine/contract/engines.ts";
import { BATCH, type Engines } from "../../../engine/contract/worker.ts";
import { DICE_LANE, type Key, Stream } from "../../../lib/dice/stream.ts";
import { callOf, OFF, totalOf } from "../rules/pass-line.ts";
import { chancesAt } from "../rules/shooter.ts";
import { buildKernel } from "./kernel.ts";
import type { DecisionTerms } from "./model.ts";
import { codeOf, counter, type Outcomes, pointOf, rollsOf, winOf } from "./outcomes.ts";

export { solve } from "./exact.ts";

function referencePlayer({ shooter, crapless }: DecisionTerms, key: Key): PlayOne<Outcomes> {
  const dice = new Stream(key, DICE_LANE);
  return (game, outcomes, index) => {
    dice.open(game);
    for (let rolls = 1, point = OFF; ; rolls++) {
      const total = totalOf(dice.throw(chancesAt(shooter, point)));
      const call = callOf(point, total, crapless);
      if (call === "point") point = total;
      else if (call !== "again") {
        outcomes[index] = codeOf(rolls, point, call === "win");
        return;
      }
    }
  };
}

export function engines(terms: DecisionTerms): Engines<Outcomes> {
  return {
    engine: (name, key) =>
      name === "simd"
        ? kernelEngine(referencePlayer(terms, key), buildKernel(terms, key))
        : referenceEngine(referencePlayer(terms, key), new Uint16Array(BATCH)),
    counter,
    row: (codes, i) => `${winOf(codes[i])},${pointOf(codes[i]) || ""},${rollsOf(codes[i])}`,
  };
}
