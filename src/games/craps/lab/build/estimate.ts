// What Craps adds to the first estimate: its conditions in words, and the figures without which a cost would mislead.

import { bestOf, find, scaled } from "../../../../engine/contract/figures.ts";
import { isOfKind } from "../../../../engine/contract/game.ts";
import type { VariantResult } from "../../../../engine/result/result.ts";
import type { Settings } from "../../../../lab/base/settings.ts";
import { dollars } from "../../../../lib/base/numbers.ts";
import { say } from "../../../../report/words/figures.ts";
import { hourlyCost } from "../../report/session-findings.ts";
import { type Condition, conditionIn, conditionsFor, PHASE_ENDS, wordsAfter } from "./conditions.ts";
import { allRows, systemIn, tableIn } from "./rows.ts";

export function moreFigures(variant: VariantResult): [string, string][] {
  const [{ model }, rolls, ruin] = [variant, find(variant, "rolls"), find(variant, "ruin_rate")];
  if (!isOfKind(model, "craps-sessions") || !rolls) return [];
  const plan = model.job.setup;
  const hours = scaled(rolls, 1 / plan.table.rollsPerHour);
  const length =
    (bestOf(hours) ?? 0) < 1 ? `${say(scaled(hours, 60), "number")} minutes` : `${say(hours, "number")} hours`;
  const hourly = hourlyCost(plan, variant);
  const figures: [string, string][] = [
    ["An average session lasts", length],
    [hourly < 0 ? "Gain an hour" : "Cost an hour", `about ${dollars(Math.abs(hourly), 2)}`],
  ];
  return ruin && plan.bankroll < Infinity
    ? [...figures, ["Stops, unable to cover a bet", say(ruin, "percent")]]
    : figures;
}

/** A line of the system's restatement, with the rows' words for each condition that was tapped in. */
export function inRowWords(line: string, settings: Settings): string {
  const [system, table] = [systemIn(settings), tableIn(settings)];
  const reworded = (text: string, [key, start]: string[], written: string, all: readonly Condition[]): string => {
    const { condition, number } = conditionIn(written, all) ?? {};
    if (!condition || !number) return text;
    const pattern = new RegExp(`${key} ${written.replace(/[()]/g, "\\$&")}(?=[,;:]|\\.(?!\\d)|$)`, "g");
    const amount = condition.numbers?.find(({ value }) => value === number)?.label ?? number;
    return text.replace(pattern, () => `${start}${condition.words[0]} ${amount}${wordsAfter(condition, number)}`);
  };
  const ofRows = allRows(system).reduce(
    (text, { blanks }) => (blanks ? reworded(text, ["when", ""], blanks.when, conditionsFor(blanks.bet, table)) : text),
    line,
  );
  return system.phases.reduce((text, { until }) => reworded(text, ["until", "until "], until, PHASE_ENDS), ofRows);
}
