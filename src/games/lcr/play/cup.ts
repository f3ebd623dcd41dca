// The dice and coins of one game of a seed, as plain data.
import { type Bookmark, readFrom, startOfLane } from "../../../engine/play/bookmark.ts";
import type { SeededGame } from "../../../engine/play/dice-source.ts";
import type { Dice } from "../../../lib/dice/chances.ts";
import { COIN_LANE, DICE_LANE } from "../../../lib/dice/stream.ts";
import type { Table } from "../rules/table.ts";
import { drawStarter } from "../simulation/reference.ts";

export interface Cup {
  dice: Bookmark;
  coins: Bookmark;
}

/** What chance gives one turn. Every turn takes one, whether it throws or not. */
export interface Draw {
  dice: Dice;
  coin: number;
}

function drawOpening(table: Table, game: SeededGame): [starter: number, dice: Bookmark] {
  return readFrom(startOfLane(game, DICE_LANE), (stream) => drawStarter(table, stream));
}

export function starterOf(table: Table, game: SeededGame): number {
  return drawOpening(table, game)[0];
}

export function drawFrom({ chances }: Table, cup: Cup): [Draw, Cup] {
  const [thrown, dice] = readFrom(cup.dice, (stream) => stream.throw(chances));
  const [coin, coins] = readFrom(cup.coins, (stream) => stream.coin());
  return [
    { dice: thrown, coin },
    { dice, coins },
  ];
}

/** The cup as it is after `turns` turns. */
export function cupOf(table: Table, game: SeededGame, turns = 0): Cup {
  let cup = { dice: drawOpening(table, game)[1], coins: startOfLane(game, COIN_LANE) };
  for (let turn = 0; turn < turns; turn++) [, cup] = drawFrom(table, cup);
  return cup;
}
