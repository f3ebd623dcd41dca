// A person's throw, which may have to wait for whom each wild robs.
import type { Dice } from "../../../lib/dice/chances.ts";
import type { Table } from "../rules/table.ts";
import { type Robber, ROBBERS } from "../rules/turn.ts";
import { type Position, type Turn, turnOf } from "./turns.ts";

export interface OpenWild {
  /** The turn as far as it is known: the dice at `openDice` rob a stand-in. */
  turn: Turn;
  openDice: number[];
  /** Whom the earlier wilds robbed. */
  picks: readonly number[];
  /** As they are before this wild robs. */
  chips: readonly number[];
  /** At least two. */
  victims: number[];
}

/** What a person had settled of a throw when they saved at a wild. The dice follow from the seed. */
export interface Thrown {
  reverse: boolean;
  picks: readonly number[];
}

/**
 * The rules cannot wait for an answer, so the turn is played again with each further pick.
 * A wild with only one opponent to rob needs none.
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
