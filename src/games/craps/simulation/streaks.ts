// Estimates how much of a progression's wagering lies in streaks too rare to have occurred in a run, whose means then
// fall short with no sign in their variance. The system is played on dice chosen to keep a streak going.

import { GameFault } from "../../../lib/base/errors.ts";
import { sum, unique } from "../../../lib/base/lists.ts";
import type { Dice } from "../../../lib/dice/chances.ts";
import { betOf, isOdds } from "../rules/bet-names.ts";
import { OFF } from "../rules/pass-line.ts";
import { canSevenOut } from "../rules/shooter.ts";
import { pointsOpenTo } from "../rules/spot.ts";
import { Books } from "../session/books.ts";
import { Layout } from "../session/layout.ts";
import { rollDice, type RollsAt, rollsAt } from "../session/rolling.ts";
import { Session } from "../session/session.ts";
import { amountLeaves, followsPolicy, type Plan, type Rule } from "../strategy/plan.ts";
import { outcomesOverLife } from "../session/bet-outcomes.ts";

export interface Streak {
  /** The stake, in cents, at the streak's first decision, its second, and so on. */
  stakes: number[];
  /** The chance that one more decision continues the streak. */
  chance: number;
  /** The ratio of each further stake to the one before; 0 if the session ends. */
  growth: number;
}

/** A streak is followed up to these counts of decisions and rolls, or until `level` decisions bring no higher stake. */
const MOST = { decisions: 100, rolls: 1000, level: 6 };
/** A length of streak is rare if a run is expected to reach it fewer times than this. */
const SELDOM = 20;

/** What keeps a streak going. A bet with several payouts has a streak for its least and for its most. */
type Aim = "loss" | "least win" | "most win";
const AIMS: readonly Aim[] = ["loss", "least win", "most win"];

/** The roll that decides the bet as aimed; or else one that leaves it, and the shooter, in play. */
function nextRoll(
  layout: Layout,
  rolls: RollsAt,
  session: Session,
  bet: number,
  aim: Aim,
): { dice: Dice; stake: number } | undefined {
  const tried = rolls(session.state.point).map(({ dice }) => {
    const books = new Books(layout);
    const { sevenOut } = rollDice(layout, session.state, dice, books, false);
    return { dice, sevenOut, net: books.net[bet], stake: books.wagered[bet] };
  });
  const aimed = tried.filter(({ net }) => (aim === "loss" ? net < 0 : net > 0)).sort((a, b) => a.net - b.net);
  const undecided = tried.filter(({ stake, sevenOut }) => stake === 0 && !sevenOut);
  // Cycling through the undecided rolls sooner or later meets whatever condition the rule waits for.
  return aimed.at(aim === "most win" ? -1 : 0) ?? undecided[session.rolls % undecided.length];
}

function stakesIn(layout: Layout, rolls: RollsAt, bet: number, aim: Aim): Omit<Streak, "chance"> {
  const session = new Session(layout);
  const stakes: number[] = [];
  const sinceHighest = (): number => stakes.length - 1 - stakes.indexOf(Math.max(...stakes));
  try {
    while (stakes.length < MOST.decisions) {
      if (!session.bet() || session.ending) return { stakes, growth: 0 };
      const roll = nextRoll(layout, rolls, session, bet, aim);
      if (!roll || session.rolls > MOST.rolls || sinceHighest() > MOST.level) return { stakes, growth: 1 };
      if (roll.stake > 0) stakes.push(roll.stake);
      session.roll(roll.dice);
    }
  } catch (error) {
    // The money has passed its limit, with the stakes still growing.
    if (!(error instanceof GameFault)) throw error;
  }
  return { stakes, growth: stakes.length > 1 ? stakes[stakes.length - 1] / stakes[stakes.length - 2] : 0 };
}

/** The odds on a win before a loss. */
function oddsOn(layout: Layout, rolls: RollsAt, bet: string): number {
  const spot = layout.indexOf(bet);
  const [point = OFF] = pointsOpenTo(layout.spots[spot], false);
  const outcomes = outcomesOverLife(layout, rolls, { spot, point, memory: 0 });
  const [wins, losses] = [1, -1].map((sign) =>
    sum(outcomes.map(({ ratio, chance }) => (sign * ratio[0] > 0 ? chance : 0))),
  );
  return wins / losses;
}

/** Whether a rule's stake depends on earlier results. Odds are left out: their limit ties them to their line bet. */
export function varies(rule: Rule): boolean {
  const reads = amountLeaves(rule).some(({ name }) => name !== "unit" && name !== "point");
  return !isOdds(rule.bet) && (reads || rule.rungs.length > 1 || rule.moves !== undefined);
}

function followStreaks(plan: Plan): Map<string, Streak[]> {
  const rules = plan.strategy.rules.filter(varies);
  if (rules.length === 0 || followsPolicy(plan.strategy) || !canSevenOut(plan.shooter, plan.table.crapless))
    return new Map();
  const layout = new Layout(plan);
  const rolls = rollsAt(layout);
  const streaksOn = (bet: string): Streak[] => {
    // Bets that move together race the same 7, so their odds add.
    const together = unique(rules.flatMap((rule) => (rule.bet === bet ? (rule.moves?.heard ?? [bet]) : [])));
    const odds = sum(together.filter((own) => layout.indexOf(own) >= 0).map((own) => oddsOn(layout, rolls, own)));
    return AIMS.map((aim) => ({
      ...stakesIn(layout, rolls, layout.bets.indexOf(bet), aim),
      chance: aim === "loss" ? 1 / (1 + odds) : 1 - 1 / (1 + odds),
    })).filter(({ stakes }) => Math.max(...stakes) > stakes[0]);
  };
  return new Map(unique(rules.map(({ bet }) => betOf(bet))).map((bet) => [bet, streaksOn(bet)]));
}

const FOLLOWED = new WeakMap<Plan, Map<string, Streak[]>>();

/** The expected sum of a streak's stakes, or of their squares, from decision `first` on. */
function meanFrom({ stakes, chance, growth }: Streak, first: number, squared: boolean): number {
  const size = (value: number): number => (squared ? value * value : value);
  const ratio = chance * size(growth);
  let [reached, term, total] = [1, 0, 0];
  for (let decision = 0; decision < Math.max(stakes.length, first); decision++, reached *= chance) {
    term = decision < stakes.length ? reached * size(stakes[decision]) : term * ratio;
    if (decision >= first) total += term;
  }
  return ratio < 1 ? total + (term * ratio) / (1 - ratio) : Infinity;
}

function rareShareOf(streak: Streak, wagered: number): number {
  // The expected wagers of a streak's first few decisions give a rough count of the streaks that were begun.
  const begun = wagered / meanFrom({ ...streak, stakes: streak.stakes.slice(0, 8), growth: 0 }, 0, false);
  let rare = 0;
  for (let met = begun; met >= SELDOM && rare < MOST.rolls; met *= streak.chance) rare++;
  const shareOf = (squared: boolean): number => {
    const all = meanFrom(streak, 0, squared);
    return all === Infinity ? 1 : meanFrom(streak, rare, squared) / all;
  };
  // While most of the variance is in streaks that do occur, the usual interval holds.
  return shareOf(true) > 0.5 ? shareOf(false) : 0;
}

/**
 * The share of a bet's mean wagers that lies in streaks too rare for a run that wagered `wagered` cents on the bet; 0
 * if those streaks do not matter.
 */
export function rareShare(plan: Plan, bet: string, wagered: number): number {
  const streaks = FOLLOWED.get(plan) ?? followStreaks(plan);
  FOLLOWED.set(plan, streaks);
  return Math.max(0, ...(wagered > 0 ? (streaks.get(bet) ?? []) : []).map((own) => rareShareOf(own, wagered)));
}
