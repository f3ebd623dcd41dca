// A replay of plain Craps or of a session, on a layout with every bet, so that a person can take it over.

import type { Model } from "../../../engine/contract/game.ts";
import type { DiceSource } from "../../../engine/play/dice-source.ts";
import type { DecisionTerms } from "../decisions/model.ts";
import { OFF } from "../rules/pass-line.ts";
import { FAIR_SHOOTER } from "../rules/shooter.ts";
import { Layout } from "../session/layout.ts";
import type { State } from "../session/state.ts";
import type { SessionTerms } from "../simulation/model.ts";
import { type DecisionsState, replayDecisions } from "./decisions.ts";
import { type ListedRoll, type ReplayOverview, ReplayHistory } from "./history.ts";
import type { RolledDice, Rolls } from "./rolls.ts";
import { planOn, sessionMachine, type SessionState } from "./session.ts";
import { ManualBetting } from "./table/manual-betting.ts";
import { clockOf, type PlayState, seatedAt, tableAfter } from "./table/state.ts";
import type { TableDice } from "./table/table.ts";
import { type CrapsKind, OWN_SYSTEM, type TableTerms, termsOf } from "./table/terms.ts";

/** The most recorded rolls that are passed on to a person who takes over. */
const ROLLS_HANDED_OVER = 20_000;

/** The replay after one of its rolls. */
export type ReplayFrame = { step: number; table: State } & ({ session: SessionState } | { decisions: DecisionsState });

/** The arguments for a `TableMachine` that continues a replay. */
export interface TakeOver {
  terms: TableTerms;
  dice: TableDice;
  state: PlayState;
}

export interface Watched {
  terms: TableTerms;
  walk(rolls: number): ReplayOverview;
  frameAt(step: number): ReplayFrame;
  rollsAround(step: number, reach: number): ListedRoll[];
  seatAt(step: number): TakeOver;
}

/** Copies out the remaining recorded rolls, so that the table need not parse the log again. */
function seatWith(terms: TableTerms, state: PlayState, source: DiceSource, rolls: Rolls): TakeOver {
  if (!("file" in source)) return { terms, dice: source, state };
  const dice: RolledDice[] = [];
  for (let { used } = state; dice.length < ROLLS_HANDED_OVER && rolls.left(used) > 0; ) {
    const [roll, after] = rolls.next(used, FAIR_SHOOTER.onPoint);
    dice.push(roll);
    used = after;
  }
  return { terms, dice, state: { ...state, used: { count: 0, generator: [] }, over: dice.length === 0 } };
}

function watchSession(terms: SessionTerms, source: DiceSource, prepared?: Uint8Array): Watched {
  const machine = sessionMachine(terms, source, prepared, true);
  const { layout, rolls } = machine;
  const history = new ReplayHistory(machine, ({ table }) => table.net);
  return {
    terms: { plan: planOn(layout.plan, source), prepared },
    walk: (most) => history.walk(most),
    rollsAround: (step, reach) => history.rollsAround(step, reach),
    frameAt(step) {
      const session = history.cursor.at(step);
      return { step, table: session.table, session };
    },
    seatAt(step) {
      const { table, used, latest, wagered, ahead } = history.cursor.at(step);
      const seated = seatedAt(layout, table, used);
      const clock = ahead ? clockOf(ahead) : seated.clock;
      const state = {
        ...seated,
        rolls: step,
        wagered,
        latest,
        system: OWN_SYSTEM,
        clock: { ...clock, ending: undefined },
      };
      return seatWith(this.terms, state, source, rolls);
    },
  };
}

function watchDecisions(model: Model<CrapsKind>, terms: DecisionTerms, source: DiceSource): Watched {
  const machine = replayDecisions(terms, source);
  const plan = planOn(termsOf(model).plan, source);
  const layout = new Layout(plan, undefined, true);
  const history = new ReplayHistory(machine, ({ wins, losses }) => wins - losses);
  return {
    terms: { plan },
    walk: (most) => history.walk(most),
    rollsAround: (step, reach) => history.rollsAround(step, reach),
    frameAt(step) {
      const decisions = history.cursor.at(step);
      return { step, table: tableAfter(layout, decisions.latest), decisions };
    },
    seatAt(step) {
      const { latest, used, wins, losses, point } = history.cursor.at(step);
      // Plain Craps has no money, so an undecided point becomes one unit on the pass line.
      const manual = new ManualBetting(layout, { ...tableAfter(layout, latest), point: OFF }, [], true);
      if (point !== OFF) manual.stake(layout.indexOf("pass"), 100 * plan.unit);
      const seated = seatedAt(layout, { ...manual.table, point }, used);
      const settled = latest && { ...latest, bets: [], payouts: [] };
      const state = { ...seated, rolls: step, wins, losses, latest: settled, byDecision: true };
      return seatWith(this.terms, state, source, machine.rolls);
    },
  };
}

export function watched(model: Model<CrapsKind>, source: DiceSource, prepared?: Uint8Array): Watched {
  const { playing } = model;
  return "plan" in playing ? watchSession(playing, source, prepared) : watchDecisions(model, playing, source);
}
