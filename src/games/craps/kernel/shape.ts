// Lets one kernel play every variant of a shape: those that differ only in their params, bankroll and stop rules. The
// kernel is built from a plan that lacks these numbers, so its code cannot depend on them. It reads them from memory.

import { LIMITS } from "../../../lib/base/limits.ts";
import { leaf } from "../../../lib/expression/functions.ts";
import { childrenOf, type Expression, withNumbers, type Written } from "../../../lib/expression/tree.ts";
import { MemoryCell } from "../../../lib/wasm/cells.ts";
import type { Program } from "../../../lib/wasm/program.ts";
import type { Layout } from "../session/layout.ts";
import { meaningOf } from "../strategy/names.ts";
import { followsPolicy, linesOf, type MoveList, type Plan, type Rule, type Stop } from "../strategy/plan.ts";
import { MOST_MONEY, STOP_BIT, type TableCells, ticksOf } from "./cells.ts";
import { BEYOND_ALL } from "./money.ts";

export interface Shape {
  /** Equal for plans of one shape. */
  name: string;
  /** The plan to build the kernel from. Each param in it is a variable that never changes. */
  plan: Plan;
  /** The first value of each of that plan's variables. */
  starts: number[];
}

/** A count stops rising once it has passed the numbers that it is compared with, so those are part of the shape. */
function isRisingCount(tree: Expression): boolean {
  const meaning = tree.kind === "leaf" ? meaningOf(tree.name) : undefined;
  return meaning?.reads === "count" && meaning.count.rises === true;
}

function withTrees(rule: Rule, changed: (written: Written) => Written): Rule {
  const inList = (list: MoveList | undefined): MoveList | undefined =>
    list && {
      ...list,
      steps: list.steps.map((move) => ("dollars" in move ? { ...move, dollars: changed(move.dollars) } : move)),
    };
  const { rungs, when, working, takeDown, moves } = rule;
  return {
    ...rule,
    rungs: rungs.map((rung) => (rung.kind === "dollars" ? { ...rung, dollars: changed(rung.dollars) } : rung)),
    when: when && changed(when),
    working: typeof working === "object" ? changed(working) : working,
    takeDown: takeDown && changed(takeDown),
    moves: moves && { ...moves, won: inList(moves.won), lost: inList(moves.lost) },
  };
}

export function shapeOf(actual: Plan): Shape {
  const params = new Map<string, number>();
  const changed = ({ tree }: Written): Written => ({
    text: "",
    tree: withNumbers(tree, (own, parent) => {
      const isCompared =
        parent?.kind === "binary" && !/^[-+*/%]/.test(parent.operator) && childrenOf(parent).some(isRisingCount);
      if (own.param === undefined || isCompared) return own;
      params.set(`param ${own.param}`, own.value);
      return leaf(`param ${own.param}`);
    }),
  });
  const { shooter, table, strategy, unit, bankroll, allIn, stop } = actual;
  const rules = strategy.rules.map((rule) => withTrees(rule, changed));
  const own = strategy.vars.map(({ name, next }) => ({ name, start: 0, next: next && changed(next) }));
  const vars = [...own, ...[...params.keys()].map((name) => ({ name, start: 0 }))];
  const ifSet = (cents: number): number => (cents < Infinity ? 1 : Infinity);
  const limits: Stop = {
    shooters: 1,
    decisions: 1,
    rolls: 1,
    win: ifSet(stop.win),
    loss: ifSet(stop.loss),
    trailing: ifSet(stop.trailing),
    when: stop.when && "when",
  };
  // The optimal policy is worked out for one bankroll and one goal.
  const money = followsPolicy(strategy)
    ? { bankroll, stop }
    : { bankroll: bankroll > MOST_MONEY ? bankroll : 1, stop: limits };
  const plan: Plan = { shooter, table, strategy: { name: "", rules, vars }, unit, params: {}, allIn, ...money };
  const lines = linesOf(plan.strategy).map((line) => line.map((rule) => ({ ...rule, line: undefined })));
  return {
    name: JSON.stringify([shooter.weighting, table, lines, vars, unit, allIn, money]),
    plan,
    starts: [...strategy.vars.map(({ start }) => start), ...params.values()],
  };
}

/** The numbers of the variant that a kernel is playing, in its memory. Money is whole cents. */
export class VariantCells {
  readonly bankroll: MemoryCell;
  readonly win: MemoryCell;
  /** The net at the loss limit. */
  readonly lowest: MemoryCell;
  /** A double. */
  readonly trailing: MemoryCell;
  /** The clocks of a new session: each count starts at `STOP_BIT` less its limit. */
  readonly ticks: MemoryCell;
  /** The address of a new session's table state. */
  readonly opening: number;
  readonly #table: TableCells;
  readonly #working: number[];

  constructor(program: Program, layout: Layout, table: TableCells) {
    const cell = (): MemoryCell => new MemoryCell(program, "i64");
    [this.bankroll, this.win, this.lowest, this.ticks] = [cell(), cell(), cell(), cell()];
    this.trailing = new MemoryCell(program, "double");
    this.opening = program.reserve(table.size);
    this.#table = table;
    this.#working = layout.opening().working;
  }

  write(memory: ArrayBuffer, { bankroll, stop }: Plan, starts: readonly number[]): void {
    const bytes = new DataView(memory);
    const setWhole = ({ address }: MemoryCell, value: number | bigint): void =>
      bytes.setBigInt64(address, BigInt(value), true);
    setWhole(this.bankroll, Math.min(bankroll, BEYOND_ALL));
    setWhole(this.win, Math.min(stop.win, BEYOND_ALL));
    setWhole(this.lowest, -Math.min(stop.loss, BEYOND_ALL));
    bytes.setFloat64(this.trailing.address, stop.trailing, true);
    const startFor = (most: number): number => Math.max(0, STOP_BIT - most);
    setWhole(
      this.ticks,
      ticksOf(startFor(Math.min(stop.rolls, LIMITS.rolls)), startFor(stop.shooters), startFor(stop.decisions)),
    );

    const inOpening = ({ address }: MemoryCell): number => this.opening + address - this.#table.address;
    for (const [index, cell] of this.#table.vars.entries()) bytes.setFloat64(inOpening(cell), starts[index], true);
    for (const [index, cell] of this.#table.working.entries())
      if (cell) bytes.setUint8(inOpening(cell), this.#working[index]);
  }
}
