import { type Leaf, leavesOf } from "../../../lib/expression/tree.ts";
import { betsReadBy } from "../strategy/names.ts";
import { betOf, ruleLeaves, type Strategy } from "../strategy/plan.ts";

/**
 * Splits a strategy into parts that never look at each other. Means add, so each part can be solved alone,
 * and their counts of states add instead of multiplying.
 */
export function independentParts({ name, rules, vars }: Strategy): Strategy[] {
  const isVariable = (word: string): boolean => vars.some((own) => own.name === word);
  const looksAt = (leaf: Leaf): string[] =>
    isVariable(leaf.name) ? [`var ${leaf.name}`] : betsReadBy(leaf).map(betOf);
  const links = [
    ...rules.map((rule) => [
      betOf(rule.bet),
      betOf(rule.bet).replace("odds ", ""),
      ...ruleLeaves(rule).flatMap(looksAt),
    ]),
    ...vars.map((own) => [`var ${own.name}`, ...leavesOf(own.next?.tree).flatMap(looksAt)]),
  ];
  let groups: Set<string>[] = [];
  for (const link of links) {
    const touched = groups.filter((group) => link.some((member) => group.has(member)));
    groups = [
      ...groups.filter((group) => !touched.includes(group)),
      new Set([...link, ...touched.flatMap((group) => [...group])]),
    ];
  }
  return groups
    .map((group) => ({
      name,
      rules: rules.filter(({ bet }) => group.has(betOf(bet))),
      vars: vars.filter((own) => group.has(`var ${own.name}`)),
    }))
    .filter((part) => part.rules.length > 0);
}
