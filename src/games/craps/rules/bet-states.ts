// A bet's states and payouts, as one table. It is derived once, by trying the bet's terms on every roll, at every point,
// with everything that the bet can remember. The kernel, theo, the proper stakes and the lab's prices all read it, so
// none of them can understand a bet differently from another.

import { pairs } from "../../../lib/base/lists.ts";
import type { Dice } from "../../../lib/dice/chances.ts";
import type { Ratio } from "./options.ts";
import { OFF, pointsAt } from "./pass-line.ts";
import { canBeUp, type Spot, type Verdict } from "./spot.ts";

/** What one roll does to a working bet. */
export interface Effect {
  verdict: Verdict;
  /** For a roll that decides it: what it pays, or `LOSS` or `PUSH`. */
  ratio: Ratio | undefined;
  /** What it remembers afterwards; 0 unless it stays. */
  memory: number;
}

export const LOSS: Ratio = [-1, 1];
export const PUSH: Ratio = [0, 1];

/** Tables have a row for each number that the point can be. */
export const POINT_ROWS = 13;
/** Kernels number a bet's memories in 16 bits. */
const MOST_MEMORIES = 2 ** 16;

/** The 21 different rolls, each with its lower die first. The pairs a < b below 7 are the dice a + 1 ≤ b. */
const ROLLS = pairs(7).map(([a, b]) => ({ low: a + 1, total: a + 1 + b }));
const INDEX_OF_ROLL = new Map(ROLLS.map(({ low, total }, index) => [16 * low + total, index]));
/** For each roll, the first that has its total. */
const FIRST_OF_TOTAL = ROLLS.map(({ total }) => ROLLS.findIndex((own) => own.total === total));

export class BetStates {
  /** All that it can remember, beginning with the 0 of a bet just made. */
  readonly memories: number[] = [0];
  /** The points, and OFF, at which it can be up. */
  readonly points: number[];
  /** Each thing that it can pay, with `LOSS` and `PUSH` if those can happen. */
  readonly ratios: Ratio[] = [];
  /** Whether it tells apart two rolls with one total; and two points, or a point from the come-out. */
  readonly reads = { faces: false, point: false };
  /** By memory, then by point, then by roll. Equal effects are one object. */
  readonly #effects = new Map<number, Effect[][]>();

  constructor(spot: Spot, crapless: boolean) {
    this.points = [OFF, ...pointsAt(crapless)].filter((point) => canBeUp(spot, point));
    const effectOf = this.#effectFinder(spot);
    for (const memory of this.memories) {
      if (this.memories.length > MOST_MEMORIES) throw new Error(`the memory of ${spot.name} takes too many values`);
      const byPoint: Effect[][] = [];
      for (const point of this.points) {
        const row = ROLLS.map(({ total, low }) => effectOf(memory, total, low, point));
        byPoint[point] = row;
        this.reads.faces ||= row.some((effect, roll) => effect !== row[FIRST_OF_TOTAL[roll]]);
        this.reads.point ||= row.some((effect, roll) => effect !== byPoint[this.points[0]][roll]);
      }
      this.#effects.set(memory, byPoint);
    }
  }

  /** `point` must be one of `points`, and `memory` one of `memories`. */
  effectOf(memory: number, point: number, [a, b]: Dice): Effect {
    return (this.#effects.get(memory) ?? [])[point][INDEX_OF_ROLL.get(16 * Math.min(a, b) + a + b) ?? 0];
  }

  /** The function that it gives adds each new memory and ratio to their lists. */
  #effectFinder(spot: Spot): (memory: number, total: number, low: number, point: number) => Effect {
    const staying = new Map<number, Effect>([[0, { verdict: "stays", ratio: undefined, memory: 0 }]]);
    const leaving = new Map<string, Effect>();
    return (before, total, low, point) => {
      const roll = { total, low, point, memory: 0 };
      roll.memory = spot.remember?.(before, roll) ?? 0;
      const [verdict, { memory }] = [spot.decide(roll), roll];
      if (verdict === "stays") {
        const effect = staying.get(memory) ?? { verdict, ratio: undefined, memory };
        if (!staying.has(memory)) this.memories.push(memory);
        staying.set(memory, effect);
        return effect;
      }
      const ratio = verdict === "wins" ? spot.ratio(roll) : { loses: LOSS, pushes: PUSH, moves: undefined }[verdict];
      const key = ratio ? `${verdict} ${ratio[0]} ${ratio[1]}` : verdict;
      const effect = leaving.get(key) ?? { verdict, ratio, memory: 0 };
      if (ratio && !leaving.has(key)) this.ratios.push(ratio);
      leaving.set(key, effect);
      return effect;
    };
  }
}

const KNOWN = { standard: new WeakMap<Spot, BetStates>(), crapless: new WeakMap<Spot, BetStates>() };

export function statesOf(spot: Spot, crapless: boolean): BetStates {
  const known = crapless ? KNOWN.crapless : KNOWN.standard;
  const states = known.get(spot) ?? new BetStates(spot, crapless);
  known.set(spot, states);
  return states;
}
