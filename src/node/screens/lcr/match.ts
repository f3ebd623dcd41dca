// The results of a match.
import { sum } from "../../../core/base/lists.ts";
import { counted } from "../../../core/base/numbers.ts";
import { listed } from "../../../core/base/words.ts";
import { beside } from "../../terminal/layout.ts";
import { good } from "../../terminal/style.ts";

export interface SetResult {
  winner: number;
  chips: number;
}

/** Most sets, then most chips won, else shared. */
export function describeChampions(names: readonly string[], results: readonly SetResult[]): string {
  const totals = names.map((name, seat) => {
    const won = results.filter(({ winner }) => winner === seat);
    return { name, sets: won.length, chips: sum(won.map(({ chips }) => chips)) };
  });
  const [best] = totals.toSorted((a, b) => b.sets - a.sets || b.chips - a.chips);
  const level = totals.filter(({ sets }) => sets === best.sets);
  const champions = level.filter(({ chips }) => chips === best.chips).map(({ name }) => name);
  const score = `${counted(best.sets, "set")} and ${counted(best.chips, "chip")}`;
  if (champions.length > 1) return `Overall winners: ${listed(champions)} share the match, with ${score} each.`;
  return `Overall winner: ${best.name}, with ${score}${level.length > 1 ? " (level on sets, ahead on chips)" : ""}.`;
}

export function describeMatch(names: readonly string[], results: readonly SetResult[]): string[] {
  const columns = [
    ["Set", ...results.map((_, set) => String(set + 1).padStart(3))],
    ["Winner", ...results.map(({ winner }) => names[winner])],
    ["Chips", ...results.map(({ chips }) => String(chips).padStart(5))],
  ];
  return [...beside(columns, 3), "", good(describeChampions(names, results))];
}
