// The best way to a goal, as advice that a person can follow.

import { byHost } from "../../../lib/base/host.ts";
import { money, percent } from "../../../lib/base/numbers.ts";
import type { Advice } from "../optimal/advice.ts";

/** The rules of thumb are for an unfavourable game. With dice that favour the player, they can fall far short of this. */
const NEAR_ENOUGH = 0.95;

const SHARES = ["half", "a third", "a quarter", "a fifth", "a sixth", "a seventh", "an eighth", "a ninth", "a tenth"];
const shareOf = (parts: number, whole: string, rounded: string): string =>
  parts === 1 ? whole : `${SHARES[parts - 2] ?? `1/${parts}`} of ${whole} (rounded ${rounded})`;
const lineOf = (bet: string): string => (bet === "pass" ? "the pass line" : "don't pass");

export function onAdvice({ goal, chance, timed, first, simply, boldChance }: Advice): string[] {
  const { bet, overNeed, overRail, withOdds, min, max } = simply;
  const limits = `at least ${money(min)}${max < Infinity ? ` and at most ${money(max)}` : ""}`;
  const stake = `${shareOf(overNeed, "what you still need", "up")} or ${shareOf(overRail, "what you have", "down")}`;
  const enough = "all the odds that you can, but no more than would win what you still need";
  const odds =
    bet === "pass" ? `  - Take ${enough}.` : `  - Lay ${enough}, and no chip that adds nothing to the payout.`;
  const bold = `, against ${percent(boldChance)} for bold bets without odds`;
  const best =
    `${timed ? "Given all the time that it takes, the" : "The"} best play reaches ${money(goal)} ${percent(chance)} of the time, ` +
    `and opens with ${money(first.line)} on ${lineOf(first.bet)}.`;
  if (simply.chance < NEAR_ENOUGH * chance)
    return [
      `${best} No rule of thumb comes near that; ${byHost('"dicelab exact --out"', "Solve exactly")} writes every bet to policy.csv.`,
    ];
  return [
    `${best} As a rule of thumb:`,
    `  - On ${lineOf(bet)}, bet ${stake}, whichever is less, but ${limits}.`,
    withOdds ? odds : "  - Leave out the odds.",
    `That gets there ${percent(simply.chance)} of the time${withOdds ? bold : ""}.`,
  ];
}
