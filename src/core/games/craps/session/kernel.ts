// Sessions as a walk over the automaton. It follows `Session` step for step; the rules themselves are in the table.

import { LIMITS } from "../../../base/limits.ts";
import { times } from "../../../base/lists.ts";
import type { Kernel } from "../../../contract/engines.ts";
import { HandOvers } from "../../../contract/hand-overs.ts";
import { oneGame, opener } from "../../../dice/kernel.ts";
import { DICE_LANE, type Key } from "../../../dice/stream.ts";
import { type Code, code, f64, f64x2, i32, i64, select, v128 } from "../../../wasm/instructions.ts";
import { type Body, type Call, type Local, Program } from "../../../wasm/program.ts";
import { Automaton, ENTRY, MOST_THEO, NODE, PAYOUT, THEO, TICK } from "./automaton.ts";
import { Draws } from "./draws.ts";
import type { Layout } from "./layout.ts";
import { COLUMN_BYTES, FLAGS, LAYOUT, type Outcomes, outcomesIn, shortfallBytes } from "./outcomes.ts";
import { readsMoney } from "./plan.ts";
import { Rater } from "./theo.ts";

interface Calls {
  fill: Call;
  shortRail: Call;
  /** Where the net is left for `shortRail`, since callbacks take only 32-bit words. */
  netCell: number;
  draw: Draws["draw"];
}

/** The counts in a tick start so high that reaching the stop rule sets this bit of the field. */
const STOP_BIT = 2 ** 20;

function ticksOf(rolls: number, shooters: number, decisions: number): Code {
  const [roll, sevenOut, decision] = [TICK.roll, TICK.sevenOut, TICK.decision].map(BigInt);
  return i64.constant(BigInt(rolls) * roll + BigInt(shooters) * sevenOut + BigInt(decisions) * decision);
}

/** The code of one session. */
class Walk {
  readonly #f: Body;
  readonly #layout: Layout;
  readonly #calls: Calls;
  readonly #dice: Local[];
  readonly #giveUp: (condition?: Code) => void;
  readonly #node: Local;
  readonly #flags: Local;
  readonly #ticks: Local;
  /** Kept only if a rule looks at it; the bets add up to it anyway. */
  readonly #net: Local | undefined;
  /** How far the net is below its peak, and the most that it has been. */
  readonly #fall: Local;
  readonly #drawdown: Local;
  /** The rail of a player who came with just the bankroll needed so far, with the bets on the table at cost. */
  readonly #spare: Local;
  /** Net and wagered, for each bet: as the dice fell, and as expected. */
  readonly #bets: Local[];
  readonly #theos: Local[];
  /** A byte for each bet, sixteen to a vector. */
  readonly #shortfalls: Local[];
  readonly #firstRoll: number;

  constructor(f: Body, layout: Layout, calls: Calls, dice: Local[], start: Code, giveUp: (condition?: Code) => void) {
    const { stop, bankroll } = layout.plan;
    this.#f = f;
    this.#layout = layout;
    this.#calls = calls;
    this.#dice = dice;
    this.#giveUp = giveUp;
    this.#node = f.let("i32", start);
    this.#flags = f.let("i32", 0);
    this.#firstRoll = STOP_BIT - Math.min(stop.rolls, LIMITS.rolls);
    const startFor = (most: number): number => Math.max(0, STOP_BIT - most);
    this.#ticks = f.let("i64", ticksOf(this.#firstRoll, startFor(stop.shooters), startFor(stop.decisions)));
    const watchesNet = Math.min(stop.win, stop.loss, bankroll) < Infinity || readsMoney(layout.plan.strategy);
    this.#net = watchesNet ? f.let("i64", i64.constant(0)) : undefined;
    [this.#fall, this.#drawdown, this.#spare] = times(3, () => f.let("i64", i64.constant(0)));
    [this.#bets, this.#theos] = times(2, () => layout.bets.map(() => f.vector(f.doubles(0))));
    this.#shortfalls = times(shortfallBytes(layout.bets.length) / 16, () => f.vector(f.bytes(0)));
    giveUp(i32.eqz(this.#node));
  }

  play(): void {
    const f = this.#f;
    const node = this.#node;
    const { won, short, stopped } = this.#conditions();
    f.block((stopBetting) =>
      f.loop((again) => {
        const end = (flag: number): void => {
          f.set(this.#flags, flag);
          stopBetting();
        };
        const entry = this.#hurry([...won, ...short, ...stopped]);
        f.if(i32.eqz(entry), () => {
          for (const condition of won) f.if(condition, () => end(FLAGS.goal));
          const betting = f.let("i32", node);
          for (const condition of short) {
            f.if(condition, () => {
              f.do(f64.store(0, this.#calls.netCell, f64.from(this.#net ?? [])));
              f.set(betting, this.#calls.shortRail(node));
              this.#giveUp(i32.eqz(betting));
              f.if(i32.load(betting, NODE.ruined), () => {
                f.set(node, betting);
                end(FLAGS.ruin);
              });
            });
          }
          for (const condition of stopped) stopBetting(condition);
          f.set(entry, this.#rolledFrom(betting));
        });
        this.#follow(entry);
        again();
      }),
    );
    this.#follow(i32.add(node, NODE.stop));
    f.while(i32.eqz(i32.load(node, NODE.over)), () => this.#follow(this.#rolledFrom(node)));
    this.#giveUp(i32.ge(this.#rolls(), LIMITS.rolls));
    const size = this.#theos.reduce<Code>((total, sums) => f64x2.add(total, f64x2.abs(sums)), f.doubles(0));
    this.#giveUp(v128.any(f64x2.gt(size, f.doubles(MOST_THEO))));
  }

  /** What can interrupt the betting, for the rules that this plan has. */
  #conditions(): Record<"won" | "short" | "stopped", Code[]> {
    const { stop, bankroll, strategy } = this.#layout.plan;
    const net = this.#net ?? [];
    const limits = i64.ne(i64.and(this.#ticks, ticksOf(STOP_BIT, STOP_BIT, STOP_BIT)), i64.constant(0));
    const uncovered = (): Code => i64.lt(i64.add(net, i64.constant(bankroll)), i64.load(this.#node, NODE.need));
    return {
      won: stop.win < Infinity ? [i64.ge(net, i64.constant(stop.win))] : [],
      short: readsMoney(strategy) ? [code(1)] : bankroll < Infinity ? [uncovered()] : [],
      stopped: [limits, ...(stop.loss < Infinity ? [i64.le(net, i64.constant(-stop.loss))] : [])],
    };
  }

  /**
   * Rolls on while nothing needs attention. It makes no calls, so V8 keeps its variables in registers.
   * Returns an entry that was rolled but is not yet known, or else 0.
   */
  #hurry(interruptions: readonly Code[]): Local {
    const f = this.#f;
    const unknown = f.let("i32", 0);
    f.block((leave) =>
      f.loop((again) => {
        for (const condition of interruptions) leave(condition);
        const entry = f.let("i32", i32.add(this.#node, this.#calls.draw(f, this.#dice, again)));
        const next = f.let("i32", i32.load(entry, ENTRY.next));
        f.if(i32.eqz(next), () => {
          f.set(unknown, entry);
          leave();
        });
        f.set(this.#node, next);
        this.#pay(entry);
        again();
      }),
    );
    return unknown;
  }

  #rolledFrom(node: Code): Code {
    const f = this.#f;
    const offset = f.local("i32");
    f.loop((again) => f.set(offset, this.#calls.draw(f, this.#dice, again)));
    return i32.add(node, offset);
  }

  #rolls(): Code {
    return i32.sub(i32.and(i64.low(this.#ticks), TICK.sevenOut - 1), this.#firstRoll);
  }

  #follow(address: Code): void {
    const f = this.#f;
    const entry = f.let("i32", address);
    f.set(this.#node, i32.load(entry, ENTRY.next));
    f.if(i32.eqz(this.#node), () => {
      f.set(this.#node, this.#calls.fill(entry));
      this.#giveUp(i32.eqz(this.#node));
    });
    this.#pay(entry);
  }

  #pay(entry: Code): void {
    const f = this.#f;
    const payout = f.let("i32", i32.load(entry, ENTRY.payout));
    const gain = f.let("i64", i64.load(payout, PAYOUT.net));
    const keepLarger = (kept: Local, other: Code): void => f.set(kept, select(other, kept, i64.lt(kept, other)));
    if (this.#net) f.set(this.#net, i64.add(this.#net, gain));
    f.set(this.#fall, i64.sub(this.#fall, gain));
    keepLarger(this.#fall, i64.constant(0));
    keepLarger(this.#drawdown, this.#fall);
    const theo = f.let("i32", i32.load(entry, ENTRY.theo));
    keepLarger(this.#spare, f.let("i64", i64.load(theo, THEO.atStake)));
    f.set(this.#spare, i64.add(this.#spare, gain));
    for (const [bet, sums] of this.#theos.entries())
      f.set(sums, f64x2.add(sums, v128.load(theo, THEO.bets + 16 * bet)));
    f.set(this.#ticks, i64.add(this.#ticks, i64.load(payout, PAYOUT.tick)));
    for (const [bet, sums] of this.#bets.entries())
      f.set(sums, f64x2.add(sums, v128.load(payout, PAYOUT.bets + 16 * bet)));
    for (const [part, met] of this.#shortfalls.entries())
      f.set(met, v128.or(met, v128.load(payout, PAYOUT.shortfalls(this.#bets.length) + 16 * part)));
  }

  handIn(index: Code, base: number): void {
    const f = this.#f;
    const at = f.let("i32", i32.shl(index, 3));
    const write = (column: number, value: Code): void => f.do(f64.store(at, base + column, value));
    const writeMoney = (bets: readonly Local[], columnOf: (bet?: number) => number): Local => {
      const total = f.vector(bets.reduce<Code>((a, b) => f64x2.add(a, b), f.doubles(0)));
      for (const [column, sums] of [
        [columnOf(), total] as const,
        ...bets.map((own, bet) => [columnOf(bet), own] as const),
      ]) {
        write(column, f64x2.lane(sums, 0));
        write(column + COLUMN_BYTES, f64x2.lane(sums, 1));
      }
      return total;
    };
    const short = select(FLAGS.short, 0, v128.any(this.#shortfalls.reduce<Code>((a, b) => v128.or(a, b), f.bytes(0))));
    const total = writeMoney(this.#bets, LAYOUT.played);
    writeMoney(this.#theos, LAYOUT.expected);
    write(LAYOUT.rolls, f64.from(i64.from(this.#rolls())));
    write(LAYOUT.drawdown, f64.from(this.#drawdown));
    write(LAYOUT.needed, f64.sub(f64.from(this.#spare), f64x2.lane(total, 0)));
    write(LAYOUT.flags, f64.from(i64.from(i32.or(this.#flags, short))));
    const row = i32.mul(index, shortfallBytes(this.#bets.length));
    for (const [part, met] of this.#shortfalls.entries())
      f.do(v128.store(row, base + LAYOUT.shortfalls(this.#bets.length) + 16 * part, met));
  }
}

export function buildKernel(layout: Layout, rater: Rater, key: Key): Kernel<Outcomes> {
  const program = new Program();
  const base = program.reserve(LAYOUT.size(layout.bets.length));
  const handOvers = new HandOvers(program);
  const automaton = new Automaton(program, layout, rater);
  const [netCell, startCell] = [program.reserve(8), program.reserve(4)];
  const calls: Calls = {
    fill: program.callback((entry) => automaton.fill(entry)),
    shortRail: program.callback((node) => automaton.shortRail(node, automaton.memory.getFloat64(netCell, true))),
    netCell,
    draw: automaton.draws.draw,
  };
  program.define(3, (f, low, high, count) => {
    f.for(count, 1, (index) => {
      const [dice] = opener(oneGame(f), key, high, DICE_LANE)(i32.add(low, index));
      f.block((done) => {
        f.block((giveUp) => {
          const walk = new Walk(f, layout, calls, dice, i32.load(0, startCell), giveUp);
          walk.play();
          walk.handIn(index, base);
          done();
        });
        handOvers.mark(f, index);
      });
    });
    return 0;
  });
  const { run, memory } = program.start();
  automaton.memory = new DataView(memory);
  automaton.memory.setInt32(startCell, automaton.opening(), true);
  return { run, memory, handOvers, outcomes: outcomesIn(layout.bets.length, memory, base) };
}
