// The sweep of sweeper.ts in WebAssembly: the same sums in the same order, so bit-identical. Unrolled moves and no
// bounds checks make it several times as fast. It gets the moves from the chain, and has no copy of the rules.

import { unique } from "../../../lib/base/lists.ts";
import type { Outcome } from "../../../lib/dice/chances.ts";
import { type Code, f64, i32, select } from "../../../lib/wasm/instructions.ts";
import { type Body, type FunctionCall, type Local, Program } from "../../../lib/wasm/program.ts";
import { diceCount } from "../rules/turn.ts";
import type { Chain, SeatMoves } from "./chain.ts";
import { NEGLIGIBLE, type Sweeper } from "./sweeper.ts";

/** Every chance of reversing is a whole number out of this. */
const COIN = 2 ** 24;

/** The kernel's addresses, and the callbacks that fill in its tables on demand. An entry is 0 until then. */
interface Layout {
  /** A byte for each state: how many dice the mover throws. */
  dice: number;
  /** A word for each state: the byte offset of its moves within a list of moves. */
  starts: number;
  /** The fields of a `Sweep`, as doubles. */
  done: number;
  /** `(list, state, address)` writes the state's moves at the address. */
  find: FunctionCall;
  /** `(coins, state)` gives 1 + the state's chance of reversing, out of COIN. */
  ask: FunctionCall;
}

/** Emits `(from, into, top, normal, reversed, coins, forced)`. A non-zero `forced` replaces every `ask`. */
function emitSweep(f: Body, { throws, table }: Chain, { dice, starts, done, find, ask }: Layout): Code {
  const [from, into, top, normal, reversed, coins, forced] = f.params;
  const [going, throwing, end, visited] = [f.local("f64"), f.local("f64"), f.local("i32"), f.local("i32")];

  const add = (moves: Local, share: Local, outcomes: readonly Outcome[]): void => {
    for (const [move, { ways }] of outcomes.entries()) {
      const next = f.let("i32", i32.add(into, i32.shl(i32.load(moves, 4 * move), 3)));
      f.do(f64.store(next, 0, f64.add(f64.load(next), f64.mul(share, f64.constant(ways)))));
    }
  };
  const spread = (list: Local, index: Local, mass: Code): void => {
    const moves = f.let("i32", i32.add(list, i32.load(i32.shl(index, 2), starts)));
    // 0 means "not found yet". No move leads to state 0, since nobody having chips is an ending.
    f.if(i32.eqz(i32.load(moves)), () => f.let("i32", find(list, index, moves)));
    const share = f.let("f64", f64.div(mass, f64.constant(table.chances.throws.length)));
    const count = f.let("i32", i32.load8(index, dice));
    for (const [own, outcomes] of throws.entries()) f.if(i32.eq(count, own), () => add(moves, share, outcomes));
  };
  const coinAt = (index: Local): Code => {
    const place = f.let("i32", i32.add(coins, i32.shl(index, 2)));
    f.if(i32.eqz(i32.or(forced, i32.load(place))), () => f.do(i32.store(place, 0, ask(coins, index))));
    return i32.sub(select(forced, i32.load(place), forced), 1);
  };

  f.for(top, 1, (index) => {
    const place = f.let("i32", i32.add(from, i32.shl(index, 3)));
    const mass = f.let("f64", f64.load(place));
    f.do(f64.store(place, 0, f64.constant(0)));
    f.if(f64.ge(mass, f64.constant(NEGLIGIBLE)), () => {
      const heads = f.let("i32", coinAt(index));
      const shareOf = (ways: Code): Code => f64.mul(mass, f64.mul(f64.fromWord(ways), f64.constant(1 / COIN)));
      f.if(i32.lt(heads, COIN), () => spread(normal, index, shareOf(i32.sub(COIN, heads))));
      f.if(heads, () => spread(reversed, index, shareOf(heads)));
      f.set(going, f64.add(going, mass));
      f.if(i32.load8(index, dice), () => f.set(throwing, f64.add(throwing, mass)));
      f.set(end, i32.add(index, 1));
      f.set(visited, i32.add(visited, 1));
    });
  });
  for (const [field, value] of [going, throwing, f64.fromWord(end), f64.fromWord(visited)].entries())
    f.do(f64.store(done, 8 * field, value));
  return visited;
}

/** Reserves a block of `bytes` for each distinct owner, and maps between owners and addresses. */
class MemoryBlocks<Owner> {
  readonly #owners: Owner[];
  readonly #addresses: number[];

  constructor(program: Program, owners: readonly Owner[], bytes: number) {
    this.#owners = unique(owners);
    this.#addresses = this.#owners.map(() => program.reserve(bytes));
  }

  of(owner: Owner): number {
    return this.#addresses[this.#owners.indexOf(owner)];
  }

  at(address: number): Owner {
    // WebAssembly passes an i32 to JavaScript as a signed number.
    return this.#owners[this.#addresses.indexOf(address >>> 0)];
  }
}

/**
 * Moves and choices are computed when first needed, but stored in the order of the states, so that a sweep reads memory
 * sequentially. The operating system allocates only the pages that are written.
 */
export function kernelSweeper(chain: Chain, players: readonly SeatMoves[]): Sweeper {
  const { count } = chain.states;
  const [dice, starts] = [new Uint8Array(count), new Int32Array(count + 1)];
  for (let index = 0; index < count; index++) {
    dice[index] = diceCount(chain.stateAt(index));
    starts[index + 1] = starts[index] + 4 * chain.throws[dice[index]].length;
  }

  const program = new Program();
  const vectors = [program.reserve(8 * chain.vectorLength), program.reserve(8 * chain.vectorLength)];
  const kinds = players.flatMap(({ normal, reversed }) => [normal, reversed]);
  const lists = new MemoryBlocks(program, kinds, starts[count]);
  const coins = new MemoryBlocks(program, players, 4 * count);
  const layout: Layout = {
    dice: program.data(dice),
    starts: program.data(starts),
    done: program.reserve(8 * 4),
    find: program.callback((list, index, moves) => {
      lists.at(list).follow(index, words, moves >>> 2);
      return 0;
    }),
    ask: program.callback((own, index) => 1 + COIN * coins.at(own).chanceOfReverse(index)),
  };
  program.define(7, (f) => emitSweep(f, chain, layout));
  const { run, memory } = program.start();
  const [words, done] = [new Int32Array(memory), new Float64Array(memory, layout.done, 4)];

  return {
    chain,
    vectors: vectors.map((address) => new Float64Array(memory, address, chain.vectorLength)),
    sweep(seat, from, into, top, forced) {
      const player = players[seat];
      const own = [lists.of(player.normal), lists.of(player.reversed), coins.of(player)];
      run(from.byteOffset, into.byteOffset, top, ...own, forced === undefined ? 0 : 1 + COIN * forced);
      return { going: done[0], throwing: done[1], top: done[2], visited: done[3] };
    },
  };
}
