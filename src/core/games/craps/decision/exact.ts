import Fraction from "fraction.js";
import type { ExactValue, Solution } from "../../../contract/worker.ts";
import { type Call, callOf, OFF, pointsAt, totalsOf } from "../rules.ts";
import type { DecisionTerms } from "./terms.ts";

function valueOf(metric: string, subject: string | null, fraction: Fraction): ExactValue {
  return { metric, subject, value: fraction.valueOf(), fraction: fraction.toFraction() };
}

export function solve({ chances, crapless }: DecisionTerms): Solution {
  const totals = totalsOf(chances);
  const chanceThat = (holds: (total: number) => boolean): Fraction =>
    totals.reduce((chance, { total, ways, outOf }) => chance.add(holds(total) ? ways : 0, outOf), new Fraction(0));
  const chanceOf = (point: number, call: Call): Fraction =>
    chanceThat((total) => callOf(point, total, crapless) === call);
  // On a point the rolls are geometric: each ends the decision with the same chance.
  const points = pointsAt(crapless).map((point) => {
    const ends = new Fraction(1).sub(chanceOf(point, "again"));
    return { point, reached: chanceThat((total) => total === point), ends, wins: chanceOf(point, "win").div(ends) };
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
