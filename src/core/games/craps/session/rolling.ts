// The pure step of a roll: the dealer settles every bet, and the player updates what the strategy remembers.
import type { Dice } from "../../../dice/stream.ts";
import { callOf, OFF, pointAfter, totalOf } from "../rules.ts";
import type { Roll } from "../table/spot.ts";
import type { ActiveSpot, Layout, Watch } from "./layout.ts";
import { copyOf, type Decision, type Ledger, type State } from "./state.ts";

function count({ watches }: Layout, { counts }: State, place: ActiveSpot, won: boolean): void {
  for (const index of place.watches) {
    const { kind, most } = watches[index];
    if (kind === "wins" || kind === "rung") counts[index] = won ? Math.min(most, counts[index] + 1) : 0;
    else if (kind === "losses") counts[index] = won ? 0 : counts[index] + 1;
    else if (won ? kind === "won" || kind === "hits" : kind === "lost") counts[index]++;
  }
}

function forget({ watches }: Layout, { counts }: State, isOver: (watch: Watch) => boolean): void {
  for (let index = 0; index < watches.length; index++) if (isOver(watches[index])) counts[index] = 0;
}

const lastsOneRoll = ({ kind }: Watch): boolean => kind === "won" || kind === "lost";
const lastsOneShooter = ({ perShooter }: Watch): boolean => perShooter;

function settle(layout: Layout, state: State, spot: number, roll: Roll, ledger?: Ledger): void {
  const place = layout.places[spot];
  const stake = state.stakes[spot];
  const off = roll.point === OFF && state.working[spot] === 0;
  const verdict = place.decide(roll);
  if (verdict === "stays" || (off && !place.backs)) return;
  state.stakes[spot] = 0;

  if (verdict === "moves") {
    const to = place.moves[roll.total];
    state.stakes[to] = stake;
    // To a count of `made("come 6")`, arriving there is being made.
    for (const watch of layout.places[to].watches) {
      if (layout.watches[watch].kind === "made" && !place.watches.includes(watch)) state.counts[watch]++;
    }
    ledger?.moved?.(spot, stake, to);
    return;
  }
  state.onTable -= stake;
  if (off) {
    ledger?.moved?.(spot, stake);
    return;
  }
  const decision: Decision = verdict === "wins" ? "won" : verdict === "loses" ? "lost" : "pushed";
  const net = verdict === "wins" ? place.pay(stake, roll) : verdict === "loses" ? -stake : 0;
  state.net += net;
  state.shooterNet += net;
  if (decision !== "pushed") count(layout, state, place, decision === "won");
  ledger?.decided(spot, decision, stake, net);
}

/** `betting` is false in the run-out, when the player's own numbers no longer matter. */
export function rollDice(layout: Layout, before: State, dice: Dice, ledger?: Ledger, betting = true): State {
  const state = copyOf(before);
  const { point } = before;
  const total = totalOf(dice);
  const call = callOf(point, total, layout.plan.table.crapless);
  if (point !== OFF && call === "win") {
    state.pointsMade++;
    state.points |= 1 << point;
  }
  state.totals = total === 7 ? 0 : state.totals | (1 << total);
  const roll: Roll = { total, low: Math.min(dice[0], dice[1]), point, points: state.points, totals: state.totals };

  forget(layout, state, lastsOneRoll);
  for (let spot = 0; spot < state.stakes.length; spot++) {
    if (before.stakes[spot] > 0) settle(layout, state, spot, roll, ledger);
  }
  state.point = pointAfter(point, total, call);
  state.last = total;
  state.sevenOut = point !== OFF && call === "loss";
  state.shooterRolls++;
  if (state.sevenOut) {
    state.shooterRolls = state.pointsMade = state.points = state.shooterNet = 0;
    forget(layout, state, lastsOneShooter);
  }
  if (betting && layout.updates.length > 0) {
    state.vars = state.vars.slice();
    layout.updates.forEach((next, index) => {
      if (next) state.vars[index] = next(state);
    });
  }
  return state;
}
