// The table states and transitions for distribution.ts, found on demand by running the session's own steps.
// A state leaves the money out wherever money does not affect play, so one state serves every amount on the rail.

import { GameFault } from "../../../lib/base/errors.ts";
import { placeBets } from "../session/betting.ts";
import { Books } from "../session/books.ts";
import type { Layout } from "../session/layout.ts";
import { rollDice, type RollsAt, rollsAt } from "../session/rolling.ts";
import { type Ending, Session } from "../session/session.ts";
import { keyOfState, type State } from "../session/state.ts";
import { firstReading, moneyReadByRolls, readsPeak, type Stop } from "../strategy/plan.ts";
import { type Budget, COSTS } from "./budget.ts";
import { addBooks, entriesOf } from "./entries.ts";

/** A count that ends the session when it reaches `most`. */
export interface Clock {
  most: number;
  ticks: (afterRoll: State) => boolean;
}

/** The clocks that the stop rules set, the fastest first. A clock ticks whenever a slower one does. */
export function clocksOf({ rolls, decisions, shooters }: Stop): Clock[] {
  const all: Clock[] = [
    { most: rolls, ticks: () => true },
    { most: decisions, ticks: ({ decided }) => decided },
    { most: shooters, ticks: ({ sevenOut }) => sevenOut },
  ];
  return all.filter(({ most }) => most < Infinity);
}

/** The table after a roll, before the player has bet or stopped. */
export interface Settled {
  state: State;
  ending: Ending | undefined;
  /** With at least this much money in all, only the stop rules affect what the player does. */
  need: number;
  /** Caches the state after betting with at least `need`, by a bit mask of the stop rules that are met. */
  covered: (TableState | undefined)[];
  /** Caches the state after betting with less than `need`, by the money and the stop rules that are met. */
  uncovered: Map<number | string, TableState> | undefined;
}

export interface Transition {
  to: Settled;
  chance: number;
  gain: number;
  /** How many of the clocks this transition advances. */
  ticks: number;
}

/** The table after the betting, when the dice are about to be thrown. */
export interface TableState {
  id: number;
  state: State;
  /** Why the player has stopped betting. */
  ending: Ending | undefined;
  /** The change in the net during the betting, which comes from commissions. */
  gain: number;
  /** Whether a bet was cut or not made. */
  short: boolean;
  /** Each bet's net and wagered from the betting and, once `roll` has run, from an average roll too. */
  entries: number[];
  /** The transitions; empty until `roll` has run. The first `untimed` of them advance no clock. */
  moves: Transition[];
  untimed: number;
  /** The transitions' chances, in a flat array for speed. */
  chances: number[];
}

export function isOver({ ending, state }: TableState): boolean {
  return ending !== undefined && state.onTable === 0;
}

/** The memory for a state with its transitions and their targets, doubled to allow for rarer states found later. */
const TABLE_STATE_BYTES = 9000;

export class TableStates {
  readonly all: TableState[] = [];
  readonly #layout: Layout;
  readonly #budget: Budget;
  readonly #clocks: Clock[];
  readonly #rolls: RollsAt;
  readonly #readsNet: boolean;
  /** Which amounts must be part of a table state, because a roll reads them or carries them forward. */
  readonly #keeps: { net: boolean; shooterNet: boolean; peak: boolean };
  readonly #readsPeak: boolean;
  readonly #tableStates = new Map<string, TableState>();
  readonly #settled = new Map<string, Settled>();

  constructor(layout: Layout, budget: Budget) {
    const { strategy, stop } = layout.plan;
    this.#layout = layout;
    this.#budget = budget;
    this.#clocks = clocksOf(stop);
    this.#rolls = rollsAt(layout);
    this.#readsNet = firstReading(strategy, "money") !== undefined;
    this.#readsPeak = readsPeak(strategy);
    this.#keeps = {
      peak: this.#readsPeak && moneyReadByRolls(strategy) !== undefined,
      net: moneyReadByRolls(strategy) !== undefined,
      shooterNet: firstReading(strategy, "shooter's money") !== undefined,
    };
  }

  opening(): Settled {
    return this.#settle(this.#layout.opening(), undefined);
  }

  /** Whether the peak of the net affects a session that is still betting. */
  get needsPeak(): boolean {
    return this.#readsPeak || this.#layout.plan.stop.trailing < Infinity;
  }

  /** The table state after the player bets or stops with this net and peak. `timeUp` is whether a clock has run out. */
  afterBetting(from: Settled, net: number, peak: number, timeUp: boolean): TableState {
    const { bankroll, stop } = this.#layout.plan;
    if (from.ending !== undefined) return (from.covered[0] ??= this.#bet(from, net, peak, timeUp));
    const leaving = Number(timeUp) + 2 * Number(peak - net >= stop.trailing);
    if (!this.#readsNet && bankroll + net >= from.need) {
      const met = leaving + 4 * Number(net >= stop.win) + 8 * Number(net <= -stop.loss);
      return (from.covered[met] ??= this.#bet(from, net, peak, timeUp));
    }
    const key = this.#readsPeak ? `${net} ${peak} ${leaving}` : 4 * net + leaving;
    from.uncovered ??= new Map();
    const tableState = from.uncovered.get(key) ?? this.#bet(from, net, peak, timeUp);
    from.uncovered.set(key, tableState);
    return tableState;
  }

  /** Finds a state's transitions, unless they are known already or the session is over. */
  roll(tableState: TableState): void {
    const layout = this.#layout;
    const { state, ending, entries, moves } = tableState;
    if (moves.length > 0 || isOver(tableState)) return;
    for (const { dice, ways, outOf } of this.#rolls(state.point)) {
      this.#budget.spend(COSTS.rules);
      const chance = ways / outOf;
      const books = new Books(layout);
      const after = rollDice(layout, state, dice, books, ending === undefined);
      addBooks(entries, books, chance);
      const [to, gain] = [this.#settle(after, ending), after.net - state.net];
      const ticks = ending === undefined ? this.#clocks.filter((clock) => clock.ticks(after)).length : 0;
      const alike = moves.find((move) => move.to === to && move.gain === gain && move.ticks === ticks);
      if (alike) alike.chance += chance;
      else moves.push({ to, chance, gain, ticks });
    }
    moves.sort((a, b) => a.ticks - b.ticks);
    tableState.untimed = moves.filter(({ ticks }) => ticks === 0).length;
    tableState.chances = moves.map(({ chance }) => chance);
  }

  #bet({ state: before, ending: earlier }: Settled, net: number, peak: number, timeUp: boolean): TableState {
    this.#budget.spend(COSTS.rules, 50);
    const session = new Session(this.#layout);
    session.state = { ...before, net, peak };
    session.ending = earlier;
    // Which clock ran out makes no difference to any figure.
    if (timeUp) session.rolls = Infinity;
    session.bet();
    const { books, ending } = session;
    const short = books.shortfalls.some(Boolean);
    const key = `${this.#keyOf(session.state, ending)} ${short} ${books.net.join()}`;
    let tableState = this.#tableStates.get(key);
    if (!tableState) {
      this.#budget.spend(0, TABLE_STATE_BYTES);
      const [state, gain] = [this.#withoutMoney(session.state), session.state.net - net];
      tableState = {
        id: this.all.length,
        state,
        ending,
        gain,
        short,
        entries: entriesOf(books),
        moves: [],
        untimed: 0,
        chances: [],
      };
      this.all.push(tableState);
      this.#tableStates.set(key, tableState);
    }
    return tableState;
  }

  #settle(after: State, ending: Ending | undefined): Settled {
    const key = this.#keyOf(after, ending);
    let settled = this.#settled.get(key);
    if (!settled) {
      const state = this.#withoutMoney(after);
      const need = ending === undefined && !this.#readsNet ? this.#needOf(state) : Infinity;
      settled = { state, ending, need, covered: [], uncovered: undefined };
      this.#settled.set(key, settled);
    }
    return settled;
  }

  #needOf(state: State): number {
    if (this.#layout.plan.bankroll === Infinity) return 0;
    this.#budget.spend(COSTS.rules);
    try {
      return placeBets(this.#layout, state, undefined, Infinity).need;
    } catch (error) {
      // The fault may lie in a bet that the player never gets to make.
      if (error instanceof GameFault) return Infinity;
      throw error;
    }
  }

  #withoutMoney(state: State): State {
    const { net, shooterNet, peak } = this.#keeps;
    return {
      ...state,
      net: net ? state.net : 0,
      peak: peak ? state.peak : 0,
      shooterNet: shooterNet ? state.shooterNet : 0,
    };
  }

  #keyOf(state: State, ending: Ending | undefined): string {
    const { net, shooterNet, peak } = this.#keeps;
    return `${keyOfState(state)} ${ending} ${net && state.net} ${shooterNet && state.shooterNet} ${peak && state.peak}`;
  }
}
