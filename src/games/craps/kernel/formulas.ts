// Amounts that are worked out in doubles, step for step as the rules do. That is slow, so each is worked out again only
// when a name in it has changed, and rules that ask the same thing share the answer.

import { groupBy } from "../../../lib/base/lists.ts";
import { type Expression, leavesOf } from "../../../lib/expression/tree.ts";
import { MemoryCell } from "../../../lib/wasm/cells.ts";
import { type Code, i32, i64, select } from "../../../lib/wasm/instructions.ts";
import type { Body, FunctionCall } from "../../../lib/wasm/program.ts";
import { properStakes } from "../rules/proper.ts";
import type { Rule } from "../strategy/plan.ts";
import { FALLBACK } from "./cells.ts";
import type { Context } from "./context.ts";
import { ZERO } from "./money.ts";
import type { StateView } from "./readings.ts";

/** No name reads this: it is too large for cents, and is a NaN that arithmetic never gives. */
const UNREAD = 0x7ff4_0000_0000_0001n;

interface Answer {
  /** What each name reads now, and what it read when the answer was worked out. */
  inputs: { now: Code; before: MemoryCell }[];
  cents: MemoryCell;
  workOut: FunctionCall;
}

export class KernelFormulas {
  readonly #context: Context;
  readonly #answers = new Map<string, Answer>();

  constructor(context: Context) {
    this.#context = context;
  }

  stake(f: Body, dollars: Expression, rule: Rule, { state }: StateView): Code {
    const { formulas, plan } = this.#context.layout;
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

  #answer(dollars: Expression, rule: Rule, view: StateView): Answer {
    const context = this.#context;
    const leaves = [...groupBy(leavesOf(dollars), (leaf) => JSON.stringify(leaf)).values()];
    const read = leaves.map(([leaf]) => context.readings.bits(leaf, rule, view));
    const inputs = (read.length > 0 ? read : [ZERO]).map((now) => ({
      now,
      before: new MemoryCell(context.program.data(BigInt64Array.of(UNREAD)), "i64"),
    }));
    const cents = new MemoryCell(context.program, "i64");
    const workOut = context.define(0, (f) => {
      const worked = context.fitted(f, rule, context.cents(f, dollars, rule, view));
      // The processor guesses that it is the same again, and goes on to the next bet while it is still being worked out.
      f.if(i64.ne(worked, cents.value), () => cents.set(f, worked));
      // Another session must meet the trouble for itself.
      const isTroubled = f.let("i32", i32.and(context.cells.played.shortfalls[0].value, FALLBACK));
      for (const { now, before } of inputs) before.set(f, select(i64.constant(UNREAD), now, isTroubled));
      return 0;
    });
    return { inputs, cents, workOut };
  }
}
