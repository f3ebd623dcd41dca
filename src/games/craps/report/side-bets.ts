// Describes a side bet as it was understood, and how far along one is.

import { groupBy } from "../../../lib/base/lists.ts";
import { gcd, grouped } from "../../../lib/base/numbers.ts";
import { listed } from "../../../lib/base/words.ts";
import { spotsOf } from "../rules/bets.ts";
import { outcomeIn, spellingOf, type Step } from "../rules/events.ts";
import { EACH_POINT, type Opening, type Ratio, type TableOptions } from "../rules/options.ts";
import { goalsOf, openingOf, type PayLine, type SideBetRules } from "../rules/side-bet.ts";

/** "30 to 1", "7 to 6", "a push" or "loses". */
export function describePayout([top, bottom]: Ratio): string {
  if (top <= 0) return top < 0 ? "loses" : "a push";
  return bottom === 100 ? `${top / 100} to 1` : `${grouped(top / gcd(top, bottom))} to ${bottom / gcd(top, bottom)}`;
}

const MADE: Partial<Record<Opening, string>> = {
  always: "at any time",
  "come-out": "on the come-out",
  "point on": "while a point is on",
  "new shooter": "before a shooter's first roll",
  "after a 7": "at the start or after a 7",
};

/** A line's outcome, with words added where it could be taken for a range, or for rolls at any time. */
export function describeLine({ label }: PayLine): string {
  const [, low, high] = /^([2-4])-([4-6])$/.exec(label) ?? [];
  if (Number(high) - Number(low) > 1) return `${label} (a ${low} and a ${high})`;
  return label.includes(" then ") ? `${label} (as the first rolls)` : label;
}

function describeSideBet(name: string, { bet, lines }: SideBetRules): string {
  const { collect, until } = bet;
  const end = { 7: "a 7", "seven-out": "the seven-out" }[until ?? ""] ?? until;
  const life =
    until === undefined ? "lasts one roll" : /^\d+ rolls$/.test(until) ? `lasts up to ${until}` : `lasts until ${end}`;
  const goals =
    collect && collect !== EACH_POINT
      ? `, and collects ${collect.join(collect.some((own) => own.includes(" ")) ? "; " : ", ")}`
      : "";
  const pays = [...groupBy(lines.toReversed(), ({ ratio }) => (ratio[0] < 0 ? "nothing" : describePayout(ratio)))].map(
    ([payout, own]) => `${payout} on ${listed(own.map(describeLine), "or")}`,
  );
  return `${name} is made ${MADE[openingOf(bet)]},${goals ? "" : " and"} ${life}${goals}. It pays ${pays.join("; ")}.`;
}

/** Those of the named bets that are defined by data, in the table's order. */
export function describeSideBets(table: TableOptions, names: readonly string[]): string[] {
  return spotsOf(table).flatMap(({ name, side }) => (side && names.includes(name) ? describeSideBet(name, side) : []));
}

/** In a few words, for a spot on the table: what the bet still needs, or what it has so far. */
export function describeProgress({ bet, lines, states }: SideBetRules, memory: number, crapless: boolean): string {
  const counts = states.countsAt(memory);
  const lacks = (step: Step): boolean => "first" in step || (counts.get(step.event) ?? 0) < step.times;
  const short = (text: string): string => text.replace(/point (\d+) made/g, "$1");
  if (bet.collect) {
    const goals = goalsOf(bet, crapless).map((goal) => outcomeIn(goal).map((steps) => steps.filter(lacks)));
    const open = goals.filter((outcome) => outcome.every((steps) => steps.length > 0));
    return `to go: ${open.map((outcome) => short(spellingOf(outcome)).replaceAll(" and ", "+")).join(" ")}`;
  }
  if (bet.count) {
    const count = counts.get(bet.count) ?? 0;
    return lines.length === 1 ? `${Number(lines[0].key) - count} more to go` : `${count} so far`;
  }
  const seen = [...counts].filter(([event, count]) => count > 0 && event !== "roll");
  if (seen.length === 0) return memory === 0 ? "nothing yet" : "still alive";
  return `so far: ${seen.map(([event, count]) => short(event) + (count > 1 ? `×${count}` : "")).join(" ")}`;
}
