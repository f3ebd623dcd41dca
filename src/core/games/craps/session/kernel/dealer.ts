// What each roll does to the puck and to each spot, found by trying the rules.

import { groupBy, times, unique } from "../../../../base/lists.ts";
import type { Dice } from "../../../../dice/chances.ts";
import { type Code, i32, type Operand } from "../../../../wasm/instructions.ts";
import { Program } from "../../../../wasm/program.ts";
import { callOf, OFF, pointAfter, pointsAt, totalOf } from "../../rules.ts";
import type { Ratio } from "../../table/options.ts";
import { readsOf } from "../../table/reads.ts";
import { canBeUp, type Verdict } from "../../table/spot.ts";
import { ratioAt } from "../fates.ts";
import { Layout } from "../layout.ts";
import { Rater } from "../theo.ts";
import { TICK } from "./cells.ts";
import { Draws, offsetOfRoll } from "./draws.ts";
import { POINT_ROWS, Prices } from "./prices.ts";

/** The bytes of the puck's word. */
export const CALL = { point: 0, total: 1, sevenOut: 2, case: 3 };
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
  stand: number;
  verdict: Verdict;
  to: number;
  ratio: Ratio | undefined;
  memory: number;
}

/** The table's point, and the index of a roll. */
interface Throw {
  point: number;
  roll: number;
}

/** Throws that one piece of code settles. They agree on the total, on what the puck does, and on the faces that matter. */
export interface Case {
  isComeOut: boolean;
  throws: Throw[];
}

const diceOf = (draws: Draws, { point, roll }: Throw): Dice => draws.rolls[roll][point === OFF ? 0 : 1];

/** One spot, tried on every throw with everything that it can remember. */
class Trials {
  readonly memories: number[];
  readonly ratios: Ratio[] = [];
  readonly #ignoresPoint: boolean;
  /** By point and roll. */
  readonly #tried: Tried[][][];

  constructor(layout: Layout, index: number, draws: Draws) {
    const spot = layout.spots[index];
    this.#ignoresPoint = layout.ignoresPoint(index);
    this.#tried = times(POINT_ROWS, () => draws.rolls.map(() => []));
    const points = this.#ignoresPoint ? [OFF] : [OFF, ...pointsAt(layout.plan.table.crapless)];
    const throws = throwsAt(
      points.filter((point) => canBeUp(spot, point)),
      draws,
    );
    const memories = new Map([[0, 0]]);
    for (const [before, row] of memories) {
      if (row === 2 ** 16) throw new Error(`the memory of ${spot.name} takes too many values`);
      for (const own of throws) {
        const dice = diceOf(draws, own);
        const roll = { total: totalOf(dice), low: Math.min(dice[0], dice[1]), point: own.point, memory: 0 };
        roll.memory = spot.remember?.(before, roll) ?? 0;
        const verdict = spot.decide(roll);
        const kept = verdict === "stays" ? roll.memory : 0;
        if (!memories.has(kept)) memories.set(kept, memories.size);
        const ratio = verdict === "stays" || verdict === "moves" ? undefined : ratioAt(spot, verdict, roll);
        if (ratio && !this.ratios.includes(ratio)) this.ratios.push(ratio);
        this.#tried[own.point][own.roll].push({
          stand: row * POINT_ROWS + own.point,
          verdict,
          to: verdict === "moves" ? spot.moves[roll.total] : 0,
          ratio,
          memory: memories.get(kept) ?? 0,
        });
      }
    }
    this.memories = [...memories.keys()];
  }

  on({ point, roll }: Throw): Tried[] {
    return this.#tried[this.#ignoresPoint ? OFF : point][roll];
  }

  /** `memory` is the index of what the bet remembers. */
  said(program: Program, prices: Prices, { throws }: Case, memory: Operand, point: Code): Said {
    const stand = i32.add(i32.mul(memory, POINT_ROWS), this.#ignoresPoint ? OFF : point);
    const column = (all: Tried[], valueOf: (tried: Tried) => number): Operand => {
      const first = all.length > 0 ? valueOf(all[0]) : 0;
      if (all.every((tried) => valueOf(tried) === first)) return first;
      const table = new Uint16Array(this.memories.length * POINT_ROWS);
      for (const tried of all) table[tried.stand] = valueOf(tried);
      return i32.load16(i32.shl(stand, 1), program.data(table));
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

function throwsAt(points: readonly number[], draws: Draws): Throw[] {
  return points.flatMap((point) => draws.rolls.map((_, roll) => ({ point, roll })));
}

export class Dealer {
  /** A row of words has one for no roll, and then one for each. */
  readonly rowBytes: number;
  /** Addresses of tables with a row for each point: of the puck's words, and of a tick for each, at twice the offset. */
  readonly calls: number;
  readonly ticks: number;
  readonly cases: Case[];
  readonly spots: { prices: Prices; said: (on: Case, memory: Operand, point: Code) => Said }[];

  constructor(program: Program, layout: Layout, rater: Rater, draws: Draws) {
    const { crapless } = layout.plan.table;
    this.rowBytes = offsetOfRoll(draws.rolls.length);
    const trials = layout.spots.map((_, index) => new Trials(layout, index, draws));
    this.spots = trials.map((own, index) => {
      const prices = new Prices(program, layout, rater, index, own.memories, own.ratios);
      return { prices, said: (...asked) => own.said(program, prices, ...asked) };
    });

    const byFaces = trials.filter((_, index) => readsOf(layout.offered[index], crapless).faces);
    const alike = groupBy(throwsAt([OFF, ...pointsAt(crapless)], draws), (own) => {
      const total = totalOf(diceOf(draws, own));
      const fates = byFaces.map((spot) => spot.on(own).map(({ verdict, ratio, memory }) => [verdict, ratio, memory]));
      return [own.point === OFF, own.point === total, total, fates].join();
    });
    this.cases = [...alike.values()].map((throws) => ({ isComeOut: throws[0].point === OFF, throws }));

    const calls = new Uint8Array(POINT_ROWS * this.rowBytes);
    const ticks = new BigInt64Array(calls.length / 4);
    this.cases.forEach(({ throws }, index) => {
      for (const { point, roll } of throws) {
        const [total, at] = [totalOf(diceOf(draws, { point, roll })), point * this.rowBytes + offsetOfRoll(roll)];
        const call = callOf(point, total, crapless);
        const sevenOut = Number(point !== OFF && call === "loss");
        calls.set([pointAfter(point, total, call), total, sevenOut, index], at);
        ticks[at / 4] = BigInt(
          TICK.roll + sevenOut * TICK.sevenOut + (call === "win" || call === "loss" ? TICK.decision : 0),
        );
      }
    });
    [this.calls, this.ticks] = [program.data(calls), program.data(ticks)];
  }
}
