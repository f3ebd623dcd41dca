// Compiles reads of the names in a strategy's expressions (`rail`, `point`, counts, variables) from the kernel's cells:
// as doubles for context.ts, and as integers for shares.ts and for simple conditions.

import { GameFault } from "../../../lib/base/errors.ts";
import { times } from "../../../lib/base/lists.ts";
import { binary, number } from "../../../lib/expression/functions.ts";
import { childrenOf, type Expression, type Leaf, type Operator } from "../../../lib/expression/tree.ts";
import { type Code, f64x2, i32, i64 } from "../../../lib/wasm/instructions.ts";
import { Body } from "../../../lib/wasm/program.ts";
import { Layout } from "../session/layout.ts";
import type { Rule } from "../strategy/plan.ts";
import { MOST_SUM, type StateCells } from "./cells.ts";
import { asDouble, ZERO } from "./money.ts";

/** The state that an expression reads. `point` overrides the table's point, for a bet that has its own. */
export interface StateView {
  state: StateCells;
  point?: number;
  /** Copies in locals, so that V8 can merge a test that two rules share. */
  copied?: Record<"net" | "shooterNet", Code>;
}

/** A name's value as the i64 `whole` divided by `per`. */
export interface Whole {
  whole: Code;
  per: number;
}

const total = (parts: Code[]): Code => parts.reduce((a, b) => i64.add(a, b), ZERO);

export class Readings {
  readonly #layout: Layout;

  readonly #bankroll: Code;

  constructor(layout: Layout, bankroll: Code) {
    this.#bankroll = bankroll;
    this.#layout = layout;
  }

  double(f: Body, leaf: Leaf, rule: Rule | undefined, view: StateView): Code {
    const reading = this.#layout.formulas.readingOf(leaf, rule);
    const { table, net } = view.state;
    if (reading.from === "constant") return f.doubles(reading.value);
    if (reading.from === "counts" || reading.from === "vars") return table[reading.from][reading.index].value;
    const { bankroll } = this.#layout.plan;
    if (reading.from === "rail" && bankroll > MOST_SUM / 2) {
      const funds = f64x2.add(f.doubles(bankroll), asDouble(f, net.value));
      return f64x2.div(f64x2.sub(funds, asDouble(f, table.onTable.value)), f.doubles(100));
    }
    const { whole = ZERO, per } = this.whole(leaf, rule, view) ?? {};
    return per === 100 ? f64x2.div(asDouble(f, whole), f.doubles(per)) : asDouble(f, whole);
  }

  /** An i64 that changes whenever the name's value does. */
  bits(leaf: Leaf, rule: Rule, view: StateView): Code {
    const reading = this.#layout.formulas.readingOf(leaf, rule);
    if (reading.from === "counts" || reading.from === "vars")
      return view.state.table[reading.from][reading.index].word().value;
    return this.whole(leaf, rule, view)?.whole ?? ZERO;
  }

  /** The value of an expression that is constant and has no fault; otherwise undefined. */
  constant(tree: Expression, rule: Rule): number | undefined {
    const { formulas } = this.#layout;
    const varies = (part: Expression): boolean =>
      part.kind === "leaf" ? formulas.readingOf(part, rule).from !== "constant" : childrenOf(part).some(varies);
    if (varies(tree)) return undefined;
    try {
      return formulas.of({ text: "", tree }, rule)(this.#layout.opening());
    } catch (error) {
      if (error instanceof GameFault) return undefined;
      throw error;
    }
  }

  /**
   * Compiles a condition in integers, if it only compares money, the point or the come bets with constants. That is ten
   * times faster than doubles, which matters because a mispredicted branch waits for the result.
   */
  quickTest(tree: Expression, rule: Rule, view: StateView): Code | undefined {
    if (tree.kind === "leaf") return this.quickTest(binary(tree, "!=", number(0)), rule, view);
    if (tree.kind !== "binary") return undefined;
    const { operator, left, right } = tree;
    if (operator === "and" || operator === "or") {
      const [a, b] = [left, right].map((part) => this.quickTest(part, rule, view));
      return a && b && i32[operator](a, b);
    }
    const read = left.kind === "leaf" && this.whole(left, rule, view);
    const bound = this.constant(right, rule);
    if (!read || bound === undefined || !(Math.abs(bound) < 2 ** 40)) return undefined;
    // The least integers that reach the bound and that exceed it, when divided in doubles as the reference engine does.
    const near = times(4, (step) => Math.round(bound * read.per) - 1 + step);
    const [reaches, passes] = [
      near.find((own) => own / read.per >= bound),
      near.find((own) => own / read.per > bound),
    ].map((least) => i64.ge(read.whole, i64.constant(least ?? 0)));
    const tests: Partial<Record<Operator, Code>> = {
      ">=": reaches,
      ">": passes,
      "<": i32.eqz(reaches),
      "<=": i32.eqz(passes),
      "==": i32.ne(reaches, passes),
      "!=": i32.eq(reaches, passes),
    };
    return tests[operator];
  }

  /** A name's value in integers; undefined for a constant, a count, a variable or an unlimited rail. */
  whole(leaf: Leaf, rule: Rule | undefined, { state, point, copied }: StateView): Whole | undefined {
    const { table } = state;
    const { net = state.net.value, shooterNet = table.shooterNet?.value ?? ZERO } = copied ?? {};
    const reading = this.#layout.formulas.readingOf(leaf, rule);
    const { bankroll } = this.#layout.plan;
    switch (reading.from) {
      case "point":
        return { whole: i64.from(point ?? table.point.value), per: 1 };
      case "rail":
        if (bankroll === Infinity) return undefined;
        return { whole: i64.add(this.#bankroll, i64.sub(net, table.onTable.value)), per: 100 };
      case "net":
        return { whole: net, per: 100 };
      case "peak":
        return { whole: table.peak?.value ?? ZERO, per: 100 };
      case "shooter's net":
        return { whole: shooterNet, per: 100 };
      case "dollars":
        return { whole: total(reading.spots.map((index) => table.stakes[index].value)), per: 100 };
      case "numbers":
        return {
          whole: total(reading.spots.map((index) => i64.from(i64.ne(table.stakes[index].value, ZERO)))),
          per: 1,
        };
      case "constant":
      case "counts":
      case "vars":
        return undefined;
    }
  }
}
