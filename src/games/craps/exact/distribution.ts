// The general method of solve.ts: the distribution of a session's net, the chance of each ending, and each bet's means.
// table-states.ts finds the states, positions.ts pairs them with nets, and flow.ts pushes probability through those.

import type { NetChance, OnProgress } from "../../../engine/contract/worker.ts";
import { GameFault } from "../../../lib/base/errors.ts";
import { byHost } from "../../../lib/base/host.ts";
import { sum, times } from "../../../lib/base/lists.ts";
import { roughly } from "../../../lib/base/numbers.ts";
import type { Layout } from "../session/layout.ts";
import { type EndingKind, kindOf } from "../session/session.ts";
import { type Plan, whyEndless } from "../strategy/plan.ts";
import { type Allowance, Budget, TooLarge } from "./budget.ts";
import { addInto, type Expected, expectedOf } from "./entries.ts";
import { Flow } from "./flow.ts";
import { Positions, type ReportedPeak } from "./positions.ts";
import { netsOver, renews } from "./renewal.ts";
import { clocksOf, TableStates, isOver } from "./table-states.ts";

/** One way for a session to end. `peak` is 0 unless it was asked for. */
export interface End extends NetChance {
  peak: number;
  ending: EndingKind;
}

export interface Distribution {
  bets: Expected[];
  rolls: number;
  nets: NetChance[];
  ends: End[];
  /** The chance that a bet is cut or not made. */
  short: number;
}

/**
 * The chance below which each pass drops a position. The rough pass goes first: it reaches most of the same positions
 * for a fraction of the work, so a problem that is too large shows at once.
 */
const NEGLIGIBLE = { rough: 1e-8, fine: 1e-20 };
/** The fine pass has been seen to take up to this many times the rough pass's steps and memory. */
const FINE_OVER_ROUGH = { steps: 12, bytes: 3 };
/** The most that dropped positions may hold: of the probability in each pass, and of the net's mean square. */
const MOST_DROPPED = { rough: 0.5, fine: 1e-11, squares: 1e-9 };

const howToBound = ({ table }: Plan): string =>
  `${table.max < Infinity ? "lower" : "add a"} ${byHost("table.max", "maximum bet")}`;

function distributionFrom(layout: Layout, tableStates: TableStates, positions: Positions, flow: Flow): Distribution {
  const byNet = new Map<number, number>();
  const ends: End[] = [];
  flow.play((position, chance) => {
    const [{ ending }, net] = [positions.tableState[position], positions.net[position]];
    byNet.set(net, (byNet.get(net) ?? 0) + chance);
    ends.push({ cents: net, chance, peak: positions.peak[position], ending: kindOf(ending) });
  });
  const nets = [...byNet].map(([cents, chance]) => ({ cents, chance })).sort((a, b) => a.cents - b.cents);
  const squares = sum(nets.map(({ cents, chance }) => chance * cents * cents));
  if (flow.dropped.chance > MOST_DROPPED.fine) throw new TooLarge();
  if (flow.dropped.squares > MOST_DROPPED.squares * Math.max(1, squares))
    throw new GameFault(`the stakes grow faster than their chances shrink; ${howToBound(layout.plan)}`);

  const entries = new Float64Array(2 * layout.bets.length);
  let rolls = 0;
  for (const tableState of tableStates.all) {
    const visits = flow.visits[tableState.id] ?? 0;
    addInto(entries, tableState.entries, visits);
    if (!isOver(tableState)) rolls += visits;
  }
  return { bets: expectedOf(layout.bets, entries), rolls, nets, ends, short: flow.short };
}

/** The distribution over `shooters` independent hands, from that of one hand. */
function repeated(hand: Distribution, shooters: number, budget: Budget): Distribution | undefined {
  const nets = netsOver(hand.nets, shooters, budget);
  if (!nets) return undefined;
  return {
    nets,
    ends: nets.map((own) => ({ ...own, peak: 0, ending: "time" })),
    bets: hand.bets.map(({ bet, net, wagered }) => ({ bet, net: shooters * net, wagered: shooters * wagered })),
    rolls: shooters * hand.rolls,
    // 1 - (1 - s)^n would lose the digits of a small s.
    short: times(shooters, () => hand.short).reduce((earlier, own) => earlier + (1 - earlier) * own, 0),
  };
}

function whyTooLarge(tableStates: TableStates, positions: Positions): string {
  const [states, all] = [tableStates.all.length, positions.count];
  if (states > 5000 || (states > 500 && all < 10 * states)) {
    return (
      `the strategy has too many table states, over ${roughly(states)}. Each bet multiplies them, and so do all-in stakes, ` +
      "and streaks, counts and variables that can grow without end; drop a bet, cap a variable with min()"
    );
  }
  return all > 20_000
    ? `the table and the money make over ${roughly(all)} states, too many for sessions this long; stop sooner, set a larger table.chip`
    : "its sessions last too long, or never end; stop sooner, bet more at a time";
}

/**
 * Returns the distribution, or the reason why it cannot be found. `rough` is the rough pass's allowance. `byHands`
 * tries the shortcut in renewal.ts, which needs a session that only shooters end and in which money does not affect
 * play.
 */
export function distributionOf(
  layout: Layout,
  rough: Allowance,
  progress: OnProgress,
  { byHands = false, reportedPeak }: { byHands?: boolean; reportedPeak?: ReportedPeak } = {},
): Distribution | string {
  const endless = whyEndless(layout.plan);
  if (endless !== undefined) return endless;
  const [clocks, budget] = [clocksOf(layout.plan.stop), new Budget(rough)];
  const tableStates = new TableStates(layout, budget);
  const positions = new Positions(tableStates, budget, reportedPeak);
  const until = byHands ? [{ ...clocks[0], most: 1 }] : clocks;
  try {
    const roughPass = new Flow(positions, until, NEGLIGIBLE.rough, budget);
    roughPass.play(() => {});
    if (roughPass.dropped.chance > MOST_DROPPED.rough) throw new TooLarge();
    if (byHands && !renews(tableStates)) return distributionOf(layout, rough, progress);
    const steps = FINE_OVER_ROUGH.steps * rough.steps;
    budget.renew({ trial: steps, steps, bytes: FINE_OVER_ROUGH.bytes * rough.bytes }, progress);
    const distribution = distributionFrom(
      layout,
      tableStates,
      positions,
      new Flow(positions, until, NEGLIGIBLE.fine, budget),
    );
    if (!byHands) return distribution;
    // The fine pass finds rarer table states, so check again that every hand starts alike.
    return (
      (renews(tableStates) && repeated(distribution, clocks[0].most, budget)) || distributionOf(layout, rough, progress)
    );
  } catch (error) {
    if (error instanceof TooLarge)
      return `${whyTooLarge(tableStates, positions)}, or ${byHost('use "dicelab run"', "press Run")}`;
    if (error instanceof GameFault) return `in some session, ${error.message}`;
    throw error;
  }
}
