// A bet's table of states, laid out by throw, as the kernel looks it up.

import { times, unique } from "../../../lib/base/lists.ts";
import type { Dice } from "../../../lib/dice/chances.ts";
import { type Code, i32, type Operand } from "../../../lib/wasm/instructions.ts";
import { Program } from "../../../lib/wasm/program.ts";
import { POINT_ROWS } from "../rules/bet-states.ts";
import type { Ratio } from "../rules/options.ts";
import { OFF, totalOf } from "../rules/pass-line.ts";
import type { Verdict } from "../rules/spot.ts";
import { Layout } from "../session/layout.ts";
import { Draws } from "./draws.ts";
import { Prices } from "./prices.ts";

export const VERDICTS: readonly Verdict[] = ["stays", "wins", "loses", "pushes", "moves"];

/** What becomes of a bet. Each is a number if the roll alone settles it, and else it is looked up. */
export interface Said {
  /** An index into `VERDICTS`. */
  verdict: Operand;
  /** The spot that it moves to, or the index of its ratio. */
  detail: Operand;
  /** The index of what it remembers. */
  memory: Operand;
}

interface Tried {
  /** Memory and point, as `POINT_ROWS` × the index of the memory + the point. */
  place: number;
  verdict: Verdict;
  to: number;
  ratio: Ratio | undefined;
  /** An index into `memories`. */
  memory: number;
}

/** The table's point, and the index of a roll. */
export interface Throw {
  point: number;
  roll: number;
}

/** Throws that one piece of code settles. They agree on the total, on what the puck does, and on the faces that matter. */
export interface Case {
  isComeOut: boolean;
  throws: Throw[];
}

export const diceOf = (draws: Draws, { point, roll }: Throw): Dice => draws.rolls[roll][point === OFF ? 0 : 1];

export class Trials {
  readonly memories: number[];
  readonly ratios: Ratio[];
  readonly #ignoresPoint: boolean;
  /** By point and roll. */
  readonly #tried: Tried[][][];

  constructor(layout: Layout, index: number, draws: Draws) {
    const spot = layout.spots[index];
    this.#ignoresPoint = layout.ignoresPoint(index);
    this.#tried = times(POINT_ROWS, () => draws.rolls.map(() => []));
    const states = layout.statesOf(index);
    const throws = throwsAt(this.#ignoresPoint ? [OFF] : states.points, draws);
    const rows = new Map(states.memories.map((memory, row) => [memory, row]));
    for (const [before, row] of rows) {
      for (const own of throws) {
        const dice = diceOf(draws, own);
        const { verdict, ratio, memory } = states.effectOf(before, own.point, dice);
        this.#tried[own.point][own.roll].push({
          place: row * POINT_ROWS + own.point,
          verdict,
          to: verdict === "moves" ? spot.moves[totalOf(dice)] : 0,
          ratio,
          memory: rows.get(memory) ?? 0,
        });
      }
    }
    this.memories = states.memories;
    this.ratios = states.ratios;
  }

  on({ point, roll }: Throw): Tried[] {
    return this.#tried[this.#ignoresPoint ? OFF : point][roll];
  }

  /** `memory` is the index of what the bet remembers. */
  said(program: Program, prices: Prices, { throws }: Case, memory: Operand, point: Code): Said {
    const place = i32.add(i32.mul(memory, POINT_ROWS), this.#ignoresPoint ? OFF : point);
    const column = (all: Tried[], valueOf: (tried: Tried) => number): Operand => {
      const first = all.length > 0 ? valueOf(all[0]) : 0;
      if (all.every((tried) => valueOf(tried) === first)) return first;
      const table = new Uint16Array(this.memories.length * POINT_ROWS);
      for (const tried of all) table[tried.place] = valueOf(tried);
      return i32.load16(i32.shl(place, 1), program.data(table));
    };
    const all = ([] as Tried[]).concat(...unique(throws.map((own) => this.on(own))));
    return {
      verdict: column(all, ({ verdict }) => VERDICTS.indexOf(verdict)),
      detail: column(
        all.filter(({ verdict }) => verdict !== "stays"),
        ({ ratio, to }) => (ratio ? prices.indexOf(ratio) : to),
      ),
      memory: column(all, (tried) => tried.memory),
    };
  }
}

export function throwsAt(points: readonly number[], draws: Draws): Throw[] {
  return points.flatMap((point) => draws.rolls.map((_, roll) => ({ point, roll })));
}
