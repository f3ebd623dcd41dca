// Amounts that are worked out in doubles, step for step as the rules do. That is slow, so each is worked out again only
// when a name in it has changed, and rules that ask the same thing share the answer.

import { groupBy } from "../../../lib/base/lists.ts";
import { type Expression, leavesOf } from "../../../lib/expression/tree.ts";
import { Cell } from "../../../lib/wasm/cells.ts";
import { type Code, i32, i64, select } from "../../../lib/wasm/instructions.ts";
import type { Body, Call } from "../../../lib/wasm/program.ts";
import { properStakes } from "../rules/proper.ts";
import type { Rule } from "../strategy/plan.ts";
import { TROUBLE } from "./cells.ts";
import type { Workbench } from "./context.ts";
import { ZERO } from "./money.ts";
import type { View } from "./readings.ts";

/** No name reads this: it is too large for cents, and is a NaN that arithmetic never gives. */
const UNREAD = 0x7ff4_0000_0000_0001n;

interface Answer {
  /** What each name reads now, and what it read when the answer was worked out. */
  inputs: { now: Code; before: Cell }[];
  cents: Cell;
  workOut: Call;
}

export class KernelFormulas {
  readonly #bench: Workbench;
  readonly #answers = new Map<string, Answer>();

  constructor(bench: Workbench) {
    this.#bench = bench;
  }

  stake(f: Body, dollars: Expression, rule: Rule, { state }: View): Code {
    const { formulas, plan } = this.#bench.layout;
    const readings = leavesOf(dollars).map((leaf) => formulas.readingOf(leaf, rule));
    const asked = JSON.stringify([dollars, readings, rule.proper && properStakes(rule.bet, plan.table), state.address]);
    const answer = this.#answers.get(asked) ?? this.#answer(dollars, rule, { state });
    this.#answers.set(asked, answer);
    f.block((known) => {
      f.block((changed) => {
        for (const { now, before } of answer.inputs) changed(i64.ne(now, before.value));
        known();
      });
      f.call(answer.workOut());
    });
    return f.let("i64", answer.cents.value);
  }

  #answer(dollars: Expression, rule: Rule, view: View): Answer {
    const bench = this.#bench;
    const leaves = [...groupBy(leavesOf(dollars), (leaf) => JSON.stringify(leaf)).values()];
    const read = leaves.map(([leaf]) => bench.readings.bits(leaf, rule, view));
    const inputs = (read.length > 0 ? read : [ZERO]).map((now) => ({
      now,
      before: new Cell(bench.program.data(BigInt64Array.of(UNREAD)), "i64"),
    }));
    const cents = new Cell(bench.program, "i64");
    const workOut = bench.define(0, (f) => {
      const worked = bench.fitted(f, rule, bench.cents(f, dollars, rule, view));
      // The processor guesses that it is the same again, and goes on to the next bet while it is still being worked out.
      f.if(i64.ne(worked, cents.value), () => cents.set(f, worked));
      // Another session must meet the trouble for itself.
      const isTroubled = f.let("i32", i32.and(bench.cells.played.shortfalls[0].value, TROUBLE));
      for (const { now, before } of inputs) before.set(f, select(i64.constant(UNREAD), now, isTroubled));
      return 0;
    });
    return { inputs, cents, workOut };
  }
}
