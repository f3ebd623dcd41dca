// Describes a strategy as a player would tell it to the dealer, with the amounts as parsed.

import { groupBy, sum } from "../../../lib/base/lists.ts";
import { money } from "../../../lib/base/numbers.ts";
import { listed } from "../../../lib/base/words.ts";
import { leavesOf, type Written } from "../../../lib/expression/tree.ts";
import { numberOf } from "../rules/bet-names.ts";
import { type Amount, stakeRounderOf, type Move, type Plan, type Rule, strategyLeaves } from "../strategy/plan.ts";
import { valueWith } from "../strategy/read.ts";

/** A rule's amount in cents. Undefined if the amount depends on the state of play. */
function centsOf({ tree }: Written, rule: Rule, { unit, table }: Plan): number | undefined {
  const dollars = leavesOf(tree).every(({ name }) => name === "unit") ? valueWith(tree, { unit }) : undefined;
  return dollars === undefined ? undefined : stakeRounderOf(rule, table)(Math.round(dollars * 100));
}

/** Describes one amount of a strategy's line; `written` has it for each rule. `spelt` adds how a total is split. */
function describeDollars(
  written: readonly Written[],
  rules: readonly Rule[],
  plan: Plan,
  total: boolean,
  spelt = false,
): string {
  const stakes = rules.flatMap((rule, index) => {
    const cents = centsOf(written[index], rule, plan);
    return cents === undefined ? [] : [{ cents, number: numberOf(rule.bet) }];
  });
  if (stakes.length < rules.length) return `${written[0].text}${rules[0].proper ? " (made proper)" : ""}`;
  const alike = [...groupBy(stakes, ({ cents }) => cents)];
  const several = rules.length > 1 && rules[0].line?.group.amount !== "point";
  const shares =
    alike.length === 1
      ? `${money(stakes[0].cents)}${several ? " each" : ""}`
      : alike
          .map(
            ([cents, own]) =>
              `${money(cents)} on ${listed(
                own.map(({ number }) => number),
                several ? "and" : "or",
              )}`,
          )
          .join(", ");
  if (!total) return alike.length > 1 && spelt ? `(${shares})` : shares;
  return `${money(sum(stakes.map(({ cents }) => cents)))}${spelt ? ` (${shares})` : ""}`;
}

function describeRungs(rules: readonly Rule[], plan: Plan): string {
  const [{ rungs, line }] = rules;
  const each = rungs.map((amount: Amount, rung) => {
    if (amount.kind === "times") return `${amount.times}x`;
    if (amount.kind === "multiple") return String(amount.multiple);
    const written = rules.flatMap(({ rungs: own }) => (own[rung].kind === "dollars" ? [own[rung].dollars] : []));
    return describeDollars(written, rules, plan, line?.group.amount === "total", rung === 0);
  });
  return each.length === 1
    ? each[0]
    : `${each[0]} (win by win: ${each.slice(1).join(", then ")} from there on; a loss starts again)`;
}

const VERBS = { to: "go to", more: "press by", less: "go down by" };

function describeMove(move: Move, step: number, rules: readonly Rule[], plan: Plan): string {
  if (move.kind === "down") return "come down until the seven-out";
  const isOnAll = rules[0].line?.together && rules.length > 1 && move.kind.endsWith("-press");
  if (!("dollars" in move)) return isOnAll ? `${move.kind} each by that win` : move.kind;
  const written = rules.flatMap(({ moves }) => {
    const own = moves?.steps[step];
    return own && "dollars" in own ? [own.dollars] : [];
  });
  const [{ line }] = rules;
  const total = line?.together === true && line.group.amount === "total";
  // Only a stake is made proper, not what is added to it.
  const as = move.kind === "to" ? rules : rules.map((rule) => ({ ...rule, proper: false }));
  return `${VERBS[move.kind]} ${describeDollars(written, as, plan, total)}`;
}

function describeMoves(rules: readonly Rule[], plan: Plan): string {
  const [{ moves, line }] = rules;
  if (!moves) return "";
  const steps = moves.steps.map((move, step) => describeMove(move, step, rules, plan));
  const whose = rules.length === 1 ? "" : line?.together ? " on any of them" : " on each number";
  const last = moves.steps[moves.steps.length - 1].kind;
  if (steps.length === 1) return ` (at a win${whose}: ${steps[0]})`;
  return ` (win by win${whose}: ${steps.join(", then ")}${last === "down" ? "" : " from there on"})`;
}

/** Describes one line of the strategy, given the rules that it expands to. */
function describeLine(rules: readonly Rule[], plan: Plan): string {
  const [{ bet, line, when, working, reset, takeDown, movesOn }] = rules;
  const condition = line ? line.when : when?.text;
  return [
    `${line?.group.name ?? bet} ${describeRungs(rules, plan)}`,
    condition === "point" && line?.except ? " while a point is on" : condition ? ` when ${condition}` : "",
    line?.except ? ", but not on the point" : "",
    working === undefined ? "" : working ? ", working on the come-out" : ", off on the come-out",
    takeDown ? `, taken down after its point if ${takeDown.text}` : "",
    describeMoves(rules, plan),
    movesOn === "any" ? ", counting the wins of other rules' stakes too" : "",
    reset ? ", afresh for each shooter" : "",
  ].join("");
}

export function describeStrategyOf(plan: Plan): string[] {
  const { strategy, unit } = plan;
  const unitIs = `unit is ${money(Math.round(unit * 100))}`;
  const readsUnit = strategyLeaves(strategy).some(({ name }) => name === "unit");
  if (strategy.inWords) return [`${strategy.inWords}.`, ...(readsUnit ? [`A ${unitIs}.`] : [])];
  const bets = [...groupBy(strategy.rules, (rule) => rule.line ?? rule).values()].map((rules) =>
    describeLine(rules, plan),
  );
  const vars = strategy.vars.map(
    ({ name, start, next }) => `${name} ${next ? `starts at ${start}, then ${next.text}` : `is ${start}`}`,
  );
  const inUnits = readsUnit && /\bunit\b/.test([...bets, ...vars].join());
  const where = [...vars, ...(inUnits ? [unitIs] : [])];
  return [`The bets are ${bets.join("; ")}.`, ...(where.length > 0 ? [`Where ${where.join("; ")}.`] : [])];
}
