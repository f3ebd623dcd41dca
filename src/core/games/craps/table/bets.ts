// Every bet of the table. A new one is one more row here; docs/bets.md lists them with their edges.

import { pairs, sum } from "../../../base/lists.ts";
import { type Call, CRAPLESS_POINTS, callOf, OFF, POINTS, pointsAt } from "../rules.ts";
import {
  commissionOn,
  type OddsMultiple,
  type Ratio,
  roundedDown,
  STANDARD_PAYS,
  type TableOptions,
} from "./options.ts";
import type { Roll, Spot, Verdict } from "./spot.ts";

const EVEN: Ratio = [1, 1];
const maskOf = (totals: readonly number[]): number => sum(totals.map((total) => 1 << total));
const bitCount = (mask: number): number => (mask === 0 ? 0 : (mask & 1) + bitCount(mask >> 1));

/** The pairs of faces that make a total. A casino pays by these, whatever the dice really do. */
const pairsMaking = (total: number): number => 6 - Math.abs(total - 7);

/** The true odds against rolling a number before a 7, or for it on the don't side. */
export function trueOdds(number: number, dont: boolean): Ratio {
  return dont ? [pairsMaking(number), 6] : [6, pairsMaking(number)];
}

/** The stake that takes this multiple in odds. A don't bettor lays enough to win it. */
export function oddsStake(line: number, multiple: OddsMultiple, number: number, dont: boolean): number {
  const times = multiple === "3-4-5x" ? Math.max(3, pairsMaking(number)) : multiple;
  const [top, bottom] = dont ? trueOdds(number, false) : EVEN;
  return roundedDown(line, [Math.round(times * 100) * top, 100 * bottom], 1);
}

const race =
  (wins: number, loses: number) =>
  ({ total }: Roll): Verdict =>
    total === wins ? "wins" : total === loses ? "loses" : "stays";

function lineBets({ chip, crapless }: TableOptions, dont: boolean): Spot[] {
  const [pass, come] = dont ? ["dont-pass", "dont-come"] : ["pass", "come"];
  const verdicts: Record<Call, Verdict> = {
    win: dont ? "loses" : "wins",
    loss: dont ? "wins" : "loses",
    point: "stays",
    again: "stays",
  };
  const on = (point: number, total: number): Verdict =>
    dont && point === OFF && total === 12 ? "pushes" : verdicts[callOf(point, total, crapless)];
  const flat = { contract: true, hasMinimum: true, pay: (stake: number) => roundedDown(stake, EVEN, chip) };
  const odds = (spot: string, bet: string, number?: number): Spot => ({
    name: `odds ${spot}`,
    bet: `odds ${bet}`,
    opens: "behind its bet",
    backs: { spot, number, dont },
    offOnComeOut: !dont,
    decide: ({ point, total }) => on(number ?? point, total),
    pay: (stake, { point }) => roundedDown(stake, trueOdds(number ?? point, dont), chip),
  });
  return [
    { ...flat, name: pass, bet: pass, opens: "come-out", decide: ({ point, total }) => on(point, total) },
    odds(pass, pass),
    ...pointsAt(crapless).flatMap((number): Spot[] => [
      { ...flat, name: `${come} ${number}`, bet: come, opens: "never", decide: ({ total }) => on(number, total) },
      odds(`${come} ${number}`, come, number),
    ]),
    // After the numbers, so that a number is cleared before the next bet moves there.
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
function putBets({ chip, crapless }: TableOptions): Spot[] {
  return pointsAt(crapless).flatMap((number): Spot[] => {
    const [put, odds, decide] = [`put ${number}`, `odds put ${number}`, race(number, 7)];
    return [
      {
        name: put,
        bet: put,
        opens: "always",
        contract: true,
        hasMinimum: true,
        decide,
        pay: (stake) => roundedDown(stake, EVEN, chip),
      },
      {
        name: odds,
        bet: odds,
        opens: "behind its bet",
        backs: { spot: put, number, dont: false },
        offOnComeOut: true,
        decide,
        pay: (stake) => roundedDown(stake, trueOdds(number, false), chip),
      },
    ];
  });
}

type Row = Omit<Spot, "bet" | "opens"> & Partial<Pick<Spot, "opens">>;
type Pays = (name: string) => Ratio;

function numberBets({ chip, crapless, commission }: TableOptions, pays: Pays): Row[] {
  const numbers = pointsAt(crapless);
  const listed = (name: string): Pick<Row, "name" | "pay" | "pays"> => {
    const ratio = pays(name);
    return { name, pays: ratio, pay: (stake) => roundedDown(stake, ratio, chip) };
  };
  const bought = (number: number, lay: boolean): Row => {
    const win = (stake: number): number => roundedDown(stake, trueOdds(number, lay), chip);
    const terms = commission[lay ? "lay" : "buy"];
    const fee = (stake: number): number => commissionOn(lay ? win(stake) : stake, terms, chip);
    return {
      name: `${lay ? "lay" : "buy"} ${number}`,
      pays: trueOdds(number, lay),
      decide: lay ? race(7, number) : race(number, 7),
      hasMinimum: true,
      offOnComeOut: !lay,
      ...(terms.when === "up-front" ? { fee, pay: win } : { pay: (stake) => win(stake) - fee(stake) }),
    };
  };
  const hard =
    (n: number) =>
    (roll: Roll): Verdict =>
      roll.total === n && 2 * roll.low !== n ? "loses" : race(n, 7)(roll);
  return [
    ...numbers.map((n): Row => ({ ...listed(`place ${n}`), decide: race(n, 7), hasMinimum: true, offOnComeOut: true })),
    ...numbers.map((n) => bought(n, false)),
    ...numbers.map((n) => bought(n, true)),
    ...POINTS.map((n): Row => ({ ...listed(`place-to-lose ${n}`), decide: race(7, n), hasMinimum: true })),
    ...[6, 8].map((n): Row => ({ ...listed(`big ${n}`), decide: race(n, 7), hasMinimum: true })),
    ...[4, 6, 8, 10].map((n): Row => ({ ...listed(`hard ${n}`), decide: hard(n) })),
  ];
}

function oneRollBets({ chip }: TableOptions, pays: Pays): Row[] {
  /** What a roll pays; undefined for a loss. */
  type Chart = (roll: Roll) => Ratio | undefined;
  const row = (name: string, chart: Chart, more: Partial<Row> = {}): Row => ({
    name,
    decide(roll) {
      const top = chart(roll)?.[0];
      return top === undefined ? "loses" : top === 0 ? "pushes" : "wins";
    },
    pay: (stake, roll) => roundedDown(stake, chart(roll) ?? EVEN, chip),
    ...more,
  });
  const onTotals =
    (ratio: Ratio, ...totals: number[]): Chart =>
    ({ total }) =>
      totals.includes(total) ? ratio : undefined;
  const hop = (a: number, b: number): Chart => {
    const ratio = pays(a === b ? "hop pair" : "hop easy");
    return ({ total, low }) => (total === a + b && low === a ? ratio : undefined);
  };
  /** Equal parts on several bets: what the winning parts return, less the whole stake. Only twins win together. */
  const split =
    (...parts: Chart[]): Chart =>
    (roll) => {
      const [won, ...twins] = parts.map((part) => part(roll)).filter((ratio) => ratio !== undefined);
      return won && [(1 + twins.length) * (won[0] + won[1]) - parts.length * won[1], parts.length * won[1]];
    };
  const horn = { two: hop(1, 1), three: hop(1, 2), yo: hop(5, 6), twelve: hop(6, 6) };
  const [seven, craps] = [onTotals(pays("any-seven"), 7), onTotals(pays("any-craps"), 2, 3, 12)];
  const field = [onTotals(EVEN, 3, 4, 9, 10, 11), onTotals(pays("field 2"), 2), onTotals(pays("field 12"), 12)];
  return [
    row("field", (roll) => field[0](roll) ?? field[1](roll) ?? field[2](roll), { hasMinimum: true }),
    row("any-seven", seven),
    row("any-craps", craps),
    ...Object.entries(horn).map(([name, chart]) => row(name, chart)),
    row("horn", split(...Object.values(horn))),
    ...[2, 3, 11, 12].map((total, part) =>
      row(`horn-high ${total}`, split(...Object.values(horn), Object.values(horn)[part])),
    ),
    row("world", split(...Object.values(horn), seven)),
    row("c-and-e", split(craps, horn.yo)),
    // The pairs a < b below 7 are the hops a + 1 ≤ b.
    ...pairs(7).map(([a, b]) => row(`hop ${a + 1}-${b}`, hop(a + 1, b))),
  ];
}

function bonusBets({ chip, crapless }: TableOptions, pays: Pays): Row[] {
  const leastPoints = pays("fire 3")[0] > 0 ? 3 : 4;
  const fire: Row = {
    name: "fire",
    opens: "new shooter",
    contract: true,
    // Bit n is set once the point n is made.
    remember: (made, { total, point }) => (total === point ? made | (1 << point) : made),
    decide({ total, point, memory: made }) {
      if (total === 7 && point !== OFF) return bitCount(made) >= leastPoints ? "wins" : "loses";
      return made === maskOf(POINTS) ? "wins" : "stays";
    },
    pay: (stake, { memory: made }) => roundedDown(stake, pays(`fire ${bitCount(made)}`), chip),
  };
  const [small, tall] = [maskOf([2, 3, 4, 5, 6]), maskOf([8, 9, 10, 11, 12])];
  const collections = Object.entries({ small, tall, all: small | tall }).map(
    ([name, wanted]): Row => ({
      name,
      opens: "after a 7",
      contract: true,
      remember: (rolled, { total }) => (rolled | (1 << total)) & wanted,
      decide: ({ total, memory: rolled }) => (total === 7 ? "loses" : rolled === wanted ? "wins" : "stays"),
      pay: (stake) => roundedDown(stake, pays(name), chip),
    }),
  );
  const repeaters = CRAPLESS_POINTS.map(
    (number): Row => ({
      name: `repeater ${number}`,
      opens: "after a 7",
      contract: true,
      remember: (hits, { total }) => hits + Number(total === number),
      // Twice for a 2 or a 12, up to six times for a 6 or an 8.
      decide: ({ total, memory: hits }) => (total === 7 ? "loses" : hits > pairsMaking(number) ? "wins" : "stays"),
      pay: (stake) => roundedDown(stake, pays(`repeater ${number}`), chip),
    }),
  );
  return [...(crapless ? [] : [fire]), ...collections, ...repeaters];
}

const LAID_OUT = new WeakMap<TableOptions, readonly Spot[]>();

/** The whole layout of a table with these options. */
export function spotsOf(options: TableOptions): readonly Spot[] {
  const spots = LAID_OUT.get(options) ?? layOut(options);
  LAID_OUT.set(options, spots);
  return spots;
}

function layOut(options: TableOptions): Spot[] {
  const pays: Pays = (name) => options.pays[name] ?? STANDARD_PAYS[name];
  const rows = [...numberBets(options, pays), ...oneRollBets(options, pays), ...bonusBets(options, pays)];
  return [
    ...lineBets(options, false),
    ...(options.crapless ? [] : lineBets(options, true)),
    ...putBets(options),
    ...rows.map((row): Spot => ({ opens: "always", bet: row.name, ...row })),
  ];
}
