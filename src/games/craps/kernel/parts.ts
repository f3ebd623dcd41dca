// Divides a strategy's bets among the parts that the memo follows side by side. Six ladders of eight rungs make
// 262,144 table states together, but only 512 in each of two parts.

import { unique } from "../../../lib/base/lists.ts";
import { betOf } from "../rules/bet-names.ts";
import type { Layout } from "../session/layout.ts";
import { aboutOf, meaningOf } from "../strategy/names.ts";
import { independentParts } from "../strategy/parts.ts";
import {
  allMoves,
  betsOf,
  endlessMoves,
  firstReading,
  moneyReadByRolls,
  readsMoney,
  readsPeak,
  readsRail,
  type Rule,
  ruleLeaves,
  type Strategy,
} from "../strategy/plan.ts";

/** Each part costs time on every roll, so a part takes bets until its states would outgrow the processor's cache. */
const MOST_STATES = 600;
const MOST_PARTS = 4;
/** How many values a count without a limit takes often enough to matter. */
const USUAL_RUN = 8;

export interface Part {
  /** Indices into the layout's bets, and into the variables that this part must follow. */
  bets: number[];
  vars: number[];
}

function statesOfRule(rule: Rule): number {
  const { moves, rungs } = rule;
  const grows = [moves?.won, moves?.lost].flatMap(endlessMoves).some(({ kind }) => /press|more/.test(kind));
  const counts = ruleLeaves({ ...rule, moves: undefined }).filter(
    ({ name }) => meaningOf(name)?.reads === "count" && aboutOf(name) !== undefined,
  );
  return Math.max(rungs.length, allMoves(rule).length + (grows ? USUAL_RUN : 0), counts.length > 0 ? USUAL_RUN : 1);
}

/** A rough count of a strategy's table states at one point. It decides only how quickly the kernel runs. */
function statesOf(layout: Layout, strategy: Strategy): number {
  const bets = betsOf(strategy);
  const ofSpots = layout.offered.map(({ bet, opens }, spot) =>
    bets.includes(bet) ? (opens === "never" ? 2 : layout.statesOf(spot).memories.length) : 1,
  );
  return [...ofSpots, ...strategy.rules.map(statesOfRule)].reduce((a, b) => a * b, 1);
}

/** Whether the money that the strategy reads depends on what other bets do within the same step. */
function moneyTiesBets({ plan: { strategy }, spots }: Layout): boolean {
  if (readsRail(strategy) || readsPeak(strategy) || firstReading(strategy, "shooter's money")) return true;
  return moneyReadByRolls(strategy) !== undefined || (readsMoney(strategy) && spots.some(({ fee }) => fee));
}

export function partsOf(layout: Layout): Part[] {
  const { strategy } = layout.plan;
  const groups = (moneyTiesBets(layout) ? [strategy] : independentParts(strategy))
    .map((own) => ({ own, states: statesOf(layout, own) }))
    .sort((a, b) => b.states - a.states);
  const parts: { groups: Strategy[]; states: number }[] = [];
  for (const { own, states } of groups) {
    const [smallest] = parts.toSorted((a, b) => a.states - b.states);
    const fits = smallest && (states === 1 || smallest.states * states <= MOST_STATES || parts.length === MOST_PARTS);
    const part = fits ? smallest : parts[parts.push({ groups: [], states: 1 }) - 1];
    part.groups.push(own);
    part.states *= states;
  }
  if (parts.length < 2) return [{ bets: [...layout.bets.keys()], vars: [...strategy.vars.keys()] }];
  // A variable that no rule reads and that reads no bet, such as that of `stop.when`, is followed by every part.
  const isUnclaimed = (variable: Strategy["vars"][number]): boolean =>
    groups.every(({ own }) => !own.vars.includes(variable));
  return parts.map((part) => ({
    bets: unique(part.groups.flatMap(({ rules }) => rules.map(({ bet }) => layout.bets.indexOf(betOf(bet))))),
    vars: strategy.vars.flatMap((variable, index) =>
      isUnclaimed(variable) || part.groups.some(({ vars }) => vars.includes(variable)) ? [index] : [],
    ),
  }));
}
