// The terms of every bet on the table. docs/architecture.md has the steps to add one, and docs/bets.md lists their edges.

import { pairs, Recent } from "../../../lib/base/lists.ts";
import { BUILT_IN_SIDE_BETS, withPayouts } from "./built-in-side-bets.ts";
import type { Roll, Verdict } from "./events.ts";
import {
  NAMED_HOPS,
  type OddsMultiple,
  type Ratio,
  roundedDown,
  type SideBet,
  STANDARD_PAYS,
  type TableOptions,
} from "./options.ts";
import { type Call, callOf, OFF, POINTS, pointsAt } from "./pass-line.ts";
import { openingOf, SideBetRules } from "./side-bet.ts";
import { priced, type Spot, type Terms } from "./spot.ts";

const EVEN: Ratio = [1, 1];
/** How many of the 36 pairs of faces make a total. Payouts follow these counts even when the dice are weighted. */
const pairsMaking = (total: number): number => 6 - Math.abs(total - 7);

/** The true odds against rolling a number before a 7, or for it on the don't side. */
export function trueOdds(number: number, dont: boolean): Ratio {
  return dont ? [pairsMaking(number), 6] : [6, pairsMaking(number)];
}

/** The ratio of the odds stake to the line bet at this multiple. A don't bettor lays enough to win the multiple. */
export function oddsRatio(multiple: OddsMultiple, number: number, dont: boolean): Ratio {
  // A crapless table's other points take the odds of the 4 and the 10.
  const times =
    typeof multiple === "number"
      ? multiple
      : Number.parseInt(multiple.split("-")[Math.max(0, pairsMaking(number) - 3)], 10);
  const [top, bottom] = dont ? trueOdds(number, false) : EVEN;
  return [Math.round(times * 100) * top, 100 * bottom];
}

/** The odds stake behind a line bet of `line` cents, rounded down to a multiple of `step`. */
export function oddsStake(line: number, multiple: OddsMultiple, number: number, dont: boolean, step: number): number {
  return roundedDown(line, oddsRatio(multiple, number, dont), step);
}

/** A bet that wins if the total `wins` is rolled before the total `loses`. */
const race =
  (wins: number, loses: number) =>
  ({ total }: Roll): Verdict =>
    total === wins ? "wins" : total === loses ? "loses" : "stays";

function lineBets({ crapless, bar }: TableOptions, dont: boolean): Terms[] {
  const [pass, come] = dont ? ["dont-pass", "dont-come"] : ["pass", "come"];
  const verdicts: Record<Call, Verdict> = {
    win: dont ? "loses" : "wins",
    loss: dont ? "wins" : "loses",
    point: "stays",
    again: "stays",
  };
  const on = (point: number, total: number): Verdict =>
    dont && point === OFF && total === bar ? "pushes" : verdicts[callOf(point, total, crapless)];
  const flat = { contract: true, hasMinimum: true, ratio: () => EVEN };
  const odds = (spot: string, bet: string, number?: number): Terms => ({
    name: `odds ${spot}`,
    bet: `odds ${bet}`,
    opens: "behind its bet",
    backs: { spot, number, dont },
    offOnComeOut: !dont,
    decide: ({ point, total }) => on(number ?? point, total),
    ratio: ({ point }) => trueOdds(number ?? point, dont),
  });
  return [
    { ...flat, name: pass, bet: pass, opens: "come-out", decide: ({ point, total }) => on(point, total) },
    odds(pass, pass),
    ...pointsAt(crapless).flatMap((number): Terms[] => [
      { ...flat, name: `${come} ${number}`, bet: come, opens: "never", decide: ({ total }) => on(number, total) },
      odds(`${come} ${number}`, come, number),
    ]),
    // The come box is listed after its numbers, so a number's bet is settled before a new bet moves there.
    {
      ...flat,
      name: come,
      bet: come,
      opens: "point on",
      decide: ({ total }) => (on(OFF, total) === "stays" ? "moves" : on(OFF, total)),
    },
  ];
}

/** A come bet that is put straight on its number, and so has no come-out. */
function putBets({ crapless }: TableOptions): Terms[] {
  return pointsAt(crapless).flatMap((number): Terms[] => {
    const [put, odds, decide] = [`put ${number}`, `odds put ${number}`, race(number, 7)];
    return [
      {
        name: put,
        bet: put,
        opens: "always",
        contract: true,
        hasMinimum: true,
        decide,
        ratio: () => EVEN,
      },
      {
        name: odds,
        bet: odds,
        opens: "behind its bet",
        backs: { spot: put, number, dont: false },
        offOnComeOut: true,
        decide,
        ratio: () => trueOdds(number, false),
      },
    ];
  });
}

type Row = Omit<Terms, "bet" | "opens"> & Partial<Pick<Terms, "opens">>;
type Pays = (name: string) => Ratio;

function numberBets({ crapless, commission }: TableOptions, pays: Pays): Row[] {
  const numbers = pointsAt(crapless);
  const paying = (name: string, ratio = pays(name)): Pick<Row, "name" | "ratio" | "pays"> => ({
    name,
    pays: ratio,
    ratio: () => ratio,
  });
  const bought = (number: number, lay: boolean): Row => ({
    ...paying(`${lay ? "lay" : "buy"} ${number}`, trueOdds(number, lay)),
    decide: lay ? race(7, number) : race(number, 7),
    hasMinimum: true,
    offOnComeOut: !lay,
    commission: lay ? { ...commission.lay, of: "win" } : { ...commission.buy, of: "stake" },
  });
  const hard =
    (n: number) =>
    (roll: Roll): Verdict =>
      roll.total === n && 2 * roll.low !== n ? "loses" : race(n, 7)(roll);
  return [
    ...numbers.map((n): Row => ({ ...paying(`place ${n}`), decide: race(n, 7), hasMinimum: true, offOnComeOut: true })),
    ...numbers.map((n) => bought(n, false)),
    ...numbers.map((n) => bought(n, true)),
    ...POINTS.map((n): Row => ({ ...paying(`place-to-lose ${n}`), decide: race(7, n), hasMinimum: true })),
    ...[6, 8].map((n): Row => ({ ...paying(`big ${n}`), decide: race(n, 7), hasMinimum: true })),
    ...[4, 6, 8, 10].map((n): Row => ({ ...paying(`hard ${n}`), decide: hard(n) })),
  ];
}

function oneRollBets(pays: Pays, changed: TableOptions["pays"]): Row[] {
  /** What a roll pays; undefined for a loss. */
  type Chart = (roll: Roll) => Ratio | undefined;
  const row = (name: string, chart: Chart): Row => ({
    name,
    decide(roll) {
      const top = chart(roll)?.[0];
      return top === undefined ? "loses" : top === 0 ? "pushes" : "wins";
    },
    ratio: (roll) => chart(roll) ?? EVEN,
  });
  const onTotals =
    (ratio: Ratio, ...totals: number[]): Chart =>
    ({ total }) =>
      totals.includes(total) ? ratio : undefined;
  const hop = (a: number, b: number, ratio = pays(a === b ? "hop pair" : "hop easy")): Chart => {
    return ({ total, low }) => (total === a + b && low === a ? ratio : undefined);
  };
  /**
   * A stake split equally over several bets. It pays what the winning parts return, less the whole stake. Parts win
   * together only if they are the same bet, as in horn-high.
   */
  const split =
    (...parts: Chart[]): Chart =>
    (roll) => {
      const [won, ...twins] = parts.map((part) => part(roll)).filter((ratio) => ratio !== undefined);
      return won && [(1 + twins.length) * (won[0] + won[1]) - parts.length * won[1], parts.length * won[1]];
    };
  const horn = Object.fromEntries(Object.entries(NAMED_HOPS).map(([name, [a, b]]) => [name, hop(a, b, changed[name])]));
  const [seven, craps] = [onTotals(pays("any-seven"), 7), onTotals(pays("any-craps"), 2, 3, 12)];
  return [
    row("any-seven", seven),
    row("any-craps", craps),
    ...Object.entries(horn).map(([name, chart]) => row(name, chart)),
    row("horn", split(...Object.values(horn))),
    ...[2, 3, 11, 12].map((total, part) =>
      row(`horn-high ${total}`, split(...Object.values(horn), Object.values(horn)[part])),
    ),
    row("world", split(...Object.values(horn), seven)),
    row("c-and-e", split(craps, horn.yo)),
    // Each pair a < b below 7 stands for the hop a + 1 ≤ b.
    ...pairs(7).map(([a, b]) => row(`hop ${a + 1}-${b}`, hop(a + 1, b))),
  ];
}

function sideBet(name: string, bet: SideBet, { crapless }: TableOptions): Row {
  const side = new SideBetRules(bet, crapless);
  const lasts = bet.until !== undefined;
  return {
    name,
    side,
    opens: openingOf(bet),
    decide: (roll) => side.verdictAt(roll),
    ratio: (roll) => side.ratioAt(roll),
    contract: lasts,
    hasMinimum: bet.hasMinimum,
    remember: lasts ? (memory, roll) => side.states.after(memory, roll) : undefined,
  };
}

const LAID_OUT = new WeakMap<TableOptions, readonly Spot[]>();
/** Each variant has its own copy of the options, but most of a sweep's are equal. */
const LAID_OUT_ALIKE = new Recent<readonly Spot[]>(64);

/** The whole layout of a table with these options. */
export function spotsOf(options: TableOptions): readonly Spot[] {
  const spots = LAID_OUT.get(options) ?? LAID_OUT_ALIKE.of(JSON.stringify(options), () => layOut(options));
  LAID_OUT.set(options, spots);
  return spots;
}

function layOut(options: TableOptions): Spot[] {
  const pays: Pays = (name) => options.pays[name] ?? STANDARD_PAYS[name];
  const [field, ...builtIn] = Object.keys(BUILT_IN_SIDE_BETS).map((name) =>
    sideBet(name, withPayouts(name, options.pays), options),
  );
  const own = Object.entries(options.bets).map(([name, bet]) => sideBet(name, bet, options));
  const rows = [...numberBets(options, pays), field, ...oneRollBets(pays, options.pays), ...builtIn, ...own];
  return [
    ...lineBets(options, false),
    ...(options.crapless ? [] : lineBets(options, true)),
    ...putBets(options),
    ...rows.map((row): Terms => ({ opens: "always", bet: row.name, ...row })),
  ].map((terms) => priced(terms, options.chip));
}
