// Reads recorded LCR throws from a file, for a replay.
import { InputError } from "../../../lib/base/errors.ts";
import { byHost } from "../../../lib/base/host.ts";
import { times, unique } from "../../../lib/base/lists.ts";
import { counted } from "../../../lib/base/numbers.ts";
import { listed, quoted } from "../../../lib/base/words.ts";
import type { Dice } from "../../../lib/dice/chances.ts";
import { type DiceNotation, type DiceText, parseRecorded, type Recorded } from "../../../lib/dice/recorded/read.ts";
import { RowFault } from "../../../lib/dice/recorded/rows.ts";
import { dieIn } from "../../../lib/dice/recorded/values.ts";
import { diceCount, MOST_DICE, type State } from "../rules/turn.ts";
import type { LineUp } from "../scenario/keys.ts";
import type { Seating } from "./seating.ts";

/** Parses a throw written as numbers or face letters. A letter stands for the lowest number with that face. */
export function notationOf(faces: string): DiceNotation {
  const allowed = `1 to 6, or one of ${listed(unique(faces.replaceAll(".", "o")), "or")} (a dot is o or .)`;
  const letterIn = (letter: string): number => {
    const die = faces.indexOf(letter.toUpperCase().replace(/[O•·]/, ".")) + 1;
    if (die > 0) return die;
    const hint = /w/i.test(letter)
      ? `; to play with wilds, ${byHost("add --set wilds=true", "tick Wilds in the scenario")}`
      : "";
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

/** The text of a file with the same throws, and nothing else. */
export function throwsOnly(source: DiceText, { faces }: LineUp): string {
  const recorded = parseRecorded(source, notationOf(faces));
  return times(recorded.count, (index) => recorded.at(index).join(" ")).join("\n");
}

/** The mover's dice, from the throw at `index`. A turn without chips has none. */
export function recordedThrow({ names }: Seating, state: State, recorded: Recorded, index: number): Dice {
  const { chips, mover } = state;
  const needed = diceCount(state);
  const dice = needed === 0 ? [] : recorded.at(index);
  if (dice.length >= needed) return dice;
  throw new InputError(
    `${recorded.placeOf(index)}: this throw has ${counted(dice.length, "die", "dice")}, but ${names[mover]} holds ${counted(chips[mover], "chip")} and throws ${needed}; check the line, and the scenario's players, chips and first`,
  );
}
