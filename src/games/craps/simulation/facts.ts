// The facts of a finished session that measures can read. exact/values.ts has those that the solver can give.

import type { Format } from "../../../engine/contract/figures.ts";
import type { Facts } from "../../../engine/contract/measures.ts";
import { InputError } from "../../../lib/base/errors.ts";
import { sum } from "../../../lib/base/lists.ts";
import { listed, quoted } from "../../../lib/base/words.ts";
import { binary, leaf, number } from "../../../lib/expression/functions.ts";
import type { Expression, Leaf } from "../../../lib/expression/tree.ts";
import type { Column } from "../../../lib/tally/columns.ts";
import { betOf } from "../rules/bet-names.ts";
import { groupNamed } from "../rules/groups.ts";
import { ENDINGS } from "../session/session.ts";
import { betsOf, type Plan } from "../strategy/plan.ts";
import { endingFlag, FLAG_OF, FLAGS, type Outcomes } from "./outcomes.ts";
import { PER_CENT } from "./theo.ts";

/** A fact is the sum of some columns, divided by `per`; or a test of a session's flags. */
type Fact =
  | { format: Format; per: number; columns: (outcomes: Outcomes, bets: number[]) => Column[] }
  | { format: "percent"; holds: (flags: number, subjects: string[]) => boolean };

const inCents = (columns: (outcomes: Outcomes, bets: number[]) => Column[]): Fact => ({
  format: "dollars",
  per: 100,
  columns,
});

export const FACTS: Record<string, Fact> = {
  net: inCents(({ played }) => [played.net]),
  wagered: inCents(({ played }) => [played.wagered]),
  peak: inCents(({ peak }) => [peak]),
  max_drawdown: inCents(({ drawdown }) => [drawdown]),
  expected_net: { format: "dollars", per: 100 * PER_CENT, columns: ({ expected }) => [expected.net] },
  rolls: { format: "number", per: 1, columns: ({ rolls }) => [rolls] },
  short: { format: "percent", holds: (flags) => (flags & FLAGS.short) !== 0 },
  ended: {
    format: "percent",
    holds: (flags, kinds) => ENDINGS.some((kind) => kinds.includes(kind) && FLAG_OF[kind] === endingFlag(flags)),
  },
  net_on: inCents(({ played }, bets) => bets.map((bet) => played.bets[bet].net)),
  wagered_on: inCents(({ played }, bets) => bets.map((bet) => played.bets[bet].wagered)),
};

function subjectsOf(text: string, question: string, own: readonly string[]): string[] {
  if (question !== "ended") {
    const { bets } = groupNamed(text, own);
    const part = bets.find((bet) => betOf(bet) !== bet);
    if (part) throw new InputError(`results are kept for ${betOf(part)} as a whole; leave out the number`);
    return bets;
  }
  if (ENDINGS.some((kind) => kind === text)) return [text];
  throw new InputError(`${quoted(text)} is no ending; the endings are ${listed(ENDINGS)}`);
}

export function factsOf({ table, bankroll, unit }: Plan): Facts {
  const defined: Record<string, Expression> = {
    theo: binary(number(0), "-", leaf("expected_net")),
    hours: binary(leaf("rolls"), "/", number(table.rollsPerHour)),
    goal: leaf("ended", ["win"]),
    ruin: leaf("ended", ["ruin"]),
    unit: number(unit),
    ...(bankroll < Infinity && {
      bankroll: number(bankroll / 100),
      rail: binary(number(bankroll / 100), "+", leaf("net")),
    }),
  };
  return {
    formats: Object.fromEntries(Object.entries(FACTS).map(([name, { format }]) => [name, format])),
    questions: {
      names: ["ended", "net_on", "wagered_on"],
      subjects: (text, question) => subjectsOf(text, question, Object.keys(table.bets)),
    },
    defined: new Map(Object.entries(defined)),
  };
}

export function writeFact(plan: Plan, { name, subjects }: Leaf, outcomes: Outcomes, count: number, into: Column): void {
  const fact = FACTS[name];
  if ("holds" in fact) {
    const byFlags = Uint8Array.from({ length: 1 + sum(Object.values(FLAGS)) }, (_, flags) =>
      Number(fact.holds(flags, subjects)),
    );
    for (let i = 0; i < count; i++) into[i] = byFlags[outcomes.flags[i]];
    return;
  }
  const bets = betsOf(plan.strategy).flatMap((bet, index) => (subjects.includes(bet) ? [index] : []));
  into.fill(0, 0, count);
  for (const column of fact.columns(outcomes, bets)) for (let i = 0; i < count; i++) into[i] += column[i];
  for (let i = 0; i < count; i++) into[i] /= fact.per;
}
