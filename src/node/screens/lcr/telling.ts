// A turn in words.
import { counted } from "../../../core/base/numbers.ts";
import { REVERSE_PRICE, type State } from "../../../core/games/lcr/rules.ts";
import { chipsWon, type Turn } from "./turns.ts";

export function describeChoice(names: readonly string[], { before, reverse, dice }: Turn): string {
  const name = names[before.state.mover];
  if (dice.length === 0) return `${name} has no chips, and does not throw.`;
  if (reverse) return `${name} reverses, and pays ${REVERSE_PRICE} chips into the pot.`;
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

export function describeWin(names: readonly string[], state: State, winner: number): string {
  const { chips, pot, jackpot } = state;
  const won = `${counted(chipsWon(state, winner), "chip")}: ${chips[winner]} in hand and ${pot} from the pot`;
  return `${jackpot ? "Jackpot! " : ""}${names[winner]} wins ${won}.`;
}
