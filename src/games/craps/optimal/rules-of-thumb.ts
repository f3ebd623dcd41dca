// Rules of thumb: stake a fixed part of what you still need or of what you have, and back it with just enough odds.
import { spaced, times } from "../../../lib/base/lists.ts";
import type { GoalProblem, Side } from "./goal.ts";
import { type Play, prospectAt, type Prospects, prospectsOf } from "./plays.ts";

export interface RuleOfThumb {
  side: Side;
  /** The line bet is the lesser of ceil(chips still needed / overNeed) and floor(chips in hand / overRail). */
  overNeed: number;
  overRail: number;
  withOdds: boolean;
}

export type Tried = RuleOfThumb & { chance: number };

const MOST_PARTS = 8;
/** Loose, since rules are only ranked, and their chances are reported to a hundredth of a percent. */
const TOLERANCE = 1e-10;
const GAIN = 1e-6;

export function playsOf({ count, least, minBet, maxBet }: GoalProblem, rule: RuleOfThumb): Play[] {
  const { side, overNeed, overRail, withOdds } = rule;
  return times(count, (level) => {
    const [need, rail] = [count - level, least + level];
    const line = Math.max(minBet, Math.min(maxBet, Math.ceil(need / overNeed), Math.floor(rail / overRail)));
    const odds = side.groups.map(({ stakes, pays, limit }) => {
      const most = withOdds ? Math.min(limit(line), rail - line) : 0;
      const enough = need - side.pay(line);
      return pays.findIndex((pay, index) => pay >= enough || stakes[index + 1] > most);
    });
    return { side, line, odds };
  });
}

/** The rule with the best chance; the first, if several tie. */
function bestOf(rules: Tried[]): Tried {
  return rules.reduce((best, rule) => (rule.chance > best.chance + GAIN ? rule : best));
}

/**
 * `bold` stakes all that is needed or all that is left, with no odds. `best` wins a short search that includes `bold`.
 */
export function rulesOfThumb(problem: GoalProblem): { bold: Tried; best: Tried } {
  let latest: Prospects | undefined;
  const tried = (side: Side, overNeed: number, overRail: number, withOdds = true): Tried => {
    const rule = { side, overNeed, overRail, withOdds };
    latest = prospectsOf(problem, playsOf(problem, rule), TOLERANCE, latest);
    return { ...rule, chance: prospectAt(latest, problem.start) };
  };
  const bold = bestOf(problem.sides.map((side) => tried(side, 1, 1, false)));
  const backed = problem.sides.flatMap((side) => {
    // A line bet and its full odds come to at most this many line bets. At 60 chips no odds limit is rounded.
    const whole = 1 + Math.ceil(Math.max(...side.groups.map(({ limit }) => limit(60) / 60)));
    const parts = spaced(
      times(whole + 1, (part) => part + 1),
      MOST_PARTS,
    );
    const { overRail } = bestOf(parts.map((part) => tried(side, whole, part)));
    return [tried(side, 1, 1), ...parts.map((part) => tried(side, part, overRail))];
  });
  return { bold, best: bestOf([bold, ...backed]) };
}
