// Policy evaluation: the chance of reaching the goal from each level, given the play made at each.

import { GameFault } from "../../../lib/base/errors.ts";
import { sum } from "../../../lib/base/lists.ts";
import type { GoalProblem, Side } from "./goal.ts";

/** What the player does at one level. */
export interface Play {
  side: Side;
  line: number;
  /** For each of the side's groups of points: an index into its `stakes`. */
  odds: number[];
}

/** By level: the chance to reach the goal from there. */
export type Prospects = Float64Array;

export function prospectAt(prospects: Prospects, level: number): number {
  return level < 0 ? 0 : level < prospects.length ? prospects[level] : 1;
}

/** The levels to which a play can lead, with their chances given that the bet does not push. */
function resultsOf({ side, line, odds }: Play, level: number): { level: number; chance: number }[] {
  const [won, lost] = [level + side.pay(line), level - line];
  const results = [
    { level: won, chance: side.wins },
    { level: lost, chance: side.loses },
    ...side.groups.flatMap(({ chance, wins, stakes, pays }, group) => [
      { level: won + pays[odds[group]], chance: chance * wins },
      { level: lost - stakes[odds[group]], chance: chance * (1 - wins) },
    ]),
  ];
  const decided = sum(results.map(({ chance }) => chance));
  return results.map(({ level: after, chance }) => ({ level: after, chance: chance / decided }));
}

/** The number of sweeps needed grows with the length of a session. */
const MOST_SWEEPS = 500_000;

/** Gauss–Seidel sweeps, up and down in turn, from a guess, until none changes a prospect by `tolerance`. */
export function prospectsOf(
  { count }: GoalProblem,
  plays: readonly Play[],
  tolerance: number,
  guess?: Prospects,
): Prospects {
  const prospects = guess?.slice() ?? new Float64Array(count);
  const results = plays.map(resultsOf);
  for (let sweep = 0; sweep < MOST_SWEEPS; sweep++) {
    let change = 0;
    for (let turn = 0; turn < count; turn++) {
      const level = sweep % 2 === 0 ? count - 1 - turn : turn;
      let prospect = 0;
      for (const result of results[level]) prospect += result.chance * prospectAt(prospects, result.level);
      change = Math.max(change, Math.abs(prospect - prospects[level]));
      prospects[level] = prospect;
    }
    if (change < tolerance) return prospects;
  }
  throw new GameFault("optimal cannot be worked out, since its sessions last too long; raise table.min or table.max");
}
