// Rules of thumb: stake a fixed part of what you still need or of what you have, and back it with just enough odds.
import { spaced, times } from "../../../base/lists.ts";
import { type Play, prospectAt, prospectsOf } from "./plays.ts";
import type { Quest, Side } from "./quest.ts";

export interface RuleOfThumb {
  side: Side;
  /** The line bet is the lesser of what is needed over this, rounded up, and what is in hand over that, rounded down. */
  overNeed: number;
  overRail: number;
}

export function playsOf({ count, least, minBet, maxBet }: Quest, { side, overNeed, overRail }: RuleOfThumb): Play[] {
  return times(count, (level) => {
    const [need, rail] = [count - level, least + level];
    const line = Math.max(minBet, Math.min(maxBet, Math.ceil(need / overNeed), Math.floor(rail / overRail)));
    const odds = side.groups.map(({ stakes, pays, limit }) => {
      const most = Math.min(limit(line), rail - line);
      const enough = need - side.pay(line);
      return pays.findIndex((pay, index) => pay >= enough || !(stakes[index + 1] <= most));
    });
    return { side, line, odds };
  });
}

export type Tried = RuleOfThumb & { chance: number };

const MOST_PARTS = 8;

/** The best that a short search finds: first the part of the rail, and then the part of the need. */
export function bestRuleOfThumb(quest: Quest): Tried {
  const tried = (rule: RuleOfThumb): Tried => ({
    ...rule,
    chance: prospectAt(prospectsOf(quest, playsOf(quest, rule)), quest.start),
  });
  const bestOf = (rules: Tried[]): Tried =>
    rules.reduce((best, rule) => (rule.chance > best.chance + 1e-9 ? rule : best));
  return bestOf(
    quest.sides.map((side) => {
      // A line bet and its full odds come to at most this many line bets, and 60 chips take any odds in full.
      const whole = 1 + Math.ceil(Math.max(...side.groups.map(({ limit }) => limit(60) / 60)));
      const parts = spaced(
        times(whole + 1, (part) => part + 1),
        MOST_PARTS,
      );
      const { overRail } = bestOf(parts.map((part) => tried({ side, overNeed: whole, overRail: part })));
      return bestOf(parts.map((part) => tried({ side, overNeed: part, overRail })));
    }),
  );
}

/** Bold play on the better side: all that is needed, or all that there is, with no odds. */
export function chanceIfBold(quest: Quest): number {
  return Math.max(
    ...quest.sides.map((side) => {
      const plays = playsOf(quest, { side, overNeed: 1, overRail: 1 }).map((play) => ({
        ...play,
        odds: play.odds.map(() => 0),
      }));
      return prospectAt(prospectsOf(quest, plays), quest.start);
    }),
  );
}
