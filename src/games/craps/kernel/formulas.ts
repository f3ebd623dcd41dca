// The general way for amounts.ts to compute a stake: in doubles, operation for operation as the reference engine does.
// That is slow, so each result is cached until a name in it changes, and rules with the same formula share the cache.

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

/**
 * Marks an empty cache. No name has these bits: they are too large for cents, and a NaN that arithmetic never gives.
 */
const UNREAD = 0x7ff4_0000_0000_0001n;

interface CachedStake {
  /** Each name's current value, and its value when the cached stake was computed. */
  inputs: { now: Code; before: MemoryCell }[];
  cents: MemoryCell;
  recompute: FunctionCall;
}

export class KernelFormulas {
  readonly #context: Context;
  readonly #cache = new Map<string, CachedStake>();

  constructor(context: Context) {
    this.#context = context;
  }

  stake(f: Body, dollars: Expression, rule: Rule, { state }: StateView): Code {
    const { formulas, plan } = this.#context.layout;
    const readings = leavesOf(dollars).map((leaf) => formulas.readingOf(leaf, rule));
    const key = JSON.stringify([dollars, readings, rule.proper && properStakes(rule.bet, plan.table), state.address]);
    const cached = this.#cache.get(key) ?? this.#cacheFor(dollars, rule, { state });
    this.#cache.set(key, cached);
    f.block((known) => {
      f.block((changed) => {
        for (const { now, before } of cached.inputs) changed(i64.ne(now, before.value));
        known();
      });
      f.call(cached.recompute());
    });
    return f.let("i64", cached.cents.value);
  }

  #cacheFor(dollars: Expression, rule: Rule, view: StateView): CachedStake {
    const context = this.#context;
    const leaves = [...groupBy(leavesOf(dollars), (leaf) => JSON.stringify(leaf)).values()];
    const read = leaves.map(([leaf]) => context.readings.bits(leaf, rule, view));
    const inputs = (read.length > 0 ? read : [ZERO]).map((now) => ({
      now,
      before: new MemoryCell(context.program.data(BigInt64Array.of(UNREAD)), "i64"),
    }));
    const cents = new MemoryCell(context.program, "i64");
    const recompute = context.define(0, (f) => {
      const computed = context.fitted(f, rule, context.cents(f, dollars, rule, view));
      // Store behind a branch: the CPU predicts no change, and starts on the next bet before this result is ready.
      f.if(i64.ne(computed, cents.value), () => cents.set(f, computed));
      // Do not cache a failed result: later sessions must fall back too.
      const needsFallback = f.let("i32", i32.and(context.cells.played.shortfalls[0].value, FALLBACK));
      for (const { now, before } of inputs) before.set(f, select(i64.constant(UNREAD), now, needsFallback));
      return 0;
    });
    return { inputs, cents, recompute };
  }
}
