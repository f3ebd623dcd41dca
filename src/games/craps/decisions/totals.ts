// Two rolls of four games at once, for the decision kernel. The first roll's total is in the low half of each lane, and
// the second's in the high. Each is 2 too low.

import { times } from "../../../lib/base/lists.ts";
import { type Chances, FAIR_DICE } from "../../../lib/dice/chances.ts";
import { fourGames, HopefulDraws, nextWord } from "../../../lib/dice/kernel.ts";
import { type Code, i16x8, i32x4, i8x16, v128 } from "../../../lib/wasm/instructions.ts";
import type { Body, Local } from "../../../lib/wasm/program.ts";
import { totalOf } from "../rules/pass-line.ts";

export function fairTotals(f: Body, state: Local[], onRejected: (lanes: Local) => void): Local {
  const draws = new HopefulDraws(f, FAIR_DICE.throws.length);
  const [first, second] = [draws.draw(state), draws.draw(state)];
  const rejected = f.let("i32", i32x4.bitmask(draws.rejected()));
  f.if(rejected, () => onRejected(rejected));
  const throws = f.vector(
    i16x8.shr(
      i8x16.shuffle(
        i32x4.shr(first, 16),
        second,
        times(16, (b) => (b & 2 ? 16 + b : b)),
      ),
      8,
    ),
  );
  // Below 216, o × 171 >> 10 is o / 6 = 6a + b, and o × 57 >> 11 is o / 36 = a. The total here is a + b.
  const both = i16x8.shr(i16x8.mul(throws, f.shorts(171)), 10);
  return f.vector(i16x8.sub(both, i16x8.mul(i16x8.shr(i16x8.mul(throws, f.shorts(57)), 11), f.shorts(5))));
}

/** Weighted throws are in the order of their totals, so a total is the count of the totals' bounds that its word has reached. */
export function weightedTotals(f: Body, state: Local[], rolls: readonly Chances[]): Local {
  const [first, second] = rolls.map(({ throws, weighted }) => {
    // With the top bit turned over, unsigned words compare as signed ones.
    const word = f.vector(v128.xor(nextWord(fourGames(f), state), f.words(2 ** 31)));
    const bounds = times(
      10,
      (index) => weighted?.bounds[throws.findLastIndex((dice) => totalOf(dice) === index + 2)] ?? 0,
    );
    const passed = bounds.filter((bound) => bound === 0).length;
    const reached = bounds
      .filter((bound) => bound > 0 && bound < 2 ** 32)
      .map((bound) => i32x4.gt(word, f.words(bound - 1 - 2 ** 31)));
    return f.vector(reached.reduce<Code>((total, mask) => i32x4.sub(total, mask), f.words(passed)));
  });
  return f.vector(v128.or(first, i32x4.shl(second, 16)));
}
