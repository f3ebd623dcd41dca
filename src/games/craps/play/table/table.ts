// The state machine for a person at the table, who can make any bet or let a system bet for them.

import type { SeededGame } from "../../../../engine/play/dice-source.ts";
import { type Machine, invalidAction } from "../../../../engine/play/machine.ts";
import { diceOf } from "../../logs/faces.ts";
import { callOf } from "../../rules/pass-line.ts";
import { chancesAt } from "../../rules/shooter.ts";
import { type ActiveSpot, Layout } from "../../session/layout.ts";
import { rollDice } from "../../session/rolling.ts";
import { Session } from "../../session/session.ts";
import type { Plan } from "../../strategy/plan.ts";
import { usedNext } from "../decisions.ts";
import { Journal, type JournalEntry } from "../journal.ts";
import { listedRolls, type RolledDice, type Rolls, streamRolls } from "../rolls.ts";
import { canBeCalled, ManualBetting, type Refusal } from "./manual-betting.ts";
import { clockOf, type PlayState, seatedAt, type TableAction, tableAfter } from "./state.ts";
import { OWN_SYSTEM, systemsAt, type TableTerms } from "./terms.ts";

/** A seed's game, or the recorded rolls that are still to come. */
export type TableDice = SeededGame | RolledDice[];

type Step = { state: PlayState; events: JournalEntry[] };

export class TableMachine implements Machine<PlayState, TableAction, JournalEntry> {
  readonly start: Step;
  readonly systems: ReadonlyMap<string, Plan>;
  readonly #terms: TableTerms;
  readonly #dice: TableDice;
  readonly #rolls: Rolls;
  readonly #hasFaces: boolean;
  readonly #layouts = new Map<string | undefined, Layout>();

  /** `from` is the state of a replay that is taken over. Without it, a scenario's strategy starts betting at once. */
  constructor(terms: TableTerms, dice: TableDice, from?: PlayState) {
    this.#terms = terms;
    this.#dice = dice;
    this.#rolls = Array.isArray(dice) ? listedRolls({ count: dice.length, at: (at) => dice[at] }) : streamRolls(dice);
    this.#hasFaces = !Array.isArray(dice) || dice.every((roll) => roll.dice);
    this.systems = systemsAt(terms.plan);
    const state = from ?? this.#opening();
    this.start = { state, events: state.bets };
  }

  /** Every system's layout has the same spots, in the same order. */
  layoutOf({ system }: Pick<PlayState, "system">): Layout {
    const { plan, prepared } = this.#terms;
    const layout = this.#layouts.get(system) ?? new Layout(this.systems.get(system ?? "") ?? plan, prepared, true);
    this.#layouts.set(system, layout);
    return layout;
  }

  /** The events are what a roll settled, and the stakes that changed. */
  act(before: PlayState, action: TableAction): Step {
    if (before.over) throw invalidAction(action);
    const state = this.#after({ ...before, refusal: undefined }, action);
    if (action.type === "roll") return { state, events: [...(state.latest?.payouts ?? []), ...state.bets] };
    return { state, events: state.bets.filter((entry) => !before.bets.includes(entry)) };
  }

  #opening(): PlayState {
    const layout = this.layoutOf({ system: undefined });
    const seated = seatedAt(layout, layout.opening(), this.#rolls.start);
    return this.systems.has(OWN_SYSTEM) ? this.#switched(seated, OWN_SYSTEM) : { ...seated, byDecision: true };
  }

  #after(state: PlayState, action: TableAction): PlayState {
    const layout = this.layoutOf(state);
    const spot = "bet" in action ? layout.indexOf(action.bet) : 0;
    const isAmount = !("cents" in action) || (Number.isSafeInteger(action.cents) && action.cents >= 0);
    if (spot < 0 || !isAmount) throw invalidAction(action);
    switch (action.type) {
      case "roll":
        return this.#rolled(state);
      case "add":
        return this.#byHand(state, (manual) => manual.stake(spot, state.table.stakes[spot] + action.cents));
      case "remove":
        return this.#byHand(state, (manual) => manual.takeOff(spot, action.cents));
      case "set":
        return this.#byHand(state, (manual) => manual.stake(spot, action.cents));
      case "clear":
        return this.#byHand(state, (manual) => manual.clear());
      case "repeat":
        return this.#byHand(state, (manual) => {
          const refusals = manual.raiseTo(state.lastBets);
          // Do not report a bet that is closed for now, such as odds without a point, unless nothing was repeated.
          return refusals.find(({ why }) => why !== "closed" || manual.table === state.table);
        });
      case "call": {
        if (!canBeCalled(layout, spot)) throw invalidAction(action);
        const working = state.table.working.with(spot, Number(action.working));
        return { ...state, table: { ...state.table, working }, beforeSystem: undefined };
      }
      case "take back":
        if (state.systemOn) throw invalidAction(action);
        return this.#switched({ ...state, ...state.beforeSystem, beforeSystem: undefined }, undefined);
      case "leave up":
        return { ...state, leaveUp: action.on };
      case "system":
        if (action.name !== undefined && !this.systems.has(action.name)) throw invalidAction(action);
        return this.#switched(state, action.name);
      default:
        throw invalidAction(action);
    }
  }

  #byHand(state: PlayState, move: (manual: ManualBetting) => Refusal | undefined): PlayState {
    const manual = new ManualBetting(this.layoutOf(state), state.table, state.stakesAfterRoll, this.#hasFaces);
    const refusal = move(manual);
    if (manual.table === state.table) return { ...state, refusal };
    return { ...state, table: manual.table, bets: [...state.bets, ...manual.take()], beforeSystem: undefined, refusal };
  }

  /**
   * Switches a system on or off. A system that goes off leaves its bets up, and can resume later. A different system,
   * or one that had stopped, starts its counts afresh, and replaces the system's bets that have yet to see a roll.
   */
  #switched(before: PlayState, name: string | undefined): PlayState {
    if (name === undefined) return { ...before, systemOn: false, clock: { ...before.clock, ending: undefined } };
    const state = { ...before, ...before.beforeSystem, beforeSystem: undefined };
    if (name === state.system && !state.clock.ending) return this.#systemBets(state);
    const layout = this.layoutOf({ system: name });
    const { counts, vars } = tableAfter(layout, state.latest);
    const table = { ...state.table, counts, vars };
    return this.#systemBets({ ...state, system: name, table, clock: clockOf(new Session(layout)) });
  }

  /** The system bets before the roll, so that its chips can be seen and changed. It goes off when its session ends. */
  #systemBets(state: PlayState): PlayState {
    const { table, bets, clock } = state;
    const layout = this.layoutOf(state);
    const journal = new Journal(layout, state.wagered);
    const session = new Session(layout, journal, { ...clock, state: table });
    const systemOn = session.bet();
    return {
      ...state,
      table: session.state,
      bets: [...bets, ...journal.take()],
      clock: clockOf(session),
      systemOn,
      beforeSystem: systemOn ? { table, bets, clock } : undefined,
    };
  }

  #rolled(before: PlayState): PlayState {
    const layout = this.layoutOf(before);
    const { point: pointBefore, stakes } = before.table;
    // A system that is on from the first roll plays a whole session, which uses the dice of a single game.
    const byDecision = before.byDecision && !(before.rolls === 0 && before.systemOn);
    const from =
      byDecision && !Array.isArray(this.#dice)
        ? usedNext(this.#dice, { ...before, point: pointBefore }, before.used)
        : before.used;
    const [roll, used] = this.#rolls.next(from, chancesAt(layout.plan.shooter, pointBefore));
    const journal = new Journal(layout, before.wagered);
    const session = new Session(layout, journal, { ...before.clock, state: before.table });
    if (before.systemOn) session.roll(diceOf(roll));
    const table = before.systemOn ? session.state : rollDice(layout, before.table, diceOf(roll), journal, false);
    const [call, payouts] = [callOf(pointBefore, roll.total, layout.plan.table.crapless), journal.take()];
    const state: PlayState = {
      ...before,
      table,
      rolls: before.rolls + 1,
      wagered: journal.totalWagered,
      wins: before.wins + Number(call === "win"),
      losses: before.losses + Number(call === "loss"),
      used,
      byDecision,
      latest: { roll, call, pointBefore, bets: before.bets, payouts },
      bets: [],
      stakesAfterRoll: table.stakes,
      lastBets: payouts.length > 0 ? stakes : before.lastBets,
      clock: { ...clockOf(session), ending: before.systemOn ? session.ending : undefined },
      beforeSystem: undefined,
      over: this.#rolls.left(used) === 0,
    };
    if (state.over) return state;
    const won = payouts.filter((entry) => entry.event === "decided" && entry.result !== "lost").map(({ bet }) => bet);
    const goesUpAgain = ({ name, lastRule }: ActiveSpot): boolean =>
      state.leaveUp && won.includes(name) && !(state.systemOn && lastRule >= 0);
    const again = stakes.map((stake, spot) => (goesUpAgain(layout.spots[spot]) ? stake : 0));
    const raised = this.#byHand(state, (manual) => void manual.raiseTo(again));
    return raised.systemOn ? this.#systemBets(raised) : raised;
  }
}
