// The rules of LCR as a pure step. Seats count from 0 here, and from 1 wherever a user sees them.
import type { Dice } from "../../dice/stream.ts";

export const WILD_TARGETS = ["richest", "poorest", "left", "right"] as const;
export type WildTarget = (typeof WILD_TARGETS)[number];

export const REVERSE_PRICE = 3;
export const MOST_DICE = 3;

export interface State {
  readonly chips: readonly number[];
  readonly pot: number;
  /** Whose turn it is. */
  readonly mover: number;
  /** Set once the game is over. The chips and the pot are as they were before the winner took it. */
  readonly winner: number | undefined;
  readonly jackpot: boolean;
}

/** Picks the opponent whom a wild robs. Only asked while some opponent holds a chip. */
export type Robber = (chips: readonly number[], mover: number) => number;

/** What one die did. `other` is the neighbour or the victim. */
export interface Effect {
  face: string;
  moved: boolean;
  other?: number;
}

export function opening(players: number, chips: number, first: number): State {
  return { chips: new Array<number>(players).fill(chips), pot: 0, mover: first, winner: undefined, jackpot: false };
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
  for (let seat = 0; seat < chips.length; seat++) if (seat !== mover && chips[seat] > 0) holders++;
  return holders;
}

function soleHolder(chips: readonly number[]): number | undefined {
  let holder: number | undefined;
  for (let seat = 0; seat < chips.length; seat++) {
    if (chips[seat] === 0) continue;
    if (holder !== undefined) return undefined;
    holder = seat;
  }
  return holder;
}

function pass(chips: number[], from: number, to: number): boolean {
  if (chips[from] === 0) return false;
  chips[from]--;
  chips[to]++;
  return true;
}

/** One turn. Uses as many of the dice as the mover has, and notes what each did in `effects`. */
export function takeTurn(
  faces: string,
  state: State,
  reverse: boolean,
  rob: Robber,
  dice: Dice,
  effects?: Effect[],
): State {
  const { mover } = state;
  const left = leftOf(mover, state.chips.length);
  const count = diceCount(state);
  if (count === 0) return { chips: state.chips, pot: state.pot, mover: left, winner: undefined, jackpot: false };

  const chips = state.chips.slice();
  let toPot = reverse ? REVERSE_PRICE : 0;
  let wilds = 0;
  for (let die = 0; die < count; die++) {
    const face = faces[dice[die] - 1];
    if (face === "L" || face === "R") {
      const other = face === "L" ? left : rightOf(mover, chips.length);
      const moved = reverse ? pass(chips, other, mover) : pass(chips, mover, other);
      effects?.push({ face, moved, other });
      continue;
    }
    if (face === "C") toPot += reverse ? -1 : 1;
    else if (face === "W") wilds++;
    effects?.push({ face, moved: face === "C" });
  }
  chips[mover] -= toPot;
  const pot = state.pot + toPot;
  if (wilds === MOST_DICE) return { chips, pot, mover: left, winner: mover, jackpot: true };

  for (; wilds > 0 && holdersBesides(chips, mover) > 0; wilds--) {
    const other = rob(chips, mover);
    pass(chips, other, mover);
    const effect = effects?.find(({ face, moved }) => face === "W" && !moved);
    if (effect) Object.assign(effect, { moved: true, other });
  }
  return { chips, pot, mover: left, winner: soleHolder(chips), jackpot: false };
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
