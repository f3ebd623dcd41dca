// Adds the outcomes of sessions to a tally, and gives the per-session columns that a paired comparison reads.

import { Kind, type Spares } from "../../../engine/contract/spares.ts";
import type { Counter } from "../../../engine/contract/worker.ts";
import { sum, times } from "../../../lib/base/lists.ts";
import { addExtremes, addPairSums, BY_LENGTH, BY_NET, type Column } from "../../../lib/tally/columns.ts";
import { HistogramFiller } from "../../../lib/tally/histogram.ts";
import { MAIN_COLUMNS } from "../../../lib/tally/products.ts";
import { addSum, emptyTally, type Tally } from "../../../lib/tally/tally.ts";
import { isBust } from "../session/books.ts";
import { type Shortfall, SHORTFALLS } from "../session/state.ts";
import { betsOf, type Plan, readsRail } from "../strategy/plan.ts";
import { endingFlag, FLAGS, type Money, type Outcomes, shortfallBytes } from "./outcomes.ts";

/**
 * The names of sums in the tally. All but `shortBet` name a pair of sums: x is the net and y the amount wagered or, for
 * `drawdown`, x is the drawdown and y the rolls.
 */
export const SUMS = {
  money: "money",
  theo: "theo",
  drawdown: "drawdown",
  bet: (name: string): string => `bet ${name}`,
  theoOf: (name: string): string => `theo of ${name}`,
  shortBet: (name: string, why: Shortfall): string => `short ${name}: ${why}`,
};

/** Yes-or-no facts about a session. Each value is a bit of `marksOf`, and each key names the sum that counts it. */
const MARKS = { ...FLAGS, time: 64, ahead: 128, kept: 256, bust: 512 };
export type Mark = keyof typeof MARKS;

function marksOf({ bankroll, stop }: Plan, flags: number, net: number): number {
  const kept = flags & FLAGS.goal && net >= stop.win;
  const bust = isBust(net, bankroll);
  const time = endingFlag(flags) === 0 ? MARKS.time : 0;
  return flags | time | (net > 0 ? MARKS.ahead : 0) | (kept ? MARKS.kept : 0) | (bust ? MARKS.bust : 0);
}

/** The tally's names for the sessions in which a bet, or the theo, was at its best and its worst. */
export const extremesOf = (name: string): [string, string] => [`best ${name}`, `worst ${name}`];

/** The names of the two paired columns behind a pair of sums of money. */
export function moneyColumns(sums: string): [string, string] {
  return sums === SUMS.money ? MAIN_COLUMNS : [`${sums} net`, `${sums} wagered`];
}

function moneyBySums(bets: readonly string[], { played, expected }: Outcomes): [sums: string, Money][] {
  return [
    [SUMS.money, played],
    [SUMS.theo, expected],
    ...bets.flatMap((bet, index): [string, Money][] => [
      [SUMS.bet(bet), played.bets[index]],
      [SUMS.theoOf(bet), expected.bets[index]],
    ]),
  ];
}

export function columnOf(plan: Plan, name: string, outcomes: Outcomes, count: number): Column {
  const { played, flags, rolls, drawdown } = outcomes;
  for (const [sums, { net, wagered }] of moneyBySums(betsOf(plan.strategy), outcomes)) {
    const place = moneyColumns(sums).indexOf(name);
    if (place >= 0) return [net, wagered][place];
  }
  if (name === "rolls") return rolls;
  if (name === SUMS.drawdown) return drawdown;
  const mark = MARKS[name as Mark];
  return flags.subarray(0, count).map((own, i) => (marksOf(plan, own, played.net[i]) & mark ? 1 : 0));
}

const FILLERS = new Kind<HistogramFiller[]>();

export function counterOf(plan: Plan, spares: Spares): Counter<Outcomes> {
  const bets = betsOf(plan.strategy);
  const [nets, needs, lengths] = spares.take(FILLERS, "", () => [
    ...times(2, () => new HistogramFiller(1 << 17, true)),
    new HistogramFiller(1 << 11),
  ]);
  // With another bankroll, a strategy that reads the rail would have made other bets.
  const knowsNeeds = !readsRail(plan.strategy);
  let tally = emptyTally();

  return {
    add(outcomes, first, count) {
      const { played, expected, rolls, drawdown } = outcomes;
      tally.games += count;
      for (const [sums, { net, wagered }] of moneyBySums(bets, outcomes)) addPairSums(tally, sums, net, wagered, count);
      addPairSums(tally, SUMS.drawdown, drawdown, rolls, count);
      for (const [bet, { net }] of played.bets.entries()) addExtremes(tally, extremesOf(bets[bet]), net, first, count);
      addExtremes(tally, extremesOf(SUMS.theo), expected.net, first, count);
      addExtremes(tally, BY_LENGTH, rolls, first, count);
      addExtremes(tally, BY_NET, played.net, first, count);
      nets.add(played.net, count);
      lengths.add(rolls, count);
      if (knowsNeeds) needs.add(needsOf(plan, bets.length, outcomes, count), count);
      countMarks(tally, plan, outcomes, count);
      countShortfalls(tally, bets, outcomes, count);
    },
    take() {
      const taken = tally;
      taken.histograms.set("net", nets.take()).set("rolls", lengths.take());
      if (knowsNeeds) taken.histograms.set("needed", needs.take());
      tally = emptyTally();
      return taken;
    },
  };
}

const BY_THE_RAIL = sum((["not covered", "all in"] as const).map((why) => 1 << SHORTFALLS.indexOf(why)));

/** The bankroll that each session needed. One that ran short is only known to have needed more than it had. */
function needsOf({ bankroll }: Plan, bets: number, { needed, flags, shortfalls }: Outcomes, count: number): Column {
  if (bankroll === Infinity) return needed;
  const stride = shortfallBytes(bets);
  const needs = needed.slice(0, count);
  for (let i = 0; i < count; i++) {
    let met = flags[i] & FLAGS.ruin ? BY_THE_RAIL : 0;
    if (flags[i] & FLAGS.short) for (let bet = 0; bet < bets; bet++) met |= shortfalls[i * stride + bet];
    if (met & BY_THE_RAIL) needs[i] = bankroll + 1;
  }
  return needs;
}

function countMarks(tally: Tally, plan: Plan, { played, flags }: Outcomes, count: number): void {
  const byMarks = new Int32Array(1 + sum(Object.values(MARKS)));
  for (let i = 0; i < count; i++) byMarks[marksOf(plan, flags[i], played.net[i])]++;
  const seen: number[] = [];
  for (let marks = 0; marks < byMarks.length; marks++) if (byMarks[marks] > 0) seen.push(marks);
  for (const [name, mark] of Object.entries(MARKS))
    addSum(tally, name, BigInt(sum(seen.map((marks) => (marks & mark ? byMarks[marks] : 0)))));
}

function countShortfalls(tally: Tally, bets: readonly string[], { flags, shortfalls }: Outcomes, count: number): void {
  const [kinds, stride] = [SHORTFALLS.length, shortfallBytes(bets.length)];
  const games = new Int32Array(bets.length * kinds);
  for (let i = 0; i < count; i++) {
    if (!(flags[i] & FLAGS.short)) continue;
    for (let bet = 0; bet < bets.length; bet++) {
      for (let met = shortfalls[i * stride + bet], kind = 0; met > 0; met >>= 1, kind++)
        games[bet * kinds + kind] += met & 1;
    }
  }
  games.forEach((own, at) => {
    if (own > 0) addSum(tally, SUMS.shortBet(bets[Math.floor(at / kinds)], SHORTFALLS[at % kinds]), BigInt(own));
  });
}
