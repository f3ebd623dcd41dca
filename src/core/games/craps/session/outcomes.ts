import { times } from "../../../base/lists.ts";
import { roundedUp } from "../../../base/numbers.ts";
import { SLOTS } from "../../../contract/hand-overs.ts";
import type { Counter } from "../../../contract/worker.ts";
import { addExtremes, addPairSums, BY_LENGTH, BY_NET, type Column } from "../../../tally/columns.ts";
import { HistogramFiller } from "../../../tally/histogram.ts";
import { addSum, emptyTally, type Tally } from "../../../tally/tally.ts";
import { SHORTFALLS, type Shortfall } from "./state.ts";

/** Bits of `flags`. */
export const FLAGS = { goal: 1, ruin: 2, short: 4 };

/** Money is in cents. */
export interface Outcomes {
  net: Column;
  wagered: Column;
  rolls: Column;
  drawdown: Column;
  flags: Column;
  bets: { net: Column; wagered: Column }[];
  /** A row for each game, of `Books.shortfalls`. */
  shortfalls: Uint8Array;
}

/** The length of a row of shortfalls: a byte for each bet, in whole vectors. */
export const shortfallBytes = (bets: number): number => roundedUp(bets, 16);

/** Where each column starts, in bytes. */
export const LAYOUT = {
  net: 0,
  wagered: 8 * SLOTS,
  rolls: 16 * SLOTS,
  drawdown: 24 * SLOTS,
  flags: 32 * SLOTS,
  betNet: (bet: number): number => (40 + 16 * bet) * SLOTS,
  betWagered: (bet: number): number => (48 + 16 * bet) * SLOTS,
  shortfalls: (bets: number): number => (40 + 16 * bets) * SLOTS,
  size: (bets: number): number => (40 + 16 * bets + shortfallBytes(bets)) * SLOTS,
};

export function outcomesIn(bets: number, memory = new ArrayBuffer(LAYOUT.size(bets)), base = 0): Outcomes {
  const at = (offset: number): Column => new Float64Array(memory, base + offset, SLOTS);
  return {
    net: at(LAYOUT.net),
    wagered: at(LAYOUT.wagered),
    rolls: at(LAYOUT.rolls),
    drawdown: at(LAYOUT.drawdown),
    flags: at(LAYOUT.flags),
    bets: times(bets, (bet) => ({ net: at(LAYOUT.betNet(bet)), wagered: at(LAYOUT.betWagered(bet)) })),
    shortfalls: new Uint8Array(memory, base + LAYOUT.shortfalls(bets), shortfallBytes(bets) * SLOTS),
  };
}

/** The first three name pairs of sums: x is the net or the drawdown, and y what was wagered or the rolls. */
export const SUMS = {
  money: "money",
  drawdown: "drawdown",
  bet: (name: string): string => `bet ${name}`,
  ahead: "ahead",
  goal: "goal",
  ruin: "ruin",
  short: "short",
  shortBet: (name: string, why: Shortfall): string => `short ${name}: ${why}`,
  /** The games that `shortBet` covers. A checkpoint or a shard from before it was counted leaves some out. */
  shortBetGames: "games by shortfall",
};

/** The names of the sessions in which one bet did best and worst. */
export const extremesOfBet = (name: string): [string, string] => [`best ${name}`, `worst ${name}`];

export function counterOf(bets: readonly string[]): Counter<Outcomes> {
  const [nets, lengths] = [new HistogramFiller(1 << 17, true), new HistogramFiller(1 << 11)];
  let tally = emptyTally();

  return {
    add(outcomes, first, count) {
      const { net, wagered, rolls, drawdown, flags } = outcomes;
      tally.games += count;
      addPairSums(tally, SUMS.money, net, wagered, count);
      addPairSums(tally, SUMS.drawdown, drawdown, rolls, count);
      for (const [bet, own] of outcomes.bets.entries()) {
        addPairSums(tally, SUMS.bet(bets[bet]), own.net, own.wagered, count);
        addExtremes(tally, extremesOfBet(bets[bet]), own.net, first, count);
      }
      addExtremes(tally, BY_LENGTH, rolls, first, count);
      addExtremes(tally, BY_NET, net, first, count);
      nets.add(net, count);
      lengths.add(rolls, count);
      countEndings(tally, net, flags, count);
      countShortfalls(tally, bets, outcomes, count);
    },
    take() {
      const taken = tally;
      taken.histograms.set("net", nets.take()).set("rolls", lengths.take());
      tally = emptyTally();
      return taken;
    },
  };
}

function countEndings(tally: Tally, net: Column, flags: Column, count: number): void {
  const byFlags = new Int32Array(8);
  let ahead = 0;
  for (let i = 0; i < count; i++) {
    byFlags[flags[i] | 0]++;
    ahead += Number(net[i] > 0);
  }
  addSum(tally, SUMS.ahead, BigInt(ahead));
  for (const name of ["goal", "ruin", "short"] as const) {
    addSum(
      tally,
      SUMS[name],
      BigInt(byFlags.reduce((games, own, bits) => (bits & FLAGS[name] ? games + own : games), 0)),
    );
  }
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
  addSum(tally, SUMS.shortBetGames, BigInt(count));
  games.forEach((own, at) => {
    if (own > 0) addSum(tally, SUMS.shortBet(bets[Math.floor(at / kinds)], SHORTFALLS[at % kinds]), BigInt(own));
  });
}
