// The memo's keys. A node begins with a copy of a table state: of the whole, or of the cells of one part (parts.ts).

import { copy, type MemoryCell } from "../../../lib/wasm/cells.ts";
import { type Code, i32, i64, type Operand, v128 } from "../../../lib/wasm/instructions.ts";
import type { Body, FunctionCall } from "../../../lib/wasm/program.ts";
import { UniqueCopies } from "../../../lib/wasm/tables.ts";
import type { Context } from "./context.ts";
import { ZERO } from "./money.ts";
import type { Part } from "./parts.ts";

/** When the memo is full, sessions run the compiled steps. Lookups in a larger memo would be little quicker. */
export const NODE_BYTES = { most: 2 ** 23, least: 2 ** 21 };

/** The cells that a part leaves at zero, since they belong to other parts. */
function cellsOutside({ layout, cells }: Context, { bets, vars }: Part): (MemoryCell | undefined)[] {
  const { table } = cells.state;
  const spots = [...layout.spots.keys()].filter((spot) => !bets.includes(layout.spots[spot].bet));
  const movers = layout.rules.flatMap(({ mover, spots: [spot] }) => (mover && spots.includes(spot) ? [mover] : []));
  const counts = [
    ...spots.flatMap((spot) => [...layout.spots[spot].counts, layout.spots[spot].maker ?? []].flat()),
    ...movers.flatMap(({ place, next }) => [place, next]),
  ];
  // A phase that waits for bets is followed by their part alone, and only that part can restart its counts.
  const followsPhases = vars.includes(layout.phaseBeginsVariable);
  return [
    ...spots.flatMap((spot) => [table.stakes[spot], table.working[spot], table.memories[spot]]),
    ...table.counts.filter((_, index) => counts.includes(index) || (layout.counts[index].phased && !followsPhases)),
    ...table.vars.filter((_, index) => !vars.includes(index)),
  ];
}

export class Nodes {
  readonly copies: UniqueCopies;
  /** Takes a part's number and a branch. Returns that node of the current table state, or 0 if there is no room. */
  readonly nodeOf: FunctionCall;
  readonly #context: Context;
  readonly #key: number;

  /** Each node has `extra` bytes after its table state. */
  constructor(context: Context, extra: number, bytes: number) {
    const { program, parts, cells } = context;
    const { table } = cells.state;
    const key = program.reserve(table.size);
    this.#context = context;
    this.#key = key;
    this.copies = new UniqueCopies(program, { address: key, size: table.size }, bytes, extra);

    const masks = new Uint8Array(parts.length * table.size).fill(255);
    for (const [index, part] of parts.entries()) {
      const shift = index * table.size - table.address;
      for (const cell of cellsOutside(context, part))
        if (cell) masks.fill(0, shift + cell.address, shift + cell.address + cell.size);
    }
    const masksAt = program.data(masks);
    this.nodeOf = context.define(["i32", "i64"], (f, part, branch) => {
      const mask = f.let("i32", i32.mul(i32.sub(part, 1), table.size));
      f.for(table.size, 16, (at) =>
        f.do(v128.store(at, key, v128.and(v128.load(at, table.address), v128.load(i32.add(at, mask), masksAt)))),
      );
      table.branch?.setIn(f, table, key, branch);
      this.#label(f, part);
      return this.copies.keep();
    });
  }

  /** The address of the whole table state. Each of its cells is zero in a part, or else equal to the part's. */
  joined(f: Body, [first, ...others]: readonly Code[]): Operand {
    if (others.length === 0) return first;
    const { size } = this.#context.cells.state.table;
    copy(f, this.#key, first, size);
    for (const node of others)
      f.for(size, 16, (at) =>
        f.do(v128.store(at, this.#key, v128.or(v128.load(at, this.#key), v128.load(i32.add(node, at))))),
      );
    this.#label(f, 0);
    return this.#key;
  }

  /** Sets the key's part, and its sum of stakes. */
  #label(f: Body, part: Operand): void {
    const { table } = this.#context.cells.state;
    table.part.setIn(f, table, this.#key, part);
    if (this.#context.parts.length === 1) return;
    const stakes = table.stakes.map((stake) => stake.valueIn(table, this.#key));
    table.onTable.setIn(
      f,
      table,
      this.#key,
      stakes.reduce((a, b) => i64.add(a, b), ZERO),
    );
  }
}
