// The rules of LCR as a pure step. Seats count from 0 here, and from 1 wherever a user sees them.
import type { Dice } from "../../dice/chances.ts";

export const SIMPLE_TARGETS = ["richest", "poorest", "left", "right"] as const;
export const WILD_TARGETS = [...SIMPLE_TARGETS, "optimal"] as const;
export type SimpleTarget = (typeof SIMPLE_TARGETS)[number];
export type WildTarget = (typeof WILD_TARGETS)[number];

export const THREE_WILDS = ["win", "pot", "rob"] as const;
export const MOST_DICE = 3;

/** What families differ on. docs/rules.md says what each means. */
export interface HouseRules {
  /** The die's six. */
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

/** Picks the opponent whom a wild robs, while some opponent holds a chip. `wilds` counts this one and those to come. */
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

export interface TurnTaken {
  state: State;
  /** One for each die that was thrown, in their order. */
  effects: Effect[];
  /** If three wilds took the pot: how many chips that was. */
  potTaken?: number;
}

/** Who has won with these chips after the mover's turn, short of a jackpot; undefined if play goes on. */
function winnerOf({ lastRoll }: HouseRules, before: State, chips: readonly number[]): number | undefined {
  const holders = countHolders(chips);
  if (holders !== 1) return holders === 0 ? NOBODY : undefined;
  const holder = chips.findIndex((own) => own > 0);
  const heldOut = holder === before.mover && countHolders(before.chips) === 1 && chips[holder] >= before.chips[holder];
  return !lastRoll || heldOut ? holder : undefined;
}

/**
 * One turn, in the order of docs/rules.md. As many of `dice` count as the mover has.
 * Everything else is checked against this. kernel/turn.ts is its one copy.
 */
export function takeTurn(rules: HouseRules, before: State, reverse: boolean, rob: Robber, dice: Dice): TurnTaken {
  const { faces, reversePrice, threeWilds } = rules;
  const { mover } = before;
  const chips = [...before.chips];
  const [left, right] = [leftOf(mover, chips.length), rightOf(mover, chips.length)];
  let { pot } = before;

  const payIn = (count: number): void => {
    chips[mover] -= count;
    pot += count;
  };
  const pass = (from: number, to: number): boolean => {
    if (chips[from] === 0) return false;
    chips[from]--;
    chips[to]++;
    return true;
  };

  const effects: Effect[] = dice.slice(0, diceCount(before)).map((pips) => ({ face: faces[pips - 1], moved: false }));
  if (reverse) payIn(reversePrice);

  for (const effect of effects) {
    if (effect.face === "L" || effect.face === "R") {
      const neighbour = effect.face === "L" ? left : right;
      effect.other = neighbour;
      effect.moved = reverse ? pass(neighbour, mover) : pass(mover, neighbour);
    } else if (effect.face === "C") {
      payIn(reverse ? -1 : 1);
      effect.moved = true;
    }
  }

  const wilds = effects.filter(({ face }) => face === "W");
  const deed = wilds.length === MOST_DICE ? threeWilds : "rob";
  const potTaken = deed === "pot" ? pot : undefined;
  if (deed === "pot") payIn(-pot);
  for (const [done, wild] of wilds.entries()) {
    if (deed !== "rob" || opponentsWithChips(chips, mover) === 0) break;
    wild.other = rob(chips, mover, wilds.length - done);
    wild.moved = pass(wild.other, mover);
  }

  const jackpot = deed === "win";
  const winner = jackpot ? mover : winnerOf(rules, before, chips);
  return { state: { chips, pot, mover: left, winner, jackpot }, effects, potTaken };
}

/** Goes round from the left, and changes its pick only for a higher score: ties go to the nearest on the left. */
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
