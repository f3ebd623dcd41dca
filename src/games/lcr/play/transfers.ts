// Which chips went where in a turn, for a view that draws them moving.
import type { HouseRules } from "../rules/turn.ts";
import type { Turn } from "./turns.ts";

/** A seat, or the pot. */
export type Holder = number | "pot";

export interface Transfer {
  from: Holder;
  to: Holder;
  chips: number;
}

/** One transfer for each giver and receiver. The wilds at `openDice` have yet to rob anyone. */
export function transfersOf({ reversePrice }: HouseRules, turn: Turn, openDice: readonly number[] = []): Transfer[] {
  const { mover } = turn.before.state;
  const transfers: Transfer[] = [];
  const add = (from: Holder, to: Holder, chips: number): void => {
    const same = transfers.find((own) => own.from === from && own.to === to);
    if (same) same.chips += chips;
    else transfers.push({ from, to, chips });
  };
  if (turn.reverse) add(mover, "pot", reversePrice);
  turn.effects.forEach(({ face, moved, other }, die) => {
    if (!moved || openDice.includes(die)) return;
    if (turn.reverse || face === "W") add(other ?? "pot", mover, 1);
    else add(mover, other ?? "pot", 1);
  });
  if (turn.potTaken) add("pot", mover, turn.potTaken);
  return transfers;
}
