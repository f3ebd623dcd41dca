// Works out a variant's measures for each game of a batch, and adds them to its tally.

import { GameFault, inGame } from "../../lib/base/errors.ts";
import { groupBy } from "../../lib/base/lists.ts";
import { Compiler } from "../../lib/expression/compiler.ts";
import { type Formula, formulaOf } from "../../lib/expression/evaluate.ts";
import { binary, number } from "../../lib/expression/functions.ts";
import { type Expression, type Leaf, leavesOf } from "../../lib/expression/tree.ts";
import { addExtremes, type Column, dot, sumOfColumn } from "../../lib/tally/columns.ts";
import { addSum, type Tally } from "../../lib/tally/tally.ts";
import { f64x2, i32, v128 } from "../../lib/wasm/instructions.ts";
import { type Exported, Program } from "../../lib/wasm/program.ts";
import { SLOTS } from "../contract/engines.ts";
import type { Measure } from "../contract/figures.ts";
import { perOne, sumsOf } from "../contract/measures.ts";
import { Kind, type Spares } from "../contract/spares.ts";
import type { EngineName, Engines } from "../contract/worker.ts";

/** The largest value of a measure. Sums of squares of far larger values would overflow a double. */
const MOST_VALUE = 1e15;

const keyOf = ({ name, subjects }: Leaf): string => JSON.stringify([name, subjects]);

/** The measure as the whole number that a tally counts. */
function countedTree(measure: Measure): Expression {
  const per = perOne(measure);
  if (per === 1) return measure.tree;
  return { kind: "floor", operand: binary(binary(measure.tree, "*", number(per)), "+", number(0.5)) };
}

/** Columns for the facts and then the measures, with a kernel that fills the latter and returns 1 after any fault. */
function compiled(facts: readonly string[], measures: readonly Measure[]): { columns: Column[]; run: Exported } {
  const program = new Program();
  const addresses = [...facts, ...measures].map(() => program.reserve(8 * SLOTS));
  program.define(1, (f, count) => {
    const faulty = f.vector(f.bytes(0));
    f.for(i32.shl(count, 3), 16, (at) => {
      const compiler = new Compiler(f, false, (part) =>
        part.kind === "leaf" ? v128.load(at, addresses[facts.indexOf(keyOf(part))]) : undefined,
      );
      measures.forEach((measure, index) => {
        const value = f.vector(compiler.value(countedTree(measure), f.bytes(255)));
        f.do(v128.store(at, addresses[facts.length + index], value));
        f.set(faulty, v128.or(faulty, v128.not(f64x2.le(f64x2.abs(value), f.doubles(MOST_VALUE * perOne(measure))))));
      });
      if (compiler.faulty) f.set(faulty, v128.or(faulty, compiler.faulty));
    });
    return v128.any(faulty);
  });
  const { run, memory } = program.start();
  return { columns: addresses.map((address) => new Float64Array(memory, address, SLOTS)), run };
}

const KERNELS = new Kind<ReturnType<typeof compiled>>();

export class Measurer {
  readonly #measures: readonly Measure[];
  readonly #engines: Engines;
  readonly #facts: { fact: Leaf; column: Column }[];
  /** By measure: its value in each game of the latest batch, as the tally counts it; and the formula for one game. */
  readonly #values: Column[];
  readonly #formulas: Formula<number>[];
  readonly #kernel: Exported | undefined;

  constructor(measures: readonly Measure[], engines: Engines, engine: EngineName, spares: Spares) {
    const facts = groupBy(
      measures.flatMap(({ tree }) => leavesOf(tree)),
      keyOf,
    );
    const keys = [...facts.keys()];
    const kernel =
      engine === "simd" && measures.length > 0
        ? spares.take(KERNELS, JSON.stringify(measures), () => compiled(keys, measures))
        : undefined;
    const columns = kernel?.columns ?? [...keys, ...measures].map(() => new Float64Array(SLOTS));
    this.#measures = measures;
    this.#engines = engines;
    this.#facts = [...facts.values()].map(([fact], index) => ({ fact, column: columns[index] }));
    this.#values = columns.slice(keys.length);
    this.#kernel = kernel?.run;
    this.#formulas = measures.map((measure) =>
      formulaOf<number>(countedTree(measure), (fact) => {
        const column = columns[keys.indexOf(keyOf(fact))];
        return (index) => column[index];
      }),
    );
  }

  /** Measures a batch of games, and adds them to the tally. */
  add(tally: Tally, outcomes: unknown, first: number, count: number): void {
    if (this.#measures.length === 0) return;
    for (const { fact, column } of this.#facts) this.#engines.fact?.(fact, outcomes, count, column);
    // After a fault in the kernel, the formulas find the game and word the message.
    if (this.#kernel?.(count) !== 0) this.#measureOneByOne(first, count);
    this.#measures.forEach((measure, index) => {
      const [{ total, squares, extremes }, values] = [sumsOf(measure), this.#values[index]];
      addSum(tally, total, sumOfColumn(values, count));
      if (measure.format === "percent") return;
      addSum(tally, squares, dot(values, values, count));
      addExtremes(tally, extremes, values, first, count);
    });
  }

  /** The latest batch's column of this name, if it is a measure's. */
  column(name: string): Column | undefined {
    return this.#values[this.#measures.findIndex((measure) => sumsOf(measure).total === name)];
  }

  /** The cells of games.csv for one game of the latest batch, each after a comma. */
  cells(index: number): string {
    return this.#measures.reduce((text, measure, at) => `${text},${this.#values[at][index] / perOne(measure)}`, "");
  }

  #measureOneByOne(first: number, count: number): void {
    for (let index = 0; index < count; index++) {
      for (let at = 0; at < this.#measures.length; at++) {
        const measure = this.#measures[at];
        try {
          const value = (this.#values[at][index] = this.#formulas[at](index));
          if (!(Math.abs(value) <= MOST_VALUE * perOne(measure))) throw new GameFault("a value beyond 10^15");
        } catch (error) {
          const fault = error instanceof GameFault && new GameFault(`${error.message} in the measure ${measure.name}`);
          throw inGame(first + index, fault || error);
        }
      }
    }
  }
}
