// A bet's return table: each way that it can end, with its payout and exact chance, and the figures that follow.

import { groupBy, Recent, sum } from "../../../lib/base/lists.ts";
import { type Dice, FAIR_DICE, outcomesOf } from "../../../lib/dice/chances.ts";
import { number } from "../../../lib/expression/functions.ts";
import { betNamed, isOdds } from "../rules/bet-names.ts";
import { DOLLAR, type Ratio, type TableOptions } from "../rules/options.ts";
import { OFF, POINTS, pointsAt } from "../rules/pass-line.ts";
import { properStep } from "../rules/proper.ts";
import { byPoint, canSevenOut, chanceThat, type Shooter } from "../rules/shooter.ts";
import { PUCK_FOR } from "../rules/spot.ts";
import { type BetState, type Decision, decisionsOverLife, netAt } from "../session/bet-outcomes.ts";
import { Layout } from "../session/layout.ts";
import { byFaces } from "../session/rolling.ts";
import { NEVER_STOP, type Plan, type Rule } from "../strategy/plan.ts";
import { expectedOver } from "./chain.ts";
import { rollsOver } from "./hands.ts";

/** Payouts on this many chips are whole, so such a stake shows the edge without rounding. */
export const UNROUNDED = 120_000;

/** The dice and the table at which a bet is priced. */
export type House = Pick<Plan, "shooter" | "table">;

export interface ReturnRow {
  /** For a side bet, the index of its line or `NO_LINE`; and for any bet, the rolls that end it this way. */
  line: number | undefined;
  rolls: Dice[];
  /** The payout as the table posts it; and the net for each dollar staked, after rounding and any commission. */
  ratio: Ratio;
  net: number;
  chance: number;
}

export interface ReturnTable {
  bet: string;
  /** In cents. */
  stake: number;
  /** The best first. */
  rows: ReturnRow[];
  /** These three are for each bet that is decided, pushes included. `deviation` is in stakes. */
  edge: number;
  hitRate: number;
  deviation: number;
  /** The edge at a stake so large and round that nothing is rounded. */
  properEdge: number;
  /** In dollars, if the bet is made whenever it can be. Null if that would take too long to work out. */
  hourlyCost: number | null;
  /** Whether the bet can also be made on the come-out, where other dice give it other chances than these. */
  isForPointOn: boolean;
}

/** A plan that keeps one bet up, behind a line bet if it is odds. The table has no limits. */
function lonePlan({ shooter, table }: House, bet: string, cents: number): Plan {
  const ruleFor = (own: string): Rule => ({
    bet: own,
    rungs: [{ kind: "dollars", dollars: { text: "", tree: number(cents / 100) } }],
  });
  const { line } = betNamed(bet);
  const rules = (line === bet ? [bet] : [line, bet]).map(ruleFor);
  const open: TableOptions = { ...table, min: 0, max: Infinity, odds: 100, stakeStep: 1 };
  const strategy = { name: bet, vars: [], rules };
  return { shooter, table: open, strategy, unit: 0, params: {}, bankroll: Infinity, allIn: false, stop: NEVER_STOP };
}

const firstSpotOf = ({ offered }: Layout, bet: string): number => offered.findIndex((own) => own.bet === bet);

/** Where a bet starts, with the chance of each. Odds, and a bet made with a point on, start at any of the points. */
function startsOf(layout: Layout, bet: string): [BetState, number][] {
  const { shooter, table } = layout.plan;
  const own = layout.offered.flatMap((spot, index) =>
    spot.bet === bet && spot.opens !== "never" ? [{ ...spot, index }] : [],
  );
  const [{ index, backs, opens, contract, offOnComeOut }] = own;
  const isAnyTime = PUCK_FOR[opens] === "either" && !backs;
  // A bet that is off on the come-out, or lasts one roll, is priced with a point on.
  if (PUCK_FOR[opens] === "off" || (isAnyTime && (contract || !offOnComeOut) && !endsAtOnce(layout, index)))
    return [[{ spot: index, point: OFF, memory: 0 }, 1]];
  const points = backs?.number !== undefined && own.length === 1 ? [backs.number] : pointsAt(table.crapless);
  const chances = points.map((point) => chanceThat(shooter.comeOut, (total) => total === point));
  return points.map((point, at) => {
    const spot = own.find((each) => each.backs?.number === point)?.index ?? index;
    return [{ spot, point, memory: 0 }, points.length === 1 ? 1 : chances[at] / sum(chances)];
  });
}

function endsAtOnce(layout: Layout, spot: number): boolean {
  const states = layout.statesOf(spot);
  return outcomesOf(FAIR_DICE, byFaces).every(({ dice }) => states.effectOf(0, POINTS[0], dice).ratio);
}

function decisionsOf(layout: Layout, bet: string): Decision[] {
  const rolls = byPoint(layout.plan.shooter, (chances) => outcomesOf(chances, byFaces));
  return startsOf(layout, bet).flatMap(([start, share]) => {
    const working = layout.spots[start.spot].offOnComeOut ? () => rolls(POINTS[0]) : rolls;
    return share > 0
      ? decisionsOverLife(layout, working, start).map((own) => ({ ...own, chance: share * own.chance }))
      : [];
  });
}

/** Whether a side bet may still be up after a seven-out, or after any 7. */
export function survives(layout: Layout, spot: number, seven: "seven-out" | "any 7"): boolean {
  const { side } = layout.offered[spot];
  if (!side || ["7", undefined, ...(seven === "seven-out" ? [seven] : [])].includes(side.bet.until)) return false;
  const states = layout.statesOf(spot);
  const points = states.points.filter((point) => point !== OFF || seven === "any 7");
  const sevens: Dice[] = [
    [1, 6],
    [2, 5],
    [3, 4],
  ];
  return points.some((point) =>
    states.memories.some((memory) => sevens.some((dice) => !states.effectOf(memory, point, dice).ratio)),
  );
}

/** How often, in a shooter's hand, a side bet is made, if it is always decided before it can be made again. */
export function betsInAHand(layout: Layout, spot: number): number | undefined {
  const [{ shooter, table }, { opens, side }] = [layout.plan, layout.offered[spot]];
  if (side && opens === "new shooter" && !survives(layout, spot, "seven-out")) return 1;
  if (!side || opens !== "after a 7" || survives(layout, spot, "any 7")) return undefined;
  const chanceOf = (chances: Shooter["comeOut"], own: number): number => chanceThat(chances, (total) => total === own);
  const seven = chanceOf(shooter.onPoint, 7);
  const sevensOut = pointsAt(table.crapless).map(
    (point) => (chanceOf(shooter.comeOut, point) * seven) / (seven + chanceOf(shooter.onPoint, point)),
  );
  // A hand has 1 / P(seven-out) come-outs, and ends with one more 7.
  return 1 + chanceOf(shooter.comeOut, 7) / sum(sevensOut);
}

/** The most table states for working out how often a bet is made. */
const MOST_STATES = 5000;

/** What the solver expects the bet to wager or to net in an hour, in cents; undefined if it has too many states. */
function solvedAnHour(layout: Layout, bet: string, figure: "wagered" | "net"): number | undefined {
  const spot = firstSpotOf(layout, bet);
  const over = (shooters: number): number =>
    expectedOver(layout.plan, shooters, MOST_STATES)?.find((own) => own.bet === bet)?.[figure] ?? Number.NaN;
  // Later hands alone are counted, since a bet may be left over from the hand before.
  const inAHand = survives(layout, spot, "seven-out") ? (over(40) - over(20)) / 20 : over(1);
  return Number.isNaN(inAHand) ? undefined : inAHand * handsAnHour(layout.plan);
}

const handsAnHour = ({ shooter, table }: House): number =>
  table.rollsPerHour / rollsOver(shooter, 1, table.crapless).mean;

function hourlyCostOf(house: House, priced: Priced, bet: string, stake: number, edge: number): number | null {
  const { layout } = priced;
  const inAHand = betsInAHand(layout, firstSpotOf(layout, bet));
  if (inAHand !== undefined) return (inAHand * handsAnHour(house) * edge * stake) / DOLLAR;
  if (house.shooter.comeOut !== house.shooter.onPoint && !isOdds(bet)) {
    // The edge then depends on when the bet is made.
    const net = solvedAnHour(new Layout(lonePlan(house, bet, stake)), bet, "net");
    return net === undefined ? null : -net / DOLLAR;
  }
  const { wagered } = (priced.perHour ??= { wagered: solvedAnHour(layout, bet, "wagered") });
  return wagered === undefined ? null : ((wagered / DOLLAR) * edge * stake) / DOLLAR;
}

interface Priced {
  layout: Layout;
  rows: Omit<ReturnRow, "net">[];
  perHour?: { wagered: number | undefined };
}

/** The variants of a sweep mostly ask about the same bets at the same table. */
const KNOWN = new Recent<Priced>(64);

function pricedAt(house: House, bet: string): Priced {
  const plan = lonePlan(house, bet, DOLLAR);
  const key = JSON.stringify([bet, plan.table, plan.shooter.weighting]);
  return KNOWN.of(key, () => {
    const layout = new Layout(plan);
    const alike = groupBy(decisionsOf(layout, bet), ({ line, ratio }) => line ?? ratio[0] / ratio[1]);
    const rows = [...alike.values()].map((own) => ({
      line: own[0].line,
      ratio: own[0].ratio,
      rolls: own.map(({ dice }) => dice),
      chance: sum(own.map(({ chance }) => chance)),
    }));
    return { layout, rows: rows.filter(({ chance }) => chance > 0) };
  });
}

function rowsAt({ layout, rows }: Priced, bet: string, cents: number): ReturnRow[] {
  const spot = layout.spots[firstSpotOf(layout, bet)];
  return rows.map((row) => ({ ...row, net: (netAt(spot, cents, row.ratio) - (spot.fee?.(cents) ?? 0)) / cents }));
}

function edgeOf(rows: readonly ReturnRow[]): number {
  const edge = -sum(rows.map(({ chance, net }) => chance * net));
  // What is left of a sum that should cancel, such as the edge of odds, is rounding error.
  return Math.abs(edge) < 1e-13 ? 0 : edge;
}

/** A bet's edge at one stake. The dice must be able to seven out. */
export const edgeAt = (house: House, bet: string, cents: number): number =>
  edgeOf(rowsAt(pricedAt(house, bet), bet, cents));

/** Undefined for dice that never seven out, on which a bet may never end. */
export function returnTableOf(house: House, bet: string, stake: number): ReturnTable | undefined {
  if (!canSevenOut(house.shooter, house.table.crapless)) return undefined;
  const priced = pricedAt(house, bet);
  const rows = rowsAt(priced, bet, stake).sort((a, b) => b.net - a.net || (a.line ?? 0) - (b.line ?? 0));
  const edge = edgeOf(rows);
  const [{ opens }] = priced.layout.offered;

  return {
    bet,
    stake,
    rows,
    edge,
    hitRate: sum(rows.map(({ ratio, chance }) => (ratio[0] > 0 ? chance : 0))),
    deviation: Math.sqrt(sum(rows.map(({ chance, net }) => chance * (net + edge) * (net + edge)))),
    isForPointOn: house.shooter.comeOut !== house.shooter.onPoint && opens === "always" && endsAtOnce(priced.layout, 0),
    properEdge: edgeAt(house, bet, UNROUNDED * properStep(bet, house.table)),
    hourlyCost: hourlyCostOf(house, priced, bet, stake, edge),
  };
}
