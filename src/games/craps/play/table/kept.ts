// Restores a game at the table from its saved actions. Replaying them also validates them against the rules.

import { ManualBetting } from "./manual-betting.ts";
import type { PlayState, TableAction } from "./state.ts";
import type { TableMachine } from "./table.ts";
import type { House } from "./terms.ts";

export interface KeptTable {
  house: House | undefined;
  actions: TableAction[];
  /** The actions were saved in format 1, where some of them had a different effect. */
  isFormat1?: boolean;
}

/** Translates one format 1 action into the actions that have the same effect now. */
function fromFormat1(machine: TableMachine, state: PlayState, action: TableAction): TableAction[] {
  // In format 1, switching a system off takes its bets down; and while it is on, a person's winning bets come down.
  if (action.type === "system" && action.name === undefined) return [action, { type: "take back" }];
  if (action.type === "roll" && state.systemOn && state.leaveUp)
    return [{ type: "leave up", on: false }, action, { type: "leave up", on: true }];
  if (!("cents" in action)) return [action];
  // In format 1, a contract bet cannot be changed, except that a don't bet can be taken down whole.
  const layout = machine.layoutOf(state);
  const [manual, spot] = [
    new ManualBetting(layout, state.table, state.stakesAfterRoll, true),
    layout.indexOf(action.bet),
  ];
  if (!manual.isLocked(spot)) return [action];
  const isTakenDown = action.type === "remove" || (action.type === "set" && action.cents === 0);
  return isTakenDown && manual.allowedChange(spot) === "down" ? [{ type: "set", bet: action.bet, cents: 0 }] : [];
}

/** Replays the saved actions up to the first invalid one. Returns the state, and the actions that were applied. */
export function resumed(machine: TableMachine, kept: KeptTable): { state: PlayState; actions: TableAction[] } {
  let { state } = machine.start;
  const actions: TableAction[] = [];
  try {
    for (const stored of kept.actions) {
      for (const action of kept.isFormat1 ? fromFormat1(machine, state, stored) : [stored]) {
        state = machine.act(state, action).state;
        actions.push(action);
      }
    }
  } catch {
    // The remaining actions are corrupt, and are dropped.
  }
  return { state: { ...state, refusal: undefined }, actions };
}
