// A person's stay at the table, as plain data. Money is in cents.

import type { SeededGame } from "../../../../engine/play/dice-source.ts";
import { diceOf } from "../../logs/faces.ts";
import { OFF } from "../../rules/pass-line.ts";
import type { Layout } from "../../session/layout.ts";
import { rollDice } from "../../session/rolling.ts";
import { Session, type SessionProgress } from "../../session/session.ts";
import type { State } from "../../session/state.ts";
import { gameInHand } from "../decisions.ts";
import type { JournalEntry } from "../journal.ts";
import type { CalledRoll, CrapsAction, RollsUsed } from "../rolls.ts";
import { railOf, type SettledRoll } from "../session.ts";
import type { Refusal } from "./manual-betting.ts";

/** What a system's stop rules count. It stands still while the system is off. */
export type StopCounts = Omit<SessionProgress, "state">;

export interface PlayState {
  table: State;
  rolls: number;
  wagered: number;
  /** The pass line's decisions, bet on or not. */
  wins: number;
  losses: number;
  used: RollsUsed;
  /** As in plain Craps, each decision has the dice of the next game. */
  byDecision: boolean;
  latest?: SettledRoll;
  /** What has changed since that roll. */
  bets: JournalEntry[];
  /** The stakes that it left. */
  standing: number[];
  /** The stakes at the last roll that settled anything, to be repeated. */
  lastBets: number[];
  /** A bet that wins goes up again, if it can. */
  leaveUp: boolean;
  /** The system whose counts `table` keeps, and whether it is betting. */
  system: string | undefined;
  systemOn: boolean;
  clock: StopCounts;
  /** Until a hand or a roll changes the table, the system's latest bets can be taken back. */
  beforeSystem?: Pick<PlayState, "table" | "bets" | "clock">;
  /** Of the last action. */
  refusal?: Refusal;
  /** Recorded dice have run out. */
  over: boolean;
}

export type TableAction =
  | CrapsAction
  | { type: "add" | "remove" | "set"; bet: string; cents: number }
  | { type: "call"; bet: string; working: boolean }
  | { type: "repeat" | "clear" }
  /** Of the system's bets since the last roll. */
  | { type: "take back" }
  | { type: "leave up"; on: boolean }
  /** Without a name, the person bets. */
  | { type: "system"; name?: string };

export function clockOf({ progress }: { progress: SessionProgress }): StopCounts {
  const { state: _, ...clock } = progress;
  return clock;
}

/** The table as it is for someone who saw only the latest roll, and had no bet on it. */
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
    standing: table.stakes,
    lastBets: [],
    leaveUp: true,
    system: undefined,
    systemOn: false,
    clock: clockOf(new Session(layout)),
    over: false,
  };
}

/** Nothing is up, and the rail is below the table's minimum. */
export function isBroke({ plan }: Layout, table: State): boolean {
  return table.onTable === 0 && railOf(plan, table) < Math.max(1, plan.table.min);
}

/** The game that the latest roll was of. */
export function gameOf(first: SeededGame, state: PlayState): SeededGame {
  return state.byDecision ? gameInHand(first, { ...state, point: state.table.point }) : first;
}
