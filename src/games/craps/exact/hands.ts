import { CRAPLESS_POINTS, callOf, OFF, pointAfter, TOTALS, waysOf } from "../rules.ts";

/** The chance that one shooter's hand has each length, down to 10^-21. */
export function handLengths(crapless: boolean): number[] {
  const lengths = [0];
  let going = new Map([[OFF, 1]]);
  while (Math.max(...going.values()) > 1e-21) {
    const next = new Map([OFF, ...CRAPLESS_POINTS].map((point) => [point, 0]));
    let out = 0;
    for (const [point, mass] of going) {
      for (const total of TOTALS) {
        const call = callOf(point, total, crapless);
        const after = pointAfter(point, total, call);
        const share = (mass * waysOf(total)) / 36;
        if (point !== OFF && call === "loss") out += share;
        else next.set(after, (next.get(after) ?? 0) + share);
      }
    }
    lengths.push(out);
    going = next;
  }
  return lengths;
}

/** The lengths of several hands together. */
export function sumOfHands(hand: readonly number[], shooters: number): number[] {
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
