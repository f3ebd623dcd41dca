// Rearranges one bet's transition table (../rules/bet-states.ts) by point and roll, for dealer.ts. From it, settling.ts
// gets the bet's verdict in each case of rolls: a constant where possible, and otherwise a table lookup.

import { times, unique } from "../../../lib/base/lists.ts";
import type { Dice } from "../../../lib/dice/chances.ts";
import { type Code, i32, type Operand } from "../../../lib/wasm/instructions.ts";
import { Program } from "../../../lib/wasm/program.ts";
import { POINT_ROWS } from "../rules/bet-states.ts";
import type { Verdict } from "../rules/events.ts";
import type { Ratio } from "../rules/options.ts";
import { OFF, totalOf } from "../rules/pass-line.ts";
import { Layout } from "../session/layout.ts";
import { Draws } from "./draws.ts";
import { Prices } from "./prices.ts";

export const VERDICTS: readonly Verdict[] = ["stays", "wins", "loses", "pushes", "moves"];

/** What one case of rolls does to a bet. Each field is a constant if the case alone decides it, or else lookup code. */
export interface CaseEffect {
  /** An index into `VERDICTS`. */
  verdict: Operand;
  /** The spot that the bet moves to, or the index of its payout ratio. */
  detail: Operand;
  /** The index of the bet's memory after the roll. */
  memory: Operand;
}

/** A constant, or the address of a lookup table. */
type Column = number | { address: number };

interface Entry {
  /** The entry's index in a lookup table: the row of the memory before the roll, and then the point. */
  place: number;
  verdict: Verdict;
  to: number;
  ratio: Ratio | undefined;
  /** The bet's memory after the roll, as an index into `memories`. */
  memory: number;
}

/** The table's point, and the index of a roll. */
export interface Throw {
  point: number;
  roll: number;
}

/** Throws that one branch of code settles: they agree on the total, the puck's move and the faces that matter. */
export interface Case {
  isComeOut: boolean;
  throws: Throw[];
}

export const diceOf = (draws: Draws, { point, roll }: Throw): Dice => draws.rolls[roll][point === OFF ? 0 : 1];

export class EffectTable {
  readonly memories: number[];
  readonly ratios: Ratio[];
  readonly #ignoresPoint: boolean;
  /** A lookup table has a row for each memory, with an entry for each point, if the point matters. */
  readonly #rowLength: number;
  /** By point and roll. */
  readonly #entries: Entry[][][];
  readonly #kinds: Entry[][] = [];
  /** Cases with the same entries share their lookup tables. */
  readonly #effects = new Map<string, Record<keyof CaseEffect, Column>>();

  constructor(layout: Layout, index: number, draws: Draws) {
    const spot = layout.spots[index];
    this.#ignoresPoint = layout.ignoresPoint(index);
    this.#rowLength = this.#ignoresPoint ? 1 : POINT_ROWS;
    this.#entries = times(POINT_ROWS, () => draws.rolls.map(() => []));
    const states = layout.statesOf(index);
    const throws = throwsAt(this.#ignoresPoint ? [OFF] : states.points, draws);
    const rows = new Map(states.memories.map((memory, row) => [memory, row]));
    for (const [before, row] of rows) {
      for (const own of throws) {
        const dice = diceOf(draws, own);
        const { verdict, ratio, memory } = states.effectOf(before, own.point, dice);
        this.#entries[own.point][own.roll].push({
          place: row * this.#rowLength + own.point,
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

  on({ point, roll }: Throw): Entry[] {
    return this.#entries[this.#ignoresPoint ? OFF : point][roll];
  }

  /** A number that is equal for throws that do the same to the bet, whatever its memory. */
  kindOf(own: Throw): number {
    const entries = this.on(own);
    const isAlike = (other: Entry[]): boolean =>
      other === entries ||
      (other.length === entries.length &&
        other.every(
          ({ verdict, ratio, memory }, at) =>
            verdict === entries[at].verdict && ratio === entries[at].ratio && memory === entries[at].memory,
        ));
    const kind = this.#kinds.findIndex(isAlike);
    return kind >= 0 ? kind : this.#kinds.push(entries) - 1;
  }

  /** `memory` is the index of the bet's memory before the roll. */
  effectIn(program: Program, prices: Prices, { throws }: Case, memory: Operand, point: Code): CaseEffect {
    const place = i32.add(i32.mul(memory, this.#rowLength), this.#ignoresPoint ? OFF : point);
    const key = unique(throws.map(({ point: own, roll }) => `${this.#ignoresPoint ? OFF : own} ${roll}`)).join();
    const columns = this.#effects.get(key) ?? this.#columnsOf(program, prices, throws);
    this.#effects.set(key, columns);
    const read = (column: Column): Operand =>
      typeof column === "number" ? column : i32.load16(i32.shl(place, 1), column.address);
    return { verdict: read(columns.verdict), detail: read(columns.detail), memory: read(columns.memory) };
  }

  #columnsOf(program: Program, prices: Prices, throws: readonly Throw[]): Record<keyof CaseEffect, Column> {
    const column = (all: Entry[], valueOf: (entry: Entry) => number): Column => {
      const first = all.length > 0 ? valueOf(all[0]) : 0;
      if (all.every((entry) => valueOf(entry) === first)) return first;
      const table = new Uint16Array(this.memories.length * this.#rowLength);
      for (const entry of all) table[entry.place] = valueOf(entry);
      return { address: program.data(table) };
    };
    const all = ([] as Entry[]).concat(...unique(throws.map((own) => this.on(own))));
    return {
      verdict: column(all, ({ verdict }) => VERDICTS.indexOf(verdict)),
      detail: column(
        all.filter(({ verdict }) => verdict !== "stays"),
        ({ ratio, to }) => (ratio ? prices.indexOf(ratio) : to),
      ),
      memory: column(all, (entry) => entry.memory),
    };
  }
}

export function throwsAt(points: readonly number[], draws: Draws): Throw[] {
  return points.flatMap((point) => draws.rolls.map((_, roll) => ({ point, roll })));
}
