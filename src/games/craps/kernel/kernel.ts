// The entry point of the session kernel: ../session/session.ts, compiled to WebAssembly for one plan.
// A session follows the memo while it can, and otherwise runs the compiled steps until the next shooter.
//
// The code in this folder runs once, to emit the kernel: `f` is the function being emitted, and a `Code` is an
// expression in it. The results must equal the reference engine's, to which a session with a fault or too much money
// falls back. Read cells.ts (the memory) first, then steps.ts (betting and rolling), memo.ts, totals.ts
// and shape.ts.

import { HandOvers, type Kernel } from "../../../engine/contract/engines.ts";
import { keysOf } from "../../../lib/base/lists.ts";
import { keyWords, oneGame, openerFrom } from "../../../lib/dice/kernel.ts";
import { DICE_LANE, type Key } from "../../../lib/dice/stream.ts";
import { MemoryCell } from "../../../lib/wasm/cells.ts";
import {
  type Code,
  f64x2,
  i32,
  i64,
  larger,
  type Operand,
  select,
  smaller,
  v128,
} from "../../../lib/wasm/instructions.ts";
import { Body, type Jump, type Local, Program } from "../../../lib/wasm/program.ts";
import { Layout } from "../session/layout.ts";
import { FLAGS, LAYOUT, type Outcomes, outcomesIn } from "../simulation/outcomes.ts";
import { Rater } from "../simulation/theo.ts";
import { type Plan, readsRail } from "../strategy/plan.ts";
import { TICK } from "./cells.ts";
import { Context } from "./context.ts";
import { Memo } from "./memo.ts";
import { pairOf, ZERO } from "./money.ts";
import { NODE_BYTES } from "./nodes.ts";
import { type Steps, stepsOf } from "./steps.ts";
import { swingOf, Totals } from "./totals.ts";

/** Going back to the memo costs about as much as following it saves in this many rolls. */
const RETURN_COST = 8;
const MOST_CREDIT = 200;

/** Emits the code that plays one session. */
class SessionCode {
  readonly totals: Totals;
  readonly #f: Body;
  readonly #context: Context;
  readonly #dice: Local[];

  constructor(f: Body, context: Context, dice: Local[]) {
    this.#f = f;
    this.#context = context;
    this.#dice = dice;
    this.totals = new Totals(f, context);
  }

  /**
   * Plays a session from `nodes`, one for each part. It returns to the memo at each seven-out whose state has nodes, or
   * room for them.
   */
  play(memo: Memo, steps: Steps, nodes: readonly Local[]): void {
    const f = this.#f;
    const { totals } = this;
    // Above 0 while the memo has lately been followed for long enough to repay a return to it.
    const credit = new MemoryCell(f.program, "i64");
    f.block((over) =>
      f.loop((again) => {
        const [before, isOver] = [f.let("i32", totals.rolls), f.let("i32", 1)];
        f.block((ended) => {
          this.#followMemo(memo, nodes, ended);
          f.set(isOver, 0);
        });
        const earned = f.let(
          "i64",
          i64.add(credit.value, i64.from(i32.sub(i32.sub(totals.rolls, before), RETURN_COST))),
        );
        credit.set(f, larger(f.let("i64", smaller(earned, i64.constant(MOST_CREDIT))), i64.constant(-MOST_CREDIT)));
        over(isOver);
        this.#runSteps(steps, memo.nodes.joined(f, nodes), () =>
          f.block((stay) => {
            stay(i64.lt(credit.value, ZERO));
            for (const [index, node] of nodes.entries()) {
              f.set(node, memo.nodes.nodeOf(index + 1, ZERO));
              stay(i32.eqz(node));
            }
            this.#closeBooks();
            again();
          }),
        );
      }),
    );
  }

  /** Follows the memo, leaving `nodes` at the last state reached. Jumps to `over` if the session ends. */
  #followMemo(memo: Memo, nodes: readonly Local[], over: Jump): void {
    const f = this.#f;
    const { totals } = this;
    const { cells, layout, parts, draws } = this.#context;
    const { played, expected } = cells;
    const { stop, bankroll } = layout.plan;
    const watchesNet = Math.min(stop.win, stop.loss, bankroll) < Infinity || cells.state.table.branch !== undefined;
    const net = f.let("i64", watchesNet ? totals.net : ZERO);
    const stopRules = this.#stopRules(net, nodes);
    const follow = (drawn?: Code): void => {
      const roll = drawn && f.let("i32", drawn);
      const steps = nodes.map((node, index) => {
        const step = memo.stepFrom(f, node, roll);
        f.set(node, step.next);
        totals.addBooks(parts[index].bets, step.played, step.expected);
        if (memo.holdsShortfalls) totals.addShortfalls(step.played);
        if (watchesNet) f.set(net, i64.add(net, played.gain.valueIn(played, step.played)));
        return step;
      });

      totals.step(
        steps.map((step) => played.swing.valueIn(played, step.played)).reduce((a, b) => f64x2.add(a, b)),
        steps.map((step) => expected.atStake.valueIn(expected, step.expected)).reduce((a, b) => f64x2.add(a, b)),
        played.tick.valueIn(played, steps[0].played),
      );
    };
    f.block((leave) => {
      const findUnknown = (again: Jump): void => {
        for (const node of nodes) {
          f.if(memo.isUnknown(node, net), () => {
            const found = f.let("i32", memo.find(node, net));
            leave(i32.eqz(found));
            f.set(node, found);
            again();
          });
        }
      };
      f.loop((again) => {
        // This loop makes no calls, so V8 keeps its variables in registers.
        f.block((interrupt) =>
          f.loop((rollOn) => {
            for (const node of nodes) memo.branchOff(f, node, net, interrupt);
            for (const condition of [memo.isNewOrShort(nodes, net), ...stopRules]) interrupt(condition);
            follow(draws.draw(f, this.#dice, rollOn));
            rollOn();
          }),
        );

        findUnknown(again);
      });
      leave(memo.isNewOrShort(nodes, net));
      this.#noteEnding(net, nodes);
      follow();
      f.loop((again) => {
        over(i32.or(memo.isCleared(nodes), totals.isEndless));

        findUnknown(again);
        follow(draws.draw(f, this.#dice, again));
        again();
      });
    });
  }

  /**
   * Runs the compiled steps from the table state at the address `from`. `atSevenOut` is not run in the run-out; its
   * code may jump out, but must close the books first.
   */
  #runSteps(steps: Steps, from: Operand, atSevenOut: () => void): void {
    const f = this.#f;
    const { totals } = this;
    const { cells, draws, dealer } = this.#context;
    const { table } = cells.state;
    const net = f.let("i64", totals.net);
    const follow = (atStake: Code, tick: Code): void => {
      const gain = f.let("i64", i64.sub(cells.state.net.value, net));
      f.set(net, cells.state.net.value);
      totals.step(swingOf(f, gain), pairOf(f, ZERO, atStake), tick);
    };

    f.call(steps.begin(from, net));
    f.block((over) =>
      f.loop((again) => {
        // Draw before betting, so that the CPU can resolve a mispredicted branch on the roll sooner.
        const drawn = f.local("i32");
        f.loop((redraw) => f.set(drawn, draws.draw(f, this.#dice, redraw)));
        const thrown = dealer.lookUp(f, table.point.value, drawn);
        f.block((roll) => {
          f.block((runOut) => {
            runOut(table.stopped.value);
            f.block((stop) => {
              stop(this.#stopRules(net).reduce((a, b) => i32.or(a, b)));
              roll(i32.eqz(steps.placeBets()));
              f.set(totals.flags, FLAGS.ruin);
              follow(ZERO, ZERO);
              over();
            });
            this.#noteEnding(net);
            f.call(steps.takeDown());
            follow(ZERO, ZERO);
          });
          over(i32.or(i64.eqz(table.onTable.value), totals.isEndless));
        });
        const atStake = f.let("i64", i64.add(table.onTable.value, i64.sub(net, cells.state.net.value)));
        f.call(steps.rollDice(...thrown));
        follow(atStake, cells.played.tick.value);
        const sevenOut = i32.and(i64.low(cells.played.tick.value), TICK.sevenOut);
        f.if(select(0, sevenOut, table.stopped.value), atSevenOut);
        again();
      }),
    );
    this.#closeBooks();
  }

  #closeBooks(): void {
    const { played, expected } = this.#context.cells;
    this.#context.closeBooks(this.#f);
    this.totals.addBooks([...played.bets.keys()], played.address, expected.address);
    this.totals.addShortfalls(played.address);
  }

  /** The conditions of the stop rules that this plan has. */
  #stopRules(net: Local, nodes?: readonly Local[]): Code[] {
    const { when, trailing, loss, goal } = this.#endings(net, nodes);
    return [goal, this.totals.isTimeUp, loss, trailing, when].filter((rule) => rule !== undefined);
  }

  /** The condition of each ending that this plan has, the weakest first. `nodes` are the memo's, while that is followed. */
  #endings(net: Local, nodes?: readonly Local[]): Record<Exclude<keyof typeof FLAGS, "short">, Code | undefined> {
    const { layout, cells, variant } = this.#context;
    const { stop, bankroll } = layout.plan;
    const { table } = cells.state;
    const stops: MemoryCell | undefined = table.vars[layout.stopVariable];
    const ifSet = (cents: number, test: Code): Code | undefined => (cents < Infinity ? test : undefined);
    const said =
      stops && (nodes?.map((node) => stops.valueIn(table, node)).reduce((a, b) => v128.or(a, b)) ?? stops.value);
    return {
      when: said && v128.any(f64x2.ne(said, this.#f.doubles(0))),
      trailing: ifSet(stop.trailing, this.totals.hasFallen),
      loss: ifSet(stop.loss, i64.le(net, variant.lowest.value)),
      ruin: ifSet(bankroll, i64.le(i64.add(net, variant.bankroll.value), ZERO)),
      goal: ifSet(stop.win, i64.ge(net, variant.win.value)),
    };
  }

  /** Sets the flag of the ending, for a session that has met a stop rule. */
  #noteEnding(net: Local, nodes?: readonly Local[]): void {
    const [{ flags }, endings] = [this.totals, this.#endings(net, nodes)];
    for (const flag of keysOf(endings))
      if (endings[flag]) this.#f.set(flags, select(FLAGS[flag], flags, endings[flag]));
  }
}

/** Readies a kernel for one variant of its shape, whose variables begin at `starts`, and for one seed. */
export type SessionKernel = (plan: Plan, starts: readonly number[], key: Key) => Kernel<Outcomes>;

/** `layout` is that of a shape (shape.ts). */
export function buildKernel(layout: Layout, nodeBytes = NODE_BYTES.most): SessionKernel {
  const program = new Program();
  const handOvers = new HandOvers(program);
  const context = new Context(program, layout, new Rater(layout));
  const steps = stepsOf(context);
  const base = program.reserve(LAYOUT.size(layout.bets.length));
  const keyAt = program.reserve(4 * keyWords([0, 0, 0, 0], DICE_LANE).length);
  const memo = new Memo(context, steps, nodeBytes);

  program.define(3, (f, low, high, count) => {
    f.call(steps.begin(context.variant.opening, ZERO));
    const first = context.parts.map((_, index) => f.let("i32", memo.nodes.nodeOf(index + 1, ZERO)));
    f.for(count, 1, (index) => {
      const [dice] = openerFrom(oneGame(f), (word) => i32.load(4 * word, keyAt), high)(i32.add(low, index));
      const session = new SessionCode(f, context, dice);
      session.play(
        memo,
        steps,
        first.map((node) => f.let("i32", node)),
      );
      session.totals.writeOutcome(index, base);
      f.if(session.totals.needsFallback, () => handOvers.mark(f, index));
    });
    return 0;
  });

  const { run, memory } = program.start();
  const outcomes = outcomesIn(layout.bets.length, memory, base);
  let learntWith: string | undefined;
  return (plan, starts, key) => {
    // No step depends on the stop rules or the seed, so the memo is kept if only those change.
    const numbers = [readsRail(plan.strategy) && plan.bankroll, ...starts].join();
    if (learntWith !== undefined && learntWith !== numbers) memo.forget(memory);
    learntWith = numbers;
    context.variant.write(memory, plan, starts);
    new Int32Array(memory, keyAt).set(keyWords(key, DICE_LANE));
    return { run, memory, handOvers, outcomes };
  };
}
