// Solves one pass-line decision exactly, in fractions: its win rates, house edge and length.

import Fraction from "fraction.js";
import type { ExactValue, Solution } from "../../../engine/contract/worker.ts";
import type { Chances } from "../../../lib/dice/chances.ts";
import { type Call, callOf, OFF, pointsAt, totalsOf } from "../rules/pass-line.ts";
import { byPoint } from "../rules/shooter.ts";
import type { DecisionTerms } from "./model.ts";

/** The fraction is shown only if it is short. Weighted dice give fractions too long to mean anything. */
function valueOf(metric: string, subject: string | null, fraction: Fraction): ExactValue {
  const short = fraction.d < 1_000_000n;
  const value = short ? fraction.valueOf() : Number((fraction.s * fraction.n * 10n ** 30n) / fraction.d) / 1e30;
  return { metric, subject, value, fraction: short ? fraction.toFraction() : undefined };
}

/** The ways of each total, in whole numbers. */
function wholeWays(chances: Chances): { total: number; ways: bigint }[] {
  return totalsOf(chances).map(({ total, ways }) => ({
    total,
    ways: BigInt(chances.weighted ? Math.round(ways * 2 ** 60) : ways),
  }));
}

export function solve({ shooter, crapless }: DecisionTerms): Solution<"craps-decisions"> {
  const totalsAt = byPoint(shooter, wholeWays);
  const chanceThat = (point: number, holds: (total: number) => boolean): Fraction => {
    const waysOf = (test: typeof holds): bigint =>
      totalsAt(point).reduce((all, { total, ways }) => (test(total) ? all + ways : all), 0n);
    return new Fraction(
      waysOf(holds),
      waysOf(() => true),
    );
  };
  const chanceOf = (point: number, call: Call): Fraction =>
    chanceThat(point, (total) => callOf(point, total, crapless) === call);
  // On a point the rolls are geometric: each ends the decision with the same chance.
  const points = pointsAt(crapless).flatMap((point) => {
    const [reached, ends] = [
      chanceThat(OFF, (total) => total === point),
      new Fraction(1).sub(chanceOf(point, "again")),
    ];
    return reached.equals(0) ? [] : [{ point, reached, ends, wins: chanceOf(point, "win").div(ends) }];
  });
  const wins = points.reduce((total, { reached, wins }) => total.add(reached.mul(wins)), chanceOf(OFF, "win"));
  const rolls = points.reduce((total, { reached, ends }) => total.add(reached.div(ends)), new Fraction(1));

  const lengths = [0, 1 - chanceOf(OFF, "point").valueOf()];
  let going = points.map(({ reached }) => reached.valueOf());
  while (Math.max(...going) > 1e-21) {
    lengths.push(going.reduce((total, mass, i) => total + mass * points[i].ends.valueOf(), 0));
    going = going.map((mass, i) => mass * (1 - points[i].ends.valueOf()));
  }
  return {
    values: [
      valueOf("win_rate", null, wins),
      valueOf("house_edge", null, new Fraction(1).sub(wins.mul(2))),
      valueOf("rolls", null, rolls),
      ...points.map(({ point, wins }) => valueOf("win_rate_by_point", String(point), wins)),
    ],
    lengths: { rolls: lengths },
  };
}
