// What play and replay of LCR give out. Seats count from 1 here.
import type { Dice } from "../../dice/chances.ts";
import type { Position, Turn } from "./turns.ts";

export type LcrEvent =
  | { event: "throw"; seat: number; dice: Dice; reverse: boolean; chips: readonly number[]; pot: number; turn: number }
  | {
      event: "end";
      first: number;
      winner: number | null;
      turns: number;
      throws?: number;
      jackpot: boolean;
      unused?: number;
    };

/** None for a turn without chips. */
export function throwEvents({ before, after, dice, reverse }: Turn): LcrEvent[] {
  if (dice.length === 0) return [];
  const { chips, pot } = after.state;
  return [{ event: "throw", seat: before.state.mover + 1, dice, reverse, chips, pot, turn: after.turns }];
}

/** Only a replay counts throws: a save does not hold how many came before it. */
export function endEvent(starter: number, { state, turns }: Position, throws?: number, unused = 0): LcrEvent {
  return {
    event: "end",
    first: starter + 1,
    winner: state.winner === undefined ? null : state.winner + 1,
    turns,
    ...(throws !== undefined && { throws }),
    jackpot: state.jackpot,
    ...(unused > 0 && { unused }),
  };
}
