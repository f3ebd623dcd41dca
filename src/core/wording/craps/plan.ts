// A session in words, with the amounts as they were understood.
import { counted, money } from "../../base/numbers.ts";
import { listed } from "../../base/words.ts";
import { leavesOf } from "../../expression/tree.ts";
import {
  type Amount,
  fitterOf,
  followsPolicy,
  type Plan,
  type Rule,
  type Stop,
  strategyLeaves,
} from "../../games/craps/session/plan.ts";
import { valueWith } from "../../games/craps/strategy/read.ts";
import type { TableOptions } from "../../games/craps/table/options.ts";

function describeAmount(amount: Amount, rule: Rule, { unit, table }: Plan): string {
  if (amount.kind === "policy") return "as is best";
  if (amount.kind !== "dollars") return amount.kind === "times" ? `${amount.times}x` : String(amount.multiple);
  const { tree, text } = amount.dollars;
  const dollars = leavesOf(tree).every(({ name }) => name === "unit") ? valueWith(tree, { unit }) : undefined;
  if (dollars !== undefined) return money(fitterOf(rule, table)(Math.round(dollars * 100)));
  return rule.proper ? `${text} (made proper)` : text;
}

function describeRule(rule: Rule, plan: Plan): string {
  const { bet, rungs, when, working, reset } = rule;
  const amounts = rungs.map((rung) => describeAmount(rung, rule, plan)).join(" then ");
  const onComeOut = working === undefined ? "" : working ? ", working on the come-out" : ", off on the come-out";
  return `${bet} ${amounts}${when ? ` when ${when.text}` : ""}${onComeOut}${reset ? ", afresh for each shooter" : ""}`;
}

function describeTable({ min, max, odds, chip, upFront, crapless, pays }: TableOptions): string {
  const parts = [
    crapless && "crapless",
    `${typeof odds === "number" ? `${odds}x` : odds} odds`,
    min > 0 && `min ${money(min)}`,
    max < Infinity && `max ${money(max)}`,
    chip > 1 && `payouts rounded to ${money(chip)}`,
    upFront && "commission up front",
    ...Object.entries(pays).map(([name, [top, bottom]]) => `${name} pays ${bottom === 1 ? top : `${top}:${bottom}`}`),
  ];
  return `Table: ${parts.filter(Boolean).join(", ")}.`;
}

function describeStop({ shooters, decisions, rolls, win, loss }: Stop): string {
  const rules = [
    shooters < Infinity ? `after ${counted(shooters, "shooter")}` : "",
    decisions < Infinity ? `after ${counted(decisions, "pass-line decision")}` : "",
    rolls < Infinity ? `after ${counted(rolls, "roll")}` : "",
    win < Infinity ? `${money(win)} up` : "",
    loss < Infinity ? `${money(loss)} down` : "",
  ];
  return rules.some(Boolean) ? `stops ${listed(rules.filter(Boolean), "or")}` : "plays as long as the dice last";
}

export function describePlan(plan: Plan): string[] {
  const { strategy, unit, table, bankroll, allIn, stop } = plan;
  const bets = strategy.rules.map((rule) => describeRule(rule, plan));
  const vars = strategy.vars.map(
    ({ name, start, next }) => `${name} ${next ? `starts at ${start}, then ${next.text}` : `is ${start}`}`,
  );
  const inUnits =
    strategyLeaves(strategy).some(({ name }) => name === "unit") && /\bunit\b/.test([...bets, ...vars].join());
  const purse =
    bankroll < Infinity
      ? `A bankroll of ${money(bankroll)}${allIn ? ", going all in when short" : ""}`
      : "An unlimited bankroll";
  return [
    followsPolicy(strategy)
      ? "The bets are one line bet at a time and its odds, of whatever side and size give the best chance at the goal."
      : `The bets are ${bets.join("; ")}.`,
    ...(vars.length > 0 || inUnits
      ? [`Where ${[...vars, ...(inUnits ? [`unit is ${money(Math.round(unit * 100))}`] : [])].join("; ")}.`]
      : []),
    `${purse}; the player ${describeStop(stop)}. ${describeTable(table)}`,
  ];
}
