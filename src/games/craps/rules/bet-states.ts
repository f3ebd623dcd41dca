// A bet's transition table: the effect of every roll, at every point, for every value of the bet's memory.
// The kernel, theo, the proper stakes and the lab's prices all read this table, so they cannot disagree about a bet.

import type { Dice } from "../../../lib/dice/chances.ts";
import type { Verdict } from "./events.ts";
import { LOSS, PUSH, type Ratio } from "./options.ts";
import { OFF, pointsAt, ROLLS } from "./pass-line.ts";
import { canBeUp, type Spot } from "./spot.ts";

/** What one roll does to a working bet. */
export interface Effect {
  verdict: Verdict;
  /** If the roll decides the bet: the payout ratio, or `LOSS` or `PUSH`. */
  ratio: Ratio | undefined;
  /** The bet's memory after the roll; 0 unless the bet stays up. */
  memory: number;
  /** If the roll decides a side bet: the index of the line that it pays, or `NO_LINE`. */
  line?: number;
}

/** Lookup tables are indexed by the point, from `OFF` (0) to 12. */
export const POINT_ROWS = 13;
const INDEX_OF_ROLL = new Map(ROLLS.map(({ low, total }, index) => [16 * low + total, index]));
/** For each roll, the index of the first roll with the same total. */
const FIRST_OF_TOTAL = ROLLS.map(({ total }) => ROLLS.findIndex((own) => own.total === total));

export class BetStates {
  /** Every value that the bet's memory can take, beginning with the 0 of a new bet. */
  readonly memories: number[] = [0];
  /** The points, including OFF, at which the bet can be up. */
  readonly points: number[];
  /** Every ratio that the bet can pay, including `LOSS` and `PUSH` if those can happen. */
  readonly ratios: Ratio[] = [];
  /** Whether the effect depends on the faces, beyond their total; and whether it depends on the table's point. */
  readonly reads = { faces: false, point: false };
  /** By memory, then by point, then by roll. Equal effects are one object. */
  readonly #effects = new Map<number, Effect[][]>();

  constructor(spot: Spot, crapless: boolean) {
    this.points = [OFF, ...pointsAt(crapless)].filter((point) => canBeUp(spot, point));
    const effectOf = this.#effectFinder(spot);
    for (const memory of this.memories) {
      const byPoint: Effect[][] = [];
      for (const point of this.points) {
        if (point !== this.points[0] && spot.side?.states.readsPoint === false) {
          byPoint[point] = byPoint[this.points[0]];
          continue;
        }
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

  /** Returns a function that finds a roll's effect, and adds any new memory or ratio to `memories` or `ratios`. */
  #effectFinder(spot: Spot): (memory: number, total: number, low: number, point: number) => Effect {
    const staying: Effect[] = [{ verdict: "stays", ratio: undefined, memory: 0 }];
    const leaving = new Map<string | number, Effect>();
    return (before, total, low, point) => {
      const roll = { total, low, point, memory: 0 };
      roll.memory = spot.remember?.(before, roll) ?? 0;
      const [verdict, { memory }] = [spot.decide(roll), roll];
      if (verdict === "stays") {
        if (!staying[memory]) this.memories.push(memory);
        return (staying[memory] ??= { verdict, ratio: undefined, memory });
      }
      const ratio = verdict === "wins" ? spot.ratio(roll) : { loses: LOSS, pushes: PUSH, moves: undefined }[verdict];
      const line = spot.side?.lineAt(roll);
      const key = line ?? (ratio ? `${verdict} ${ratio[0]} ${ratio[1]}` : verdict);
      const known = leaving.get(key);
      if (known) return known;
      const effect = { verdict, ratio, memory: 0, line };
      if (ratio && !this.ratios.some(([top, bottom]) => top === ratio[0] && bottom === ratio[1]))
        this.ratios.push(ratio);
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
