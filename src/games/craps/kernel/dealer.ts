// What each roll does to the puck and to each spot.

import { groupBy } from "../../../lib/base/lists.ts";
import { type Code, i32, type Operand } from "../../../lib/wasm/instructions.ts";
import { type Body, Program } from "../../../lib/wasm/program.ts";
import { POINT_ROWS, statesOf } from "../rules/bet-states.ts";
import { callOf, OFF, pointAfter, pointsAt, totalOf } from "../rules/pass-line.ts";
import { Layout } from "../session/layout.ts";
import { Rater } from "../simulation/theo.ts";
import { TICK } from "./cells.ts";
import { Draws, offsetOfRoll } from "./draws.ts";
import { Prices } from "./prices.ts";
import { type Case, diceOf, type Said, type Throw, throwsAt, Trials } from "./trials.ts";

/** The bytes of the puck's word. */
export const CALL = { point: 0, total: 1, sevenOut: 2, case: 3 };
export class Dealer {
  /** A row of words has one for no roll, and then one for each. */
  readonly rowBytes: number;
  /** Addresses of tables with a row for each point: of the puck's words, and of a tick for each, at twice the offset. */
  readonly calls: number;
  readonly ticks: number;
  /** Roughly the likeliest first. */
  readonly cases: Record<"comeOut" | "onPoint", Case[]>;
  readonly spots: { prices: Prices; said: (on: Case, memory: Operand, point: Code) => Said }[];

  constructor(program: Program, layout: Layout, rater: Rater, draws: Draws) {
    const { crapless } = layout.plan.table;
    this.rowBytes = offsetOfRoll(draws.rolls.length);
    const trials = layout.spots.map((_, index) => new Trials(layout, index, draws));
    this.spots = trials.map((own, index) => {
      const prices = new Prices(program, layout, rater, index, own.memories, [...own.ratios]);
      return { prices, said: (...asked) => own.said(program, prices, ...asked) };
    });

    const byFaces = trials.filter((_, index) => statesOf(layout.offered[index], crapless).reads.faces);
    const alike = groupBy(throwsAt([OFF, ...pointsAt(crapless)], draws), (own) => {
      const total = totalOf(diceOf(draws, own));
      const outcomes = byFaces.map((spot) =>
        spot.on(own).map(({ verdict, ratio, memory }) => [verdict, ratio, memory]),
      );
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

  /** From the offset of a roll, to the offset of the puck's word and the index of the case. */
  lookUp(f: Body, point: Code, roll: Code): [word: Code, inCase: Code] {
    const word = f.let("i32", i32.add(i32.mul(point, this.rowBytes), roll));
    return [word, f.let("i32", i32.load8(word, this.calls + CALL.case))];
  }
}
