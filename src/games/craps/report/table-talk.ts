// Describes a strategy as a player would tell it to the dealer, with the amounts as parsed. Each line is a sentence
// that ../strategy/sentence.ts reads back as the same rule.

import { groupBy, sum } from "../../../lib/base/lists.ts";
import { counted, money } from "../../../lib/base/numbers.ts";
import { listed } from "../../../lib/base/words.ts";
import { valueWith } from "../../../lib/expression/evaluate.ts";
import { leavesOf, type Written } from "../../../lib/expression/tree.ts";
import { numberOf } from "../rules/bet-names.ts";
import { unitOf } from "../rules/groups.ts";
import type { Result } from "../session/moves.ts";
import { REPEAT } from "../strategy/moves.ts";
import {
  allMoves,
  type Amount,
  linesOf,
  type Plan,
  type Rule,
  stakeRounderOf,
  strategyLeaves,
} from "../strategy/plan.ts";
import { PROGRESSIONS } from "../strategy/progressions.ts";
import { FROM_LATEST, NEVER_BELOW } from "../strategy/sentence.ts";

/** A rule's amount in cents. Undefined if the amount depends on the state of play. */
function centsOf({ tree }: Written, rule: Rule, { unit, table }: Plan): number | undefined {
  const dollars = leavesOf(tree).every(({ name }) => name === "unit") ? valueWith(tree, { unit }) : undefined;
  return dollars === undefined ? undefined : stakeRounderOf(rule, table)(Math.round(dollars * 100));
}

/** Whether a rule stakes $0 whatever happens, which is how a param turns it off. */
export const isTurnedOff = (rule: Rule, plan: Plan): boolean =>
  rule.rungs.every((own) => own.kind === "dollars" && centsOf(own.dollars, rule, plan) === 0);

/** An amount that depends on the play. After a list of numbers, a leading digit would join the list. */
function describeFormula({ text }: Written, [{ line }]: readonly Rule[]): string {
  return line?.group.amount === "each" && /^\d/.test(text) ? `(${text})` : text;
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
    return cents === undefined ? [] : [{ cents, number: numberOf(rule.bet), units: cents / unitOf(rule.bet, 1) }];
  });
  if (stakes.length < rules.length) return describeFormula(written[0], rules);
  const alike = [...groupBy(stakes, ({ cents }) => cents)];
  const several = rules.length > 1 && rules[0].line?.group.amount !== "point";
  const numbersOf = (own: typeof stakes): string =>
    listed(
      own.map(({ number }) => number),
      several ? "and" : "or",
    );
  const shares =
    alike.length === 1
      ? `${money(stakes[0].cents)}${several ? " each" : ""}`
      : alike.map(([cents, own]) => `${money(cents)} on ${numbersOf(own)}`).join(", ");
  if (!total) return alike.length > 1 ? `(${shares})` : shares;
  const isInUnits = stakes.every(({ units }) => Number.isInteger(units) && units === stakes[0].units);
  return `${money(sum(stakes.map(({ cents }) => cents)))}${spelt || !isInUnits ? ` (${shares})` : ""}`;
}

function describeRungs(rules: readonly Rule[], plan: Plan): string {
  const [{ rungs, line }] = rules;
  const each = rungs.map((amount: Amount, rung) => {
    if (amount.kind === "times") return `${amount.times}x`;
    if (amount.kind === "multiple") return String(amount.multiple);
    const written = rules.flatMap(
      ({ bet, rungs: own }) => line?.progression?.bases[bet] ?? (own[rung].kind === "dollars" ? own[rung].dollars : []),
    );
    return describeDollars(written, rules, plan, line?.group.amount === "total", rung === 0);
  });
  return each.length === 1
    ? each[0]
    : `${each[0]} (then, win by win, ${each.slice(1).join(", then ")} from there on; a loss starts again)`;
}

const VERBS = { to: "go to", more: "press by", less: "go down by" };

function describeMove(result: Result, step: number, rules: readonly Rule[], plan: Plan): string {
  const all = rules.flatMap(({ moves }) => moves?.[result]?.steps[step] ?? []);
  const [[move], [{ line }]] = [all, rules];
  if (move.kind === "back") return `go back ${counted(move.steps, "step")}`;
  if (!("dollars" in move)) {
    if (line?.together && rules.length > 1 && move.kind.endsWith("-press"))
      return `${move.kind} each by that ${result === "won" ? "win" : "loss"}`;
    const words = { down: "come down until the seven-out", reset: "start again" };
    const afterLoss = { press: "double", collect: "same bet" };
    return { ...words, ...(result === "lost" && afterLoss) }[move.kind as string] ?? move.kind;
  }
  const written = all.flatMap((own) => ("dollars" in own ? [own.dollars] : []));
  const total = line?.together === true && line.group.amount === "total";
  // Only a stake is made proper, not what is added to it.
  const as = move.kind === "to" ? rules : rules.map((rule) => ({ ...rule, proper: false }));
  return `${VERBS[move.kind]} ${describeDollars(written, as, plan, total)}`;
}

function describeList(result: Result, rules: readonly Rule[], plan: Plan): string {
  const list = rules[0].moves?.[result];
  if (!list) return "start again";
  const steps = list.steps.map((_, step) => describeMove(result, step, rules, plan));
  const last = list.repeats ? REPEAT : steps.pop();
  const runs: { move: string; count: number }[] = [];
  for (const move of steps) {
    const latest = runs.at(-1);
    if (latest?.move === move) latest.count++;
    else runs.push({ move, count: 1 });
  }
  const goesOn =
    runs.length > 0 && !list.repeats && !["down", "reset"].includes(list.steps[list.steps.length - 1].kind);
  const said = runs.map(({ move, count }) => move + (["", " twice"][count - 1] ?? ` ${count} times`));
  return [...said, `${last}${goesOn ? " from there on" : ""}`].join(", then ");
}

function describeMoves(rules: readonly Rule[], plan: Plan): string[] {
  const [{ moves, line }] = rules;
  const isGroup = rules.length > 1 && line?.group.amount !== "point";
  const whose = line?.together && rules.length > 1 ? ["all together"] : isGroup ? ["each number by itself"] : [];
  const name = line?.progression?.name;
  if (name) return [...whose, `${name} (${PROGRESSIONS[name].inWords})`];
  if (!moves) return [];
  const afterWin = `after a win ${describeList("won", rules, plan)}`;
  if (!moves.lost) return [...whose, afterWin];
  const hasFloor = allMoves(rules[0]).some(({ kind }) => kind === "less");
  return [
    ...whose,
    `after a loss ${describeList("lost", rules, plan)}`,
    afterWin,
    ...(hasFloor ? [NEVER_BELOW] : moves.won ? [FROM_LATEST] : []),
  ];
}

function describeWorking({ working }: Rule): string | undefined {
  if (typeof working === "object") return `working on the come-out if ${working.text}`;
  return working === undefined ? undefined : `${working ? "working" : "off"} on the come-out`;
}

/** Describes one line of the strategy, given the rules that it expands to. */
export function describeLine(rules: readonly Rule[], plan: Plan): string {
  const [rule] = rules;
  const { bet, line, when, reset, takeDown, movesOn, proper, rungs, moves } = rule;
  const condition = line ? line.when : when?.text;
  const isFixed = (own: Amount): boolean => own.kind === "dollars" && centsOf(own.dollars, rule, plan) !== undefined;
  const head = `${line?.group.name ?? bet} ${describeRungs(rules, plan)}`;
  const clauses = [
    head +
      (condition === "point"
        ? " while a point is on"
        : condition === "not point"
          ? ", on the come-out"
          : condition
            ? ` when ${condition}`
            : ""),
    line?.except && "but not on the point",
    // A fixed amount is shown as it was raised.
    proper && (moves !== undefined || !rungs.every(isFixed)) && "in proper stakes",
    describeWorking(rule),
    takeDown && `taken down after its point if ${takeDown.text}`,
    ...describeMoves(rules, plan),
    line?.roundTo && moves && `rounded to ${line.roundTo}s`,
    movesOn === "any" && "counting the wins of other rules' stakes too",
    reset && "afresh for each shooter",
  ];
  return clauses.filter(Boolean).join(", ");
}

function describeBets(lines: readonly Rule[][], plan: Plan): string {
  // A preset that keeps a count is told in its own words.
  const parts = groupBy(lines, ([{ line }]) => (line?.preset?.inWords ? line.preset : line) ?? {});
  const each = [...parts.values()].map(([rules]) => {
    const { name, inWords } = rules[0].line?.preset ?? {};
    return inWords ? `${name} (${inWords})` : describeLine(rules, plan);
  });
  return each.join("; ") || "no bets";
}

function describePhases(plan: Plan): string[] {
  const { untils = [], reset } = plan.strategy.phases ?? {};
  const lines = linesOf(plan.strategy);
  const each = untils.map((until, index) => {
    const own = lines.filter(([{ phase }]) => phase === index + 1);
    return `Phase ${index + 1}${until ? `, until ${until}` : ""}: ${describeBets(own, plan)}.`;
  });
  return [
    ...each,
    ...(untils.at(-1) ? ["Then phase 1 begins again."] : []),
    ...(untils.length > 0 && !untils.at(-1) && !reset
      ? [`Phase ${untils.length} lasts for the rest of the session, whoever shoots.`]
      : []),
    ...(reset ? ["A seven-out starts phase 1 afresh."] : []),
  ];
}

export function describeStrategyOf(plan: Plan): string[] {
  const { strategy, unit, params, stop } = plan;
  const unitIs = `unit is ${money(Math.round(unit * 100))}`;
  const readsUnit = strategyLeaves(strategy).some(({ name }) => name === "unit");
  if (strategy.inWords) return [`${strategy.inWords}.`, ...(readsUnit ? [`A ${unitIs}.`] : [])];
  const always = linesOf(strategy).filter(([{ phase }]) => phase === undefined);
  const opening = strategy.phases ? "In every phase, the" : "The";
  const bets = [
    ...(always.length > 0 ? [`${opening} bets are ${describeBets(always, plan)}.`] : []),
    ...describePhases(plan),
  ];
  const vars = strategy.vars
    .filter(({ hidden }) => !hidden)
    .map(({ name, start, next }) => `${name} ${next ? `starts at ${start}, then ${next.text}` : `is ${start}`}`);
  const words = new Set([...bets, ...vars, stop.when ?? ""].join().split(/\W+/));
  const where = [
    ...vars,
    ...Object.entries(params).flatMap(([name, value]) => (words.has(name) ? [`${name} is ${value}`] : [])),
    ...(readsUnit && words.has("unit") ? [unitIs] : []),
  ];
  return [...bets, ...(where.length > 0 ? [`Where ${where.join("; ")}.`] : [])];
}
