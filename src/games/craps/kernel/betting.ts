// The compiled betting step: `placeBets` and `takeDown` of ../session/betting.ts, unrolled for one strategy.
// amounts.ts computes the stake that each rule asks for, and staking.ts makes the change.

import { MemoryCell } from "../../../lib/wasm/cells.ts";
import { type Code, code, i32, i64, type Operand, select, smaller, v128 } from "../../../lib/wasm/instructions.ts";
import { Body, type FunctionCall } from "../../../lib/wasm/program.ts";
import { betOf } from "../rules/bet-names.ts";
import { OFF } from "../rules/pass-line.ts";
import { PUCK_FOR } from "../rules/spot.ts";
import type { ActiveSpot, ReadyRule } from "../session/layout.ts";
import { Amounts } from "./amounts.ts";
import { bitOf } from "./cells.ts";
import { Context } from "./context.ts";
import { ZERO } from "./money.ts";
import type { StateView } from "./readings.ts";
import { Staking } from "./staking.ts";

export class BettingCode {
  /** Returns 1 if the player is ruined. */
  readonly placeBets: FunctionCall;
  readonly takeDown: FunctionCall;
  readonly #context: Context;
  readonly #amounts: Amounts;
  readonly #staking: Staking[];
  /** For each spot: 1 once a rule has claimed it in this round of betting, so that later rules skip it. */
  readonly #claimed: MemoryCell[];
  readonly #views = new Map<Body, StateView>();
  readonly #anyWaiting: MemoryCell;
  /** For each place in the code that makes a bet: a flag that is 1 if the rail did not cover the bet. */
  readonly #waiting: [spot: number, waits: MemoryCell][] = [];

  constructor(context: Context, amounts: Amounts) {
    const { program, layout } = context;
    this.#context = context;
    this.#amounts = amounts;
    this.#anyWaiting = new MemoryCell(program, "byte");
    this.#claimed = layout.spots.map(() => new MemoryCell(program, "byte"));
    this.#staking = layout.spots.map((_, index) => new Staking(context, amounts, index));
    this.placeBets = context.define(0, (f) => {
      this.#takeDown(f);
      context.forEach(f, layout.rules, (body, rule, order) =>
        this.#inItsPart(body, rule, () => this.#applyRule(body, rule, order)),
      );
      amounts.shares.check(f);
      return layout.plan.bankroll === Infinity ? 0 : this.#finish(f);
    });
    this.takeDown = context.define(0, (f) => {
      for (const [index, { contract, backs }] of layout.spots.entries()) if (!contract && !backs) this.#clear(f, index);
      context.cells.state.table.stopped.set(f, 1);
      return 0;
    });
  }

  /** Emits code that is skipped while the memo learns another part of the strategy. */
  #inItsPart(f: Body, rule: ReadyRule, write: () => void): void {
    const { parts, layout, cells } = this.#context;
    if (parts.length === 1) return write();
    const own = 1 + parts.findIndex(({ bets }) => bets.includes(layout.bets.indexOf(betOf(rule.written.bet))));
    const { value: part } = cells.state.table.part;
    // The view's locals must be set outside the branch, since later rules share them.
    this.#viewIn(f);
    f.if(i32.or(i32.eqz(part), i32.eq(part, own)), write);
  }

  #clear(f: Body, index: number): void {
    f.if(i64.ne(this.#context.cells.state.table.stakes[index].value, ZERO), () =>
      f.call(this.#staking[index].reach(ZERO)),
    );
  }

  #takeDown(f: Body): void {
    const { layout, cells } = this.#context;
    const { stakes, point } = cells.state.table;
    // Test every condition first, so that all see the table before any bet comes down.
    const holding = layout.takeDowns.map(({ spot, number, rule, condition }) => {
      const holds = f.let("i32", 0);
      f.if(i32.and(i64.ne(stakes[spot].value, ZERO), i32.ne(number ?? point.value, OFF)), () => {
        f.set(holds, this.#context.holds(f, condition.tree, rule, { state: cells.state, point: number }));
      });
      return holds;
    });
    layout.takeDowns.forEach(({ spot, odds }, index) => {
      f.if(holding[index], () => {
        if (odds >= 0) this.#clear(f, odds);
        this.#clear(f, spot);
      });
    });
  }

  /** The conditions that must all hold for the spot to be open. */
  #openIf({ backs, opens, missed }: ActiveSpot): Code[] {
    const { stakes, point, counts } = this.#context.cells.state.table;
    if (backs) return [i64.low(stakes[backs.spot].value), code(backs.number ?? point.value)];
    if (missed !== undefined) return [i32.eqz(v128.any(counts[missed].value))];
    const puck = PUCK_FOR[opens];
    if (puck === "off") return [i32.eq(point.value, OFF)];
    return [puck === "on" ? point.value : code(Number(puck === "either"))];
  }

  /** Without up-front commissions the net cannot change during the betting, so it is read once into locals. */
  #viewIn(f: Body): StateView {
    const { layout, cells } = this.#context;
    if (layout.spots.some(({ fee }) => fee)) return cells;
    const { net, table } = cells.state;
    const view = this.#views.get(f) ?? {
      state: cells.state,
      copied: { net: f.let("i64", net.value), shooterNet: f.let("i64", table.shooterNet?.value ?? ZERO) },
    };
    this.#views.set(f, view);
    return view;
  }

  #applyRule(f: Body, rule: ReadyRule, order: number): void {
    const { layout, cells } = this.#context;
    const { condition: when } = rule;
    const view = this.#viewIn(f);
    const quick = when
      ? rule.spots.length === 1 && this.#context.readings.quickTest(when.tree, rule.written, view)
      : code(1);
    const [isTested, holds] = [f.let("i32", 0), f.let("i32", 1)];
    for (const index of rule.spots) {
      const [spot, claimed] = [layout.spots[index], this.#claimed[index]];
      const isFirst = layout.rules.findIndex(({ spots }) => spots.includes(index)) === order;
      const isLast = spot.lastRule === order;
      const stake = cells.state.table.stakes[index].value;
      const conditions = [
        ...(isFirst ? [] : [i32.eqz(claimed.value)]),
        ...(spot.contract ? [i64.eqz(stake)] : []),
        ...this.#openIf(spot),
      ];
      const ifOpen = (then: Operand, otherwise: Operand): Code =>
        conditions.reduce((own, condition) => select(own, otherwise, condition), code(then));
      if (isFirst && !isLast) claimed.set(f, 0);
      // Where possible, select the stake without branching: one unpredictable branch is cheaper than three.
      const isPlain = !cells.state.table.working[index] && spot.maker === undefined;
      if (isLast && quick && isPlain && this.#amounts.isSafe(rule)) {
        if (when) this.#context.traceReadsIn(f, when.tree, rule.written, view, ifOpen(1, 0));
        const asked = select(this.#amounts.asked(f, rule, spot, view), ZERO, quick);
        // No need to test that these odds are open: without the come bet, both its multiple and the odds are 0.
        const isHarmless = isFirst && spot.backs?.number !== undefined && this.#amounts.isMultiple(rule);
        this.#reach(f, index, f.let("i64", isHarmless ? asked : ifOpen(asked, f.let("i64", stake))));
        continue;
      }
      f.if(ifOpen(1, 0), () => {
        if (when) f.if(i32.eqz(isTested), () => f.set(holds, this.#context.holds(f, when.tree, rule.written)));
        f.set(isTested, 1);
        const follow = (): void => {
          this.#follow(f, rule, index);
          if (!isLast) claimed.set(f, 1);
        };
        f.if(holds, follow, isLast && when ? () => this.#clear(f, index) : undefined);
      });
    }
  }

  #follow(f: Body, rule: ReadyRule, index: number): void {
    const { layout, cells } = this.#context;
    const spot = layout.spots[index];
    const { working = !spot.offOnComeOut } = rule.written;
    const works = typeof working === "object" ? this.#context.holds(f, working.tree, rule.written) : Number(working);
    cells.state.table.working[index]?.set(f, works);
    this.#context.makerOf(index)?.set(f, i64.constant(rule.line));
    this.#reach(f, index, this.#amounts.asked(f, rule, spot));
  }

  #reach(f: Body, index: number, asked: Code): void {
    const context = this.#context;
    const staking = this.#staking[index];
    // A stake that is already up is within the limits, so an unchanged one needs no checks.
    f.if(i64.ne(asked, context.cells.state.table.stakes[index].value), () =>
      staking.changeFast(f, asked, () => f.call(this.#reachOrWait(index)(asked))),
    );
  }

  #reachOrWait(index: number): FunctionCall {
    const { layout, program } = this.#context;
    const { reach } = this.#staking[index];
    if (layout.plan.bankroll === Infinity) return reach;
    const waits = new MemoryCell(program, "byte");
    this.#waiting.push([index, waits]);
    return program.define(["i64"], (f, asked) => {
      waits.set(f, i32.eqz(reach(asked)));
      this.#anyWaiting.set(f, i32.or(this.#anyWaiting.value, waits.value));
      return 0;
    });
  }

  /** Retries the bets that the rail did not cover, and returns whether the player is ruined. */
  #finish(f: Body): Code {
    const context = this.#context;
    const { plan, spots, leastBet } = context.layout;
    const { net, table } = context.cells.state;
    const refused = new MemoryCell(f.program, "byte");
    refused.set(f, 0);
    f.if(this.#anyWaiting.value, () => {
      this.#anyWaiting.set(f, 0);
      context.forEach(f, this.#waiting, (body, [index, waits]) =>
        body.if(waits.value, () => {
          const { reach, wanted } = this.#staking[index];
          waits.set(body, 0);
          body.if(i32.eqz(reach(wanted.value)), () => {
            const allIn = plan.allIn ? i64.gt(table.stakes[index].value, ZERO) : 0;
            context.mark(body, spots[index].bet, select(bitOf("all in"), bitOf("not covered"), allIn));
            refused.set(body, 1);
          });
        }),
      );
    });
    const ruined = f.let("i32", 0);
    f.if(i64.eqz(table.onTable.value), () => {
      const afterLeast = f.let("i64", i64.sub(net.value, i64.constant(leastBet)));
      context.cells.lowestRail.set(f, smaller(context.cells.lowestRail.value, afterLeast));
      f.set(ruined, i32.or(refused.value, i64.lt(i64.add(afterLeast, context.cells.funds.value), ZERO)));
    });
    return ruined;
  }
}
