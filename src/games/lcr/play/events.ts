// The events that LCR's play and replay emit. Seats count from 1 here.
import type { Dice } from "../../../lib/dice/chances.ts";
import type { Table } from "../rules/table.ts";
import { NOBODY } from "../rules/turn.ts";
import { netsAfter, resultOf } from "./match.ts";
import type { Position, Turn } from "./turns.ts";

export type LcrEvent =
  | {
      event: "throw";
      seat: number;
      dice: Dice;
      reverse: boolean;
      chips: readonly number[];
      pot: number;
      turn: number;
      potTaken?: number;
    }
  | {
      event: "end";
      first: number;
      winner: number | null;
      turns: number;
      throws?: number;
      jackpot: boolean;
      noWinner?: true;
      nets?: number[];
      unused?: number;
    };

/** The turn's "throw" event; none if the mover had no chips. */
export function throwEvents({ before, after, dice, reverse, potTaken }: Turn): LcrEvent[] {
  if (dice.length === 0) return [];
  const { chips, pot } = after.state;
  return [
    {
      event: "throw",
      seat: before.state.mover + 1,
      dice,
      reverse,
      chips,
      pot,
      turn: after.turns,
      ...(potTaken !== undefined && { potTaken }),
    },
  ];
}

/** Only a replay passes `throws`, since a saved game does not record how many throws came before it. */
export function endEvent(
  table: Table,
  starter: number,
  { state, turns }: Position,
  throws?: number,
  unused = 0,
): LcrEvent {
  const result = resultOf(table, state);
  return {
    event: "end",
    first: starter + 1,
    winner: result && result.winner !== NOBODY ? result.winner + 1 : null,
    turns,
    ...(throws !== undefined && { throws }),
    jackpot: state.jackpot,
    ...(state.winner === NOBODY && { noWinner: true }),
    ...(result && table.stake !== undefined && { nets: netsAfter(table, [result]).map((cents) => cents / 100) }),
    ...(unused > 0 && { unused }),
  };
}
