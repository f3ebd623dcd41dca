// `State` and `RatedBooks`, as they lie in the kernel's memory. Money is whole cents.

import { times } from "../../../lib/base/lists.ts";
import { type Block, Cell, together } from "../../../lib/wasm/cells.ts";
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
export const TROUBLE = 128;

export const bitOf = (why: Shortfall): number => 1 << SHORTFALLS.indexOf(why);

/** All of `keyOfState`. */
export interface TableCells extends Block {
  point: Cell;
  /** 1 in the run-out. */
  stopped: Cell;
  onTable: Cell;
  stakes: Cell[];
  /** Only for the spots that a rule turns on or off. */
  working: (Cell | undefined)[];
  /** Only for the spots that have one: its index among the spot's memories. */
  memories: (Cell | undefined)[];
  counts: Cell[];
  vars: Cell[];
}

export interface StateCells extends Block {
  table: TableCells;
  net: Cell;
  shooterNet: Cell;
}

/** What steps did, as the dice fell. Each bet has a pair of its net and wagered. Until the books are closed, it has i64s of what came back and was wagered. */
export interface PlayedCells extends Block {
  gain: Cell;
  tick: Cell;
  /** The pair of the loss and the gain. */
  swing: Cell;
  bets: Cell[];
  shortfalls: Cell[];
}

export interface ExpectedCells extends Block {
  /** The pair of 0 and what is off the rail for a roll, over the net before its betting. */
  atStake: Cell;
  bets: Cell[];
}

export interface Cells extends Block {
  state: StateCells;
  /** For each spot: the theo of its stake over one roll, with a point on and, if that differs, on the come-out. */
  ratings: Cell[][];
  /** A bet that takes the rail, less the bankroll, below this is made with care, and lowers it. */
  lowestRail: Cell;
  played: PlayedCells;
  expected: ExpectedCells;
}

export function stateCells(program: Program, { spots, rules, counts, updates }: Layout): StateCells {
  const isSwitched = (index: number): boolean =>
    rules.some((rule) => rule.working === spots[index].offOnComeOut && rule.spots.includes(index));
  return together(program, () => ({
    table: together(program, () => ({
      onTable: new Cell(program, "i64"),
      counts: counts.map(() => new Cell(program, "double")),
      vars: updates.map(() => new Cell(program, "double")),
      stakes: spots.map(() => new Cell(program, "short")),
      memories: spots.map(({ remember }) => remember && new Cell(program, "i32")),
      working: spots.map((_, index) => (isSwitched(index) ? new Cell(program, "byte") : undefined)),
      point: new Cell(program, "byte"),
      stopped: new Cell(program, "byte"),
    })),
    net: new Cell(program, "i64"),
    shooterNet: new Cell(program, "i64"),
  }));
}

export function cellsOf(program: Program, layout: Layout): Cells {
  const kindsOfDice = layout.plan.shooter.comeOut === layout.plan.shooter.onPoint ? 1 : 2;
  const pairs = (): Cell[] => layout.bets.map(() => new Cell(program, "pair"));
  return together(program, () => ({
    state: stateCells(program, layout),
    ratings: layout.spots.map(({ contract }) => times(contract ? 0 : kindsOfDice, () => new Cell(program, "pair"))),
    lowestRail: new Cell(program, "i64"),
    played: together(program, () => ({
      gain: new Cell(program, "i64"),
      tick: new Cell(program, "i64"),
      swing: new Cell(program, "pair"),
      bets: pairs(),
      shortfalls: layout.bets.map(() => new Cell(program, "byte")),
    })),
    expected: together(program, () => ({ atStake: new Cell(program, "pair"), bets: pairs() })),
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
