// The layout of the kernel's memory: the cells that stand for `State` and `RatedBooks`, which all the compiled steps
// read and write. Money is whole cents. A pair is a SIMD vector of two doubles.

import { times } from "../../../lib/base/lists.ts";
import { type Block, MemoryCell, together } from "../../../lib/wasm/cells.ts";
import { Program } from "../../../lib/wasm/program.ts";
import { Layout } from "../session/layout.ts";
import { type Shortfall, SHORTFALLS } from "../session/state.ts";
import { firstReading, readsPeak } from "../strategy/plan.ts";

/** If no stake exceeds this and a session's final sums are within `MOST_SUM`, every partial sum was exact. */
export const MOST_STAKE = 2 ** 29;
export const MOST_SUM = 2 ** 51;
/** Up to this bankroll and net, shares.ts can work in exact fractions. */
export const MOST_MONEY = 2 ** 30;
/** An i64 has room for a win of this size on every roll of the longest session. */
export const MOST_WIN = 2 ** 40;

/** A tick packs the counts of rolls, seven-outs and decisions into one i64, so that one addition advances all three. */
export const TICK = { roll: 1, sevenOut: 2 ** 21, decision: 2 ** 42 };

/** Each count in a tick starts at this less its limit, so reaching a stop rule sets this bit of the count's field. */
export const STOP_BIT = 2 ** 20;

export function ticksOf(rolls: number, shooters: number, decisions: number): bigint {
  return (
    BigInt(rolls) * BigInt(TICK.roll) +
    BigInt(shooters) * BigInt(TICK.sevenOut) +
    BigInt(decisions) * BigInt(TICK.decision)
  );
}

/** A bit in the first bet's shortfalls: after a fault or too large a stake, the reference engine must play instead. */
export const FALLBACK = 128;

export const bitOf = (why: Shortfall): number => 1 << SHORTFALLS.indexOf(why);

/** The table state: all that a step depends on, but for the net. The memo uses these bytes as its key. */
export interface TableCells extends Block {
  point: MemoryCell;
  /** 1 in the run-out. */
  stopped: MemoryCell;
  onTable: MemoryCell;
  stakes: MemoryCell[];
  /** Only for the spots that a rule turns on or off. */
  working: (MemoryCell | undefined)[];
  /** Only for the spots with a memory: the index of its value in `BetStates.memories`. */
  memories: (MemoryCell | undefined)[];
  counts: MemoryCell[];
  vars: MemoryCell[];
  /** Only for a strategy that reads them. `Totals` follows the peak for every other use. */
  shooterNet: MemoryCell | undefined;
  peak: MemoryCell | undefined;
  /** The number of the part whose rules bet, from 1; or 0 for all the rules. */
  part: MemoryCell;
  /** Only for a strategy that reads the net: tells apart the memo's nodes for one table state at different nets. */
  branch: MemoryCell | undefined;
}

export interface StateCells extends Block {
  table: TableCells;
  net: MemoryCell;
}

/**
 * The actual results of the steps since `Steps.begin`. Each cell of `bets` holds two i64s, the cents returned and
 * wagered, until `Context.closeBooks` converts it to the pair (net, wagered).
 */
export interface PlayedCells extends Block {
  gain: MemoryCell;
  tick: MemoryCell;
  /** The pair (-gain, gain), for `Totals.step`. */
  swing: MemoryCell;
  bets: MemoryCell[];
  shortfalls: MemoryCell[];
}

/** The theo of the steps since `Steps.begin`. Each cell of `bets` is the pair (expected net, expected wagered). */
export interface ExpectedCells extends Block {
  /** The pair (0, money at stake on a roll): the stakes, plus any commissions paid in the betting before that roll. */
  atStake: MemoryCell;
  bets: MemoryCell[];
}

export interface Cells extends Block {
  state: StateCells;
  /** For each spot: the theo of its stake over one roll, with a point on and, if that differs, on the come-out. */
  ratings: MemoryCell[][];
  /**
   * A low-water mark of the rail less the bankroll. A bet that would go below it takes the slow path, which lowers it.
   */
  lowestRail: MemoryCell;
  /** The bankroll that bets must be covered by. While the memo learns a step, it is `BEYOND_ALL`. */
  funds: MemoryCell;
  played: PlayedCells;
  expected: ExpectedCells;
}

export function stateCells(
  program: Program,
  { spots, rules, counts, updates, plan: { strategy } }: Layout,
): StateCells {
  const centsIf = (isRead: string | boolean | undefined): MemoryCell | undefined =>
    isRead ? new MemoryCell(program, "i64") : undefined;
  const isSwitched = (index: number): boolean =>
    rules.some(
      (rule) =>
        (rule.working ?? !spots[index].offOnComeOut) !== !spots[index].offOnComeOut && rule.spots.includes(index),
    );
  return together(program, () => ({
    table: together(program, () => ({
      onTable: new MemoryCell(program, "i64"),
      shooterNet: centsIf(firstReading(strategy, "shooter's money")),
      peak: centsIf(readsPeak(strategy)),
      branch: centsIf(firstReading(strategy, "money")),
      counts: counts.map(() => new MemoryCell(program, "double")),
      vars: updates.map(() => new MemoryCell(program, "double")),
      stakes: spots.map(() => new MemoryCell(program, "short")),
      memories: spots.map(({ remember }) => remember && new MemoryCell(program, "i32")),
      working: spots.map((_, index) => (isSwitched(index) ? new MemoryCell(program, "byte") : undefined)),
      point: new MemoryCell(program, "byte"),
      stopped: new MemoryCell(program, "byte"),
      part: new MemoryCell(program, "byte"),
    })),
    net: new MemoryCell(program, "i64"),
  }));
}

export function cellsOf(program: Program, layout: Layout): Cells {
  const kindsOfDice = layout.plan.shooter.comeOut === layout.plan.shooter.onPoint ? 1 : 2;
  const pairs = (): MemoryCell[] => layout.bets.map(() => new MemoryCell(program, "pair"));
  return together(program, () => ({
    state: stateCells(program, layout),
    ratings: layout.spots.map(({ contract }) =>
      times(contract ? 0 : kindsOfDice, () => new MemoryCell(program, "pair")),
    ),
    lowestRail: new MemoryCell(program, "i64"),
    funds: new MemoryCell(program, "i64"),
    played: together(program, () => ({
      gain: new MemoryCell(program, "i64"),
      tick: new MemoryCell(program, "i64"),
      swing: new MemoryCell(program, "pair"),
      bets: pairs(),
      shortfalls: layout.bets.map(() => new MemoryCell(program, "byte")),
    })),
    expected: together(program, () => ({ atStake: new MemoryCell(program, "pair"), bets: pairs() })),
  }));
}
