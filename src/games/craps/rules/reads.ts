// What a bet's settlement depends on, found by trying it. The kernel and the solver both take shortcuts on these
// facts, so if one were declared wrongly, neither could catch the other.

import { groupBy, pairs } from "../../../lib/base/lists.ts";
import { OFF, pointsAt } from "./pass-line.ts";
import { canBeUp, type Spot } from "./spot.ts";

export interface Reads {
  /** It tells apart two rolls with one total. */
  faces: boolean;
  /** It tells apart two points, or a point from the come-out. */
  point: boolean;
}

/** Any stake large enough that no two payouts round alike. */
const STAKE = 1e9;
/** A bet with more memories than this is taken to read everything. */
const MOST_MEMORIES = 2048;
/** The pairs a < b below 7 are the dice a + 1 ≤ b. */
const ROLLS_BY_TOTAL = [...groupBy(pairs(7), ([a, b]) => a + 1 + b)].map(([total, rolls]) => ({
  total,
  lows: rolls.map(([a]) => a + 1),
}));

/** Trying a bet with a thousand memories takes a while, and each layout asks again. */
const KNOWN = { standard: new WeakMap<Spot, Reads>(), crapless: new WeakMap<Spot, Reads>() };

export function readsOf(spot: Spot, crapless: boolean): Reads {
  const known = crapless ? KNOWN.crapless : KNOWN.standard;
  const reads = known.get(spot) ?? tried(spot, crapless);
  known.set(spot, reads);
  return reads;
}

function tried({ remember, decide, pay, backs }: Spot, crapless: boolean): Reads {
  const reads = { faces: false, point: false };
  const points = [OFF, ...pointsAt(crapless)].filter((point) => canBeUp({ backs }, point));
  const memories = new Set([0]);
  const fateOf = (before: number, total: number, low: number, point: number): string | number => {
    const memory = remember?.(before, { total, low, point }) ?? 0;
    const roll = { total, low, point, memory };
    const verdict = decide(roll);
    if (verdict !== "stays") return verdict === "wins" ? `wins ${pay(STAKE, roll)}` : verdict;
    if (memory !== before) memories.add(memory);
    return memory;
  };
  const onFirstRoll: (string | number)[] = [];
  let onFirstPoint: string | number = 0;
  for (const memory of memories) {
    if (memories.size > MOST_MEMORIES) return { faces: true, point: true };
    for (const { total, lows } of ROLLS_BY_TOTAL) {
      for (let roll = 0; roll < lows.length; roll++) {
        for (let at = 0; at < points.length; at++) {
          const fate = fateOf(memory, total, lows[roll], points[at]);
          if (roll === 0) onFirstRoll[at] = fate;
          if (at === 0) onFirstPoint = fate;
          reads.faces ||= fate !== onFirstRoll[at];
          reads.point ||= fate !== onFirstPoint;
        }
      }
    }
  }
  return reads;
}
