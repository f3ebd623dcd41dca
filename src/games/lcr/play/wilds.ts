// A person's throw, which may have to wait while they pick each wild's victim.
import type { Dice } from "../../../lib/dice/chances.ts";
import type { Table } from "../rules/table.ts";
import { type Robber, ROBBERS } from "../rules/turn.ts";
import { type Position, type Turn, turnOf } from "./turns.ts";

/** A wild that is waiting for a person to pick its victim. */
export interface OpenWild {
  /** The turn as far as it is known: the dice at `openDice` rob a placeholder victim. */
  turn: Turn;
  openDice: number[];
  /** Whom the earlier wilds robbed. */
  picks: readonly number[];
  /** Everyone's chips before this wild robs. */
  chips: readonly number[];
  /** The seats that this wild can rob. There are at least two. */
  victims: number[];
}

/** A person's answers so far in a throw that waits at a wild. The dice follow from the seed. */
export interface Thrown {
  reverse: boolean;
  picks: readonly number[];
}

/**
 * `stateAfter` cannot pause for an answer, so the turn is played again with each further pick. A wild with only one
 * opponent to rob needs no pick.
 */
export function humanTurn(
  table: Table,
  before: Position,
  reverse: boolean,
  dice: Dice,
  picks: readonly number[],
): Turn | OpenWild {
  const unpicked: number[][] = [];
  let wild = 0;
  const rob: Robber = (chips, mover) => {
    if (wild < picks.length) return picks[wild++];
    unpicked.push([...chips]);
    return ROBBERS.left(chips, mover);
  };
  const turn = turnOf(table, before, reverse, rob, dice);
  if (unpicked.length === 0) return turn;

  const [chips] = unpicked;
  const victims = chips.flatMap((own, seat) => (own > 0 && seat !== before.state.mover ? [seat] : []));
  if (victims.length === 1) return humanTurn(table, before, reverse, dice, [...picks, victims[0]]);
  const openDice = turn.effects.flatMap(({ face }, die) => (face === "W" ? [die] : [])).slice(picks.length);
  return { turn, openDice, picks, chips, victims };
}
