// Sessions as a walk over the automaton. It follows `Session` step for step; the rules themselves are in the table.
import { LIMITS } from "../../../base/limits.ts";
import { times } from "../../../base/lists.ts";
import { below, oneGame, opener } from "../../../dice/kernel.ts";
import { DICE_LANE, type Key } from "../../../dice/stream.ts";
import type { Kernel } from "../../../game/engines.ts";
import { Referrals } from "../../../game/referrals.ts";
import { type Code, f64, f64x2, i32, i64, select, v128 } from "../../../wasm/instructions.ts";
import { type Body, type Call, type Local, Program } from "../../../wasm/program.ts";
import { Automaton, ENTRY, NODE, PAYOUT } from "./automaton.ts";
import type { Layout } from "./layout.ts";
import { FLAGS, LAYOUT, type Outcomes, outcomesIn } from "./outcomes.ts";

interface Calls {
  fill: Call;
  shortRail: Call;
  /** Where the net is left for `shortRail`, since callbacks take only 32-bit words. */
  netCell: number;
  entryOfThrow: number;
}

/** The code of one session. */
class Walk {
  readonly #f: Body;
  readonly #layout: Layout;
  readonly #calls: Calls;
  readonly #dice: Local[];
  readonly #giveUp: (condition?: Code) => void;
  readonly #node: Local;
  readonly #rolls: Local;
  readonly #shooters: Local;
  readonly #short: Local;
  readonly #flags: Local;
  readonly #net: Local;
  /** How far the net is below its peak, and the most that it has been. */
  readonly #fall: Local;
  readonly #drawdown: Local;
  /** Net and wagered, for each bet. */
  readonly #bets: Local[];

  constructor(f: Body, layout: Layout, calls: Calls, dice: Local[], start: Code, giveUp: (condition?: Code) => void) {
    this.#f = f;
    this.#layout = layout;
    this.#calls = calls;
    this.#dice = dice;
    this.#giveUp = giveUp;
    this.#node = f.let("i32", start);
    [this.#rolls, this.#shooters, this.#short, this.#flags] = times(4, () => f.let("i32", 0));
    [this.#net, this.#fall, this.#drawdown] = times(3, () => f.let("i64", i64.constant(0)));
    this.#bets = layout.bets.map(() => f.vector(f.doubles(0)));
    giveUp(i32.eqz(this.#node));
  }

  play(): void {
    const f = this.#f;
    const { stop, bankroll } = this.#layout.plan;
    const [node, net] = [this.#node, this.#net];
    f.block((stopBetting) =>
      f.loop((again) => {
        const end = (flag: number): void => {
          f.set(this.#flags, flag);
          stopBetting();
        };
        if (stop.win < Infinity) f.if(i64.ge(net, i64.constant(stop.win)), () => end(FLAGS.goal));
        const betting = f.let("i32", node);
        if (bankroll < Infinity) {
          f.if(i64.lt(i64.add(net, i64.constant(bankroll)), i64.load(node, NODE.need)), () => {
            f.do(f64.store(0, this.#calls.netCell, f64.from(net)));
            f.set(betting, this.#calls.shortRail(node));
            this.#giveUp(i32.eqz(betting));
            f.if(i32.load(betting, NODE.ruined), () => {
              f.set(node, betting);
              end(FLAGS.ruin);
            });
          });
        }
        if (stop.loss < Infinity) stopBetting(i64.le(net, i64.constant(-stop.loss)));
        if (stop.shooters < Infinity) stopBetting(i32.ge(this.#shooters, stop.shooters));
        stopBetting(i32.ge(this.#rolls, Math.min(stop.rolls, LIMITS.rolls)));
        this.#roll(betting);
        again();
      }),
    );
    this.#follow(i32.add(node, NODE.stop));
    f.while(i32.eqz(i32.load(node, NODE.over)), () => this.#roll(node));
    this.#giveUp(i32.ge(this.#rolls, LIMITS.rolls));
  }

  #roll(from: Code): void {
    const f = this.#f;
    this.#follow(i32.add(from, i32.load8(below(f, this.#dice, 216), this.#calls.entryOfThrow)));
    f.set(this.#rolls, i32.add(this.#rolls, 1));
  }

  #follow(address: Code): void {
    const f = this.#f;
    const entry = f.let("i32", address);
    f.set(this.#node, i32.load(entry, ENTRY.next));
    f.if(i32.eqz(this.#node), () => {
      f.set(this.#node, this.#calls.fill(entry));
      this.#giveUp(i32.eqz(this.#node));
    });
    const payout = f.let("i32", i32.load(entry, ENTRY.payout));
    const gain = f.let("i64", i64.load(payout, PAYOUT.net));
    const keepLarger = (kept: Local, other: Code): void => f.set(kept, select(other, kept, i64.lt(kept, other)));
    f.set(this.#net, i64.add(this.#net, gain));
    f.set(this.#fall, i64.sub(this.#fall, gain));
    keepLarger(this.#fall, i64.constant(0));
    keepLarger(this.#drawdown, this.#fall);
    f.set(this.#shooters, i32.add(this.#shooters, i32.load(payout, PAYOUT.sevenOut)));
    f.set(this.#short, i32.or(this.#short, i32.load(payout, PAYOUT.short)));
    for (const [bet, sums] of this.#bets.entries())
      f.set(sums, f64x2.add(sums, v128.load(payout, PAYOUT.bets + 16 * bet)));
  }

  handIn(index: Code, base: number): void {
    const f = this.#f;
    const at = f.let("i32", i32.shl(index, 3));
    const write = (column: number, value: Code): void => f.do(f64.store(at, base + column, value));
    write(LAYOUT.net, f64.from(this.#net));
    write(
      LAYOUT.wagered,
      f64x2.lane(
        this.#bets.reduce<Code>((a, b) => f64x2.add(a, b), f.doubles(0)),
        1,
      ),
    );
    write(LAYOUT.rolls, f64.from(i64.from(this.#rolls)));
    write(LAYOUT.drawdown, f64.from(this.#drawdown));
    write(LAYOUT.flags, f64.from(i64.from(i32.or(this.#flags, i32.mul(this.#short, FLAGS.short)))));
    for (const [bet, sums] of this.#bets.entries()) {
      write(LAYOUT.betNet(bet), f64x2.lane(sums, 0));
      write(LAYOUT.betWagered(bet), f64x2.lane(sums, 1));
    }
  }
}

export function buildKernel(layout: Layout, key: Key): Kernel<Outcomes> {
  const program = new Program();
  const base = program.reserve(LAYOUT.size(layout.bets.length));
  const referrals = new Referrals(program);
  const automaton = new Automaton(program, layout);
  const [netCell, startCell] = [program.reserve(8), program.reserve(4)];
  const calls: Calls = {
    fill: program.callback((entry) => automaton.fill(entry)),
    shortRail: program.callback((node) => automaton.shortRail(node, automaton.memory.getFloat64(netCell, true))),
    netCell,
    entryOfThrow: automaton.entryOfThrow,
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
        referrals.refer(f, index);
      });
    });
    return 0;
  });
  const { run, memory } = program.start();
  automaton.memory = new DataView(memory);
  automaton.memory.setInt32(startCell, automaton.opening(), true);
  return { run, memory, referrals, outcomes: outcomesIn(layout.bets.length, memory, base) };
}
