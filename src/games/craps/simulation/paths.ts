import type { MoneyPath } from "../../../engine/contract/estimator.ts";
import { DICE_LANE, type Key, Stream } from "../../../lib/dice/stream.ts";
import { Layout } from "../session/layout.ts";
import { Session } from "../session/session.ts";
import type { Plan } from "../strategy/plan.ts";

/** A path follows a session no further than this. */
const MOST_ROLLS = 20_000;

export function* moneyPaths(plan: Plan, key: Key, count: number, prepared?: Uint8Array): Generator<MoneyPath> {
  const start = plan.bankroll < Infinity ? plan.bankroll : 0;
  const [layout, dice] = [new Layout(plan, prepared), new Stream(key, DICE_LANE)];
  for (let game = 1; game <= count; game++) {
    const session = new Session(layout);
    const path = [start / 100];
    for (dice.open(game); session.rolls < MOST_ROLLS && session.bet(); ) {
      session.roll(session.thrown(dice));
      path.push((start + session.state.net) / 100);
    }
    yield path;
  }
}
