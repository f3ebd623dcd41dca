// The review after a game: how much chance to win each of the people's choices cost them.
import { bestFor, type Forecaster, type NoChances } from "./chances.ts";
import { type Choice, isSameMove, type Move, startOf } from "./moves.ts";

/** A smaller cost prints as 0.00 percentage points. */
export const LEAST_COST = 0.00005;

export interface Judged extends Choice {
  seat: number;
  best: Move;
  /** The chance to win that the move left its player, and how much more the best one had. */
  chance: number;
  cost: number;
}

export function canReview(forecaster: Forecaster, choices: readonly Choice[]): boolean {
  return choices.length > 0 && !forecaster.tooLarge;
}

/** Judges one choice at a time, since on a large table each takes seconds. */
export function judge(forecaster: Forecaster, choice: Choice): Judged | NoChances {
  const prospects = forecaster.at(choice.fork);
  if ("why" in prospects) return prospects;
  const seat = startOf(choice.fork).state.mover;
  const best = bestFor(seat, prospects);
  const chance = (prospects.find(({ move }) => isSameMove(move, choice.move)) ?? best).wins[seat];
  return { ...choice, seat, best: best.move, chance, cost: best.wins[seat] - chance };
}

/** The choices that cost anything, the costliest first. */
export function mistakesIn(judged: readonly Judged[]): Judged[] {
  return judged.filter(({ cost }) => cost >= LEAST_COST).sort((a, b) => b.cost - a.cost);
}
