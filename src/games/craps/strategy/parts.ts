// Splits a strategy into parts that never look at each other's bets. The solver and the kernel follow each part alone,
// so that the parts' counts of states add instead of multiplying.

import { type Leaf, leavesOf } from "../../../lib/expression/tree.ts";
import { betNamed, betOf } from "../rules/bet-names.ts";
import { betsReadBy, leafOfVariable } from "./names.ts";
import { ruleLeaves, type Strategy, type Variable } from "./plan.ts";

/** Each part has the variables that it reads. One that reads no bet, even through others, may be in several parts. */
export function independentParts({ name, rules, vars }: Strategy): Strategy[] {
  const byLeaf = new Map(vars.map((own) => [leafOfVariable(own.name), own]));
  /** The leaves, with those of every variable that they lead to. */
  const behind = (leaves: readonly Leaf[]): Leaf[] => {
    const [all, seen] = [[...leaves], new Set<Variable>()];
    for (const leaf of all) {
      const variable = byLeaf.get(leaf.name);
      if (variable && !seen.has(variable)) all.push(...leavesOf(variable.next?.tree));
      if (variable) seen.add(variable);
    }
    return all;
  };
  const betsBehind = (leaves: readonly Leaf[]): string[] =>
    behind(leaves).flatMap((leaf) => betsReadBy(leaf).map(betOf));
  const links = [
    ...rules.map((rule) => [betOf(rule.bet), betNamed(rule.bet).line, ...betsBehind(ruleLeaves(rule))]),
    ...vars.map(({ next }) => betsBehind(leavesOf(next?.tree))),
  ];
  let groups: Set<string>[] = [];
  for (const link of links) {
    const touched = groups.filter((group) => link.some((bet) => group.has(bet)));
    groups = [
      ...groups.filter((group) => !touched.includes(group)),
      new Set([...link, ...touched.flatMap((group) => [...group])]),
    ];
  }
  return groups.flatMap((group) => {
    const own = rules.filter(({ bet }) => group.has(betOf(bet)));
    const read = new Set(behind(own.flatMap(ruleLeaves)).map((leaf) => byLeaf.get(leaf.name)));
    const watching = vars.filter((_, index) => links[rules.length + index].some((bet) => group.has(bet)));
    for (const leaf of behind(watching.flatMap(({ next }) => leavesOf(next?.tree)))) read.add(byLeaf.get(leaf.name));
    const kept = vars.filter((variable) => read.has(variable) || watching.includes(variable));
    return own.length > 0 ? [{ name, rules: own, vars: kept }] : [];
  });
}
