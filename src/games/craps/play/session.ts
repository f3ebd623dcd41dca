// The state machine that plays a strategy's session one roll at a time.

import { type DiceSource, withGameNumber } from "../../../engine/play/dice-source.ts";
import { type Machine, invalidAction, type Step } from "../../../engine/play/machine.ts";
import { diceOf } from "../logs/faces.ts";
import { callOf } from "../rules/pass-line.ts";
import { chancesAt, FAIR_SHOOTER } from "../rules/shooter.ts";
import { Layout } from "../session/layout.ts";
import { type Ending, Session, type SessionProgress } from "../session/session.ts";
import { isOff, type State } from "../session/state.ts";
import type { SessionTerms } from "../simulation/model.ts";
import { NEVER_STOP, type Plan } from "../strategy/plan.ts";
import { inDollars, Journal, type JournalEntry } from "./journal.ts";
import { type CalledRoll, type CrapsAction, type RolledDice, type Rolls, rollsOf, type RollsUsed } from "./rolls.ts";

/** A roll, with the bets changed before it and the payouts after it. */
export interface SettledRoll extends CalledRoll {
  bets: JournalEntry[];
  payouts: JournalEntry[];
}

/** Money is in cents. */
export interface SessionState {
  table: State;
  rolls: number;
  wagered: number;
  /** Absent before the first roll. */
  latest?: SettledRoll;
  /** Why the player has stopped betting. */
  ending: Ending | undefined;
  over: boolean;
  used: RollsUsed;
  /** Once the session is over: the bets taken down after the last roll, and the count of unused recorded rolls. */
  close?: { bets: JournalEntry[]; unused: number };
  /** While the session goes on: the next roll's bets. They are made early, since betting decides whether it ends. */
  ahead?: { bets: JournalEntry[]; progress: SessionProgress };
}

/** Money is in dollars. */
export type SessionEvent =
  | JournalEntry
  | ({ event: "throw"; net: number; point: number; rail: number | null } & RolledDice)
  | { event: "end"; net: number; rolls: number; wagered: number; ending: Ending | null; unused?: number };

export interface SessionMachine extends Machine<SessionState, CrapsAction, SessionEvent> {
  layout: Layout;
  rolls: Rolls;
}

type SessionStep = Step<SessionState, SessionEvent>;

/** The player's money that is not on the table. Infinity when the bankroll is unlimited. */
export function railOf({ bankroll }: Plan, { net, onTable }: State): number {
  return bankroll + net - onTable;
}

/** Drops the scenario's weighted dice when the rolls are recorded, since the weights do not apply to them. */
export function planOn(plan: Plan, source: DiceSource): Plan {
  return "file" in source ? { ...plan, shooter: FAIR_SHOOTER } : plan;
}

export interface BetUp {
  bet: string;
  stake: number;
  /** The bet sits out this come-out roll. */
  off: boolean;
}

export function betsUp({ spots }: Layout, state: State): BetUp[] {
  return spots
    .map(({ name }, spot) => ({ bet: name, stake: state.stakes[spot], off: isOff(state, spot) }))
    .filter(({ stake }) => stake > 0);
}

function rollEvents(plan: Plan, table: State, { roll, bets, payouts }: SettledRoll): SessionEvent[] {
  const rail = plan.bankroll < Infinity ? railOf(plan, table) / 100 : null;
  return [
    ...bets.map(inDollars),
    { event: "throw", ...roll, net: table.net / 100, point: table.point, rail },
    ...payouts.map(inDollars),
  ];
}

function closeEvents({ table, rolls, wagered, ending, close }: SessionState): SessionEvent[] {
  if (!close) return [];
  const { bets, unused } = close;
  const totals = { net: table.net / 100, rolls, wagered: wagered / 100, ending: ending ?? null };
  return [...bets.map(inDollars), { event: "end", ...totals, ...(unused > 0 && { unused }) }];
}

/** Makes the next roll's bets, or closes the session. */
function betAhead(
  session: Session,
  journal: Journal,
  rolls: Rolls,
  used: RollsUsed,
  latest?: SettledRoll,
): SessionState {
  const { state: table } = session;
  const goesOn = session.bet();
  const bets = journal.take();
  const { ending } = session;
  const [left, wagered] = [rolls.left(used), journal.totalWagered];
  if (goesOn && left > 0) {
    const ahead = { bets, progress: session.progress };
    return { table, rolls: session.rolls, wagered, latest, ending, over: false, used, ahead };
  }
  // Bets for a roll that never comes are not made.
  const close = { bets: ending ? bets : [], unused: left < Infinity ? left : 0 };
  return {
    table: ending ? session.state : table,
    rolls: session.rolls,
    wagered,
    latest,
    ending,
    over: true,
    used,
    close,
  };
}

function openingOf(layout: Layout, rolls: Rolls): SessionStep {
  const journal = new Journal(layout, 0);
  const state = betAhead(new Session(layout, journal), journal, rolls, rolls.start);
  return { state, events: closeEvents(state) };
}

function rolled(layout: Layout, rolls: Rolls, before: SessionState, action: CrapsAction): SessionStep {
  const { ahead, wagered } = before;
  if (!ahead) throw invalidAction(action);
  const journal = new Journal(layout, wagered);
  const session = new Session(layout, journal, ahead.progress);
  if (rolls.left(before.used) === Infinity) session.checkLength();
  const pointBefore = session.state.point;
  const [roll, used] = rolls.next(before.used, chancesAt(layout.plan.shooter, pointBefore));
  session.roll(diceOf(roll));
  const call = callOf(pointBefore, roll.total, layout.plan.table.crapless);
  const latest = { roll, call, pointBefore, bets: ahead.bets, payouts: journal.take() };
  const events = rollEvents(layout.plan, session.state, latest);
  const state = betAhead(session, journal, rolls, used, latest);
  return { state, events: events.concat(closeEvents(state)) };
}

/**
 * Serves both play and replay, since the strategy makes every choice. `wholeTable` lays out every bet, not only the
 * strategy's, so that a person can take over.
 */
export function sessionMachine(
  { plan, stopGiven }: SessionTerms,
  source: DiceSource,
  policy?: Uint8Array,
  wholeTable = false,
): SessionMachine {
  const layout = new Layout(
    "file" in source && !stopGiven && !source.session ? { ...plan, stop: NEVER_STOP } : plan,
    policy,
    wholeTable,
  );
  const rolls = rollsOf(source, layout);
  return {
    layout,
    rolls,
    start: withGameNumber(source, () => openingOf(layout, rolls)),
    act: (state, action) => withGameNumber(source, () => rolled(layout, rolls, state, action)),
  };
}
