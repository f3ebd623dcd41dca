// The kernel's fast path. Most strategies pass through few states, so the steps from each are run once and cached as
// (state, roll) → (next state, money played, theo). A node is a copy of a table state, followed by those entries.

import { roundedUp } from "../../../lib/base/numbers.ts";
import { copy } from "../../../lib/wasm/cells.ts";
import { type Code, i32, i64, select } from "../../../lib/wasm/instructions.ts";
import { Body, type FunctionCall, type Local } from "../../../lib/wasm/program.ts";
import { UniqueCopies } from "../../../lib/wasm/tables.ts";
import { FALLBACK } from "./cells.ts";
import { Context } from "./context.ts";
import { BEYOND_ALL, pairOf, ZERO } from "./money.ts";
import type { Steps } from "./steps.ts";
import { swingOf } from "./totals.ts";

/** When the memo is full, sessions run the compiled steps. Lookups in a larger memo would be little quicker. */
const NODE_BYTES = 2 ** 21;
const BOOK_BYTES = 2 ** 19;

export class Memo {
  /** Returns the node of the current table state, or 0 if there is no room for it. */
  readonly nodeOf: FunctionCall;
  /** Runs and caches every step from a node. Returns 0 if there is no room. */
  readonly learn: FunctionCall;
  readonly #context: Context;
  /**
   * Byte offsets in a node. `slack` is `BEYOND_ALL` less the money that the node's betting needs. The others are arrays
   * of addresses, with an entry for stopping and then one for each roll; in `expected` all rolls share one.
   */
  readonly #at: Record<"slack" | "expected" | "next" | "played", number>;

  constructor(context: Context, steps: Steps) {
    const { program, cells, dealer, draws } = context;
    const { table, net } = cells.state;
    const [slack, expected, next] = [table.size, table.size + 8, table.size + 16];
    this.#context = context;
    this.#at = { slack, expected, next, played: next + dealer.rowBytes };
    const nodes = new UniqueCopies(program, table, NODE_BYTES, roundedUp(16 + 2 * dealer.rowBytes, 16));
    const [plays, expectations] = [cells.played, cells.expected].map(
      (own) => new UniqueCopies(program, own, BOOK_BYTES),
    );
    const placed = program.reserve(cells.size);
    // With so large a net, the rail covers every bet.
    const rich = i64.constant(BEYOND_ALL);
    this.nodeOf = nodes.keep;

    const remember = context.define(2, (f, node, roll) => {
      const entry = f.let("i32", i32.add(node, roll));
      context.closeBooks(f);
      cells.played.gain.set(f, i64.sub(net.value, rich));
      cells.played.swing.set(f, swingOf(f, cells.played.gain.value));
      f.do(i32.store(entry, next, nodes.keep()));
      f.do(i32.store(entry, this.#at.played, plays.keep()));
      f.do(i32.store(i32.add(node, select(4, 0, roll)), expected, expectations.keep()));
      return 0;
    });

    this.learn = program.define(1, (f, node) => {
      const hasRoom = [nodes, plays, expectations].map((own) => own.hasRoomFor(draws.rolls.length + 1));
      const learns = f.let(
        "i32",
        hasRoom.reduce((a, b) => i32.and(a, b)),
      );
      f.block((done) => {
        done(i32.eqz(learns));
        f.call(steps.begin(node, rich));
        cells.lowestRail.set(f, rich);
        const bets = f.let("i32", i32.eqz(table.stopped.value));
        f.if(bets, () => {
          f.call(steps.placeBets());
          // A real rail might cap the stake and so avoid the fallback. A slack of 1 marks the node as always short.
          f.do(i64.store(node, slack, i64.constant(1)));
          done(i32.and(cells.played.shortfalls[0].value, FALLBACK));
        });
        f.do(i64.store(node, slack, cells.lowestRail.value));
        cells.expected.atStake.set(f, pairOf(f, ZERO, i64.add(table.onTable.value, i64.sub(rich, net.value))));
        copy(f, placed, cells.address, cells.size);
        f.for(dealer.rowBytes - 4, 4, (before) => {
          copy(f, cells.address, placed, cells.size);
          f.call(steps.rollDice(...dealer.lookUp(f, table.point.value, i32.add(before, 4))));
          f.call(remember(node, i32.add(before, 4)));
        });
        f.if(bets, () => {
          f.call(steps.begin(node, rich));
          f.call(steps.takeDown());
          f.call(remember(node, 0));
        });
      });
      return learns;
    });
  }

  isNew(node: Code): Code {
    return i64.eqz(i64.load(node, this.#at.slack));
  }

  /** Whether the rail might limit the betting at a node. Also true at a new node, whose slack is 0. */
  isNewOrShort(node: Code, net: Code): Code {
    const { bankroll } = this.#context.layout.plan;
    // Testing only the slack's high word saves a register in the hot loop.
    if (bankroll === Infinity) return i32.eqz(i32.load(node, this.#at.slack + 4));
    return i64.lt(i64.add(net, i64.load(node, this.#at.slack)), i64.constant(BigInt(BEYOND_ALL) - BigInt(bankroll)));
  }

  isCleared(node: Code): Code {
    const { table } = this.#context.cells.state;
    return i64.eqz(table.onTable.valueIn(table, node));
  }

  /** The addresses of the next node and the cached books for this roll; or, without a roll, for stopping. */
  stepFrom(f: Body, node: Code, roll?: Code): Record<"next" | "played" | "expected", Local> {
    const entry = f.let("i32", i32.add(node, roll ?? 0));
    return {
      next: f.let("i32", i32.load(entry, this.#at.next)),
      played: f.let("i32", i32.load(entry, this.#at.played)),
      expected: f.let("i32", i32.load(node, this.#at.expected + (roll ? 4 : 0))),
    };
  }
}
