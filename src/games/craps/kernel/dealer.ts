// Builds the lookup tables for rolling.ts: what each roll does to the puck and to each spot. Rolls that settle alike
// are grouped into cases, and each case gets one branch of the compiled code.

import { groupBy } from "../../../lib/base/lists.ts";
import { type Code, i32, type Operand } from "../../../lib/wasm/instructions.ts";
import { type Body, Program } from "../../../lib/wasm/program.ts";
import { POINT_ROWS, statesOf } from "../rules/bet-states.ts";
import { callOf, OFF, pointAfter, pointsAt, totalOf } from "../rules/pass-line.ts";
import { Layout } from "../session/layout.ts";
import { Rater } from "../simulation/theo.ts";
import { TICK } from "./cells.ts";
import { Draws, offsetOfRoll } from "./draws.ts";
import { type Case, type CaseEffect, diceOf, EffectTable, type Throw, throwsAt } from "./effect-table.ts";
import { Prices } from "./prices.ts";

/** The bytes of an entry in `Dealer.calls`: the next point, the total, 1 for a seven-out, and the index of the case. */
export const CALL = { point: 0, total: 1, sevenOut: 2, case: 3 };
export class Dealer {
  /** The size of a row of 32-bit entries: one for no roll, and then one for each roll. */
  readonly rowBytes: number;
  /** The addresses of two tables by point and roll: of `CALL` entries, and of 64-bit ticks, at twice the offset. */
  readonly calls: number;
  readonly ticks: number;
  /** Sorted with roughly the likeliest case first. */
  readonly cases: Record<"comeOut" | "onPoint", Case[]>;
  readonly spots: { prices: Prices; effectIn: (on: Case, memory: Operand, point: Code) => CaseEffect }[];

  constructor(program: Program, layout: Layout, rater: Rater, draws: Draws) {
    const { crapless } = layout.plan.table;
    this.rowBytes = offsetOfRoll(draws.rolls.length);
    const effectTables = layout.spots.map((_, index) => new EffectTable(layout, index, draws));
    this.spots = effectTables.map((own, index) => {
      const prices = new Prices(program, layout, rater, index, own.memories, [...own.ratios]);
      return { prices, effectIn: (...asked) => own.effectIn(program, prices, ...asked) };
    });

    const byFaces = effectTables.filter((_, index) => statesOf(layout.offered[index], crapless).reads.faces);
    const alike = groupBy(throwsAt([OFF, ...pointsAt(crapless)], draws), (own) => {
      const total = totalOf(diceOf(draws, own));
      const outcomes = byFaces.map((spot) => spot.kindOf(own));
      return [own.point === OFF, own.point === total, total, outcomes].join();
    });
    const rarity = ([first]: Throw[]): number => {
      const total = totalOf(diceOf(draws, first));
      return Math.abs(7 - total) + (total === first.point ? 6 : 0);
    };
    const all = [...alike.values()]
      .sort((a, b) => rarity(a) - rarity(b))
      .map((throws) => ({ isComeOut: throws[0].point === OFF, throws }));
    this.cases = {
      comeOut: all.filter(({ isComeOut }) => isComeOut),
      onPoint: all.filter(({ isComeOut }) => !isComeOut),
    };

    const calls = new Uint8Array(POINT_ROWS * this.rowBytes);
    const ticks = new BigInt64Array(calls.length / 4);
    for (const [index, { throws }] of [...this.cases.comeOut.entries(), ...this.cases.onPoint.entries()]) {
      for (const { point, roll } of throws) {
        const [total, at] = [totalOf(diceOf(draws, { point, roll })), point * this.rowBytes + offsetOfRoll(roll)];
        const call = callOf(point, total, crapless);
        const sevenOut = Number(point !== OFF && call === "loss");
        calls.set([pointAfter(point, total, call), total, sevenOut, index], at);
        ticks[at / 4] = BigInt(
          TICK.roll + sevenOut * TICK.sevenOut + (call === "win" || call === "loss" ? TICK.decision : 0),
        );
      }
    }
    [this.calls, this.ticks] = [program.data(calls), program.data(ticks)];
  }

  /** From the point and a roll's offset, finds the offset of their entry in `calls`, and the index of their case. */
  lookUp(f: Body, point: Code, roll: Code): [word: Code, inCase: Code] {
    const word = f.let("i32", i32.add(i32.mul(point, this.rowBytes), roll));
    return [word, f.let("i32", i32.load8(word, this.calls + CALL.case))];
  }
}
