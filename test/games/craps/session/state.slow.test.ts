// The kernel and the solver keep one state for each key, and one roll for each key. They share these shortcuts, so
// neither could catch the other. Here states and rolls are told apart by all that is in them.

import { describe, expect, test } from "vitest";
import { spotsOf } from "../../../../src/games/craps/rules/bets.ts";
import { placeBets, takeDown } from "../../../../src/games/craps/session/betting.ts";
import { Books } from "../../../../src/games/craps/session/books.ts";
import { Layout } from "../../../../src/games/craps/session/layout.ts";
import { rollDice, rollKeyOf } from "../../../../src/games/craps/session/rolling.ts";
import { keyOfState, type State } from "../../../../src/games/craps/session/state.ts";
import { type Plan, readsMoney } from "../../../../src/games/craps/strategy/plan.ts";
import { groupBy, unique } from "../../../../src/lib/base/lists.ts";
import { FAIR_DICE } from "../../../../src/lib/dice/chances.ts";
import { planOf } from "../../../support/craps.ts";
import { NAME_CASES } from "../../../support/names.ts";

/** The 36 rolls. The third die, which Craps does not use, differs from one to the next. */
const ROLLS = FAIR_DICE.throws.filter(([a, b, c]) => c === 1 + ((a + b * 2) % 6));

const allButMoney = (state: State) => Object.values({ ...state, net: 0, shooterNet: 0 }).join(" ");

/** Walks the first `most` states, and says where two with one key, or two rolls with one key, first settle differently. */
function mismatchIn(plan: Plan, most: number): string | undefined {
  const layout = new Layout(plan);
  const alikeRolls = [...groupBy(ROLLS, rollKeyOf(layout)).values()];
  const states = new Map([[allButMoney(layout.opening()), layout.opening()]]);
  const futures = new Map<string, { whole: string; future: string }>();
  const told = ({ net, wagered, shortfalls }: Books) => [net, wagered, shortfalls].join(" ");

  for (const [whole, state] of states) {
    const [betting, leaving] = [new Books(layout), new Books(layout)];
    const placed = placeBets(layout, state, betting).state;
    let future = `${keyOfState(takeDown(layout, state, leaving))} ${told(leaving)}`;
    for (const rolls of alikeRolls) {
      const outcomes = rolls.map((dice) => {
        const books = new Books(layout, betting);
        const after = rollDice(layout, placed, dice, books);
        if (states.size < most) states.set(allButMoney(after), states.get(allButMoney(after)) ?? after);
        return `${keyOfState(after)} ${after.sevenOut} ${told(books)}`;
      });
      if (unique(outcomes).length > 1)
        return `rollKeyOf in session/rolling.ts takes ${rolls.join(" and ")} for one roll`;
      future += outcomes[0];
    }
    const first = futures.get(keyOfState(state)) ?? { whole, future };
    if (first.future !== future)
      return `keyOfState in session/state.ts takes "${first.whole}" and "${whole}" for one state`;
    futures.set(keyOfState(state), first);
  }
  return undefined;
}

describe("states with one key, and rolls with one key, settle alike", () => {
  test.each([{}, { crapless: true }, { commission: "up-front" }])("for every bet of the table %j", (table) => {
    const bets = unique(spotsOf(planOf({ strategy: "pass", table }).table).map(({ bet }) => bet));
    expect(bets).toEqual(expect.arrayContaining(["odds come", "hard 8", "small"]));
    for (const bet of bets) {
      const line = bet.replace("odds ", "");
      // One come bet at a time reaches every number in few states.
      const made = line.endsWith("come") ? { bet: line, when: `on("${line}") == 0` } : line;
      const strategy = bet === line ? [made] : [made, bet];
      expect(mismatchIn(planOf({ strategy, table }), 300), bet).toBeUndefined();
    }
  });

  // Neither shortcut is taken on the bets of a strategy that reads the money.
  const cases = NAME_CASES.filter(({ settings }) => !readsMoney(planOf(settings).strategy));
  test.each(cases)("for $name at a $table table", ({ settings }) => {
    expect(mismatchIn(planOf(settings), 60)).toBeUndefined();
  });

  test("for variables, ladders and bets that are turned on and off", () => {
    const bets = [
      { bet: "place 6", amount: [6, 12], when: "flip", working: true },
      { bet: "place 6", amount: 6 },
    ];
    expect(mismatchIn(planOf({ strategy: { vars: { flip: { next: "1 - flip" } }, bets } }), 100)).toBeUndefined();
  });
});

test("a key tells apart all numbers, whether or not they fit in a letter", () => {
  const numbers = [0, 1, 11, 0.5, -1, 65_535, 65_536, 65_537, 2 ** 32, Infinity];
  const opening = new Layout(planOf({ strategy: "pass" })).opening();
  const keys = numbers.flatMap((a) => numbers.map((b) => keyOfState({ ...opening, vars: [a, b] })));
  expect(unique(keys)).toHaveLength(numbers.length ** 2);
});
