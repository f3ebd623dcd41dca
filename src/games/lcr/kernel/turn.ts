// The SIMD copy of `stateAfter` in rules/turn.ts, for 16 games at once. A true mask is −1, so subtracting it adds 1.

import { times } from "../../../lib/base/lists.ts";
import { type Code, i16x8, i8x16, v128 } from "../../../lib/wasm/instructions.ts";
import { type Local, swizzleWithin } from "../../../lib/wasm/program.ts";
import { hasWilds } from "../rules/table.ts";
import { MOST_DICE, type SimpleTarget } from "../rules/turn.ts";
import { movers, reversers } from "./choice.ts";
import type { ChipsFromMover } from "./ring.ts";
import { MOST_CHIPS, passLeft, potOf, type Round, widened } from "./round.ts";

/** A throw is packed into one byte, with a two-bit count for each of these faces. */
const FIELDS = "LRCW";
const fieldOf = (face: string): number => (FIELDS.includes(face) ? 1 << (2 * FIELDS.indexOf(face)) : 0);

/** Robs one chip, in the lanes of `robbing`. */
function rob({ f, table }: Round, view: ChipsFromMover, target: SimpleTarget, robbing: Code): void {
  const zero = f.bytes(0);
  const opponents = times(table.seats.length - 1, (i) => i + 1);
  // For a ranked target (richest or poorest) this marks the victim; otherwise it marks the opponents to skip.
  let marks = (chips: Code): Code => i8x16.eq(chips, zero);
  const looking = f.vector(robbing);
  const ranked = target === "richest" || target === "poorest";
  if (ranked) {
    // For the poorest, negate: as unsigned bytes, 1 chip then ranks highest and 0 chips still ranks lowest.
    const rank = (chips: Code): Code => (target === "richest" ? chips : i8x16.sub(zero, chips));
    const best = f.vector(
      opponents.map((distance) => rank(view.get(distance))).reduce((a, b) => i8x16.maxUnsigned(a, b)),
    );
    f.set(looking, v128.andnot(looking, i8x16.eq(best, zero)));
    marks = (chips) => i8x16.eq(rank(chips), best);
  }
  const before = f.vector(looking);
  for (const distance of target === "right" ? opponents.toReversed() : opponents) {
    const chips = f.vector(view.get(distance));
    const robbed = f.vector((ranked ? v128.and : v128.andnot)(looking, marks(chips)));
    view.set(distance, i8x16.add(chips, robbed));
    f.set(looking, v128.xor(looking, robbed));
  }
  view.set(0, i8x16.sub(view.get(0), ranked ? before : v128.xor(before, looking)));
}

/** `rob` for an optimal target. `wilds` is how many wilds are still to rob. */
function robOptimally(round: Round, view: ChipsFromMover, robbing: Code, wilds: Code): void {
  const { f, table, policy } = round;
  if (!policy) throw new Error("the optimal policy has not been solved");
  const victim = f.vector(v128.and(robbing, policy.victims(round, view, robbing, wilds)));
  for (let distance = 1; distance < table.seats.length; distance++)
    view.set(distance, i8x16.add(view.get(distance), i8x16.eq(victim, f.bytes(distance))));
  view.set(0, i8x16.sub(view.get(0), i8x16.gt(victim, f.bytes(0))));
}

function takePot(round: Round, view: ChipsFromMover, taking: Local): void {
  const { f } = round;
  f.if(v128.any(taking), () => {
    // Narrowing saturates at 127, which is above MOST_CHIPS, so an overflow is still caught.
    const own = widened(view.get(0));
    const pile = f.vector(i8x16.narrow(...potOf(round, view).map((pot, half) => i16x8.add(pot, own[half]))));
    f.set(round.handedOver, v128.or(round.handedOver, v128.and(taking, i8x16.gt(pile, f.bytes(MOST_CHIPS)))));
    view.set(0, v128.bitselect(pile, view.get(0), taking));
  });
}

function playWilds(round: Round, view: ChipsFromMover, wilds: Local): void {
  const { f, table } = round;
  const three = f.vector(i8x16.eq(wilds, f.bytes(MOST_DICE)));
  if (table.threeWilds === "win") {
    f.set(round.jackpot, v128.or(round.jackpot, three));
    f.set(round.playing, v128.andnot(round.playing, three));
  } else if (table.threeWilds === "pot") {
    takePot(round, view, three);
    f.set(wilds, v128.andnot(wilds, three));
  }
  for (let wild = 0; wild < (table.threeWilds === "rob" ? MOST_DICE : MOST_DICE - 1); wild++) {
    for (const [{ wildTarget }, mask] of movers(round, (seat) => seat.wildTarget, i8x16.gt(wilds, f.bytes(wild)))) {
      if (wildTarget === "optimal") robOptimally(round, view, mask, i8x16.sub(wilds, f.bytes(wild)));
      // At a large table, or for the rare third wild, scanning the opponents costs more than a mispredicted branch.
      else if (table.seats.length > 8 || wild === MOST_DICE - 1)
        f.if(v128.any(mask), () => rob(round, view, wildTarget, mask));
      else rob(round, view, wildTarget, mask);
    }
  }
}

export function playTurn(round: Round, view: ChipsFromMover): void {
  const { f, table, holders, playing } = round;
  const players = table.seats.length;
  const zero = f.bytes(0);
  const places = [0, 1, players - 1];
  const before = places.map((distance) => f.vector(view.get(distance)));
  const [own, left, right] = before;

  const held = f.vector(v128.and(own, playing));
  const hasDie = times(MOST_DICE, (die) => f.vector(i8x16.gt(held, f.bytes(die))));
  f.set(round.turns, i8x16.sub(round.turns, playing));
  f.set(round.throws, i8x16.sub(round.throws, hasDie[0]));
  const canPay = hasDie[table.reversePrice - 1] ?? i8x16.gt(held, f.bytes(table.reversePrice - 1));
  const reversing = table.reverse ? reversers(round, view, canPay) : undefined;
  const alone = table.lastRoll && f.vector(v128.and(hasDie[0], i8x16.eq(holders, f.bytes(1))));

  const faces = f.constant(Uint8Array.from({ length: 16 }, (_, side) => fieldOf(table.faces[side] ?? ".")));
  const dice = round.generators.dice(f, view.offset).map((die, i) => v128.and(swizzleWithin(faces, die), hasDie[i]));
  const thrown = f.vector(dice.reduce((a, b) => i8x16.add(a, b)));
  const count = (field: number): Local => f.vector(v128.and(field ? i16x8.shr(thrown, 2 * field) : thrown, f.bytes(3)));
  const [toLeft, toRight, toPot] = times(3, count);

  if (players === 2) {
    // Both neighbours are one player.
    f.set(toLeft, i8x16.add(toLeft, toRight));
    f.set(toRight, zero);
  }

  if (reversing) {
    // Turn each gift x into the reversed gift y, which may be negative, by subtracting x − y.
    const change = (gift: Local, by: Code): void => f.set(gift, i8x16.sub(gift, v128.and(by, reversing)));
    change(toLeft, i8x16.add(toLeft, i8x16.minUnsigned(toLeft, left)));
    change(toRight, i8x16.add(toRight, i8x16.minUnsigned(toRight, right)));
    change(toPot, i8x16.sub(i8x16.add(toPot, toPot), f.bytes(table.reversePrice)));
  }
  view.set(0, i8x16.sub(i8x16.sub(own, toPot), i8x16.add(toLeft, toRight)));
  view.set(players - 1, i8x16.add(right, toRight));
  view.set(1, i8x16.add(left, toLeft));
  if (hasWilds(table)) playWilds(round, view, count(3));

  const empties = (vectors: Code[]): Code =>
    vectors.map((chips) => i8x16.eq(chips, zero)).reduce((a, b) => i8x16.add(a, b));
  const now = (distance: number): Code => view.get(distance);
  if (hasWilds(table) || players <= 6) f.set(holders, i8x16.add(f.bytes(players), empties(times(players, now))));
  else f.set(holders, i8x16.add(i8x16.sub(holders, empties(before)), empties(places.map(now))));
  f.set(playing, v128.and(playing, i8x16.gt(holders, f.bytes(alone ? 0 : 1))));
  // Last roll: a player who alone held chips before the turn, and lost none, has won.
  if (alone) f.set(playing, v128.andnot(playing, v128.andnot(alone, i8x16.gt(own, view.get(0)))));
  passLeft(round, round.seat);
}
