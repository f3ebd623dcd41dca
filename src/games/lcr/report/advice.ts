// Optimal play, as rules that a person can follow.

import { counted, grouped, percent } from "../../../lib/base/numbers.ts";
import type { Advice } from "../exact/advice.ts";
import type { Verdict } from "../exact/position.ts";
import { type Reading, type SimpleRule, whenOf } from "../exact/simple-rules.ts";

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

function onReversing(lead: string, simply: Advice["simply"]): string[] {
  if (!simply) return [`${lead} No simple rule does better than never reversing.`];
  const { rules } = simply;
  return [
    `${lead} As a rule of thumb, reverse when:`,
    ...rules.map((rule, index) => `  - ${inWords(rule)}${index < rules.length - 1 ? "; or" : "."}`),
    `That wins ${percent(simply.wins)}, and never reversing ${percent(simply.winsWithout)}. In a scenario, the rule is:`,
    `  { when: "${whenOf(rules)}" }`,
  ];
}

function onSeat({ name, wins, reverses, simply, equilibrium, winsRobbingRichest }: Advice): string[] {
  if (wins === undefined) return [];
  const rivals = equilibrium ? ` against ${counted(equilibrium.seats - 1, "other who does", "others who do")} too` : "";
  const lead = `${reverses === undefined ? "Robbing" : "Playing"} optimally${rivals}, ${name} wins ${percent(wins)}`;
  const mixing = equilibrium?.mixed ? ` In ${counted(equilibrium.mixed, "state")} the choice is left to chance.` : "";
  return [
    ...(reverses === undefined
      ? [`${lead}.`]
      : onReversing(`${lead} and reverses on ${percent(reverses, 0)} of the turns that allow it.${mixing}`, simply)),
    ...(winsRobbingRichest === undefined
      ? []
      : [
          `By always robbing the richest, ${name} would win ${percent(winsRobbingRichest)} in place of ${percent(wins)}.`,
        ]),
  ];
}

/** A difference smaller than this prints as 0.00 percentage points, so it counts as none. */
const LEAST_GAP = 5e-5;

function onPosition({ name, chances }: Verdict): string {
  if (!chances) return `${name} moves first, but has too few chips to reverse.`;
  const { normal, reverse } = chances;
  const gap = Math.abs(reverse - normal);
  const afterwards = `if ${name} reverses at the best times afterwards and the others keep to their strategies`;
  if (gap < LEAST_GAP) return `${name} may as well reverse now as not: either wins ${percent(normal)}, ${afterwards}.`;
  const [should, other] = reverse > normal ? ["reverse", "a normal throw"] : ["not reverse", "a reverse"];
  return (
    `${name} should ${should} now, by ${grouped(100 * gap, 2)} points: that wins ${percent(Math.max(normal, reverse))}, ` +
    `and ${other} ${percent(Math.min(normal, reverse))}, ${afterwards}.`
  );
}

export function onAdvice(advice: Advice): string[] {
  return [...(advice.position ? [onPosition(advice.position)] : []), ...onSeat(advice)];
}
