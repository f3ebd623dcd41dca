// Games at the table, kept as the actions that made them. Playing those again checks them by the rules.

import { ManualBetting } from "./manual-betting.ts";
import type { PlayState, TableAction } from "./state.ts";
import type { TableMachine } from "./table.ts";
import type { House } from "./terms.ts";

export interface KeptTable {
  house: House | undefined;
  actions: TableAction[];
  /** Its actions were taken at the table of format 1, which answered some of them otherwise. */
  isFormat1?: boolean;
}

/** The actions that do today what this one did in format 1. */
function fromFormat1(machine: TableMachine, state: PlayState, action: TableAction): TableAction[] {
  // A system's bets came down when it was switched off; and while it was on, so did a person's that had won.
  if (action.type === "system" && action.name === undefined) return [action, { type: "take back" }];
  if (action.type === "roll" && state.systemOn && state.leaveUp)
    return [{ type: "leave up", on: false }, action, { type: "leave up", on: true }];
  if (!("cents" in action)) return [action];
  // A contract could not be changed, but for a don't bet, which came down whole.
  const layout = machine.layoutOf(state);
  const [hand, spot] = [new ManualBetting(layout, state.table, state.standing, true), layout.indexOf(action.bet)];
  if (!hand.isBound(spot)) return [action];
  const isTakenDown = action.type === "remove" || (action.type === "set" && action.cents === 0);
  return isTakenDown && hand.wayOpenTo(spot) === "down" ? [{ type: "set", bet: action.bet, cents: 0 }] : [];
}

/** As far as the actions can be followed, with those that were. */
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
    // The rest is damaged.
  }
  return { state: { ...state, refusal: undefined }, actions };
}
