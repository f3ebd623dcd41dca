// Refuses rules that could never be followed, and scenarios whose results would be nonsense.

import type { Check } from "../../../engine/contract/game.ts";
import { byHost } from "../../../lib/base/host.ts";
import { LIMITS } from "../../../lib/base/limits.ts";
import { groupBy } from "../../../lib/base/lists.ts";
import { money, roughly, roundedUp } from "../../../lib/base/numbers.ts";
import { quoted } from "../../../lib/base/words.ts";
import { valueWith } from "../../../lib/expression/evaluate.ts";
import {
  childrenOf,
  type Expression,
  isTest,
  type Leaf,
  leavesOf,
  type Written,
} from "../../../lib/expression/tree.ts";
import type { Path } from "../../../lib/schema/fields.ts";
import { betNamed, betOf, isOdds } from "../rules/bet-names.ts";
import { spotsOf } from "../rules/bets.ts";
import { properFrom } from "../rules/proper.ts";
import { pointsOpenTo, type Spot } from "../rules/spot.ts";
import { leafOfVariable } from "./names.ts";
import {
  allMoves,
  alwaysPrecedes,
  amountLeaves,
  amountTrees,
  endlessMoves,
  mayEndEarly,
  type Move,
  moveTrees,
  type Plan,
  type Rule,
  ruleLeaves,
  usualRolls,
  whyEndless,
} from "./plan.ts";
import { PROGRESSIONS } from "./progressions.ts";

/** The names whose values never change during play. */
function constantsOf({ unit, strategy }: Plan): Record<string, number> {
  return {
    unit,
    ...Object.fromEntries(
      strategy.vars.filter(({ next }) => !next).map(({ name, start }) => [leafOfVariable(name), start]),
    ),
  };
}

/** An expression's value at each of these points; undefined if it reads anything but the point and constants. */
function atPoints({ tree }: Written, points: readonly number[], plan: Plan): (number | undefined)[] | undefined {
  const constants = constantsOf(plan);
  if (leavesOf(tree).some(({ name }) => name !== "point" && !Object.hasOwn(constants, name))) return undefined;
  return points.map((point) => valueWith(tree, { ...constants, point }));
}

function pointsHolding({ when }: Rule, spot: Spot, plan: Plan): number[] {
  const open = pointsOpenTo(spot, plan.table.crapless);
  const holds = when && atPoints(when, open, plan);
  return open.filter((_, index) => holds?.[index] !== 0);
}

function whyNeverCounts(rule: Rule, earlier: readonly Rule[], spot: Spot, plan: Plan): string | undefined {
  const { bet, when } = rule;
  const { rules } = plan.strategy;
  const line = betNamed(bet).line;
  if (!rules.some((other) => betOf(other.bet) === line))
    return `${bet} has no line bet to stand behind; add a rule such as "${line} $10"`;
  if (earlier.some((other) => alwaysPrecedes(other, rule))) {
    return `an earlier rule for ${bet} always holds, so this one never counts; give the earlier one a "when", or remove one`;
  }
  return when && pointsHolding(rule, spot, plan).length === 0
    ? `${quoted(when.text)} never holds when ${bet} can be made`
    : undefined;
}

/** A computed stake is rounded to what the table takes, but a literal stake must already be a multiple of the step. */
function whyNotInSteps(rule: Rule, { table, unit }: Plan): string | undefined {
  const { bet, rungs, proper } = rule;
  const { stakeStep } = table;
  for (const stake of proper ? [] : [...rungs, ...allMoves(rule)]) {
    const tree = "dollars" in stake ? stake.dollars.tree : undefined;
    const dollars = tree?.kind === "number" ? tree.value : tree?.kind === "leaf" && tree.name === "unit" ? unit : 0;
    const cents = Math.round(100 * dollars);
    if (cents % stakeStep === 0) continue;
    const isStake = stake.kind === "dollars" || stake.kind === "to";
    const better = isStake && !isOdds(bet) ? properFrom(cents, bet, table) : roundedUp(cents, stakeStep);
    return `${money(cents)} on ${bet} would not be paid in full, since the table takes and pays multiples of ${money(stakeStep)}; bet ${money(better)}, or set table.chip: 0.01 for an electronic table`;
  }
  return undefined;
}

/** Refuses an amount that reads on() of its own bet. Come bets may, since they are made while others are up. */
function whyReadsItself(rule: Rule): string | undefined {
  const readsItself = [...amountLeaves(rule), ...(rule.line?.together ? [] : moveTrees(rule).flatMap(leavesOf))].some(
    ({ name, subjects }) => name === "on" && subjects.includes(rule.bet),
  );
  if (!readsItself || rule.bet === "come" || rule.bet === "dont-come") return undefined;
  return (
    `the amount for ${rule.bet} reads on() of its own bet, which is read again before every roll, and is 0 after a win. ` +
    'To press after a win, write "onWin: press $6" or another move; to change the bet on every roll, keep on() in a variable under vars'
  );
}

function whyUnfit(rule: Rule, spot: Spot, plan: Plan, { isCandidate }: Check): string | undefined {
  const { bet, working, rungs, line } = rule;
  if (working !== undefined && working !== true && spot.contract)
    return `${bet} is a contract, and always works; remove "working"`;
  const misread = whyNotInSteps(rule, plan) ?? whyReadsItself(rule);
  if (misread) return misread;
  const points = pointsHolding(rule, spot, plan);
  for (const stake of [...rungs, ...allMoves(rule)]) {
    const amounts = stake.kind === "dollars" || stake.kind === "to" ? atPoints(stake.dollars, points, plan) : undefined;
    if (!amounts) continue;
    const cents = amounts.map((dollars) => Math.round((dollars ?? Number.NaN) * 100));
    if (cents.every(Number.isNaN))
      return `the amount for ${bet} has no value; it divides by zero, or has an exponent that is not whole`;
    if (rule.rungs.length === 1 && cents.every((stake) => stake < 0)) return `the amount for ${bet} is negative`;
    const most = Math.max(...cents);
    if (most === 0 && rungs.length === 1 && stake === rungs[0] && line?.group.amount === "total")
      return `the amount for ${line.group.name} comes to less than a unit on each number; raise it, or write "1 unit"`;
    if (isCandidate && stake === rungs[0] && !spot.backs && most > plan.table.max)
      return `${bet} for ${money(most)} is above the table's max of ${money(plan.table.max)}`;
    if (spot.hasMinimum && !rule.proper && most > 0 && most < plan.table.min) {
      return `${bet} for ${money(most)} is below the table's min of ${money(plan.table.min)}; raise the amount${byHost(", or unit", "")}`;
    }
  }
  return undefined;
}

export function checkRules(plan: Plan, paths: readonly Path[], check: Check): boolean {
  const spots = spotsOf(plan.table);
  const { rules } = plan.strategy;
  const judged = rules.map((rule, index) => {
    const spot = spots.find(({ name }) => name === rule.bet) ?? spots.find(({ bet }) => bet === rule.bet);
    const absent = `${rule.bet} is ${plan.table.crapless ? "not offered at a crapless table" : "offered only with table.crapless: true"}`;
    const idle = spot && whyNeverCounts(rule, rules.slice(0, index), spot, plan);
    return {
      line: rule.line?.preset ?? rule.line ?? rule,
      path: paths[index],
      idle,
      unfit: spot ? (idle ? undefined : whyUnfit(rule, spot, plan, check)) : absent,
    };
  });
  // Some rules of a group or a preset may never count, as when an earlier rule makes one of the bets, but not all of them.
  const faults = [...groupBy(judged, ({ line }) => line).values()].map((own) => {
    const fault = own.every(({ idle }) => idle) ? own[0].idle : own.find(({ unfit }) => unfit)?.unfit;
    if (fault) check.fault(own[0].path, fault);
    return fault;
  });
  return faults.every((fault) => !fault);
}

/** The names that set an amount's size. Those that only choose between amounts, as in `if`, leave it bounded. */
function sizingLeaves(tree: Expression): Leaf[] {
  if (tree.kind === "leaf") return [tree];
  return isTest(tree) ? [] : (tree.kind === "if" ? [tree.yes, tree.no] : childrenOf(tree)).flatMap(sizingLeaves);
}

/** Whether losses can raise a rule's stake without bound. */
function chasesLosses({ moves, line }: Rule): boolean {
  if (line?.progression) return PROGRESSIONS[line.progression.name].grows;
  const raises = ({ kind }: Move): boolean => kind === "more" || kind.endsWith("press");
  // With moves for wins too, a win need not bring the stake back before the next loss raises it.
  return (moves?.won ? (moves.lost?.steps ?? []) : endlessMoves(moves?.lost)).some(raises);
}

export function checkSense(plan: Plan, paths: readonly Path[], check: Check): void {
  const { bankroll, table, strategy, stop } = plan;
  const endless = whyEndless(plan);
  if (endless) check.fault(["stop"], endless);
  if (bankroll < Infinity) return;
  if (!endless && !mayEndEarly(plan) && usualRolls(stop) > LIMITS.stopRolls) {
    const [rolls, most] = [usualRolls(stop), LIMITS.stopRolls].map((count) => roughly(count));
    check.fault(["stop"], `such a session takes about ${rolls} rolls, and the limit is ${most}; stop sooner`);
  }
  const constants = constantsOf(plan);
  strategy.rules.forEach((rule, index) => {
    if (index > 0 && rule.line && strategy.rules[index - 1].line === rule.line) return;
    // The odds limit already ties odds to their line bet.
    const isBounded = table.max < Infinity || isOdds(rule.bet);
    const leaves = [...amountTrees(rule), ...moveTrees(rule)].flatMap(sizingLeaves);
    const varying = chasesLosses(rule)
      ? "losses"
      : leaves.find(({ name }) => name !== "point" && !Object.hasOwn(constants, name))?.name;
    if (varying && !isBounded) {
      check.fault(
        paths[index],
        `the amount for ${rule.line?.group.name ?? rule.bet} depends on the course of play (${varying}), and with unlimited money its rare disasters ` +
          "would go unseen; add a bankroll or table.max",
      );
    } else if (ruleLeaves(rule).some(({ name }) => name === "rail")) {
      check.fault(paths[index], `the rule for ${rule.bet} reads rail, which is unlimited; add a bankroll`);
    }
  });
}
