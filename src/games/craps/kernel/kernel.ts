// The entry point of the session kernel: ../session/session.ts, compiled to WebAssembly for one plan.
// A session follows the memo while it can, and otherwise runs the compiled steps until the next shooter.
//
// The code in this folder runs once, to emit the kernel: `f` is the function being emitted, and a `Code` is an
// expression in it. The results must equal the reference engine's, to which a session with a fault or too much money
// falls back. Read cells.ts (the memory) first, then steps.ts (betting and rolling), memo.ts and totals.ts.

import { HandOvers, type Kernel } from "../../../engine/contract/engines.ts";
import { keysOf } from "../../../lib/base/lists.ts";
import { keyWords, oneGame, openerFrom } from "../../../lib/dice/kernel.ts";
import { DICE_LANE, type Key } from "../../../lib/dice/stream.ts";
import type { MemoryCell } from "../../../lib/wasm/cells.ts";
import { type Code, f64x2, i32, i64, type Operand, select, v128 } from "../../../lib/wasm/instructions.ts";
import { Body, type Exported, type Local, Program } from "../../../lib/wasm/program.ts";
import { Layout } from "../session/layout.ts";
import { FLAGS, LAYOUT, type Outcomes, outcomesIn } from "../simulation/outcomes.ts";
import { Rater } from "../simulation/theo.ts";
import { readsMoney } from "../strategy/plan.ts";
import { openingOf, TICK } from "./cells.ts";
import { Context } from "./context.ts";
import { Memo } from "./memo.ts";
import { pairOf, ZERO } from "./money.ts";
import { type Steps, stepsOf } from "./steps.ts";
import { swingOf, Totals } from "./totals.ts";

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

  /** Plays a session from `node`, returning to the memo at each seven-out whose state has a node or room for one. */
  playWith(memo: Memo, steps: Steps, node: Local): void {
    const f = this.#f;
    f.block((over) =>
      f.loop((again) => {
        this.#followMemo(memo, node, over);
        this.play(steps, node, () => {
          f.set(node, memo.nodeOf());
          f.if(node, () => {
            this.#closeBooks();
            again();
          });
        });
      }),
    );
  }

  /** Follows the memo from `node`, leaving `node` at the last state reached. Jumps to `over` if the session ends. */
  #followMemo(memo: Memo, node: Local, over: (condition: Code) => void): void {
    const f = this.#f;
    const { totals } = this;
    const { played, expected } = this.#context.cells;
    const { stop, bankroll } = this.#context.layout.plan;
    const watchesNet = Math.min(stop.win, stop.loss, bankroll) < Infinity;
    const net = f.let("i64", watchesNet ? totals.net : ZERO);
    const stopRules = this.#stopRules(net, node);
    const follow = (roll?: Code): void => {
      const step = memo.stepFrom(f, node, roll);
      f.set(node, step.next);
      totals.addBooks(step.played, step.expected);
      if (watchesNet) f.set(net, i64.add(net, played.gain.valueIn(played, step.played)));
      totals.step(
        played.swing.valueIn(played, step.played),
        expected.atStake.valueIn(expected, step.expected),
        played.tick.valueIn(played, step.played),
      );
    };

    f.block((leave) => {
      const learnIfNew = (again: () => void): void =>
        f.if(memo.isNew(node), () => {
          leave(i32.eqz(memo.learn(node)));
          again();
        });
      f.loop((again) => {
        // This loop makes no calls, so V8 keeps its variables in registers.
        f.block((interrupt) =>
          f.loop((rollOn) => {
            for (const condition of [memo.isNewOrShort(node, net), ...stopRules]) interrupt(condition);
            follow(this.#context.draws.draw(f, this.#dice, rollOn));
            rollOn();
          }),
        );
        learnIfNew(again);
      });
      leave(memo.isNewOrShort(node, net));
      this.#noteEnding(net, node);
      follow();
      f.loop((again) => {
        over(i32.or(memo.isCleared(node), totals.isEndless));
        learnIfNew(again);
        follow(this.#context.draws.draw(f, this.#dice, again));
        again();
      });
    });
  }

  /**
   * Runs the compiled steps from the table state at the address `from`. `atSevenOut` is not run in the run-out; its
   * code may jump out, but must close the books first.
   */
  play(steps: Steps, from: Operand, atSevenOut?: () => void): void {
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
        if (atSevenOut) f.if(select(0, sevenOut, table.stopped.value), atSevenOut);
        again();
      }),
    );
    this.#closeBooks();
  }

  #closeBooks(): void {
    const { played, expected } = this.#context.cells;
    this.#context.closeBooks(this.#f);
    this.totals.addBooks(played.address, expected.address);
  }

  /** The conditions of the stop rules that this plan has. */
  #stopRules(net: Local, node?: Local): Code[] {
    const { when, trailing, loss, goal } = this.#endings(net, node);
    return [goal, this.totals.isTimeUp, loss, trailing, when].filter((rule) => rule !== undefined);
  }

  /** The condition of each ending that this plan has, the weakest first. `node` is the memo's, while that is followed. */
  #endings(net: Local, node?: Local): Record<Exclude<keyof typeof FLAGS, "short">, Code | undefined> {
    const { layout, cells } = this.#context;
    const { stop, bankroll } = layout.plan;
    const { table } = cells.state;
    const stops: MemoryCell | undefined = table.vars[layout.stopVariable];
    const ifSet = (cents: number, test: (limit: number) => Code): Code | undefined =>
      cents < Infinity ? test(cents) : undefined;
    const hasLost = (cents: number): Code => i64.le(net, i64.constant(-cents));
    return {
      when: stops && v128.any(f64x2.ne(node ? stops.valueIn(table, node) : stops.value, this.#f.doubles(0))),
      trailing: ifSet(stop.trailing, (cents) => this.totals.hasFallen(cents)),
      loss: ifSet(stop.loss, hasLost),
      ruin: ifSet(bankroll, hasLost),
      goal: ifSet(stop.win, (cents) => i64.ge(net, i64.constant(cents))),
    };
  }

  /** Sets the flag of the ending, for a session that has met a stop rule. */
  #noteEnding(net: Local, node?: Local): void {
    const [{ flags }, endings] = [this.totals, this.#endings(net, node)];
    for (const flag of keysOf(endings))
      if (endings[flag]) this.#f.set(flags, select(FLAGS[flag], flags, endings[flag]));
  }
}

/** Building takes longer than playing a small run, so one kernel serves every seed. */
export function buildKernel(layout: Layout, rater: Rater): (key: Key) => Kernel<Outcomes> {
  const program = new Program();
  const handOvers = new HandOvers(program);
  const context = new Context(program, layout, rater);
  const steps = stepsOf(context);
  const opening = openingOf(program, layout, context.cells.state.table);
  const base = program.reserve(LAYOUT.size(layout.bets.length));
  const keyAt = program.reserve(4 * keyWords([0, 0, 0, 0], DICE_LANE).length);
  // The memo's states leave out the money, so a strategy that reads the money cannot use it.
  const memo = readsMoney(layout.plan.strategy) ? undefined : new Memo(context, steps);

  program.define(3, (f, low, high, count) => {
    f.call(steps.begin(opening, ZERO));
    const first = f.let("i32", memo?.nodeOf() ?? opening);
    f.for(count, 1, (index) => {
      const [dice] = openerFrom(oneGame(f), (word) => i32.load(4 * word, keyAt), high)(i32.add(low, index));
      const session = new SessionCode(f, context, dice);
      const table = f.let("i32", first);
      if (memo) session.playWith(memo, steps, table);
      else session.play(steps, table);
      session.totals.writeOutcome(index, base);
      f.if(session.totals.needsFallback, () => handOvers.mark(f, index));
    });
    return 0;
  });
  const { run, memory } = program.start();
  const outcomes = outcomesIn(layout.bets.length, memory, base);
  return (key) => {
    const words = keyWords(key, DICE_LANE);
    const runWithKey: Exported = (...range) => {
      new Int32Array(memory, keyAt).set(words);
      return run(...range);
    };
    return { run: runWithKey, memory, handOvers, outcomes };
  };
}
