// Looks up the optimal policy in the kernel's memory, one lane at a time, since WebAssembly SIMD has no gather.

import { times } from "../../../lib/base/lists.ts";
import { type Code, i32, i8x16, v128 } from "../../../lib/wasm/instructions.ts";
import type { Body, Local, Program } from "../../../lib/wasm/program.ts";
import { type Table, tossesCoin } from "../rules/table.ts";
import { type Policy, SPARE_COIN_BITS } from "../strategy/policy.ts";
import type { Generators } from "./generators.ts";
import type { ChipsFromMover } from "./ring.ts";

/** What a look-up needs of a `Round`. */
interface LookUpContext {
  f: Body;
  table: Table;
  generators: Generators;
  seat: Local;
}

export class PolicyLookUp {
  readonly #states: Policy["states"];
  readonly #terms: number;
  /** Two arrays that give, by seat, the address of that seat's part of the policy. */
  readonly #reverses: number;
  readonly #victims: number;
  /** Scratch memory for vectors whose lanes are read or written one at a time. */
  readonly #chips: number;
  readonly #seats: number;
  readonly #wilds: number;
  readonly #answers: number;

  constructor(program: Program, { bytes, states, reverses, victims }: Policy) {
    const base = program.data(bytes) - bytes.byteOffset;
    const addresses = (parts: readonly (ArrayBufferView | undefined)[]): number =>
      program.data(Int32Array.from(parts, (part) => (part ? base + part.byteOffset : 0)));
    this.#states = states;
    this.#terms = program.data(states.terms);
    [this.#reverses, this.#victims] = [reverses, victims].map(addresses);
    this.#chips = program.reserve(16 * states.players);
    [this.#seats, this.#wilds, this.#answers] = times(3, () => program.reserve(16));
  }

  /** A mask of the lanes that reverse. It is valid only in the lanes of `asked`. */
  reverses(round: LookUpContext, view: ChipsFromMover, asked: Code): Code {
    return this.#ask(round, view, asked, this.#reverses, (lane, part, index) => {
      const chance = i32.load16(i32.add(part, i32.shl(index, 1)));
      const coin = tossesCoin(round.table) ? i32.shr(round.generators.coin(view.offset, lane), SPARE_COIN_BITS) : 0;
      return i32.sub(0, i32.lt(coin, chance));
    });
  }

  /** How far to the left the victim sits, given the `wilds` still to rob. Valid only in the lanes of `asked`. */
  victims(round: LookUpContext, view: ChipsFromMover, asked: Code, wilds: Code): Code {
    round.f.do(v128.store(0, this.#wilds, wilds));
    return this.#ask(round, view, asked, this.#victims, (lane, part, index) => {
      const before = i32.mul(i32.sub(i32.load8(lane, this.#wilds), 1), this.#states.count);
      return i32.load8(i32.add(part, i32.add(before, index)));
    });
  }

  /** Computes each lane's state index as `ChipStates.indexOf` does. Chip sums may pass 255, so they are 32-bit. */
  #ask(
    { f, seat }: LookUpContext,
    view: ChipsFromMover,
    asked: Code,
    parts: number,
    answer: (lane: Local, part: Code, index: Code) => Code,
  ): Code {
    const { players, stride } = this.#states;
    for (let k = 0; k < players; k++) f.do(v128.store(0, this.#chips + 16 * k, view.get(k)));
    f.do(v128.store(0, this.#seats, seat));
    f.forBits(i8x16.bitmask(asked), (lane) => {
      const [held, index] = times(2, () => f.let("i32", 0));
      for (let k = 0; k < players; k++) {
        f.set(held, i32.add(held, i32.load8(lane, this.#chips + 16 * k)));
        f.set(index, i32.add(index, i32.load(i32.shl(held, 2), this.#terms + 4 * k * stride)));
      }
      const part = i32.load(i32.shl(i32.load8(lane, this.#seats), 2), parts);
      f.do(i32.store8(lane, this.#answers, answer(lane, part, index)));
    });
    return v128.load(0, this.#answers);
  }
}
