// ../rolling.ts, compiled for one strategy, with what `RatedBooks` does at a roll.

import { Cell, copy } from "../../../../wasm/cells.ts";
import { type Code, f64x2, i32, i32x4, i64, select, v128 } from "../../../../wasm/instructions.ts";
import { Body, type Call, type Local } from "../../../../wasm/program.ts";
import { OFF } from "../../rules.ts";
import { canBeUp, type Verdict } from "../../table/spot.ts";
import type { ActiveSpot } from "../layout.ts";
import type { Count } from "../names.ts";
import { Amounts } from "./amounts.ts";
import { stateCells } from "./cells.ts";
import { CALL, SAID, VERDICTS } from "./dealer.ts";
import { asDouble, chosen, pairOf, ZERO } from "./money.ts";
import { KernelMover } from "./moves.ts";
import { POINT_ROWS } from "./prices.ts";
import { Workbench } from "./workbench.ts";

const is = (verdict: Code, kind: Verdict): Code => i32.eq(verdict, VERDICTS.indexOf(kind));

export class Rolling {
  /** Takes the offset of a roll, and leaves its tick in the books. */
  readonly rollDice: Call;
  readonly #bench: Workbench;
  readonly #movers: KernelMover[];

  constructor(bench: Workbench, amounts: Amounts) {
    const { program, layout, dealer, cells } = bench;
    const { table, shooterNet } = cells.state;
    this.#bench = bench;
    this.#movers = layout.rules.flatMap((rule) => (rule.mover ? [new KernelMover(bench, rule, rule.mover)] : []));
    const before = stateCells(program, layout);
    const sevenOut = new Cell(program, "byte");

    this.rollDice = bench.define(1, (f, roll) => {
      const point = f.let("i32", table.point.value);
      const word = f.let("i32", i32.add(i32.mul(point, dealer.rowBytes), roll));
      const called = (byte: number): Code => i32.load8(word, dealer.calls + byte);
      if (this.#movers.some(({ hearsOthers }) => hearsOthers))
        copy(f, before.address, cells.state.address, before.size);
      this.#rate(f, point);
      this.#forget(f, "roll");
      for (const index of layout.spots.keys()) this.#settle(f, index, point, word);
      table.point.set(f, called(CALL.point));
      sevenOut.set(f, called(CALL.sevenOut));
      cells.played.tick.set(f, i64.load(i32.shl(word, 1), dealer.ticks));

      const heard = [CALL.total, CALL.pointMade, CALL.sevenOut].map((byte) => asDouble(i64.from(called(byte))));
      layout.counts.forEach(({ afterRoll }, index) => {
        if (afterRoll) table.counts[index].set(f, bench.work(f, afterRoll, table.counts[index].value, ...heard));
      });
      bench.forEach(f, this.#movers, (body, mover) => mover.afterRoll(body, amounts, before, sevenOut.value));
      f.if(sevenOut.value, () => {
        shooterNet.set(f, ZERO);
        this.#forget(f, "shooter");
      });
      f.if(i32.eqz(table.stopped.value), () =>
        bench.forEach(f, layout.plan.strategy.vars, (body, { next }, index) => {
          if (next) table.vars[index].set(body, bench.value(body, next.tree));
        }),
      );
      return 0;
    });
  }

  /** 1 if the spot plays on the come-out. */
  #works(index: number): Code | number {
    const { layout, cells } = this.#bench;
    return cells.state.table.working[index]?.value ?? Number(!layout.spots[index].offOnComeOut);
  }

  /** `RatedBooks.rolling`. */
  #rate(f: Body, point: Local): void {
    const bench = this.#bench;
    const { layout, dealer, cells } = bench;
    const rateAll = (isComeOut: boolean): void => {
      for (const [bet, sums] of cells.expected.bets.entries()) {
        const ratings = layout.spots.flatMap((spot, index) => {
          const works = isComeOut ? this.#works(index) : 1;
          if (spot.bet !== bet || spot.contract || works === 0 || (isComeOut && !canBeUp(spot, OFF))) return [];
          const ahead = cells.ratings[index].at(isComeOut ? -1 : 0)?.value ?? [];
          const rating = dealer.spots[index].prices.isRatedAfresh
            ? bench.rating(f, index, f.let("i64", cells.state.table.stakes[index].value))
            : ahead;
          return [works === 1 ? rating : v128.and(rating, i32x4.splat(i32.sub(0, works)))];
        });
        if (ratings.length > 0)
          sums.add(
            f,
            ratings.reduce((a, b) => f64x2.add(a, b)),
          );
      }
    };
    f.if(
      point,
      () => rateAll(false),
      () => rateAll(true),
    );
  }

  #forget(f: Body, over: Count["lasts"]): void {
    const { layout, cells } = this.#bench;
    for (const [index, { lasts }] of layout.counts.entries())
      if (lasts === over) cells.state.table.counts[index].set(f, f.doubles(0));
  }

  /** A come bet moves only to a spot that has had its turn, so each stake is still as it was before the roll. */
  #settle(f: Body, index: number, point: Local, word: Local): void {
    const bench = this.#bench;
    const { layout, dealer, cells } = bench;
    const spot = layout.spots[index];
    const { stakes, memories, onTable } = cells.state.table;
    const [memory, { address }] = [memories[index], dealer.spots[index]];
    const mayBeOff = this.#works(index) !== 1;
    const plays = i32.or(point, this.#works(index));
    const stake = f.let("i64", stakes[index].value);
    const at = memory ? f.let("i32", i32.add(word, i32.mul(memory.value, POINT_ROWS * dealer.rowBytes))) : word;
    // Odds that are off come back when their bet is decided. Other bets that are off just stay.
    const inPlay = f.let("i32", mayBeOff && !spot.backs ? select(i64.low(stake), 0, plays) : i64.low(stake));
    memory?.set(f, select(i32.load16(at, address + SAID.memory), memory.value, inPlay));
    const verdict = f.let("i32", i32.load8(at, address + SAID.verdict));
    // A bet that stays has the verdict 0, so this is one branch and not two.
    f.if(i32.mul(inPlay, verdict), () => {
      const detail = f.let("i32", i32.load8(at, address + SAID.detail));
      const pay = (): void => this.#pay(f, index, stake, verdict, detail);
      const decide = (): void => {
        onTable.add(f, i64.sub(ZERO, stake));
        if (mayBeOff && spot.backs) f.if(plays, pay);
        else pay();
      };
      stakes[index].set(f, ZERO);
      bench.rateAhead(f, index, ZERO);
      if (spot.moves.some((to) => to >= 0))
        f.if(is(verdict, "moves"), () => this.#move(f, spot, stake, detail), decide);
      else decide();
    });
  }

  #move(f: Body, spot: ActiveSpot, stake: Local, to: Code): void {
    const { layout, cells } = this.#bench;
    f.do(i64.store32(i32.shl(to, 2), cells.state.table.stakes[0].address, stake));
    for (const index of spot.moves.filter((own) => own >= 0)) {
      const newlyHeard = layout.spots[index].counts.filter((count) => !spot.counts.includes(count));
      if (newlyHeard.length > 0) f.if(i32.eq(to, index), () => this.#bench.tell(f, newlyHeard, "made"));
    }
  }

  #pay(f: Body, index: number, stake: Local, verdict: Local, detail: Code): void {
    const bench = this.#bench;
    const { bet, counts } = bench.layout.spots[index];
    const net = f.let("i64", chosen(detail, bench.dealer.spots[index].prices.nets(f, stake)));
    bench.cells.played.bets[bet].add(f, pairOf(net, stake));
    bench.gain(f, net);
    const movers = this.#movers.filter((mover) => mover.hears(index));
    if (counts.length + movers.length === 0) return;
    for (const [kind, decision] of [
      ["wins", "won"],
      ["loses", "lost"],
    ] as const) {
      f.if(is(verdict, kind), () => {
        bench.tell(f, counts, decision, stake, net);
        for (const mover of movers) mover.hear(f, index, decision, stake, net);
      });
    }
  }
}
