// A turn in words.

import { counted } from "../../base/numbers.ts";
import { diceCount, type HouseRules, mayReverse, STANDARD_RULES, type State } from "../../games/lcr/rules.ts";
import type { Seating } from "../../play/lcr/seating.ts";
import type { Turn } from "../../play/lcr/turns.ts";
import type { OpenWild } from "../../play/lcr/wilds.ts";

export function describeOpening({ names, table }: Seating, starter: number): string[] {
  return [
    `Seats: ${names.map((name, seat) => `${seat + 1} ${name}`).join(", ")}.`,
    `Each has ${table.seats[0].chips} chips, the faces are ${table.faces}, and ${names[starter]} starts.`,
  ];
}

export function describeYourTurn(names: readonly string[], state: State): string {
  const held = counted(state.chips[state.mover], "chip");
  return `${names[state.mover]}, it is your turn: ${held}, so ${counted(diceCount(state), "die", "dice")}.`;
}

/** What a reverse would do, or why it is not on offer. */
export function describeReverse(rules: HouseRules, state: State): string {
  const rest = mayReverse(rules, state)
    ? "makes L, C and R take a chip instead"
    : `you have only ${state.chips[state.mover]}`;
  return `Reverse costs ${rules.reversePrice} chips, and ${rest}.`;
}

export function describeChoice(names: readonly string[], { before, reverse, dice }: Turn): string {
  const name = names[before.state.mover];
  if (dice.length === 0) return `${name} has no chips, and does not throw.`;
  if (reverse) return `${name} reverses, and pays ${STANDARD_RULES.reversePrice} chips into the pot.`;
  return `${name} throws ${counted(dice.length, "die", "dice")}.`;
}

/** One line for each die. */
export function describeDice(names: readonly string[], { effects, reverse, after }: Turn): string[] {
  return effects.map(({ face, moved, other }) => {
    const name = other === undefined ? undefined : names[other];
    if (face === ".") return "Dot: nothing moves.";
    if (face === "C") return reverse ? "Center: takes a chip from the pot." : "Center: puts a chip in the pot.";
    if (face === "W") {
      if (after.state.jackpot) return "Wild: one of three!";
      return name === undefined ? "Wild: no opponent has a chip to take." : `Wild: takes a chip from ${name}.`;
    }
    const side = face === "L" ? "Left" : "Right";
    if (!reverse) return `${side}: gives a chip to ${name}.`;
    return moved ? `${side}: takes a chip from ${name}.` : `${side}: ${name} has no chip to take.`;
  });
}

/** The same, while a person has yet to say whom a wild robs. */
export function describeOpenDice(names: readonly string[], { turn, openDice }: OpenWild): string[] {
  return describeDice(names, turn).map((line, die) =>
    openDice.includes(die) ? "Wild: takes a chip from whom you choose." : line,
  );
}
