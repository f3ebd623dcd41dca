// Prepares a plan for play: its rules as functions, with only the spots that they use and the counts that they read.

import { times, unique } from "../../../lib/base/lists.ts";
import type { Formula } from "../../../lib/expression/evaluate.ts";
import type { Written } from "../../../lib/expression/tree.ts";
import { Policy } from "../optimal/policy.ts";
import { numberOf } from "../rules/bet-names.ts";
import { type BetStates, statesOf } from "../rules/bet-states.ts";
import { oddsStake, spotsOf } from "../rules/bets.ts";
import { type Opening, roundedDown } from "../rules/options.ts";
import { OFF } from "../rules/pass-line.ts";
import { oddsStep } from "../rules/proper.ts";
import { canBeUp, PUCK_FOR, type Spot } from "../rules/spot.ts";
import { type BetEvent, byRoll, type Count, streakOf } from "../strategy/names.ts";
import {
  type Amount,
  betsOf,
  followsPolicy,
  HIDDEN,
  inItsPhase,
  linesOf,
  type Plan,
  type Rule,
  stakeRounderOf,
} from "../strategy/plan.ts";
import { Formulas, type KeptCount } from "./formulas.ts";
import { Mover } from "./moves.ts";
import type { State } from "./state.ts";

/** A spot in use. All have the same properties, so that V8 gives them one object shape and the steps stay fast. */
export interface ActiveSpot
  extends Required<Pick<Spot, "name" | "decide" | "ratio" | "winnings" | "pay" | "contract" | "offOnComeOut">> {
  /** The index of the spot's bet in `Layout.bets`. */
  bet: number;
  min: number;
  fee: Spot["fee"];
  remember: Spot["remember"];
  /** Whether chips can be put on the spot now. */
  isOpen: (state: State) => boolean;
  opens: Opening;
  /** For a spot that opens for only one roll: the index of a count that is 0 exactly when the spot is open. */
  missed: number | undefined;
  backs: { spot: number; number: number | undefined; dont: boolean } | undefined;
  /** For each total, the index of the spot to which a come bet moves; -1 if there is none. */
  moves: number[];
  /** The indices of the counts that bets on this spot update. */
  counts: number[];
  /** The index of the last rule that bets on this spot. */
  lastRule: number;
  /**
   * If a rule must tell its stakes here from another's: the index of the count that holds the line that made the stake.
   */
  maker: number | undefined;
}

/** The stake wanted on a spot, in cents. */
type Wanted = (state: State, spot: ActiveSpot) => number;

export interface ReadyRule {
  written: Rule;
  /** The number of the rule's line in the strategy, from 1. A group's rules share one line. */
  line: number;
  spots: number[];
  /** The rule's `when`, narrowed to its phase; and the same as a function. */
  condition: Written | undefined;
  when: Formula<State> | undefined;
  amount: Wanted;
  /** The amount until a move sets the stake. */
  unmoved: Wanted;
  /** The amounts that `unmoved` picks from. For a ladder, the count `rung` says which. */
  rungs: Wanted[];
  rung: number | undefined;
  mover: Mover | undefined;
  working: boolean | Formula<State> | undefined;
}

/** A contract that may come down, with the odds behind it, if the strategy has any. */
export interface TakeDown {
  spot: number;
  odds: number;
  rule: Rule;
  line: number;
  condition: Written;
  /** The bet's own point, if that is not the table's. */
  number: number | undefined;
  holds: (state: State) => boolean;
}

/** For each opening that lasts one roll, a count that is 0 exactly when the spot is open. */
const MISSED: Partial<Record<Opening, Count>> = {
  "new shooter": { lasts: "shooter", afterRoll: byRoll("1") },
  "after a 7": { lasts: "session", afterRoll: byRoll("total != 7") },
};

export class Layout {
  readonly plan: Plan;
  /** In the order of the rules. */
  readonly bets: string[];
  readonly spots: ActiveSpot[];
  /** The same spots, as rules/bets.ts describes them. */
  readonly offered: Spot[];
  readonly rules: ReadyRule[];
  readonly takeDowns: TakeDown[];
  readonly hasMoves: boolean;
  readonly formulas: Formulas;
  readonly counts: readonly KeptCount[];
  readonly updates: (Formula<State> | undefined)[];
  /** The indices of two `HIDDEN` variables; -1 if there are no phases, or there is no `stop.when`. */
  readonly phaseBeginsVariable: number;
  readonly stopVariable: number;
  /** The fewest cents with which any of the strategy's bets can be made on an empty table. */
  readonly leastBet: number;
  readonly #policy: Policy | undefined;
  /** By spot: the lines of the strategy that bet there, and `ActiveSpot.maker`. */
  readonly #linesAt: Set<number>[];
  readonly #makers: (number | undefined)[] = [];

  /**
   * `prepared` is the optimal policy, if that is already computed. `wholeTable` adds every other bet, for a person to
   * make; the strategy plays the same either way.
   */
  constructor(plan: Plan, prepared?: Uint8Array, wholeTable = false) {
    const { rules, vars } = plan.strategy;
    this.plan = plan;
    this.#policy = followsPolicy(plan.strategy) ? new Policy(plan, prepared) : undefined;
    const own = betsOf(plan.strategy);
    this.bets = wholeTable ? unique([...own, ...spotsOf(plan.table).map(({ bet }) => bet)]) : own;
    this.offered = spotsOf(plan.table).filter(({ bet }) => this.bets.includes(bet));
    this.formulas = new Formulas(plan, this.offered);
    this.counts = this.formulas.counts;
    const numbered = linesOf(plan.strategy).flatMap((own, index) => own.map((rule) => ({ rule, line: index + 1 })));
    this.#linesAt = this.offered.map(() => new Set());
    for (const { rule, line } of numbered)
      for (const spot of this.formulas.spotsOf([rule.bet])) this.#linesAt[spot].add(line);
    this.rules = numbered.map(({ rule, line }) => this.#ready(rule, line));
    this.takeDowns = numbered.flatMap(({ rule, line }) => this.#takeDownsOf(rule, line));
    this.hasMoves = rules.some(({ moves }) => moves);
    this.updates = vars.map(({ next }) => next && this.formulas.of(next));
    this.phaseBeginsVariable = vars.findIndex(({ name }) => name === HIDDEN.phaseBegins);
    this.stopVariable = plan.stop.when === undefined ? -1 : vars.findIndex(({ name }) => name === HIDDEN.stops);
    this.spots = this.offered.map((spot, index) => this.#activate(spot, index));
    const openers = this.spots.filter(({ backs, bet }) => !backs && bet < own.length);
    this.leastBet = Math.max(1, Math.min(...openers.map(({ min }) => min)));
  }

  /** The strategy's bets that a total alone cannot settle. */
  get betsNeedingFaces(): string[] {
    const { strategy, table } = this.plan;
    const own = betsOf(strategy);
    const needing = this.offered.filter((spot) => own.includes(spot.bet) && statesOf(spot, table.crapless).reads.faces);
    return unique(needing.map(({ bet }) => bet));
  }

  /** Whether a bet's outcomes are independent of the table's point, on this spot and on any that it may move to. */
  ignoresPoint(spot: number): boolean {
    const { shooter } = this.plan;
    const reached = [spot, ...this.spots[spot].moves.filter((to) => to >= 0)];
    return (
      shooter.comeOut === shooter.onPoint &&
      reached.every((own) => !this.statesOf(own).reads.point && canBeUp(this.offered[own], OFF))
    );
  }

  opening(): State {
    return {
      point: OFF,
      stakes: this.spots.map(() => 0),
      working: this.spots.map(({ offOnComeOut }) => (offOnComeOut ? 0 : 1)),
      memories: this.spots.map(() => 0),
      counts: this.counts.map(() => 0),
      vars: this.plan.strategy.vars.map(({ start }) => start),
      sevenOut: false,
      decided: false,
      onTable: 0,
      net: 0,
      shooterNet: 0,
      peak: 0,
    };
  }

  /** Updates the counts at the indices `heard` for an event of a bet. `maker` is the line that made the bet. */
  tell({ counts }: State, heard: readonly number[], event: BetEvent, stake = 0, net = 0, maker?: number): void {
    for (const index of heard) {
      const { afterBet, line = maker } = this.counts[index];
      if (line === maker) counts[index] = afterBet?.[event]?.of(counts[index], stake, net) ?? counts[index];
    }
  }

  /** The line of the strategy that made the stake on a spot, if the state tracks that. */
  makerOf({ counts }: State, spot: number): number | undefined {
    const { maker } = this.spots[spot];
    return maker === undefined ? undefined : counts[maker];
  }

  statesOf(spot: number): BetStates {
    return statesOf(this.offered[spot], this.plan.table.crapless);
  }

  /** -1 if there is no such spot. */
  indexOf(name: string): number {
    return this.offered.findIndex((spot) => spot.name === name);
  }

  #opener({ opens, backs }: Spot, missed: number | undefined): ActiveSpot["isOpen"] {
    if (backs) {
      const line = this.indexOf(backs.spot);
      return ({ stakes, point }) => stakes[line] > 0 && (backs.number ?? point) !== OFF;
    }
    if (missed !== undefined) return ({ counts }) => counts[missed] === 0;
    const puck = PUCK_FOR[opens];
    if (puck === "off") return ({ point }) => point === OFF;
    return puck === "on" ? ({ point }) => point !== OFF : () => puck === "either";
  }

  #activate(spot: Spot, index: number): ActiveSpot {
    const { name, backs, opens } = spot;
    const missed = MISSED[opens] && this.formulas.keep(opens, MISSED[opens]);
    return {
      name,
      decide: spot.decide,
      ratio: spot.ratio,
      winnings: spot.winnings,
      pay: spot.pay,
      fee: spot.fee,
      remember: spot.remember,
      contract: spot.contract ?? false,
      offOnComeOut: spot.offOnComeOut ?? false,
      isOpen: this.#opener(spot, missed),
      opens,
      missed,
      bet: this.bets.indexOf(spot.bet),
      min: spot.hasMinimum ? this.plan.table.min : 0,
      backs: backs && { spot: this.indexOf(backs.spot), number: backs.number, dont: backs.dont },
      moves: times(13, (total) => this.indexOf(`${name} ${total}`)),
      counts: this.counts.flatMap(({ spots }, count) => (spots.includes(index) ? [count] : [])),
      lastRule: this.rules.findLastIndex(({ spots }) => spots.includes(index)),
      maker: this.#makers[index],
    };
  }

  /**
   * A ladder or a move steps only on its rule's own stakes. If another line bets on the same spots, this allocates
   * counts to track whose each stake is, and returns true.
   */
  #tellsMakersApart({ bet, rungs, moves, movesOn }: Rule): boolean {
    if (movesOn === "any" || (rungs.length === 1 && !moves)) return false;
    const heard = this.formulas.spotsOf(moves?.heard ?? [bet]);
    if (heard.every((spot) => this.#linesAt[spot].size <= 1)) return false;
    for (const spot of heard) this.#makers[spot] ??= this.formulas.reserve("session");
    return true;
  }

  #ready(rule: Rule, line: number): ReadyRule {
    const only = this.#tellsMakersApart(rule) ? line : undefined;
    const rungs = rule.rungs.map((rung) => this.#amount(rung, rule));
    const top = rungs.length - 1;
    const rung = top > 0 ? this.formulas.keepFor(rule, `rung of ${top}`, streakOf("won", top), only) : undefined;
    const spots = this.formulas.spotsOf([rule.bet]).filter((index) => this.offered[index].opens !== "never");
    const mover = rule.moves && new Mover(rule, rule.moves, this.formulas, stakeRounderOf(rule, this.plan.table), only);
    const unmoved: Wanted = rung === undefined ? rungs[0] : (state, spot) => rungs[state.counts[rung]](state, spot);
    const [condition, { working }] = [inItsPhase(rule, rule.when), rule];
    return {
      written: rule,
      line,
      spots,
      condition,
      when: condition && this.formulas.of(condition, rule),
      amount: mover ? (state, spot) => mover.stake(state) ?? unmoved(state, spot) : unmoved,
      unmoved,
      rungs,
      rung,
      mover,
      working: typeof working === "object" ? this.formulas.of(working, rule) : working,
    };
  }

  #takeDownsOf(rule: Rule, line: number): TakeDown[] {
    const condition = rule.takeDown && inItsPhase(rule, rule.takeDown);
    if (!condition) return [];
    const formula = this.formulas.of(condition, rule);
    return this.formulas.spotsOf([rule.bet]).flatMap((spot) => {
      const { name, opens } = this.offered[spot];
      if (opens === "point on") return [];
      const number = opens === "never" ? numberOf(name) : undefined;
      const holds = (state: State): boolean => {
        const point = number ?? state.point;
        return point !== OFF && formula({ ...state, point }) !== 0;
      };
      return [{ spot, odds: this.indexOf(`odds ${name}`), rule, line, condition, number, holds }];
    });
  }

  #amount(amount: Amount, rule: Rule): Wanted {
    if (amount.kind === "dollars") {
      const dollars = this.formulas.of(amount.dollars, rule);
      const fitted = stakeRounderOf(rule, this.plan.table);
      return (state) => fitted(Math.round(dollars(state) * 100));
    }
    if (amount.kind === "policy") return (state) => this.#policy?.stake(rule.bet, state) ?? 0;
    const { table } = this.plan;
    return ({ stakes, point }, { backs }) => {
      if (!backs) return 0;
      const [line, number] = [stakes[backs.spot], backs.number ?? point];
      const step = oddsStep(table, number, backs.dont, rule.proper);
      if (amount.kind === "times") return roundedDown(Math.round(line * amount.times), [1, 1], step);
      return oddsStake(line, amount.multiple === "max" ? table.odds : amount.multiple, number, backs.dont, step);
    };
  }
}
