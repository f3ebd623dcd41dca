// Finds the lines of a strategy that never come into play. A tally does not say which rules acted, since that would
// slow every run, so the first sessions are played again. Usually the very first shows every rule at work.

import type { Sample } from "../../../engine/contract/estimator.ts";
import { GameFault } from "../../../lib/base/errors.ts";
import { DICE_LANE, Stream } from "../../../lib/dice/stream.ts";
import { Books } from "../session/books.ts";
import { Layout } from "../session/layout.ts";
import { Session } from "../session/session.ts";
import type { State } from "../session/state.ts";
import { followsPolicy, linesOf, type Plan } from "../strategy/plan.ts";

export interface IdleRules {
  /** The numbers of the lines, from 1, that came into play in none of the first `sessions` sessions. */
  lines: number[];
  sessions: number;
}

/** Books that cross off each line that holds, unless it asks for no bet and leaves none up. */
class Crossing extends Books {
  readonly #idle: Set<number>;
  readonly #ruling = new Map<number, number>();

  constructor(layout: Layout, idle: Set<number>) {
    super(layout);
    this.#idle = idle;
  }

  ruled(spot: number, line: number): void {
    this.#ruling.set(spot, line);
  }

  override staked(spot: number): void {
    this.#cross(spot);
  }

  override fellShort(spot: number): void {
    this.#cross(spot);
  }

  rolling({ stakes }: State): void {
    for (const spot of this.#ruling.keys()) if (stakes[spot] > 0 || this.#masks(spot)) this.#cross(spot);
    this.#ruling.clear();
  }

  /** A rule for no bet does its work by keeping a later rule from the spot. */
  #masks(spot: number): boolean {
    return this.layout.rules[this.layout.spots[spot].lastRule].line !== this.#ruling.get(spot);
  }

  #cross(spot: number): void {
    this.#idle.delete(this.#ruling.get(spot) ?? 0);
  }
}

export function idleRulesOf(plan: Plan, { key, games, rolls }: Sample): IdleRules {
  if (rolls === 0 || followsPolicy(plan.strategy)) return { lines: [], sessions: 0 };
  const idle = new Set(linesOf(plan.strategy).map((_, index) => index + 1));
  const [layout, dice] = [new Layout(plan), new Stream(key, DICE_LANE)];
  let [sessions, left] = [0, rolls];
  try {
    for (; sessions < games && idle.size > 0; sessions++) {
      const session = new Session(layout, new Crossing(layout, idle));
      for (dice.open(sessions + 1); left-- > 0 && idle.size > 0 && session.bet(); ) session.roll(session.thrown(dice));
      if (left < 0) break;
    }
  } catch (error) {
    // Only `exact` gets this far with a game that fails, and it reports the fault itself.
    if (!(error instanceof GameFault)) throw error;
  }
  return { lines: sessions > 0 ? [...idle] : [], sessions };
}
