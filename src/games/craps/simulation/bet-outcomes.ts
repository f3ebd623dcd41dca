// The ways in which one bet can be decided, with their chances, found by trying the rules on every roll.

import { groupBy, sum } from "../../../lib/base/lists.ts";
import type { Ratio } from "../rules/options.ts";
import { callOf, pointAfter, totalOf } from "../rules/pass-line.ts";
import type { Roll } from "../rules/spot.ts";
import type { ActiveSpot, Layout } from "../session/layout.ts";
import type { RollsAt } from "../session/rolling.ts";

export interface Fate {
  chance: number;
  /** What it pays; or `LOSS`, or `PUSH`. */
  ratio: Ratio;
}

const LOSS: Ratio = [-1, 1];
const PUSH: Ratio = [0, 1];

export function ratioAt(spot: ActiveSpot, verdict: "wins" | "loses" | "pushes", roll: Roll): Ratio {
  return verdict === "wins" ? spot.ratio(roll) : verdict === "loses" ? LOSS : PUSH;
}

export function netAt(spot: ActiveSpot, stake: number, ratio: Ratio): number {
  return ratio[0] > 0 ? spot.winnings(stake, ratio) : ratio[0] * stake;
}

/** The order in which fates are added up. In doubles it shows, so both engines must keep to one. */
export const byRatio = (a: Ratio, b: Ratio): number => a[0] - b[0] || a[1] - b[1];

/** One for each ratio. */
function merged(fates: readonly Fate[]): Fate[] {
  return [...groupBy(fates, ({ ratio }) => ratio.join()).values()]
    .map((alike) => ({ ratio: alike[0].ratio, chance: sum(alike.map(({ chance }) => chance)) }))
    .sort((a, b) => byRatio(a.ratio, b.ratio));
}

/** A bet that is up: where it sits, the table's point, and what it remembers. */
export interface Stand {
  spot: number;
  point: number;
  memory: number;
}

/** Chance below this is not followed further. */
const NEGLIGIBLE = 1e-22;
const MOST_STANDS = 100_000;

/** What each roll does to a working bet: it is decided, or goes on from another stand. */
function afterRoll(
  layout: Layout,
  rolls: RollsAt,
  { spot, point, memory }: Stand,
): { fates: Fate[]; onward: [Stand, number][] } {
  const { table } = layout.plan;
  const { remember, decide, moves } = layout.spots[spot];
  const fates: Fate[] = [];
  const onward: [Stand, number][] = [];
  for (const { dice, ways, outOf } of rolls(point)) {
    const [total, chance] = [totalOf(dice), ways / outOf];
    const roll = { total, low: Math.min(dice[0], dice[1]), point, memory: 0 };
    roll.memory = remember?.(memory, roll) ?? 0;
    const verdict = decide(roll);
    const next = pointAfter(point, total, callOf(point, total, table.crapless));
    if (verdict === "stays") onward.push([{ spot, point: next, memory: roll.memory }, chance]);
    else if (verdict === "moves") onward.push([{ spot: moves[total], point: next, memory: 0 }, chance]);
    else fates.push({ chance, ratio: ratioAt(layout.spots[spot], verdict, roll) });
  }
  return { fates, onward };
}

export function fatesOnRoll(layout: Layout, rolls: RollsAt, stand: Stand): Fate[] {
  return merged(afterRoll(layout, rolls, stand).fates);
}

/** From each stand, its moves are those from `first[stand]` up to the next stand's. They are flat for speed. */
interface Moves {
  first: number[];
  to: number[];
  chances: number[];
}

/** How many rolls are made at each stand on average, from the first. */
function visitsOf({ first, to, chances }: Moves): Float64Array {
  const count = first.length - 1;
  const [waiting, visits] = [new Float64Array(count), new Float64Array(count)];
  waiting[0] = 1;
  while (waiting.some((chance) => chance > NEGLIGIBLE)) {
    for (let stand = 0; stand < count; stand++) {
      const chance = waiting[stand];
      visits[stand] += chance;
      waiting[stand] = 0;
      for (let move = first[stand]; move < first[stand + 1]; move++) waiting[to[move]] += chance * chances[move];
    }
  }
  return visits;
}

/** Over all the rolls that it takes. */
export function fatesInLife(layout: Layout, rolls: RollsAt, start: Stand): Fate[] {
  const ignoresPoint = layout.ignoresPoint(start.spot);
  const keyOf = ({ spot, point, memory }: Stand): number =>
    (memory * 16 + (ignoresPoint ? 0 : point)) * layout.spots.length + spot;
  const stands = [start];
  const known = new Map([[keyOf(start), 0]]);
  const fatesByStand: Fate[][] = [];
  const moves: Moves = { first: [0], to: [], chances: [] };
  for (const stand of stands) {
    if (stands.length > MOST_STANDS)
      throw new Error(`the memory of ${layout.spots[start.spot].name} takes too many values`);
    const { fates, onward } = afterRoll(layout, rolls, stand);
    for (const [next, chance] of onward) {
      const index = known.get(keyOf(next)) ?? stands.push(next) - 1;
      known.set(keyOf(next), index);
      moves.to.push(index);
      moves.chances.push(chance);
    }
    moves.first.push(moves.to.length);
    fatesByStand.push(fates);
  }
  const visits = visitsOf(moves);
  return merged(
    fatesByStand.flatMap((fates, stand) =>
      fates.map(({ chance, ratio }) => ({ chance: chance * visits[stand], ratio })),
    ),
  );
}
