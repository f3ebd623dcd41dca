import { kernelEngine, type PlayOne, referenceEngine } from "../../../contract/engines.ts";
import type { Engines } from "../../../contract/worker.ts";
import { DICE_LANE, type Key, Stream } from "../../../dice/stream.ts";
import { buildKernel } from "./kernel.ts";
import { Layout } from "./layout.ts";
import { counterOf, FLAGS, type Outcomes, outcomesIn, shortfallBytes } from "./outcomes.ts";
import type { Plan } from "./plan.ts";
import { Session } from "./session.ts";

export { solve } from "../exact/solve.ts";

function referencePlayer(layout: Layout, key: Key): PlayOne<Outcomes> {
  const dice = new Stream(key, DICE_LANE);
  return (game, outcomes, index) => {
    const session = new Session(layout);
    for (dice.open(game); session.bet(); session.roll(dice.throw(layout.plan.chances))) session.checkLength();
    const { state, books, ending } = session;
    outcomes.net[index] = state.net;
    outcomes.wagered[index] = books.totalWagered;
    outcomes.rolls[index] = session.rolls;
    outcomes.drawdown[index] = session.drawdown;
    outcomes.flags[index] =
      (ending === "win" ? FLAGS.goal : ending === "ruin" ? FLAGS.ruin : 0) |
      (books.shortfalls.some(Boolean) ? FLAGS.short : 0);
    outcomes.shortfalls.set(books.shortfalls, index * shortfallBytes(layout.bets.length));
    outcomes.bets.forEach(({ net, wagered }, bet) => {
      net[index] = books.net[bet];
      wagered[index] = books.wagered[bet];
    });
  };
}

export function engines(plan: Plan): Engines<Outcomes> {
  const layout = new Layout(plan);
  return {
    engine(name, key) {
      const playOne = referencePlayer(layout, key);
      return name === "simd"
        ? kernelEngine(playOne, buildKernel(layout, key))
        : referenceEngine(playOne, outcomesIn(layout.bets.length));
    },
    counter: () => counterOf(layout.bets),
    paired: ({ net, wagered }) => [net, wagered],
    row({ net, wagered, rolls, drawdown, flags }, i) {
      const has = (flag: number): number => (flags[i] & flag ? 1 : 0);
      return `${net[i] / 100},${wagered[i] / 100},${rolls[i]},${drawdown[i] / 100},${has(FLAGS.ruin)},${has(FLAGS.goal)},${has(FLAGS.short)}`;
    },
  };
}
