// The rules of LCR as a pure step. Seats count from 0 here, and from 1 wherever a user sees them.
import type { Dice } from "../../dice/stream.ts";

export const WILD_TARGETS = ["richest", "poorest", "left", "right"] as const;
export type WildTarget = (typeof WILD_TARGETS)[number];

export const REVERSE_PRICE = 3;
export const MOST_DICE = 3;

/** A state that only one holder has, who may therefore change it. */
export interface OwnState {
  chips: number[];
  pot: number;
  /** Whose turn it is. */
  mover: number;
  /** Set once the game is over. The chips and the pot are as they were before the winner took it. */
  winner: number | undefined;
  jackpot: boolean;
}

export type State = Readonly<Omit<OwnState, "chips"> & { chips: readonly number[] }>;

/** Picks the opponent whom a wild robs. Only asked while some opponent holds a chip. */
export type Robber = (chips: readonly number[], mover: number) => number;

/** What one die did. `other` is the neighbour or the victim. */
export interface Effect {
  face: string;
  moved: boolean;
  other?: number;
}

/** 1 if positive, else 0. A branch here would be a guess at the dice, and would halve the speed. */
export const oneIfAny = (count: number): number => (0 - count) >>> 31;

export function opening(players: number, chips: number, first: number): OwnState {
  // `fill` would be a call out of optimised code, for every game.
  const dealt = new Array<number>(players);
  for (let seat = 0; seat < players; seat++) dealt[seat] = chips;
  return { chips: dealt, pot: 0, mover: first, winner: undefined, jackpot: false };
}

export function diceCount({ chips, mover }: State): number {
  return Math.min(MOST_DICE, chips[mover]);
}

export function mayReverse({ chips, mover }: State): boolean {
  return chips[mover] >= REVERSE_PRICE;
}

export function leftOf(seat: number, players: number): number {
  return seat + 1 === players ? 0 : seat + 1;
}

export function rightOf(seat: number, players: number): number {
  return seat === 0 ? players - 1 : seat - 1;
}

export function holdersBesides(chips: readonly number[], mover: number): number {
  let holders = 0;
  for (let seat = 0; seat < chips.length; seat++) holders += oneIfAny(chips[seat]);
  return mover < 0 ? holders : holders - oneIfAny(chips[mover]);
}

/** A throw adds up to one number, with two bits to count each of these faces. */
const FIELDS = "LRCW";
export const fieldOf = (face: string): number => (FIELDS.includes(face) ? 4 ** FIELDS.indexOf(face) : 0);
/** A die's six faces, and their fields by the number of pips. */
export interface Die {
  faces: string;
  fields: readonly number[];
}

export function dieOf(faces: string): Die {
  return { faces, fields: [0, ...Array.from(faces, fieldOf)] };
}

/** A die counts only if there is a chip to throw it for. */
const fieldIf = ({ fields }: Die, pips: number, chips: number): number => fields[pips] & ((0 - chips) >> 31);

/** Says what each die did. A reverse takes from a neighbour only as many chips as they had. */
function effectsOf(faces: string, before: State, reverse: boolean, dice: Dice, victims: number[]): Effect[] {
  const { mover } = before;
  const chips = [...before.chips];
  const neighbours: Record<string, number> = { L: leftOf(mover, chips.length), R: rightOf(mover, chips.length) };
  return dice.slice(0, diceCount(before)).map((pips) => {
    const face = faces[pips - 1];
    const other = face === "W" ? victims.shift() : neighbours[face];
    const moved = other === undefined ? face === "C" : face === "W" || !reverse || chips[other]-- > 0;
    return { face, other, moved };
  });
}

/** One turn. Uses as many of the dice as the mover has, and notes what each did in `effects`. */
export function takeTurn(die: Die, state: State, reverse: boolean, rob: Robber, dice: Dice, effects?: Effect[]): State {
  const { chips, pot, mover } = state;
  const next: OwnState = { chips: chips.slice(), pot, mover, winner: undefined, jackpot: false };
  const victims = advance(die, next, reverse, rob, dice);
  effects?.push(...effectsOf(die.faces, state, reverse, dice, [...victims]));
  return next;
}

/** The turn itself, in place, for a caller that keeps no earlier state. Returns whom the wilds robbed. */
export function advance(die: Die, state: OwnState, reverse: boolean, rob: Robber, dice: Dice): readonly number[] {
  const { chips, mover } = state;
  const held = chips[mover];
  const left = leftOf(mover, chips.length);
  const right = rightOf(mover, chips.length);
  const thrown = fieldIf(die, dice[0], held) + fieldIf(die, dice[1], held - 1) + fieldIf(die, dice[2], held - 2);
  const centre = (thrown >> 4) & 3;
  const wilds = thrown >> 6;

  const toLeft = reverse ? 0 - Math.min(thrown & 3, chips[left]) : thrown & 3;
  const toRight = reverse ? 0 - Math.min((thrown >> 2) & 3, chips[right]) : (thrown >> 2) & 3;
  const toPot = reverse ? REVERSE_PRICE - centre : centre;
  chips[mover] = held - toLeft - toRight - toPot;
  chips[left] += toLeft;
  chips[right] += toRight;
  state.pot += toPot;

  state.jackpot = wilds === MOST_DICE;
  const victims = wilds > 0 && !state.jackpot ? playWilds(chips, mover, wilds, rob) : NO_ONE;
  state.winner = state.jackpot ? mover : soleHolder(chips);
  state.mover = left;
  return victims;
}

const NO_ONE: readonly number[] = [];

/** Moves the chips, and returns who was robbed. */
function playWilds(chips: number[], mover: number, wilds: number, rob: Robber): number[] {
  const victims: number[] = [];
  while (victims.length < wilds && holdersBesides(chips, mover) > 0) {
    const victim = rob(chips, mover);
    chips[victim]--;
    chips[mover]++;
    victims.push(victim);
  }
  return victims;
}

function soleHolder(chips: readonly number[]): number | undefined {
  let holders = 0;
  let seats = 0;
  for (let seat = 0; seat < chips.length; seat++) {
    const holds = oneIfAny(chips[seat]);
    holders += holds;
    seats += seat * holds;
  }
  return holders === 1 ? seats : undefined;
}

/** Goes round from the left, and changes its pick only for a higher score: ties go to the nearest on the left. */
function robberBy(score: (chips: number, distance: number) => number): Robber {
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

export const ROBBERS: Record<WildTarget, Robber> = {
  richest: robberBy((chips) => chips),
  poorest: robberBy((chips) => -chips),
  left: robberBy((_, distance) => -distance),
  right: robberBy((_, distance) => distance),
};
