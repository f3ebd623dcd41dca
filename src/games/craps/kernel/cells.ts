// `State` and `RatedBooks`, as they lie in the kernel's memory. Money is whole cents.

import { times } from "../../../lib/base/lists.ts";
import { type Block, MemoryCell, together } from "../../../lib/wasm/cells.ts";
import { Program } from "../../../lib/wasm/program.ts";
import { Layout } from "../session/layout.ts";
import { type Shortfall, SHORTFALLS } from "../session/state.ts";

/** With no stake above this, a session that ends within `MOST_SUM` was added up exactly all the way. */
export const MOST_STAKE = 2 ** 29;
export const MOST_SUM = 2 ** 51;
/** An i64 has room for a win of this size on every roll of the longest session. */
export const MOST_WIN = 2 ** 40;

/** A tick holds three counts in one word, so that one addition moves them all. */
export const TICK = { roll: 1, sevenOut: 2 ** 21, decision: 2 ** 42 };

/** Among the first bet's shortfalls: the rules met a fault or too large a stake, and the session must be handed over. */
export const FALLBACK = 128;

export const bitOf = (why: Shortfall): number => 1 << SHORTFALLS.indexOf(why);

/** All of `keyOfState`. */
export interface TableCells extends Block {
  point: MemoryCell;
  /** 1 in the run-out. */
  stopped: MemoryCell;
  onTable: MemoryCell;
  stakes: MemoryCell[];
  /** Only for the spots that a rule turns on or off. */
  working: (MemoryCell | undefined)[];
  /** Only for the spots that have one: its index among the spot's memories. */
  memories: (MemoryCell | undefined)[];
  counts: MemoryCell[];
  vars: MemoryCell[];
}

export interface StateCells extends Block {
  table: TableCells;
  net: MemoryCell;
  shooterNet: MemoryCell;
}

/** What steps did, as the dice fell. Each bet has a pair of its net and wagered. Until the books are closed, it has i64s of what came back and was wagered. */
export interface PlayedCells extends Block {
  gain: MemoryCell;
  tick: MemoryCell;
  /** The pair of the loss and the gain. */
  swing: MemoryCell;
  bets: MemoryCell[];
  shortfalls: MemoryCell[];
}

export interface ExpectedCells extends Block {
  /** The pair of 0 and what is off the rail for a roll, over the net before its betting. */
  atStake: MemoryCell;
  bets: MemoryCell[];
}

export interface Cells extends Block {
  state: StateCells;
  /** For each spot: the theo of its stake over one roll, with a point on and, if that differs, on the come-out. */
  ratings: MemoryCell[][];
  /** A bet that takes the rail, less the bankroll, below this is made with care, and lowers it. */
  lowestRail: MemoryCell;
  played: PlayedCells;
  expected: ExpectedCells;
}

export function stateCells(program: Program, { spots, rules, counts, updates }: Layout): StateCells {
  const isSwitched = (index: number): boolean =>
    rules.some((rule) => rule.working === spots[index].offOnComeOut && rule.spots.includes(index));
  return together(program, () => ({
    table: together(program, () => ({
      onTable: new MemoryCell(program, "i64"),
      counts: counts.map(() => new MemoryCell(program, "double")),
      vars: updates.map(() => new MemoryCell(program, "double")),
      stakes: spots.map(() => new MemoryCell(program, "short")),
      memories: spots.map(({ remember }) => remember && new MemoryCell(program, "i32")),
      working: spots.map((_, index) => (isSwitched(index) ? new MemoryCell(program, "byte") : undefined)),
      point: new MemoryCell(program, "byte"),
      stopped: new MemoryCell(program, "byte"),
    })),
    net: new MemoryCell(program, "i64"),
    shooterNet: new MemoryCell(program, "i64"),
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

/** The address of the table as a session finds it. */
export function openingOf(program: Program, layout: Layout, table: TableCells): number {
  const { vars, working } = layout.opening();
  const bytes = new DataView(new ArrayBuffer(table.size));
  table.vars.forEach(({ address }, index) => {
    bytes.setFloat64(address - table.address, vars[index], true);
  });
  table.working.forEach((cell, index) => {
    if (cell) bytes.setUint8(cell.address - table.address, working[index]);
  });
  return program.data(bytes);
}
