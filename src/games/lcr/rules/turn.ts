// The rules of LCR as a pure function from one state to the next.
// Seats count from 0 here, and from 1 wherever a user sees them.
import type { Dice } from "../../../lib/dice/chances.ts";

export const SIMPLE_TARGETS = ["richest", "poorest", "left", "right"] as const;
export const WILD_TARGETS = [...SIMPLE_TARGETS, "optimal"] as const;
export type SimpleTarget = (typeof SIMPLE_TARGETS)[number];
export type WildTarget = (typeof WILD_TARGETS)[number];

export const THREE_WILDS = ["win", "pot", "rob"] as const;
export const MOST_DICE = 3;

/** The rules that vary from one family to another. docs/rules.md explains each. */
export interface HouseRules {
  /** The die's six faces, one character each. */
  faces: string;
  /** Whether anyone may reverse. */
  reverse: boolean;
  reversePrice: number;
  threeWilds: (typeof THREE_WILDS)[number];
  lastRoll: boolean;
}

export const STANDARD_RULES: HouseRules = {
  faces: "...LCR",
  reverse: true,
  reversePrice: 3,
  threeWilds: "win",
  lastRoll: false,
};

/** The winner of a game whose last chip went to the pot. */
export const NOBODY = -1;

export interface State {
  readonly chips: readonly number[];
  readonly pot: number;
  /** Whose turn it is. */
  readonly mover: number;
  /** Set once the game is over: a seat, or NOBODY. The chips and the pot are as they were before the winner took it. */
  readonly winner: number | undefined;
  readonly jackpot: boolean;
}

/** Picks whom a wild robs, if any opponent has chips. `wilds` counts this wild and the throw's later ones. */
export type Robber = (chips: readonly number[], mover: number, wilds: number) => number;
type SimpleRobber = (chips: readonly number[], mover: number) => number;

/** What one die did. `other` is the neighbour or the victim. */
export interface Effect {
  face: string;
  moved: boolean;
  other?: number;
}

export function opening(chips: readonly number[], pot: number, first: number): State {
  return { chips, pot, mover: first, winner: undefined, jackpot: false };
}

export function diceCount({ chips, mover }: State): number {
  return Math.min(MOST_DICE, chips[mover]);
}

export function mayReverse({ reverse, reversePrice }: HouseRules, { chips, mover }: State): boolean {
  return reverse && chips[mover] >= reversePrice;
}

export function leftOf(seat: number, players: number): number {
  return seat + 1 === players ? 0 : seat + 1;
}

export function rightOf(seat: number, players: number): number {
  return seat === 0 ? players - 1 : seat - 1;
}

/** How many players hold chips. */
export function countHolders(chips: readonly number[]): number {
  let holders = 0;
  for (const own of chips) if (own > 0) holders++;
  return holders;
}

export function opponentsWithChips(chips: readonly number[], mover: number): number {
  return countHolders(chips) - (chips[mover] > 0 ? 1 : 0);
}

interface TurnLog {
  /** One for each die that was thrown, in their order. */
  effects: Effect[];
  /** If three wilds took the pot: how many chips that was. */
  potTaken?: number;
}

export interface TurnTaken extends TurnLog {
  state: State;
}

/** Who has won with these chips after the mover's turn, short of a jackpot; undefined if play goes on. */
function winnerOf({ lastRoll }: HouseRules, before: State, chips: readonly number[]): number | undefined {
  const holders = countHolders(chips);
  if (holders !== 1) return holders === 0 ? NOBODY : undefined;
  const holder = chips.findIndex((own) => own > 0);
  const heldOut = holder === before.mover && countHolders(before.chips) === 1 && chips[holder] >= before.chips[holder];
  return !lastRoll || heldOut ? holder : undefined;
}

function pass(chips: number[], from: number, to: number): boolean {
  if (chips[from] === 0) return false;
  chips[from]--;
  chips[to]++;
  return true;
}

/**
 * Plays one turn, in the order of docs/rules.md. Only the first `diceCount(before)` of `dice` are used.
 * This is the reference that all else is checked against. Its only copy is in kernel/turn.ts.
 * Each die's effect is recorded in `log`, if one is given: engines and solvers are far faster without it.
 */
export function stateAfter(
  rules: HouseRules,
  before: State,
  reverse: boolean,
  rob: Robber,
  dice: Dice,
  log?: TurnLog,
): State {
  const { mover } = before;
  const chips = before.chips.slice();
  const left = leftOf(mover, chips.length);
  const price = reverse ? rules.reversePrice : 0;
  let pot = before.pot + price;
  chips[mover] -= price;

  let wilds = 0;
  for (let die = 0, count = diceCount(before); die < count; die++) {
    const face = rules.faces[dice[die] - 1];
    if (face === "L" || face === "R") {
      const other = face === "L" ? left : rightOf(mover, chips.length);
      const moved = reverse ? pass(chips, other, mover) : pass(chips, mover, other);
      log?.effects.push({ face, moved, other });
      continue;
    }
    if (face === "C") {
      const paid = reverse ? -1 : 1;
      chips[mover] -= paid;
      pot += paid;
    }
    if (face === "W") wilds++;
    log?.effects.push({ face, moved: face === "C" });
  }

  const wildAction = wilds === MOST_DICE ? rules.threeWilds : "rob";
  if (wildAction === "pot") {
    if (log) log.potTaken = pot;
    chips[mover] += pot;
    pot = 0;
  }
  for (let done = 0; wildAction === "rob" && done < wilds && opponentsWithChips(chips, mover) > 0; done++) {
    const other = rob(chips, mover, wilds - done);
    const moved = pass(chips, other, mover);
    if (log) Object.assign(log.effects.filter(({ face }) => face === "W")[done], { moved, other });
  }

  const jackpot = wildAction === "win";
  return { chips, pot, mover: left, winner: jackpot ? mover : winnerOf(rules, before, chips), jackpot };
}

/** `stateAfter`, together with each die's effect, for views that describe the turn. */
export function takeTurn(rules: HouseRules, before: State, reverse: boolean, rob: Robber, dice: Dice): TurnTaken {
  const log: TurnLog = { effects: [] };
  const state = stateAfter(rules, before, reverse, rob, dice, log);
  return { state, ...log };
}

/** Robs the opponent with the highest score. Ties go to the nearest on the left. */
function robberBy(score: (chips: number, distance: number) => number): SimpleRobber {
  return (chips, mover) => {
    let [victim, best] = [mover, -Infinity];
    for (let distance = 1; distance < chips.length; distance++) {
      const seat = (mover + distance) % chips.length;
      const own = chips[seat] > 0 ? score(chips[seat], distance) : -Infinity;
      if (own > best) {
        victim = seat;
        best = own;
      }
    }
    return victim;
  };
}

export const ROBBERS: Record<SimpleTarget, SimpleRobber> = {
  richest: robberBy((chips) => chips),
  poorest: robberBy((chips) => -chips),
  left: robberBy((_, distance) => -distance),
  right: robberBy((_, distance) => distance),
};
