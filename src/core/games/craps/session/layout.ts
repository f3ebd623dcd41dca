// A strategy made ready to play: only the spots that it can use, and only the memory that it reads.
import { sum } from "../../../base/lists.ts";
import { type Formula, formulaOf, named } from "../../../expression/evaluate.ts";
import type { Leaf, Written } from "../../../expression/tree.ts";
import { OFF } from "../rules.ts";
import { oddsStake, spotsOf } from "../table/bets.ts";
import type { Spot } from "../table/spot.ts";
import { type Amount, betsOf, fitterOf, type Plan, type Rule, strategyLeaves } from "./plan.ts";
import type { State } from "./state.ts";

/** A count that the strategy reads. A `rung` is the place on a ladder, and stops at `most`. */
export interface Watch {
  kind: string;
  spots: number[];
  most: number;
  /** It starts again at a seven-out. */
  perShooter: boolean;
}

/** A spot in use. Every one has the same shape, which keeps the steps fast. */
export interface ActiveSpot
  extends Required<Pick<Spot, "name" | "opens" | "decide" | "pay" | "contract" | "offOnComeOut">> {
  /** Its index in `Layout.bets`. */
  bet: number;
  min: number;
  fee: Spot["fee"];
  backs: { place: number; number: number | undefined; dont: boolean } | undefined;
  /** For a come bet: where it moves on each total. */
  moves: number[];
  /** The indices of the watches on it. */
  watches: number[];
  /** The last rule that names it. */
  lastRule: number;
}

export interface ReadyRule {
  places: number[];
  when: Formula<State> | undefined;
  /** The stake wanted on a place, in cents. */
  amount(state: State, place: ActiveSpot): number;
  working: boolean | undefined;
}

const covers = (name: string, spot: Spot): boolean => spot.name === name || spot.bet === name;

export class Layout {
  readonly plan: Plan;
  /** In the order of the rules. */
  readonly bets: string[];
  readonly places: ActiveSpot[];
  readonly rules: ReadyRule[];
  readonly watches: Watch[] = [];
  readonly updates: (Formula<State> | undefined)[];
  readonly needsFaces: boolean;
  /** The fewest cents with which any of the strategy's bets can be made on an empty table. */
  readonly leastBet: number;
  /** What of a state, beside the point and the bets, can make a difference later. */
  readonly #remembered: (state: State) => number[];
  readonly #spots: Spot[];

  constructor(plan: Plan) {
    const { rules, vars } = plan.strategy;
    this.plan = plan;
    this.bets = betsOf(plan.strategy);
    this.#spots = spotsOf(plan.table).filter(({ bet }) => this.bets.includes(bet));
    this.needsFaces = this.#spots.some(({ needs }) => needs === "faces");
    this.rules = rules.map((rule) => this.#ready(rule));
    this.updates = vars.map(({ next }) => next && this.#formula(next));
    this.places = this.#spots.map((spot, index) => this.#place(spot, index));
    this.leastBet = Math.max(1, Math.min(...this.places.filter(({ backs }) => !backs).map(({ min }) => min)));
    this.#remembered = this.#memory();
  }

  opening(): State {
    return {
      point: OFF,
      last: 0,
      sevenOut: false,
      shooterRolls: 0,
      pointsMade: 0,
      points: 0,
      totals: 0,
      stakes: this.places.map(() => 0),
      working: this.places.map(({ offOnComeOut }) => (offOnComeOut ? 0 : 1)),
      counts: this.watches.map(() => 0),
      vars: this.plan.strategy.vars.map(({ start }) => start),
      onTable: 0,
      net: 0,
      shooterNet: 0,
    };
  }

  /** Equal for two states from which play goes on alike, money apart. */
  keyOf(state: State): string {
    const stakes = state.stakes.map((stake, place) => (state.working[place] ? stake : -stake));
    return `${state.point} ${stakes.join()} ${state.counts.join()} ${state.vars.join()} ${this.#remembered(state).join()}`;
  }

  #memory(): (state: State) => number[] {
    const read = new Set(strategyLeaves(this.plan.strategy).map(({ name }) => name));
    const kept = (name: string, value: number): number => (read.has(name) ? value : 0);
    const opens = (opening: Spot["opens"]): boolean => this.#spots.some((spot) => spot.opens === opening);
    const [newShooter, afterSeven] = [opens("new shooter"), opens("after a 7")];
    return (state) => {
      const up = this.#spots.filter((_, place) => state.stakes[place] > 0);
      return [
        kept("last", state.last),
        kept("seven_out", Number(state.sevenOut)),
        kept("shooter_rolls", state.shooterRolls),
        kept("points_made", state.pointsMade),
        Number(newShooter && state.shooterRolls === 0),
        Number(afterSeven && state.totals === 0),
        up.some(({ needs }) => needs === "points") ? state.points : 0,
        state.totals & up.reduce((wanted, { collects = 0 }) => wanted | collects, 0),
      ];
    };
  }

  #indexOf(name: string): number {
    return this.#spots.findIndex((spot) => spot.name === name);
  }

  #covered(names: readonly string[]): number[] {
    return this.#spots.flatMap((spot, index) => (names.some((name) => covers(name, spot)) ? [index] : []));
  }

  #place(spot: Spot, index: number): ActiveSpot {
    const { name, opens, decide, pay, fee, backs, contract = false, offOnComeOut = false } = spot;
    return {
      name,
      opens,
      decide,
      pay,
      fee,
      contract,
      offOnComeOut,
      bet: this.bets.indexOf(spot.bet),
      min: spot.hasMinimum ? this.plan.table.min : 0,
      backs: backs && { place: this.#indexOf(backs.spot), number: backs.number, dont: backs.dont },
      moves: Array.from({ length: 13 }, (_, total) => this.#indexOf(`${name} ${total}`)),
      watches: this.watches.flatMap(({ spots }, watch) => (spots.includes(index) ? [watch] : [])),
      lastRule: this.rules.findLastIndex(({ places }) => places.includes(index)),
    };
  }

  #watch(kind: string, names: readonly string[], perShooter: boolean, most = Infinity): Formula<State> {
    const wanted: Watch = { kind, spots: this.#covered(names), most, perShooter };
    let index = this.watches.findIndex((held) => JSON.stringify(held) === JSON.stringify(wanted));
    if (index < 0) index = this.watches.push(wanted) - 1;
    return (state) => state.counts[index];
  }

  #ready(rule: Rule): ReadyRule {
    const rungs = rule.rungs.map((rung) => this.#amount(rung, rule));
    const rung =
      rungs.length > 1 ? this.#watch("rung", [rule.bet], rule.reset === "shooter", rungs.length - 1) : undefined;
    return {
      places: this.#covered([rule.bet]).filter((index) => this.#spots[index].opens !== "never"),
      when: rule.when && this.#formula(rule.when, rule),
      amount: rung ? (state, place) => rungs[rung(state)](state, place) : rungs[0],
      working: rule.working,
    };
  }

  #amount(amount: Amount, rule: Rule): ReadyRule["amount"] {
    if (amount.kind === "dollars") {
      const dollars = this.#formula(amount.dollars, rule);
      const fitted = fitterOf(rule, this.plan.table);
      return (state) => fitted(Math.round(dollars(state) * 100));
    }
    if (amount.kind === "times")
      return (state, { backs }) => (backs ? Math.round(state.stakes[backs.place] * amount.times) : 0);
    const multiple = amount.multiple === "max" ? this.plan.table.odds : amount.multiple;
    return (state, { backs }) =>
      backs ? oddsStake(state.stakes[backs.place], multiple, backs.number ?? state.point, backs.dont) : 0;
  }

  #formula({ text, tree }: Written, rule?: Rule): Formula<State> {
    return named(
      text,
      formulaOf(tree, (leaf) => this.#bind(leaf, rule)),
    );
  }

  #bind({ name, subjects }: Leaf, rule?: Rule): Formula<State> {
    const { unit, bankroll, strategy } = this.plan;
    switch (name) {
      case "unit":
        return () => unit;
      case "point":
        return (state) => state.point;
      case "last":
        return (state) => state.last;
      case "seven_out":
        return (state) => (state.sevenOut ? 1 : 0);
      case "rail":
        return (state) => (bankroll + state.net - state.onTable) / 100;
      case "net":
        return (state) => state.net / 100;
      case "shooter_net":
        return (state) => state.shooterNet / 100;
      case "shooter_rolls":
        return (state) => state.shooterRolls;
      case "points_made":
        return (state) => state.pointsMade;
      case "comes":
      case "dont_comes": {
        const numbered = this.#covered([name === "comes" ? "come" : "dont-come"]).filter(
          (i) => this.#spots[i].opens === "never",
        );
        return ({ stakes }) => numbered.reduce((count, place) => (stakes[place] > 0 ? count + 1 : count), 0);
      }
      case "on": {
        const places = this.#covered(subjects);
        return ({ stakes }) => sum(places.map((place) => stakes[place])) / 100;
      }
    }
    const variable = strategy.vars.findIndex((own) => own.name === name);
    if (variable >= 0) return (state) => state.vars[variable];
    if (subjects.length === 0 && rule) return this.#watch(name, [rule.bet], rule.reset === "shooter");
    return this.#watch(name, subjects, name === "hits" || name === "made");
  }
}
