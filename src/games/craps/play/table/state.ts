// The state and the actions of a person's session at the table, as plain data. Money is in cents.

import type { SeededGame } from "../../../../engine/play/dice-source.ts";
import { diceOf } from "../../logs/faces.ts";
import { OFF } from "../../rules/pass-line.ts";
import type { Layout } from "../../session/layout.ts";
import { rollDice } from "../../session/rolling.ts";
import { Session, type SessionProgress } from "../../session/session.ts";
import type { State } from "../../session/state.ts";
import { currentGame } from "../decisions.ts";
import type { JournalEntry } from "../journal.ts";
import type { CalledRoll, CrapsAction, RollsUsed } from "../rolls.ts";
import { railOf, type SettledRoll } from "../session.ts";
import type { Refusal } from "./manual-betting.ts";

/** The counters that a system's stop rules read. They pause while the system is off. */
export type StopCounts = Omit<SessionProgress, "state">;

export interface PlayState {
  table: State;
  rolls: number;
  wagered: number;
  /** Pass-line decisions, counted whether or not the person bet on them. */
  wins: number;
  losses: number;
  used: RollsUsed;
  /** Whether each decision uses the dice of the seed's next game, as in plain Craps. */
  byDecision: boolean;
  latest?: SettledRoll;
  /** The changes to the bets since the latest roll. */
  bets: JournalEntry[];
  /** The stakes that the latest roll left on each spot. */
  stakesAfterRoll: number[];
  /** The stakes at the last roll that settled anything, for the "repeat" action. */
  lastBets: number[];
  /** Whether a bet that wins is put up again, where the rules allow. */
  leaveUp: boolean;
  /** The system that the counts and variables in `table` belong to, and whether it is betting. */
  system: string | undefined;
  systemOn: boolean;
  clock: StopCounts;
  /** A snapshot for undoing the system's latest bets. The next manual change or roll discards it. */
  beforeSystem?: Pick<PlayState, "table" | "bets" | "clock">;
  /** Why the last action was refused, if it was. */
  refusal?: Refusal;
  /** Recorded dice have run out. */
  over: boolean;
}

export type TableAction =
  | CrapsAction
  | { type: "add" | "remove" | "set"; bet: string; cents: number }
  | { type: "call"; bet: string; working: boolean }
  | { type: "repeat" | "clear" }
  /** Undoes the bets that the system has made since the last roll. */
  | { type: "take back" }
  | { type: "leave up"; on: boolean }
  /** Switches the named system on. Without a name, the system goes off and the person bets. */
  | { type: "system"; name?: string };

export function clockOf({ progress }: { progress: SessionProgress }): StopCounts {
  const { state: _, ...clock } = progress;
  return clock;
}

/** The table's state after applying only the latest roll to an empty layout. */
export function tableAfter(layout: Layout, latest: CalledRoll | undefined): State {
  const empty = { ...layout.opening(), point: latest?.pointBefore ?? OFF };
  return latest ? rollDice(layout, empty, diceOf(latest.roll), undefined, false) : empty;
}

export function seatedAt(layout: Layout, table: State, used: RollsUsed): PlayState {
  return {
    table,
    rolls: 0,
    wagered: 0,
    wins: 0,
    losses: 0,
    used,
    byDecision: false,
    bets: [],
    stakesAfterRoll: table.stakes,
    lastBets: [],
    leaveUp: true,
    system: undefined,
    systemOn: false,
    clock: clockOf(new Session(layout)),
    over: false,
  };
}

/** Whether no bet is up, and the rail is below the table's minimum. */
export function isBroke({ plan }: Layout, table: State): boolean {
  return table.onTable === 0 && railOf(plan, table) < Math.max(1, plan.table.min);
}

/** The seeded game that the latest roll belongs to. */
export function gameOf(first: SeededGame, state: PlayState): SeededGame {
  return state.byDecision ? currentGame(first, { ...state, point: state.table.point }) : first;
}
