// The kernel's fast path. Most strategies pass through few states, so the steps from each are run once and cached as
// (state, roll) → (next state, money played, theo). A node is a table state (nodes.ts), followed by those entries.
//
// If the strategy reads the net, a node holds only for a range of nets, and one table state may have several nodes, or
// branches. Steps lead to the first of them, its head. net-trace.ts tells which nets belong to one branch.

import { roundedUp } from "../../../lib/base/numbers.ts";
import { type Block, blocksDiffer, copy } from "../../../lib/wasm/cells.ts";
import { code, type Code, i32, i64, larger, type Operand, select, smaller } from "../../../lib/wasm/instructions.ts";
import type { Body, FunctionCall, Jump, Local } from "../../../lib/wasm/program.ts";
import { UniqueCopies } from "../../../lib/wasm/tables.ts";
import { isOdds } from "../rules/bet-names.ts";
import { type Amount, moneyReadByRolls, readsPeak, type Rule } from "../strategy/plan.ts";
import { FALLBACK } from "./cells.ts";
import type { Context } from "./context.ts";
import { BEYOND_ALL, pairOf, ZERO } from "./money.ts";
import { Nodes } from "./nodes.ts";
import type { Steps } from "./steps.ts";
import { swingOf } from "./totals.ts";

const BOOK_BYTES = 2 ** 21;
/** A direct-mapped cache from a head and a net to the branch has 2^this entries: the head, and then the branch. */
const BRANCH_BITS = 14;
/** How many of a head's branches are linked in a list, to be tried when that cache misses. */
const MOST_LINKED = 12;

/** Byte offsets in a node. */
interface Offsets {
  /** An i64: `BEYOND_ALL` less the money that the node's betting needs. 0 until it is learnt; 1 if its steps must always be run. */
  slack: number;
  /** Arrays of addresses, with an entry for stopping and then one for each roll. In `expected` all rolls share one. */
  expected: number;
  next: number;
  played: number;
  /** For a branch: its least net, how many nets it holds for, its trace, and the distance to the next in the list. */
  low: number;
  span: number;
  trace: number;
  link: number;
}

function mayMeetLimit({ readings, layout }: Context, rule: Rule): boolean {
  const { min, max } = layout.plan.table;
  const isWithinLimits = (rung: Amount): boolean => {
    if (rung.kind !== "dollars") return rung.kind === "multiple" && rung.multiple === "max";
    const cents = 100 * (readings.constant(rung.dollars.tree, rule) ?? Number.NaN);
    return !isOdds(rule.bet) && cents >= min && cents <= max;
  };
  return rule.moves !== undefined || !rule.rungs.every(isWithinLimits);
}

export class Memo {
  readonly nodes: Nodes;
  /** Takes a head and a net, and returns the node for them, learnt if need be; or 0 if there is no room. */
  readonly find: FunctionCall;
  /**
   * False if every stake is fixed within the limits. A step that still falls short is then left to the compiled steps,
   * and the hot loop need not look for shortfalls.
   */
  readonly holdsShortfalls: boolean;
  readonly #context: Context;
  readonly #steps: Steps;
  readonly #at: Offsets;
  readonly #books: Record<"played" | "expected", UniqueCopies>;
  readonly #branches: Block | undefined;

  constructor(context: Context, steps: Steps, nodeBytes: number) {
    const { program, cells, dealer } = context;
    const { size: keyBytes, branch } = cells.state.table;
    // What the hot loop reads begins a cache line.
    const size = roundedUp(keyBytes, 64);
    const next = size + (branch ? 48 : 16);
    this.#context = context;
    this.#steps = steps;
    this.holdsShortfalls = context.layout.plan.strategy.rules.some((rule) => mayMeetLimit(context, rule));
    this.#at = {
      slack: size,
      expected: size + 8,
      low: size + 16,
      span: size + 24,
      trace: size + 32,
      link: size + 40,
      next,
      played: next + dealer.rowBytes,
    };
    this.nodes = new Nodes(context, roundedUp(next + 2 * dealer.rowBytes, 64) - keyBytes, nodeBytes);
    this.#books = {
      played: new UniqueCopies(program, cells.played, BOOK_BYTES),
      expected: new UniqueCopies(program, cells.expected, BOOK_BYTES),
    };
    this.#branches = branch && { address: program.reserve(8 << BRANCH_BITS), size: 8 << BRANCH_BITS };

    const learn = this.#defineLearning();
    this.find = branch
      ? this.#defineBranching(learn)
      : context.define(["i32", "i64"], (f, node) => {
          const found = f.let("i32", select(node, 0, this.#hasRoom));
          f.if(found, () => f.call(learn(node, ZERO)));
          return found;
        });
  }

  /** Empties the memo of a kernel that has been started. */
  forget(memory: ArrayBuffer): void {
    const tables = [this.nodes.copies, ...Object.values(this.#books)].map(({ contents }) => contents);
    for (const block of [...tables, this.#branches])
      if (block) new Uint8Array(memory, block.address, block.size).fill(0);
  }

  isNew(node: Code): Code {
    return i64.eqz(i64.load(node, this.#at.slack));
  }

  /** Whether `find` is needed before a step from this node. */
  isUnknown(node: Code, net: Code): Code {
    if (!this.#branches) return this.isNew(node);
    return i32.eqz(i64.gtUnsigned(i64.load(node, this.#at.span), i64.sub(net, i64.load(node, this.#at.low))));
  }

  /** Moves from a head to its branch for this net, without a call. Jumps to `unknown` if that needs `find`. */
  branchOff(f: Body, node: Local, net: Code, unknown: Jump): void {
    const branches = this.#branches;
    if (!branches) return;
    f.if(this.isUnknown(node, net), () => {
      const slot = this.#slotOf(f, node, net);
      const [cached, second] = [i32.load(slot, branches.address + 4), i32.add(node, i32.load(node, this.#at.link))];
      const branch = f.let("i32", select(cached, second, i32.eq(i32.load(slot, branches.address), node)));
      unknown(this.isUnknown(branch, net));
      f.set(node, branch);
    });
  }

  /** Whether the rail might limit the betting at these nodes, one for each part. Also true if any of them is new. */
  isNewOrShort(nodes: readonly Code[], net: Code): Code {
    const { layout, variant } = this.#context;
    // Testing only the slack's high word saves registers in the hot loop.
    if (layout.plan.bankroll === Infinity)
      return i32.eqz(nodes.map((node) => i32.load(node, this.#at.slack + 4)).reduce((a, b) => i32.and(a, b)));
    const funds = i64.add(net, variant.bankroll.value);
    const left = nodes.reduce((all, node) => i64.add(all, i64.load(node, this.#at.slack)), funds);
    return i64.lt(left, i64.constant(nodes.length * BEYOND_ALL));
  }

  isCleared(nodes: readonly Code[]): Code {
    const { table } = this.#context.cells.state;
    return i64.eqz(nodes.map((node) => table.onTable.valueIn(table, node)).reduce((a, b) => i64.add(a, b)));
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

  get #hasRoom(): Code {
    const tables = [this.nodes.copies, ...Object.values(this.#books)];
    return tables.map((own) => own.hasRoomFor(this.#context.draws.rolls.length + 2)).reduce((a, b) => i32.and(a, b));
  }

  #slotOf(f: Body, head: Code, net: Code): Local {
    // 2^32 over the golden ratio, for Fibonacci hashing.
    return f.let("i32", i32.shl(i32.shr(i32.mul(i32.add(head, i64.low(net)), 0x9e3779b9), 32 - BRANCH_BITS), 3));
  }

  /** Loads a node's table state, with a rail that covers every bet. */
  #begin(f: Body, node: Code, net: Code): void {
    const { funds, lowestRail, state } = this.#context.cells;
    f.call(this.#steps.begin(node, net));
    funds.set(f, i64.constant(BEYOND_ALL));
    lowestRail.set(f, i64.sub(net, state.table.onTable.value));
  }

  #bet(f: Body, node: Code, net: Code): void {
    this.#begin(f, node, net);
    f.if(i32.eqz(this.#context.cells.state.table.stopped.value), () => f.call(this.#steps.placeBets()));
  }

  /** Throws every roll at the table as it is now. `after` gets the roll's offset. */
  #rollEach(f: Body, after: (roll: Code) => void): void {
    const { program, cells, dealer } = this.#context;
    const placed = program.reserve(cells.size);
    copy(f, placed, cells.address, cells.size);
    f.for(dealer.rowBytes - 4, 4, (before) => {
      copy(f, cells.address, placed, cells.size);
      f.call(this.#steps.rollDice(...dealer.lookUp(f, cells.state.table.point.value, i32.add(before, 4))));
      after(i32.add(before, 4));
    });
  }

  /**
   * A function that gives the node to follow the current table state. After a win, a bet is off the table until the
   * next betting. If that betting only puts such bets back, the state after it plays the same, and is used instead. That
   * leaves a quarter of the nodes, which then fit the processor's cache. With a bankroll, the rail might not cover them.
   */
  #defineNextNode(): FunctionCall {
    const context = this.#context;
    const { program, cells, layout, parts } = context;
    const { table } = cells.state;
    const nodeNow = (): Code => this.nodes.nodeOf(table.part.value, ZERO);
    if (parts.length === 1 || layout.plan.bankroll < Infinity || table.branch) return nodeNow;
    const [before, after, nothing] = [table.size, table.size, cells.size].map((size) => program.reserve(size));
    return context.define(0, (f) => {
      const differs = f.let("i32", 0);
      const compare = (block: Block, other: number): void =>
        f.set(differs, i32.or(differs, blocksDiffer(block, other)));
      const betAt = (state: number): void => {
        this.#bet(f, code(state), ZERO);
        for (const books of [cells.played, cells.expected]) compare(books, nothing);
      };
      copy(f, before, table.address, table.size);
      betAt(before);
      copy(f, after, table.address, table.size);
      betAt(after);
      compare(table, after);
      // The bets that come down when the player stops are the only ones that may have changed.
      const removable = table.stakes.filter((_, spot) => !layout.spots[spot].contract && !layout.spots[spot].backs);
      for (const cell of [...removable, table.onTable]) cell.set(f, cell.valueIn(table, before));
      compare(table, before);
      copy(f, table.address, f.let("i32", select(before, after, differs)), table.size);
      return nodeNow();
    });
  }

  /** A function that runs and caches every step from a node, at a net. */
  #defineLearning(): FunctionCall {
    const [context, at] = [this.#context, this.#at];
    const { cells } = context;
    const { table, net } = cells.state;
    const markShort = (f: Body, node: Code): void => f.do(i64.store(node, at.slack, i64.constant(1)));
    const nextNode = this.#defineNextNode();
    const remember = context.define(["i32", "i32", "i64"], (f, node, roll, before) => {
      const entry = f.let("i32", i32.add(node, roll));
      context.closeBooks(f);
      cells.played.gain.set(f, i64.sub(net.value, before));
      cells.played.swing.set(f, swingOf(f, cells.played.gain.value));
      f.do(i32.store(entry, at.played, this.#books.played.keep()));
      f.do(i32.store(i32.add(node, select(4, 0, roll)), at.expected, this.#books.expected.keep()));
      if (!this.holdsShortfalls)
        f.if(
          cells.played.shortfalls.reduce<Code>((all, own) => i32.or(all, own.value), code(0)),
          () => markShort(f, node),
        );
      f.do(i32.store(entry, at.next, nextNode()));
      return 0;
    });
    return context.define(["i32", "i64"], (f, node, before) => {
      this.#bet(f, node, before);
      f.block((done) => {
        // A real rail might cap the stake and so avoid the fallback.
        markShort(f, node);
        done(i32.and(cells.played.shortfalls[0].value, FALLBACK));
        const need = context.layout.plan.bankroll === Infinity ? ZERO : i64.sub(before, cells.lowestRail.value);
        f.do(i64.store(node, at.slack, i64.sub(i64.constant(BEYOND_ALL), need)));
        cells.expected.atStake.set(f, pairOf(f, ZERO, i64.add(table.onTable.value, i64.sub(before, net.value))));
        this.#rollEach(f, (roll) => f.call(remember(node, roll, before)));
        done(table.stopped.value);
        this.#begin(f, node, before);
        f.call(this.#steps.takeDown());
        f.call(remember(node, 0, before));
      });
      return 0;
    });
  }

  /** `find`, for a strategy that reads the net. */
  #defineBranching(learn: FunctionCall): FunctionCall {
    const [context, at] = [this.#context, this.#at];
    const { trace, cells, layout } = context;
    const rollsReadNet = readsPeak(layout.plan.strategy) || moneyReadByRolls(layout.plan.strategy) !== undefined;
    return context.define(["i32", "i64"], (f, head, net) => {
      const [node, tried] = [f.let("i32", head), f.let("i32", 1)];
      f.block((full) => {
        f.block((found) => {
          f.loop((again) => {
            found(i32.eqz(this.isUnknown(node, net)));
            const link = f.let("i32", i32.load(node, at.link));
            f.set(node, i32.add(node, link));
            f.set(tried, i32.add(tried, 1));
            again(link);
          });
          const last = f.let("i32", node);
          f.set(node, 0);
          full(i32.eqz(this.#hasRoom));
          trace.take(f, () => {
            this.#bet(f, head, net);
            // Where the betting falls back, the nodes are of another kind, whatever the expressions gave.
            f.if(i32.and(cells.played.shortfalls[0].value, FALLBACK), () => trace.add(f, () => [ZERO]));
            if (rollsReadNet) this.#rollEach(f, () => {});
          });
          f.set(node, head);
          f.if(i32.and(i32.eqz(this.isNew(head)), i64.ne(trace.value, i64.load(head, at.trace))), () => {
            f.call(this.#steps.begin(head, net));
            f.set(node, this.nodes.nodeOf(cells.state.table.part.value, i64.or(trace.value, i64.constant(1))));
            f.if(i32.and(this.isNew(node), i32.ge(MOST_LINKED, tried)), () =>
              f.do(i32.store(last, at.link, i32.sub(node, last))),
            );
          });
          f.if(this.isNew(node), () => this.#beginBranch(f, node, net, learn));
          this.#widen(f, node, net);
        });
        const [slot, address] = [this.#slotOf(f, head, net), this.#branches?.address ?? 0];
        f.do(i32.store(slot, address, head));
        f.do(i32.store(slot, address + 4, node));
      });
      return node;
    });
  }

  #beginBranch(f: Body, node: Code, net: Code, learn: FunctionCall): void {
    const { value: trace } = this.#context.trace;
    const ifNeverRead = (all: number, otherwise: Operand): Code => select(i64.constant(all), otherwise, i64.eqz(trace));
    f.do(i64.store(node, this.#at.trace, trace));
    f.do(i64.store(node, this.#at.low, ifNeverRead(-BEYOND_ALL, net)));
    f.do(i64.store(node, this.#at.span, ifNeverRead(2 * BEYOND_ALL, i64.constant(1))));
    f.call(learn(node, net));
  }

  /** Extends a branch's range of nets to one at which it has been found to hold. */
  #widen(f: Body, node: Code, net: Code): void {
    const low = f.let("i64", i64.load(node, this.#at.low));
    const end = larger(
      f.let("i64", i64.add(low, i64.load(node, this.#at.span))),
      f.let("i64", i64.add(net, i64.constant(1))),
    );
    f.do(i64.store(node, this.#at.span, i64.sub(end, smaller(low, net))));
    f.do(i64.store(node, this.#at.low, smaller(low, net)));
  }
}
