// Optimal play as a lookup table for the strategy's rules. It is plain numbers, so one thread computes it for all.

import type { OnProgress } from "../../../engine/contract/worker.ts";
import { CRAPLESS_POINTS } from "../rules/pass-line.ts";
import type { State } from "../session/state.ts";
import type { Plan } from "../strategy/plan.ts";
import { bestPlays } from "./best.ts";
import { type Levels, levelsOf, LINE_BETS, goalProblemOf } from "./goal.ts";
import { playsOf, rulesOfThumb } from "./rules-of-thumb.ts";

/**
 * The columns of a level's row. The odds behind a point are in the column with the point's number. Stakes are chips.
 */
const ROW = { side: 0, line: 1, chance: Math.max(...CRAPLESS_POINTS) + 1, size: Math.max(...CRAPLESS_POINTS) + 2 };

export function preparePolicy(plan: Plan, progress: OnProgress): Uint8Array {
  const problem = goalProblemOf(plan);
  const { plays, prospects } = bestPlays(problem, playsOf(problem, rulesOfThumb(problem).best), progress);
  const rows = new Float64Array(ROW.size * problem.count);
  plays.forEach(({ side, line, odds }, level) => {
    const row = rows.subarray(ROW.size * level);
    row[ROW.side] = LINE_BETS.indexOf(side.bet);
    row[ROW.line] = line;
    row[ROW.chance] = prospects[level];
    for (const [group, { points, stakes }] of side.groups.entries())
      for (const point of points) row[point] = stakes[odds[group]];
  });
  return new Uint8Array(rows.buffer);
}

/** Money is in cents. */
export class Policy {
  readonly levels: Levels;
  readonly #plan: Plan;
  readonly #rows: Float64Array;

  constructor(plan: Plan, prepared = preparePolicy(plan, () => {})) {
    this.levels = levelsOf(plan);
    this.#plan = plan;
    this.#rows = new Float64Array(prepared.slice().buffer);
  }

  /** The stake wanted on a line bet or on its odds. The net moves only when the line bet is decided. */
  stake(bet: string, { net, point }: State): number {
    const { bankroll, table } = this.#plan;
    const level = this.levels.start + net / table.chip;
    // If the last few dollars are not whole chips, ask for a bet that the rail cannot cover, which ends the session.
    if (level < 0) return bet === LINE_BETS[0] && bankroll + net >= table.min ? this.levels.minBet * table.chip : 0;
    if (bet === this.betAt(level)) return this.lineAt(level);
    return bet === `odds ${this.betAt(level)}` ? this.oddsAt(level, point) : 0;
  }

  betAt(level: number): string {
    return LINE_BETS[this.#rows[ROW.size * level + ROW.side]];
  }

  lineAt(level: number): number {
    return this.#rows[ROW.size * level + ROW.line] * this.#plan.table.chip;
  }

  oddsAt(level: number, point: number): number {
    return this.#rows[ROW.size * level + point] * this.#plan.table.chip;
  }

  /** The chance of reaching the goal from this level. */
  chanceAt(level: number): number {
    return this.#rows[ROW.size * level + ROW.chance];
  }
}
