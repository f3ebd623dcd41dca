// What a worker runs for LCR: the simulation engines, the exact solver, and solving the optimal policy before a run.

import { kernelEngine, referenceEngine } from "../../../engine/contract/engines.ts";
import { Kind, Spares } from "../../../engine/contract/spares.ts";
import type { Counter, Engines, OnProgress } from "../../../engine/contract/worker.ts";
import { Chain } from "../exact/chain.ts";
import { optimalPlay } from "../exact/optimal.ts";
import { kernelFor } from "../kernel/kernel.ts";
import type { Table } from "../rules/table.ts";
import { counterOf } from "./counter.ts";
import { factWriter } from "./facts.ts";
import { columnOf, type Outcomes, outcomesIn, winningSeat } from "./outcomes.ts";
import { referencePlayer } from "./reference.ts";

export { solve } from "../exact/solve.ts";

export function prepare(table: Table, progress?: OnProgress): Uint8Array {
  return optimalPlay(new Chain(table), progress).policy.bytes;
}

const COUNTERS = new Kind<Counter<Outcomes>>();

export function engines(table: Table, policy?: Uint8Array, spares = new Spares()): Engines<Outcomes> {
  const players = table.seats.length;
  return {
    engine(name, key) {
      const playOne = referencePlayer(table, key, policy);
      return name === "simd"
        ? kernelEngine(playOne, kernelFor(table, key, policy, spares))
        : referenceEngine(playOne, outcomesIn());
    },
    counter: () => spares.take(COUNTERS, String(players), () => counterOf(players)),
    column: (name, outcomes, count) => columnOf(players, name, outcomes, count),
    fact: factWriter(table),
    row(outcomes, i) {
      const { first, position, turns, throws, jackpot } = outcomes;
      const winner = position[i] === players ? "," : `${winningSeat(outcomes, i, players) + 1},${position[i] + 1}`;
      return `${first[i] + 1},${winner},${turns[i]},${throws[i]},${jackpot[i]}`;
    },
  };
}
