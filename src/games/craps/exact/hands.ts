// The distribution of the number of rolls in a hand, and in a session that only shooters end. It depends on the dice
// and not on the bets, so solve.ts finds it separately.

import { sum } from "../../../lib/base/lists.ts";
import { callOf, CRAPLESS_POINTS, OFF, pointAfter, totalsOf } from "../rules/pass-line.ts";
import { byPoint, type Shooter } from "../rules/shooter.ts";

/** The chance that one shooter's hand has each length, down to 10^-21. */
export function handLengths(shooter: Shooter, crapless: boolean): number[] {
  const totalsAt = byPoint(shooter, totalsOf);
  const lengths = [0];
  let going = new Map([[OFF, 1]]);
  while (Math.max(...going.values()) > 1e-21) {
    const next = new Map([OFF, ...CRAPLESS_POINTS].map((point) => [point, 0]));
    let out = 0;
    for (const [point, mass] of going) {
      for (const { total, ways, outOf } of totalsAt(point)) {
        const call = callOf(point, total, crapless);
        const after = pointAfter(point, total, call);
        const share = (mass * ways) / outOf;
        if (point !== OFF && call === "loss") out += share;
        else next.set(after, (next.get(after) ?? 0) + share);
      }
    }
    lengths.push(out);
    going = next;
  }
  return lengths;
}

/** The distribution of the total length of several hands, by convolution. */
function sumOfHands(hand: readonly number[], shooters: number): number[] {
  let lengths = [1];
  for (let shooter = 0; shooter < shooters; shooter++) {
    const longer = new Array<number>(lengths.length + hand.length - 1).fill(0);
    lengths.forEach((chance, rolls) => {
      for (let more = 0; more < hand.length; more++) longer[rolls + more] += chance * hand[more];
    });
    lengths = longer.slice(0, longer.findLastIndex((chance) => chance > 1e-24) + 1);
  }
  return lengths;
}

const MOST_SHOOTERS_FOR_LENGTHS = 300;
/** Dice with few sevens make hands that are too long to add up. */
const LONGEST_HAND_FOR_LENGTHS = 1000;

interface Rolls {
  mean: number;
  lengths: number[] | undefined;
}

/** Caches the last answer, since the variants of a sweep mostly ask for the same one. */
let latest: { asked: string; rolls: Rolls } | undefined;

/** How many rolls a session of this many shooters takes. */
export function rollsOver(shooter: Shooter, shooters: number, crapless: boolean): Rolls {
  const asked = `${shooters} ${crapless} ${JSON.stringify(shooter)}`;
  if (latest?.asked !== asked) {
    const hand = handLengths(shooter, crapless);
    const lengths =
      shooters <= MOST_SHOOTERS_FOR_LENGTHS && hand.length <= LONGEST_HAND_FOR_LENGTHS
        ? sumOfHands(hand, shooters)
        : undefined;
    latest = { asked, rolls: { mean: shooters * sum(hand.map((chance, rolls) => chance * rolls)), lengths } };
  }
  return latest.rolls;
}
