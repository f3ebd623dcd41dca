// What a worker thread needs for Craps sessions: the reference engine, the kernel, the counter and the solver.

import { kernelEngine, type PlayOne, referenceEngine } from "../../../engine/contract/engines.ts";
import { Kind, Spares } from "../../../engine/contract/spares.ts";
import type { Engines } from "../../../engine/contract/worker.ts";
import { sum } from "../../../lib/base/lists.ts";
import { DICE_LANE, type Key, Stream } from "../../../lib/dice/stream.ts";
import { buildKernel, type SessionKernel } from "../kernel/kernel.ts";
import { NODE_BYTES } from "../kernel/nodes.ts";
import { shapeOf } from "../kernel/shape.ts";
import { Layout } from "../session/layout.ts";
import { ENDINGS, kindOf, Session } from "../session/session.ts";
import { betsOf, type Plan } from "../strategy/plan.ts";
import { columnOf, counterOf } from "./counter.ts";
import { writeFact } from "./facts.ts";
import { type Accounts, endingFlag, FLAG_OF, FLAGS, type Outcomes, outcomesIn, shortfallBytes } from "./outcomes.ts";
import { RatedBooks, Rater } from "./theo.ts";

export { solve } from "../exact/solve.ts";
export { preparePolicy as prepare } from "../optimal/policy.ts";

function write(accounts: Accounts, index: number, nets: readonly number[], wagers: readonly number[]): void {
  accounts.net[index] = sum(nets);
  accounts.wagered[index] = sum(wagers);
  accounts.bets.forEach(({ net, wagered }, bet) => {
    net[index] = nets[bet];
    wagered[index] = wagers[bet];
  });
}

export function writeOutcome(outcomes: Outcomes, index: number, session: Session, books: RatedBooks): void {
  const { ending } = session;
  write(outcomes.played, index, books.net, books.wagered);
  write(outcomes.expected, index, books.expectedNet, books.expectedWagered);
  outcomes.rolls[index] = session.rolls;
  outcomes.drawdown[index] = session.drawdown;
  outcomes.peak[index] = session.state.peak;
  outcomes.needed[index] = books.needed;
  outcomes.flags[index] = FLAG_OF[kindOf(ending)] | (books.shortfalls.some(Boolean) ? FLAGS.short : 0);
  outcomes.shortfalls.set(books.shortfalls, index * shortfallBytes(books.net.length));
}

/** The layout is made for the first game, since a kernel seldom leaves any to the reference engine. */
function referencePlayer(plan: Plan, prepared: Uint8Array | undefined, key: Key): PlayOne<Outcomes> {
  const dice = new Stream(key, DICE_LANE);
  let [layout, rater]: [Layout?, Rater?] = [];
  return (game, outcomes, index) => {
    layout ??= new Layout(plan, prepared);
    rater ??= new Rater(layout);
    const books = new RatedBooks(layout, rater);
    const session = new Session(layout, books);
    for (dice.open(game); session.bet(); session.roll(session.thrown(dice))) session.checkLength();
    writeOutcome(outcomes, index, session, books);
  };
}

/** A thread holds a kernel for each compared strategy. To bound its memory, only so many have the largest memo. */
const LARGE_MEMOS = 4;
const KERNELS = new Kind<SessionKernel>();

export function engines(plan: Plan, prepared?: Uint8Array, spares = new Spares()): Engines<Outcomes> {
  return {
    engine(name, key) {
      const playOne = referencePlayer(plan, prepared, key);
      if (name === "reference") return referenceEngine(playOne, outcomesIn(betsOf(plan.strategy).length));
      const shape = shapeOf(plan);
      const bytes = spares.countInUse(KERNELS) < LARGE_MEMOS ? NODE_BYTES.most : NODE_BYTES.least;
      const kernelFor = spares.take(KERNELS, `${bytes} ${shape.name}`, () =>
        buildKernel(new Layout(shape.plan, prepared), bytes),
      );
      return kernelEngine(playOne, kernelFor(plan, shape.starts, key));
    },
    counter: () => counterOf(plan, spares),
    column: (name, outcomes, count) => columnOf(plan, name, outcomes, count),
    fact: (fact, outcomes, count, into) => writeFact(plan, fact, outcomes, count, into),
    row({ played: { net, wagered }, rolls, drawdown, flags }, i, uncounted) {
      // A games.csv that an earlier release began has no such column.
      const ending = uncounted?.includes("ending_rate")
        ? ""
        : `,${ENDINGS.find((kind) => FLAG_OF[kind] === endingFlag(flags[i]))}`;
      const has = (flag: number): number => (flags[i] & flag ? 1 : 0);
      return `${net[i] / 100},${wagered[i] / 100},${rolls[i]},${drawdown[i] / 100},${has(FLAGS.ruin)},${has(FLAGS.goal)},${has(FLAGS.short)}${ending}`;
    },
  };
}
