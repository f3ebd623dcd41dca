// A turn in words.

import { counted } from "../../../../lib/base/numbers.ts";
import { countHolders, diceCount, type HouseRules, mayReverse, type State } from "../../rules/turn.ts";
import type { Turn } from "../turns.ts";
import type { OpenWild } from "../wilds.ts";

export function describeYourTurn(names: readonly string[], state: State): string {
  const held = counted(state.chips[state.mover], "chip");
  return `${names[state.mover]}, it is your turn: ${held}, so ${counted(diceCount(state), "die", "dice")}.`;
}

/** What a reverse would do, or why it is not on offer. */
export function describeReverse(rules: HouseRules, state: State): string {
  if (!rules.reverse) return "No one may reverse in this game.";
  const rest = mayReverse(rules, state)
    ? "makes L, C and R take a chip instead"
    : `you have only ${state.chips[state.mover]}`;
  return `Reverse costs ${rules.reversePrice} chips, and ${rest}.`;
}

export function describeChoice(names: readonly string[], rules: HouseRules, { before, reverse, dice }: Turn): string {
  const name = names[before.state.mover];
  if (dice.length === 0) return `${name} has no chips, and does not throw.`;
  if (reverse) return `${name} reverses, and pays ${rules.reversePrice} chips into the pot.`;
  return `${name} throws ${counted(dice.length, "die", "dice")}.`;
}

/** No line unless one player is left, and has yet to win by the last roll. */
export function describeLastRoll(names: readonly string[], { chips, winner }: State): string[] {
  if (winner !== undefined || countHolders(chips) !== 1) return [];
  return [`Only ${names[chips.findIndex((own) => own > 0)]} has chips, and wins by a throw that loses none.`];
}

/** "+2" or "-1"; nothing for no change. */
export function describeChange(by: number): string {
  return by === 0 ? "" : `${by > 0 ? "+" : ""}${by}`;
}

/** A whole throw on one line: the faces, and whose chips changed. */
export function describeBriefly(names: readonly string[], { before, after, reverse, effects }: Turn): string {
  const { chips, pot, mover } = before.state;
  const faces = effects.map(({ face }) => face.replace(".", "o")).join(" ");
  const changes = [...names, "pot"].flatMap((name, seat) => {
    const by = seat < chips.length ? after.state.chips[seat] - chips[seat] : after.state.pot - pot;
    return by === 0 ? [] : [`${name} ${describeChange(by)}`];
  });
  return `Turn ${after.turns}: ${names[mover]} ${reverse ? "reversed" : "threw"} ${faces}: ${changes.join(", ") || "no change"}`;
}

/** One line for each die. */
export function describeDice(names: readonly string[], { effects, reverse, after, potTaken }: Turn): string[] {
  return effects.map(({ face, moved, other }, die) => {
    const name = other === undefined ? undefined : names[other];
    if (face === ".") return "Dot: nothing moves.";
    if (face === "C") return reverse ? "Center: takes a chip from the pot." : "Center: puts a chip in the pot.";
    if (face === "W") {
      if (potTaken !== undefined && die === effects.length - 1) {
        return potTaken > 0
          ? `Three wilds take the pot: ${counted(potTaken, "chip")}!`
          : "Three wilds take the pot, but it is empty.";
      }
      if (after.state.jackpot || potTaken !== undefined) return "Wild: one of three!";
      return name === undefined ? "Wild: no opponent has a chip to take." : `Wild: takes a chip from ${name}.`;
    }
    const side = face === "L" ? "Left" : "Right";
    if (!reverse) return `${side}: gives a chip to ${name}.`;
    return moved ? `${side}: takes a chip from ${name}.` : `${side}: ${name} has no chip to take.`;
  });
}

/** `describeDice` for a throw in which a person has yet to pick a wild's victim. */
export function describeOpenDice(names: readonly string[], { turn, openDice }: OpenWild): string[] {
  return describeDice(names, turn).map((line, die) =>
    openDice.includes(die) ? "Wild: takes a chip from whom you choose." : line,
  );
}

export function describeNext(names: readonly string[], { mover }: State): string {
  return `${names[mover]} is next to play.`;
}
