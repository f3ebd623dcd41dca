// Reads a scenario's `dice` key, and refuses weights with which a game would not end.

import { InputError } from "../../../lib/base/errors.ts";
import { times } from "../../../lib/base/lists.ts";
import { parseNumber } from "../../../lib/base/numbers.ts";
import { listed } from "../../../lib/base/words.ts";
import { type Field, listOf, optional, record, refined, type ValueOf } from "../../../lib/schema/fields.ts";
import { scalar, word } from "../../../lib/schema/scalars.ts";
import { spotsOf } from "../rules/bets.ts";
import { pointsAt } from "../rules/pass-line.ts";
import { chanceOfPoint, chanceThat, FAIR_SHOOTER, type Shooter, shooterOf } from "../rules/shooter.ts";
import { betsOf, type Plan } from "../strategy/plan.ts";

const MOST_WEIGHT = 1e6;
/**
 * A roll that ends a decision or a hand must come at least once in this many rolls. Otherwise a decision could overflow
 * the count of rolls in its 16-bit code, and the solvers would take too long.
 */
const RAREST = 50;

function weightIn(text: string): number | undefined {
  const [top, bottom = 1, ...rest] = text.split("/").map((part) => parseNumber(part) ?? Number.NaN);
  const weight = top / bottom;
  return rest.length === 0 && (weight === 0 || (weight >= 1 / MOST_WEIGHT && weight <= MOST_WEIGHT))
    ? weight + 0
    : undefined;
}

const weight = scalar(
  "0, or a number from 0.000001 to 1,000,000, such as 5, 5.5 or 11/2",
  { type: ["number", "string"] },
  weightIn,
);

/** The sevens-to-rolls ratio, which players also write as 1:7. */
const srr = scalar(
  `the rolls for each 7, from 1 to ${RAREST}; fair dice have 6`,
  { type: ["number", "string"] },
  (typed) => {
    const rolls = parseNumber(typed.replace(/^\s*1\s*(:|in\b)/i, "")) ?? 0;
    return rolls >= 1 && rolls <= RAREST ? rolls : undefined;
  },
);

const totals: Field<Record<string, number | undefined>> = record(
  Object.fromEntries(times(11, (index) => [index + 2, optional(weight, "Its ways")])),
);

export const diceField = refined(
  record({
    srr: optional(srr, "One 7 in so many rolls, with the other totals in proportion"),
    totals: optional(totals, "The ways of some totals, where fair dice have 1 for a 2 and 6 for a 7"),
    faces: optional(listOf(weight, 6, 6, "a face's weight"), "The weight of each face, for both dice"),
    comeOut: optional(word(["fair", "weighted"]), "fair keeps the come-out roll fair. Default: weighted"),
  }),
  (dice) => {
    const given = (["srr", "totals", "faces"] as const).filter((key) => dice[key] !== undefined);
    if (given.length === 0)
      throw new InputError("dice needs srr, totals or faces, such as {srr: 7}; leave it out for fair dice");
    if (given.length > 1) throw new InputError(`dice has ${listed(given)}, which each say how the dice fall; keep one`);
    const weights = dice.faces ?? Object.values(dice.totals ?? { 7: 1 });
    if (weights.every((own) => own === 0))
      throw new InputError("these dice have no way to fall; give something a weight above 0");
    return dice;
  },
);

export function shooterIn(dice: ValueOf<typeof diceField> | undefined): Shooter {
  if (!dice) return FAIR_SHOOTER;
  const given = Object.entries(dice.totals ?? {}).flatMap(([total, ways]): [string, number][] =>
    ways === undefined ? [] : [[total, ways]],
  );
  return shooterOf({
    srr: dice.srr,
    totals: dice.totals && Object.fromEntries(given),
    faces: dice.faces,
    fairComeOut: dice.comeOut === "fair",
  });
}

const isRare = (chance: number): boolean => chance * RAREST < 1 - 1e-9;
const TOO_RARELY = `less than once in ${RAREST} rolls`;

/** Why a decision on these dice could never end, or would take too long. */
export function whyUndecided({ comeOut, onPoint }: Shooter, crapless: boolean): string | undefined {
  const set = pointsAt(crapless).filter((point) => chanceThat(comeOut, (total) => total === point) > 0);
  for (const point of set) {
    const ends = chanceThat(onPoint, (total) => total === point || total === 7);
    if (ends === 0)
      return `with these dice a game could never end: a point of ${point} can be set, but then neither it nor a 7 can be rolled`;
    if (isRare(ends)) return `these dice decide a point of ${point} ${TOO_RARELY}; give it or the 7 more weight`;
  }
  return undefined;
}

/** Why a session on these dice could never end, or would take too long, for want of a seven-out. */
export function whyNoSevenOut({ shooter, table, stop, strategy }: Plan): string | undefined {
  const [sets, sevens] = [chanceOfPoint(shooter, table.crapless), chanceThat(shooter.onPoint, (total) => total === 7)];
  if (sevens > 0 && isRare(sevens)) return `these dice show a 7 ${TOO_RARELY}; give it more weight`;
  if (sets > 0 && isRare(sets)) return `these dice set a point ${TOO_RARELY}; give the box numbers more weight`;
  if (sets > 0 && sevens > 0) return undefined;
  const cause = `with these dice a session could never end: they never ${sevens === 0 ? "show a 7" : "set a point"}, so no shooter sevens out`;
  const bets = betsOf(strategy);
  const stuck = spotsOf(table).find(
    ({ bet, contract }) => bets.includes(bet) && contract && !["pass", "dont-pass"].includes(bet),
  );
  if (stuck) return `${cause}, and ${stuck.bet} may stay up for ever`;
  return Math.min(stop.rolls, stop.decisions) < Infinity ? undefined : `${cause}; stop by rolls, hours or decisions`;
}
