// Plays one game of a seed turn by turn: draws each turn's dice and coin, and records what views need to describe it.

import { type GeneratorState, readFrom, type SeededGame, startOfLane } from "../../../engine/play/dice-source.ts";
import type { Dice } from "../../../lib/dice/chances.ts";
import { COIN_LANE, DICE_LANE } from "../../../lib/dice/stream.ts";
import { openingAt, type Table } from "../rules/table.ts";
import { diceCount, type Effect, type Robber, type State, takeTurn } from "../rules/turn.ts";
import { checkTurns, drawStarter } from "../simulation/reference.ts";
import type { Seating } from "./seating.ts";

/** Immutable snapshots of the game's two random generators. */
export interface Lanes {
  dice: GeneratorState;
  coins: GeneratorState;
}

/** One turn's random values. Every turn draws them, whether or not the mover throws. */
export interface Draw {
  dice: Dice;
  coin: number;
}

function drawOpening(table: Table, game: SeededGame): [starter: number, dice: GeneratorState] {
  return readFrom(startOfLane(game, DICE_LANE), (stream) => drawStarter(table, stream));
}

export function starterOf(table: Table, game: SeededGame): number {
  return drawOpening(table, game)[0];
}

export function drawFrom({ chances }: Table, lanes: Lanes): [Draw, Lanes] {
  const [thrown, dice] = readFrom(lanes.dice, (stream) => stream.throw(chances));
  const [coin, coins] = readFrom(lanes.coins, (stream) => stream.coin());
  return [
    { dice: thrown, coin },
    { dice, coins },
  ];
}

/** The generators' states after `turns` turns. */
export function lanesOf(table: Table, game: SeededGame, turns = 0): Lanes {
  let lanes = { dice: drawOpening(table, game)[1], coins: startOfLane(game, COIN_LANE) };
  for (let turn = 0; turn < turns; turn++) [, lanes] = drawFrom(table, lanes);
  return lanes;
}

export interface Position {
  state: State;
  /** The turns played so far. */
  turns: number;
}

export interface Turn {
  before: Position;
  after: Position;
  reverse: boolean;
  /** Only the dice that were thrown. */
  dice: Dice;
  effects: Effect[];
  /** If three wilds took the pot: how many chips that was. */
  potTaken?: number;
}

const RECENT_TURNS = 6;

export function openingOf(table: Table, starter: number): Position {
  return { state: openingAt(table, starter), turns: 0 };
}

/** The round that the next turn belongs to. */
export function roundOf({ state, turns }: Position): number {
  return Math.floor(turns / state.chips.length) + 1;
}

/** Appends `turn` to the recent turns, of which only the last few with a throw are kept for views to show. */
export function withRecentTurn(recent: readonly Turn[], turn: Turn): Turn[] {
  return [...recent.filter(({ dice }) => dice.length > 0).slice(1 - RECENT_TURNS), turn];
}

export function turnOf(table: Table, before: Position, reverse: boolean, rob: Robber, dice: Dice): Turn {
  checkTurns(before.turns + 1);
  const { state, ...done } = takeTurn(table, before.state, reverse, rob, dice);
  const after = { state, turns: before.turns + 1 };
  return { before, after, reverse, dice: dice.slice(0, diceCount(before.state)), ...done };
}

export function computerTurn({ table, reverses, robbers }: Seating, before: Position, { dice, coin }: Draw): Turn {
  const { state } = before;
  return turnOf(table, before, reverses(state, coin), robbers[state.mover], dice);
}
