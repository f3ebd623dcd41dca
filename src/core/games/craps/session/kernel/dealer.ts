// What each roll does to the puck and to each spot, found by trying the rules.

import { unique } from "../../../../base/lists.ts";
import { type Code, i32, type Operand } from "../../../../wasm/instructions.ts";
import { Program } from "../../../../wasm/program.ts";
import { callOf, OFF, pointAfter, pointsAt, totalOf } from "../../rules.ts";
import type { Ratio } from "../../table/options.ts";
import { canBeUp, type Verdict } from "../../table/spot.ts";
import { ratioAt } from "../fates.ts";
import { type ActiveSpot, Layout } from "../layout.ts";
import { Rater } from "../theo.ts";
import { TICK } from "./cells.ts";
import { Draws, offsetOfRoll } from "./draws.ts";
import { POINT_ROWS, Prices } from "./prices.ts";

/** The bytes of the puck's word. */
export const CALL = { point: 0, total: 1, pointMade: 2, sevenOut: 3 };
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

function tryRolls(spot: ActiveSpot, points: number[], draws: Draws): { memories: number[]; byRoll: Tried[][] } {
  const memories = new Map([[0, 0]]);
  const byRoll = draws.rolls.map((): Tried[] => []);
  for (const [before, row] of memories) {
    if (row === 2 ** 16) throw new Error(`the memory of ${spot.name} takes too many values`);
    for (const point of points) {
      draws.rolls.forEach((pair, index) => {
        const dice = pair[point === OFF ? 0 : 1];
        const roll = { total: totalOf(dice), low: Math.min(dice[0], dice[1]), point, memory: 0 };
        roll.memory = spot.remember?.(before, roll) ?? 0;
        const verdict = spot.decide(roll);
        const kept = verdict === "stays" ? roll.memory : 0;
        if (!memories.has(kept)) memories.set(kept, memories.size);
        byRoll[index].push({
          stand: row * POINT_ROWS + point,
          verdict,
          to: verdict === "moves" ? spot.moves[roll.total] : 0,
          ratio: verdict === "stays" || verdict === "moves" ? undefined : ratioAt(spot, verdict, roll),
          memory: memories.get(kept) ?? 0,
        });
      });
    }
  }
  return { memories: [...memories.keys()], byRoll };
}

export class Dealer {
  /** A row of words has one for no roll, and then one for each. */
  readonly rowBytes: number;
  /** Addresses of tables with a row for each point: of the puck's words, and of a tick for each, at twice the offset. */
  readonly calls: number;
  readonly ticks: number;
  /** `said` takes the index of a roll, the index of what the bet remembers, and the point. */
  readonly spots: { prices: Prices; said: (roll: number, memory: Operand, point: Code) => Said }[];

  constructor(program: Program, layout: Layout, rater: Rater, draws: Draws) {
    const { crapless } = layout.plan.table;
    const points = [OFF, ...pointsAt(crapless)];
    this.rowBytes = offsetOfRoll(draws.rolls.length);

    const [calls, ticks] = [
      new Uint8Array(POINT_ROWS * this.rowBytes),
      new BigInt64Array((POINT_ROWS * this.rowBytes) / 4),
    ];
    for (const point of points) {
      draws.rolls.forEach((pair, index) => {
        const [total, at] = [totalOf(pair[point === OFF ? 0 : 1]), point * this.rowBytes + offsetOfRoll(index)];
        const call = callOf(point, total, crapless);
        const [pointMade, sevenOut] = ["win", "loss"].map((own) => Number(point !== OFF && call === own));
        calls.set([pointAfter(point, total, call), total, pointMade, sevenOut], at);
        ticks[at / 4] = BigInt(
          TICK.roll + sevenOut * TICK.sevenOut + (call === "win" || call === "loss" ? TICK.decision : 0),
        );
      });
    }
    [this.calls, this.ticks] = [program.data(calls), program.data(ticks)];

    this.spots = layout.spots.map((spot, index) => {
      const ignoresPoint = layout.ignoresPoint(index);
      const { memories, byRoll } = tryRolls(
        spot,
        ignoresPoint ? [OFF] : points.filter((point) => canBeUp(spot, point)),
        draws,
      );
      const ratios = unique(byRoll.flatMap((all) => all.flatMap(({ ratio }) => (ratio ? [ratio] : []))));
      const prices = new Prices(program, layout, rater, index, memories, ratios);
      const said = (roll: number, memory: Operand, point: Code): Said => {
        const stand = i32.add(i32.mul(memory, POINT_ROWS), ignoresPoint ? OFF : point);
        const column = (all: Tried[], valueOf: (tried: Tried) => number): Operand => {
          const first = all.length > 0 ? valueOf(all[0]) : 0;
          if (all.every((tried) => valueOf(tried) === first)) return first;
          const table = new Uint16Array(memories.length * POINT_ROWS);
          for (const tried of all) table[tried.stand] = valueOf(tried);
          return i32.load16(i32.shl(stand, 1), program.data(table));
        };
        const all = byRoll[roll];
        return {
          verdict: column(all, ({ verdict }) => VERDICTS.indexOf(verdict)),
          detail: column(
            all.filter(({ verdict }) => verdict !== "stays"),
            ({ ratio, to }) => (ratio ? prices.indexOf(ratio) : to),
          ),
          memory: column(all, (tried) => tried.memory),
        };
      };
      return { prices, said };
    });
  }
}
