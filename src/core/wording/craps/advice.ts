// The best way to a goal, as advice that a person can follow.

import { money, percent } from "../../base/numbers.ts";
import type { Advice } from "../../games/craps/optimal/advice.ts";

const SHARES = ["all", "half", "a third", "a quarter", "a fifth", "a sixth", "a seventh", "an eighth"];
const shareOf = (parts: number): string => SHARES[parts - 1] ?? `1/${parts}`;
const lineOf = (bet: string): string => (bet === "pass" ? "the pass line" : "don't pass");

export function onAdvice({ goal, chance, timed, first, simply, boldChance }: Advice): string[] {
  const { bet, overNeed, overRail, min, max } = simply;
  const limits = `at least ${money(min)}${max < Infinity ? ` and at most ${money(max)}` : ""}`;
  return [
    `${timed ? "Given all the time that it takes, the" : "The"} best play reaches ${money(goal)} ${percent(chance)} of the time, and opens with ${money(first.line)} on ${lineOf(first.bet)}. As a rule of thumb:`,
    `  - On ${lineOf(bet)}, bet ${shareOf(overNeed)} of what you still need or ${shareOf(overRail)} of what you have, whichever is less, but ${limits}.`,
    `  - ${bet === "pass" ? "Take" : "Lay"} all the odds that you can, but no more than would win what you still need.`,
    `That gets there ${percent(simply.chance)} of the time, against ${percent(boldChance)} for staking all that you need or have, without odds.`,
  ];
}
