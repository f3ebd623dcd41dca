// Compiles `settle` of ../session/rolling.ts for one spot and one case of rolls, for rolling.ts. An unpredictable
// branch costs more than the arithmetic that it skips, so most bets are settled without testing whether they are up.

import { type Code, i32, i64, type Operand, select } from "../../../lib/wasm/instructions.ts";
import { Body, type Local } from "../../../lib/wasm/program.ts";
import type { ActiveSpot } from "../session/layout.ts";
import type { StateCells } from "./cells.ts";
import { Context } from "./context.ts";
import { type Case, VERDICTS } from "./effect-table.ts";
import { chosen, ZERO } from "./money.ts";
import { KernelMover } from "./moves.ts";

const [STAYS, WINS, LOSES, MOVES] = (["stays", "wins", "loses", "moves"] as const).map((own) => VERDICTS.indexOf(own));

/** Emits a branch on `value === wanted`; or only the side taken, if `value` is known at compile time. */
function whenIs(f: Body, value: Operand, wanted: number, then: () => void, otherwise?: () => void): void {
  if (typeof value !== "number") f.if(i32.eq(value, wanted), then, otherwise);
  else if (value === wanted) then();
  else otherwise?.();
}

/** Holds the money on the table and the net in locals while a roll is settled. Locals are faster than memory cells. */
export class RollTotals {
  readonly #f: Body;
  readonly #state: StateCells;
  readonly #onTable: Local;
  readonly #net: Local;

  constructor(f: Body, state: StateCells) {
    this.#f = f;
    this.#state = state;
    this.#onTable = f.let("i64", state.table.onTable.value);
    this.#net = f.let("i64", state.net.value);
  }

  decide(stake: Code, net: Code): void {
    this.#f.set(this.#onTable, i64.sub(this.#onTable, stake));
    this.#f.set(this.#net, i64.add(this.#net, net));
  }

  close(): void {
    this.#state.table.onTable.set(this.#f, this.#onTable);
    this.#state.net.set(this.#f, this.#net);
  }
}

export class Settling {
  readonly #context: Context;
  readonly #index: number;
  readonly #spot: ActiveSpot;
  readonly #movers: KernelMover[];

  constructor(context: Context, index: number, movers: readonly KernelMover[]) {
    this.#context = context;
    this.#index = index;
    this.#spot = context.layout.spots[index];
    this.#movers = movers.filter((mover) => mover.hears(index));
  }

  /** A come bet moves only to a spot that is already settled, so each stake read here is as it was before the roll. */
  settle(f: Body, on: Case, rollTotals: RollTotals): void {
    const [context, index, spot] = [this.#context, this.#index, this.#spot];
    const { point, stakes, memories } = context.cells.state.table;
    const memory = memories[index];
    const effect = context.dealer.spots[index].effectIn(on, memory?.value ?? 0, point.value);
    if (effect.verdict === STAYS && !memory) return;

    const plays = on.isComeOut ? context.works(index) : 1;
    const settle = (): void => {
      const stake = f.let("i64", stakes[index].value);
      const [verdict, detail] = [effect.verdict, effect.detail].map((own) =>
        typeof own === "number" ? own : f.let("i32", own),
      );
      memory?.set(f, select(effect.memory, 0, i64.low(stake)));
      // Odds that are off come back.
      const atRisk = spot.backs ? f.let("i64", select(stake, ZERO, plays)) : stake;
      const decide = (): void => rollTotals.decide(stake, plays === 0 ? ZERO : this.#pay(f, atRisk, verdict, detail));
      whenIs(
        f,
        verdict,
        STAYS,
        () => {},
        () => {
          stakes[index].set(f, ZERO);
          context.rateAhead(f, index, ZERO);
          if (spot.moves.every((to) => to < 0)) decide();
          else whenIs(f, verdict, MOVES, () => this.#move(f, stake, detail), decide);
        },
      );
    };
    whenIs(f, spot.backs ? 1 : plays, 1, settle);
  }

  #move(f: Body, stake: Local, detail: Operand): void {
    const { layout, cells } = this.#context;
    for (const to of this.#spot.moves.filter((own) => own >= 0)) {
      whenIs(f, detail, to, () => {
        cells.state.table.stakes[to].add(f, stake);
        this.#context.makerOf(to)?.set(f, this.#context.makerOf(this.#index)?.value ?? ZERO);
        const newlyHeard = layout.spots[to].counts.filter((count) => !this.#spot.counts.includes(count));
        if (newlyHeard.length > 0) f.if(i64.low(stake), () => this.#context.tell(f, newlyHeard, "made"));
      });
    }
  }

  /** Records the decided bet in the books, the counts and the movers, and returns its net. */
  #pay(f: Body, stake: Local, verdict: Operand, detail: Operand): Local {
    const [context, index] = [this.#context, this.#index];
    const { bet, counts } = this.#spot;
    const { prices } = context.dealer.spots[index];
    const net = f.let("i64", chosen(detail, prices.nets(f, stake)));
    const [returned, wagered] = [0, 1].map((word) => context.cells.played.bets[bet].word(word));
    wagered.add(f, stake);
    const isLost = typeof detail === "number" && prices.ratios[detail]?.[0] === -1;
    if (!isLost) returned.add(f, i64.add(stake, net));
    if (counts.length + this.#movers.length === 0) return net;
    const tell = (decision: "won" | "lost") => (): void => {
      context.tell(f, counts, decision, { spot: index, stake, net });
      for (const mover of this.#movers) mover.hear(f, index, decision, stake, net);
    };
    f.if(i64.low(stake), () => whenIs(f, verdict, WINS, tell("won"), () => whenIs(f, verdict, LOSES, tell("lost"))));
    return net;
  }
}
