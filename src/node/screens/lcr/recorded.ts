// LCR played on dice from a file.
import { InputError } from "../../../core/base/errors.ts";
import { unique } from "../../../core/base/lists.ts";
import { counted } from "../../../core/base/numbers.ts";
import { listed, quoted } from "../../../core/base/words.ts";
import { dieIn, type Notation, type Recorded, RowFault } from "../../../core/dice/recorded/read.ts";
import { diceCount, MOST_DICE } from "../../../core/games/lcr/rules.ts";
import type { Seating } from "./line-up.ts";
import { computerTurn, cupOf, type Position, type Turn } from "./turns.ts";

/** A letter stands for the first value that shows it. */
export function notationOf(faces: string): Notation {
  const allowed = `1 to 6, or one of ${listed(unique(faces.replaceAll(".", "o")), "or")} (a dot is o or .)`;
  const letterIn = (letter: string): number => {
    const die = faces.indexOf(letter.toUpperCase().replace(/[O•·]/, ".")) + 1;
    if (die > 0) return die;
    const hint = /w/i.test(letter) ? "; to play with wilds, add --set wilds=true" : "";
    throw new RowFault(`a die is ${quoted(letter)}, and the faces are ${faces}${hint}`);
  };
  return (values) => {
    const dice = values.flatMap((value) =>
      /^[lcrwo.•·]+$/i.test(value) ? value.split("").map(letterIn) : [dieIn(value, allowed)],
    );
    if (dice.length <= MOST_DICE) return dice;
    throw new RowFault(
      `${quoted(values.join(" "))} is ${dice.length} dice; a throw has at most ${MOST_DICE}. If there are other columns, add a header that names die1, die2 and die3`,
    );
  };
}

/** Ends with the game, or with the file. A turn without chips takes no line. */
export function* recordedTurns(seating: Seating, start: Position, recorded: Recorded, seed: string): Generator<Turn> {
  const coins = cupOf(seating.table, seed, 1);
  for (let [position, index] = [start, 0]; position.state.winner === undefined && index < recorded.count; ) {
    const { chips, mover } = position.state;
    const needed = diceCount(position.state);
    const dice = needed === 0 ? [] : recorded.at(index++);
    if (dice.length < needed) {
      throw new InputError(
        `${recorded.placeOf(index - 1)}: this throw has ${counted(dice.length, "die", "dice")}, but ${seating.names[mover]} holds ${counted(chips[mover], "chip")} and throws ${needed}; check the line, and the scenario's players, chips and first`,
      );
    }
    const turn = computerTurn(seating, position, { dice, coin: coins.draw().coin });
    position = turn.after;
    yield turn;
  }
}
