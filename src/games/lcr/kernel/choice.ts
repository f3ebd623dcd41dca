// Emits the SIMD code that decides whether the mover reverses, in 16 games at once.

import { groupBy, sum, times } from "../../../lib/base/lists.ts";
import { headsBelow } from "../../../lib/dice/stream.ts";
import { CalledConditions, inlineCondition, inlineSize } from "../../../lib/expression/kernel.ts";
import { type Code, i8x16, v128 } from "../../../lib/wasm/instructions.ts";
import type { Local, Program } from "../../../lib/wasm/program.ts";
import { behaviourOf, type Seat, type Table, totalChips } from "../rules/table.ts";
import type { Feature } from "../strategy/strategies.ts";
import { copiesOfTurn, type ChipsFromMover } from "./ring.ts";
import { bySeat, potOf, type Round, widened } from "./round.ts";

/** Groups seats by `keyOf`. Gives one seat of each group, and the lanes of `among` whose mover is in the group. */
export function movers(round: Round, keyOf: (seat: Seat) => string, among: Code): [Seat, Code][] {
  const { f, table } = round;
  const groups = [...groupBy(table.seats, keyOf).values()];
  if (groups.length === 1) return [[table.seats[0], among]];
  return groups.map((group) => {
    const members = table.seats.map((seat) => (group.includes(seat) ? 255 : 0));
    return [group[0], v128.and(among, bySeat(f, round.seat, members))];
  });
}

function featuresOf(round: Round, view: ChipsFromMover): (name: string) => Code[] {
  const { f, table, holders } = round;
  const players = table.seats.length;
  const everyone = times(players, (distance) => view.get(distance));
  const features: Record<Feature, () => Code[]> = {
    chips: () => widened(everyone[0]),
    left: () => widened(everyone[1]),
    right: () => widened(everyone[players - 1]),
    holders: () => widened(i8x16.sub(holders, f.bytes(1))),
    richest: () => widened(f.vector(everyone.slice(1).reduce((a, b) => i8x16.maxUnsigned(a, b)))),
    players: () => [f.shorts(players), f.shorts(players)],
    pot: () => potOf(round, view),
  };
  const known = new Map<string, Code[]>();
  return (name) => {
    const halves = known.get(name) ?? features[name as Feature]().map((half) => f.vector(half));
    known.set(name, halves);
    return halves;
  };
}

/** Past this much code in one function, V8 needs hundreds of megabytes to compile it. */
const MOST_INLINE = 4000;

/** Compiles the conditions as separate functions, if they are too large to inline at every position. */
export function calledConditionsOf(program: Program, table: Table, given: number): CalledConditions | undefined {
  const kinds = [...groupBy(table.seats, ({ strategy }) => behaviourOf(strategy)).values()];
  const conditions = kinds.flatMap(([{ strategy }]) => (strategy.chance > 0 && strategy.when ? [strategy.when] : []));
  const size = sum(conditions.map(({ tree }) => inlineSize(tree, totalChips(table))));
  return size * copiesOfTurn(table.seats.length) > MOST_INLINE
    ? new CalledConditions(program, conditions, given)
    : undefined;
}

/** The mask of lanes that reverse, among those that can pay; undefined if no one at the table ever does. */
export function reversers(round: Round, view: ChipsFromMover, canPay: Code): Local | undefined {
  const { f, table } = round;
  const lanes = { read: featuresOf(round, view), most: totalChips(table), given: round.given };
  const groups = movers(round, (seat) => behaviourOf(seat.strategy), canPay).flatMap(([{ strategy }, moving]) =>
    strategy.chance === 0 ? [] : [{ ...strategy, asked: f.vector(moving) }],
  );
  const called = round.called?.ask(
    f,
    lanes,
    groups.flatMap(({ when, asked }) => (when ? [{ when, asked }] : [])),
  );
  const masks = groups.map(({ optimal, when, chance, asked: mask }) => {
    if (optimal && round.policy) f.set(mask, v128.and(mask, round.policy.reverses(round, view, mask)));
    if (when) {
      const { holds, faulty } = called ?? inlineCondition(f, when.tree, lanes);
      if (faulty) f.set(round.handedOver, v128.or(round.handedOver, v128.and(mask, faulty)));
      f.set(mask, v128.and(mask, holds));
    }
    return chance === 1 ? mask : v128.and(mask, round.generators.heads(f, view.offset, headsBelow(chance)));
  });
  return masks.length > 0 ? f.vector(masks.reduce((a, b) => v128.or(a, b))) : undefined;
}
