// What each roll does to the puck and to each spot, as tables that are made by trying the rules.
import { times, unique } from "../../../../base/lists.ts";
import { Program } from "../../../../wasm/program.ts";
import { callOf, OFF, pointAfter, pointsAt, totalOf } from "../../rules.ts";
import type { Ratio } from "../../table/options.ts";
import { canBeUp, type Roll, type Verdict } from "../../table/spot.ts";
import { ratioAt } from "../fates.ts";
import { Layout } from "../layout.ts";
import { Rater } from "../theo.ts";
import { TICK } from "./cells.ts";
import { Draws, offsetOfRoll } from "./draws.ts";
import { POINT_ROWS, Prices } from "./prices.ts";

/** The bytes of the puck's word. */
export const CALL = { point: 0, total: 1, pointMade: 2, sevenOut: 3 };
/** Those of a spot's word. `detail` is the spot that a bet moves to, or else the index of what it is paid. */
export const SAID = { verdict: 0, detail: 1, memory: 2 };
export const VERDICTS: readonly Verdict[] = ["stays", "wins", "loses", "pushes", "moves"];

/** A roll at a point, with the index of its word in a table. */
interface Thrown extends Omit<Roll, "memory"> {
  word: number;
}

export class Dealer {
  /** A table has a row for each point, and in it a word for each roll. */
  readonly rowBytes: number;
  /** Addresses of tables: of the puck's words, and of a tick for each, at twice the offset. */
  readonly calls: number;
  readonly ticks: number;
  /** Each spot has a table for each of its memories. */
  readonly spots: { address: number; prices: Prices }[];

  constructor(program: Program, layout: Layout, rater: Rater, draws: Draws) {
    const { crapless } = layout.plan.table;
    this.rowBytes = offsetOfRoll(draws.rolls.length);
    const words = (POINT_ROWS * this.rowBytes) / 4;
    const rolls = [OFF, ...pointsAt(crapless)].flatMap((point) =>
      draws.rolls.map((pair, index): Thrown => {
        const dice = pair[point === OFF ? 0 : 1];
        const word = (point * this.rowBytes + offsetOfRoll(index)) / 4;
        return { word, total: totalOf(dice), low: Math.min(dice[0], dice[1]), point };
      }),
    );

    const [calls, ticks] = [new Uint8Array(4 * words), new BigInt64Array(words)];
    for (const { word, point, total } of rolls) {
      const call = callOf(point, total, crapless);
      const [pointMade, sevenOut] = ["win", "loss"].map((own) => Number(point !== OFF && call === own));
      calls.set([pointAfter(point, total, call), total, pointMade, sevenOut], 4 * word);
      ticks[word] = BigInt(
        TICK.roll + sevenOut * TICK.sevenOut + (call === "win" || call === "loss" ? TICK.decision : 0),
      );
    }
    [this.calls, this.ticks] = [program.data(calls), program.data(ticks)];

    this.spots = layout.spots.map((spot, index) => {
      const memories = new Map([[0, 0]]);
      const table: number[] = [];
      const decided: [word: number, Ratio][] = [];
      for (const [before, row] of memories) {
        if (row === 2 ** 16) throw new Error(`the memory of ${spot.name} takes too many values`);
        table.push(...times(words, () => 0));
        for (const thrown of rolls) {
          const { total, low, point } = thrown;
          const roll = { total, low, point, memory: spot.remember?.(before, thrown) ?? 0 };
          const [verdict, word] = [spot.decide(roll), row * words + thrown.word];
          table[word] = VERDICTS.indexOf(verdict);
          if (verdict === "stays") {
            const memory = memories.get(roll.memory) ?? memories.size;
            memories.set(roll.memory, memory);
            table[word] |= memory << (8 * SAID.memory);
          } else if (verdict === "moves") table[word] |= spot.moves[total] << (8 * SAID.detail);
          else if (canBeUp(spot, point)) decided.push([word, ratioAt(spot, verdict, roll)]);
        }
      }
      const prices = new Prices(
        program,
        layout,
        rater,
        index,
        [...memories.keys()],
        unique(decided.map(([, ratio]) => ratio)),
      );
      for (const [word, ratio] of decided) table[word] |= prices.indexOf(ratio) << (8 * SAID.detail);
      return { address: program.data(Int32Array.from(table)), prices };
    });
  }
}
