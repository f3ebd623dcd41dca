// Finds the plays with the best chance at the goal, by policy iteration: evaluate the current plays, pick the best play
// at each level by those values, and repeat. From a good rule of thumb that takes five or six rounds.

import type { OnProgress } from "../../../engine/contract/worker.ts";
import { times } from "../../../lib/base/lists.ts";
import type { PointGroup, GoalProblem, Side } from "./goal.ts";
import { type Play, type Prospects, prospectsOf } from "./plays.ts";

/** A larger bet is preferred only if it gains more than this, which exceeds any rounding error. */
const GAIN = 1e-14;
const TOLERANCE = 1e-15;

export interface Best {
  plays: Play[];
  prospects: Prospects;
}

type Rated = Play & { prospect: number };

/** The improvement step: finds the best play at each level, given the current prospects. */
class Search {
  readonly #problem: GoalProblem;
  /** The prospects, padded with zeroes below and ones above, so that the search for odds needs no bounds checks. */
  readonly #padded: Float64Array;
  readonly #zero: number;

  constructor(problem: GoalProblem, prospects: Prospects) {
    const groups = problem.sides.flatMap((side) => side.groups);
    this.#problem = problem;
    this.#zero =
      1 + Math.max(...groups.flatMap(({ stakes, pays }) => [stakes[stakes.length - 1], pays[pays.length - 1]]));
    this.#padded = new Float64Array(problem.count + 2 * this.#zero).fill(1, this.#zero);
    this.#padded.set(prospects, this.#zero);
  }

  bestAt(level: number): Rated {
    const { sides, minBet, maxBet, least, count } = this.#problem;
    let best = this.#rated(level, sides[0], minBet);
    for (const side of sides) {
      for (let line = minBet; line <= Math.min(maxBet, least + level); line++) {
        const play = this.#rated(level, side, line);
        if (play.prospect > best.prospect + GAIN) best = play;
        // To win more than the goal is no use.
        if (level + side.pay(line) >= count) break;
      }
    }
    return best;
  }

  /** Rates this line bet, with the best odds behind it. */
  #rated(level: number, side: Side, line: number): Rated {
    const { least, count } = this.#problem;
    const padded = this.#padded;
    const won = this.#zero + Math.min(count, level + side.pay(line));
    const lost = this.#zero + Math.max(-1, level - line);
    let prospect = side.wins * padded[won] + side.loses * padded[lost];
    let decided = side.wins + side.loses;
    const odds = side.groups.map((group) => {
      const { chance, wins, stakes, pays } = group;
      const choice = this.#bestOdds(group, won, lost, Math.min(least + level - line, group.limit(line)));
      prospect += chance * (wins * padded[won + pays[choice]] + (1 - wins) * padded[lost - stakes[choice]]);
      decided += chance;
      return choice;
    });
    return { side, line, odds, prospect: prospect / decided };
  }

  /** The hot loop: nearly all of the search's time is spent here. */
  #bestOdds({ wins, stakes, pays }: PointGroup, won: number, lost: number, most: number): number {
    const padded = this.#padded;
    const enough = this.#zero + this.#problem.count - won;
    const loses = 1 - wins;
    let bar = -1;
    let choice = 0;
    for (let index = 0; stakes[index] <= most; index++) {
      const pay = pays[index];
      const prospect = wins * padded[won + pay] + loses * padded[lost - stakes[index]];
      if (prospect > bar) {
        bar = prospect + GAIN;
        choice = index;
      }
      if (pay >= enough) break;
    }
    return choice;
  }
}

export function bestPlays(problem: GoalProblem, first: Play[], progress: OnProgress): Best {
  let prospects = prospectsOf(problem, first, TOLERANCE);
  for (let round = 0; ; round++) {
    const search = new Search(problem, prospects);
    const plays = times(problem.count, (level) => {
      const rounds = round + level / problem.count;
      progress(rounds / (rounds + 2));
      return search.bestAt(level);
    });
    const settled = plays.every(({ prospect }, level) => prospect < prospects[level] + 100 * GAIN);
    prospects = prospectsOf(problem, plays, TOLERANCE, prospects);
    if (settled) return { plays, prospects };
  }
}
