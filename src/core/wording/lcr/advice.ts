// Optimal play, as rules that a person can follow.

import { percent } from "../../base/numbers.ts";
import type { Advice } from "../../games/lcr/exact/advice.ts";
import { type Reading, type SimpleRule, whenOf } from "../../games/lcr/exact/simple-rules.ts";

const READINGS: Record<Reading, string> = {
  chips: "you hold # chips",
  holders: "opponents with chips number #",
  left: "your left neighbour holds #",
  right: "your right neighbour holds #",
  "left + right": "your neighbours together hold #",
  richest: "the richest opponent holds #",
  "chips - richest": "you lead every opponent by #",
  pot: "the pot holds #",
};

function inWords(rule: SimpleRule): string {
  const clauses = rule.map(({ reading, sign, bound }) => {
    const amount = sign === "<=" && bound === 0 ? "none" : `at ${sign === ">=" ? "least" : "most"} ${bound}`;
    return READINGS[reading].replace("#", amount);
  });
  return clauses.join(" and ") || "you can";
}

export function onAdvice({ name, wins, reverses, simply }: Advice): string[] {
  const lead = `Playing optimally, ${name} wins ${percent(wins)} and reverses on ${percent(reverses, 0)} of the turns that allow it.`;
  if (!simply) return [`${lead} No simple rule does better than never reversing.`];
  const { rules } = simply;
  return [
    `${lead} As a rule of thumb, reverse when:`,
    ...rules.map((rule, index) => `  - ${inWords(rule)}${index < rules.length - 1 ? "; or" : "."}`),
    `That wins ${percent(simply.wins)}, and never reversing ${percent(simply.winsWithout)}. In a scenario, the rule is:`,
    `  { when: "${whenOf(rules)}" }`,
  ];
}
