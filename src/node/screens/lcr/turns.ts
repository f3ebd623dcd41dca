// A game turn by turn, with all that a screen needs to tell of each.
import type { Dice } from "../../../core/dice/chances.ts";
import { keyOf } from "../../../core/dice/seed.ts";
import { COIN_LANE, DICE_LANE, Stream } from "../../../core/dice/stream.ts";
import { checkTurns, drawStarter } from "../../../core/games/lcr/reference.ts";
import {
  diceCount,
  type Effect,
  opening,
  ROBBERS,
  type Robber,
  type State,
  takeTurn,
} from "../../../core/games/lcr/rules.ts";
import type { Table } from "../../../core/games/lcr/table.ts";
import type { Seating } from "./line-up.ts";

export interface Position {
  state: State;
  /** Played so far. */
  turns: number;
}

export interface Turn {
  before: Position;
  after: Position;
  reverse: boolean;
  /** Only those that were thrown. */
  dice: Dice;
  effects: Effect[];
}

/** What chance gives one turn. */
export interface Draw {
  dice: Dice;
  coin: number;
}

export interface Cup {
  /** The seat that starts. */
  starter: number;
  draw(): Draw;
}

/** The dice of one game of a seed, from after `turns` turns. */
export function cupOf(table: Table, seed: string, game: number, turns = 0): Cup {
  const key = keyOf(seed);
  const [dice, coins] = [DICE_LANE, COIN_LANE].map((lane) => new Stream(key, lane).open(game));
  const cup = {
    starter: drawStarter(table, dice),
    draw: () => ({ dice: dice.throw(table.chances), coin: coins.coin() }),
  };
  for (let turn = 0; turn < turns; turn++) cup.draw();
  return cup;
}

export function openingOf({ seats, chips }: Table, starter: number): Position {
  return { state: opening(seats.length, chips, starter), turns: 0 };
}

/** The round that the next turn belongs to. */
export function roundOf({ state, turns }: Position): number {
  return Math.floor(turns / state.chips.length) + 1;
}

/** The winner's own chips, and the pot. */
export function chipsWon({ chips, pot }: State, winner: number): number {
  return chips[winner] + pot;
}

export function turnOf({ faces }: Table, before: Position, reverse: boolean, rob: Robber, dice: Dice): Turn {
  checkTurns(before.turns + 1);
  const { state, effects } = takeTurn(faces, before.state, reverse, rob, dice);
  const after = { state, turns: before.turns + 1 };
  return { before, after, reverse, dice: dice.slice(0, diceCount(before.state)), effects };
}

export function computerTurn({ table, reverses }: Seating, before: Position, { dice, coin }: Draw): Turn {
  const { state } = before;
  return turnOf(table, before, reverses(state, coin), ROBBERS[table.seats[state.mover].wildTarget], dice);
}
