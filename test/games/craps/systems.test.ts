// Systems as players say them: moves after losses, sentences, progressions and phases, against stakes worked out by hand.

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { describeLine, describeStrategyOf } from "../../../src/games/craps/report/table-talk.ts";
import { linesOf } from "../../../src/games/craps/strategy/plan.ts";
import { PRESETS } from "../../../src/games/craps/strategy/presets.ts";
import { PROGRESSIONS } from "../../../src/games/craps/strategy/progressions.ts";
import { answered } from "../../support/answers.ts";
import { runs, sessions } from "../../support/arbitraries.ts";
import { afterRolls, planOf, refusal, stakes } from "../../support/craps.ts";
import { expectAgreement } from "../../support/engines.ts";
import { load, modelOf, playGames, refusalOf, solved } from "../../support/lab.ts";

/** The dollars up for each roll, with " | " between rolls. */
const trace = (strategy: unknown, totals: string, rest = {}) => stakes([], totals, { strategy, ...rest }).join(" | ");

const SYSTEMS: [name: string, strategy: unknown, totals: string, up: string][] = [
  [
    "a field ladder",
    { bet: "field $5", onLoss: ["$10", "$20", "$40"] },
    "5 5 5 5 5 3 5",
    "5 | 10 | 20 | 40 | 40 | 40 | 5",
  ],
  ["1-3-2-6 on the dark side", "dont-pass $10, 1-3-2-6", "2 2 12 2 2 2 7 2", "10 | 30 | 20 | 20 | 60 | 10 | 30 | 10"],
  [
    "reverse D'Alembert",
    "pass $10, after a win up $10, after a loss down $10",
    "7 7 2 2 2 7 7",
    "10 | 20 | 30 | 20 | 10 | 10 | 20",
  ],
  [
    "a three-step Martingale",
    "pass $10, after a loss double twice, then start again",
    "2 2 2 2 7 2",
    "10 | 20 | 40 | 10 | 20 | 10",
  ],
  [
    "press and collect in turn",
    "place 6 $12, press, collect, repeat",
    "4 6 6 6 6 7 2",
    "12 | 12 | 24 | 24 | 48 | 48 | 12",
  ],
  ["the 12, let ride", "twelve $1, let it ride twice, then start again", "12 12 12 12", "1 | 31 | 961 | 1"],
  [
    "the squeeze play",
    {
      reset: "shooter",
      phases: [
        { bets: ["inside $220 while a point is on"], until: "phase_wins >= 1" },
        { bets: ["across $320"], until: "phase_wins >= 1" },
        { bets: ["across $160"] },
      ],
    },
    "4 6 10 5 7 4 2",
    " | 50 60 60 50 | 50 50 60 60 50 50 | 25 25 30 30 25 25 | 25 25 30 30 25 25 |  | 50 60 60 50",
  ],
  [
    "two rolls of the Iron Cross, and out",
    {
      reset: "shooter",
      phases: [{ until: "point" }, { bets: ["place 5 6 8 2 units", "field $5"], until: "phase_rolls == 2" }, {}],
    },
    "7 4 3 5 9 7 4 2",
    " |  | 10 12 12 5 | 10 12 12 5 |  |  |  | 10 12 12 5",
  ],
  [
    "switching sides after two losses in a row",
    {
      phases: [
        { bets: ["pass $10"], until: "losses >= 2" },
        { bets: ["dont-pass $15"], until: "losses >= 2" },
      ],
    },
    "2 7 2 2 7 7 2 2 2",
    "10 | 10 | 10 | 10 | 15 | 15 | 10 | 10 | 15",
  ],
  [
    "following the last shooter",
    ["pass $10 when last_hand_points > 0", "dont-pass $15 when last_hand_points == 0"],
    "4 4 5 7 6 7 2",
    "15 | 15 | 15 | 15 | 10 | 10 | 15",
  ],
  ["the grand Martingale on the field", "field $5, grand-martingale", "5 5 5 3 5", "5 | 15 | 35 | 75 | 5"],
  [
    "raising with the profit",
    { bet: "pass", amount: "[10, 15, 25][peak / 20]" },
    "7 7 7 7 2 2",
    "10 | 10 | 15 | 15 | 25 | 25",
  ],
];

describe("systems that players name, with no variable", () => {
  test.each(SYSTEMS)("%s", (_, strategy, totals, up) => expect(trace(strategy, totals)).toBe(up));

  test.each(SYSTEMS)("%s is the same on both engines", (_, strategy) => {
    const { job } = modelOf({ game: "craps", strategy, bankroll: 2000, table: { max: 1000 } });
    expect(expectAgreement(job, "1", 1, 100)).toEqual({ games: 100, handedOver: 0 });
  });

  test("the 12 let ride three times wins $29,790, once in 46,656", () => {
    const { nets } = solved({ game: "craps", strategy: SYSTEMS[5][1], stop: { rolls: 3 } });
    expect(nets?.at(-1)?.cents).toBe(2_979_000);
    expect(1 / (nets?.at(-1)?.chance ?? 0)).toBeCloseTo(46_656, 6);
  });
});

describe("moves after losses", () => {
  test("a move goes from the stake that was bet, and a progression keeps its count", () => {
    const [totals, table] = ["2 2 2 2 7 7", { max: 30 }];
    expect(trace({ bet: "pass $10", onLoss: "+$10", onWin: "-$10" }, totals, { table })).toBe(
      "10 | 20 | 30 | 30 | 30 | 20",
    );
    expect(trace("pass $10, dalembert", totals, { table })).toBe("10 | 20 | 30 | 30 | 30 | 30");
  });

  test("back steps back from the end of the list too", () =>
    expect(trace({ bet: "pass $5", onLoss: [10, 20, 30], onWin: "back 2" }, "2 2 2 2 7 7 7")).toBe(
      "5 | 10 | 20 | 30 | 30 | 10 | 5",
    ));

  test("a group moves number by number, or all together", () => {
    expect(trace("hard 4 6 $2, after a loss double", "4 7 2")).toBe("2 2 | 2 2 | 4 4");
    expect(trace("lay 4 10 $40, after a loss double", "4 2")).toBe("40 40 | 80 40");
    expect(trace("lay 4 10 $40, all together, after a loss double", "4 2")).toBe("40 40 | 80 80");
  });

  test("Oscar's Grind counts what a win paid", () =>
    expect(trace("any-craps $1, oscars-grind", "5 5 5 2 5")).toBe("1 | 1 | 1 | 1 | 1"));

  test("only a stake that losses raise without end needs a limit", () => {
    for (const rule of ["pass $10, after a loss double", "field $5, fibonacci", "pass $10, after a loss +$10, repeat"])
      expect(refusal(rule)).toContain("add a bankroll or table.max");
    for (const [, rule] of SYSTEMS.slice(0, 2).concat([SYSTEMS[3]])) expect(refusal(rule)).toBeUndefined();
  });
});

describe("phases", () => {
  const pressing = { bets: ["place 6 $12, press $6, then press $12"], until: "phase_wins == 2" };

  test("each counts its own wins, and starts afresh", () =>
    expect(trace({ phases: [pressing, { ...pressing, bets: ["place 6 $60, press $6"] }] }, "4 6 6 6 6 6 2")).toBe(
      "12 | 12 | 18 | 60 | 66 | 12 | 18",
    ));

  test("without reset, a phase lasts through a seven-out", () => {
    const phases = [{ bets: ["field $5"], until: "last == 4" }, { bets: ["field $9"] }];
    expect(trace({ phases }, "4 7 2")).toBe("5 | 9 | 9");
    expect(trace({ phases, reset: "shooter" }, "4 7 2")).toBe("5 | 9 | 5");
  });

  test("a preset's count starts again with its phase", () =>
    expect(trace({ phases: [{ bets: ["labouchere"], until: "phase_losses == 2" }] }, "2 2 2")).toBe("50 | 60 | 50"));

  test("they have the exact cost of the same system in moves", () => {
    const phases = [{ bets: ["inside $66"], until: 'hits("inside") >= 1' }, { bets: ["inside $22"] }];
    const cost = (strategy: unknown) => solved({ game: "craps", strategy }).one("net");
    expect(cost({ reset: "shooter", phases })).toBeCloseTo(cost("inside $66, after any win go to $22"), 9);
  });
});

test("a preset stands among other rules, with its own unit and count", () => {
  expect(trace(["pass $25", "pass-odds", "hard 8 $5"], "4 2")).toBe("25 5 | 25 75 5");
  const strategy = { vars: { count: 7, unit: 1 }, bets: ["five-count", { bet: "field", amount: "count" }] };
  expect(trace(strategy, "4 2 2 2 5 2").split(" | ").slice(-2)).toEqual(["7", "12 12 7"]);
});

test("working may be a condition", () => {
  const strategy = "place 6 $12, working if points_made > 0";
  expect(afterRolls({ strategy }, "6 6 6").net).toBe(14 + 14);
  expect(afterRolls({ strategy }, "7").net).toBe(0);
});

test("the last hand's facts are those of the shooter who has sevened out", () => {
  const amountBy = (name: string) =>
    trace(["pass $10", { bet: "yo", amount: `50 + ${name}`, when: "seven_out" }], "7 4 4 5 7 6 7 2");
  expect(amountBy("last_hand_rolls")).toMatch(/10 55 \| 10 \| 10 52$/);
  // The second hand also lost the bet on the yo.
  expect(amountBy("last_hand_net / 10")).toMatch(/10 51 \| 10 \| 10 43$/);
});

test.each<[unknown, string]>([
  ["pass $10, double", '"after a win double", or "after a loss double"'],
  ["pass $10, after a loss double twice", "say what a further loss does"],
  ["inside $66, regress to $22", '"after any win regress to $22" for its new total'],
  ["pass $10, martingal", 'did you mean "martingale"?'],
  ["place 6 $12, press when point == 4", "a move has no condition of its own"],
  ["place 6 $12, after a loss double, press", '"then press" for the next loss, or "after a win press"'],
  ["pass $10 with 2x odds", "each bet is a rule of its own"],
  ["iron-cross when shooters > 1", "takes no amount or clause"],
  ["pass $10, sing loudly", 'cannot read "sing loudly"'],
  ["pass $10, press 500 times", "up to 100 moves"],
  ["pass $10, martingale, press", "martingale and onWin both set the next stake"],
  [{ bet: "pass $10, press", onWin: "collect" }, "gives its onWin twice"],
  [{ bet: "pass $10", onWin: ["repeat", "press"] }, "so it comes last"],
  [{ bet: "pass $10", onWin: "back 2" }, "give onLoss one"],
  [{ bet: "pass", amount: [10, 20], onLoss: "double" }, "both say what a loss does"],
  [["pass $10", "odds pass 2x, martingale"], "needs an amount in dollars"],
  ["come $10, labouchere", "one bet at a time"],
  [["pass $25", "martingale"], "an earlier rule for pass always holds"],
  ["pass $10, working if point", "is a contract"],
  [{ phases: [{ bets: ["pass"] }, { bets: ["field"] }] }, 'phase 1 has no "until"'],
  [{ phases: [{ until: "point" }] }, "no phase has any bets"],
  [{ reset: "shooter", bets: ["pass"] }, "there are no phases"],
  [{ phases: [{ bets: ["pass", "pass $20"] }] }, "an earlier rule for pass always holds"],
])("%j is refused", (strategy, why) =>
  expect(refusalOf(() => load({ game: "craps", bankroll: 500, strategy }, "run"))).toContain(why),
);

describe("a restatement reads back as the same system", () => {
  const rowsOf = (settings: object) => playGames(settings, "1", "reference", 1, 15).rows;

  function expectReadBack(settings: { strategy: unknown }) {
    const all = { game: "craps", bankroll: 3000, ...settings };
    const [said] = describeStrategyOf(planOf(all));
    expect(describeStrategyOf(planOf({ ...all, strategy: said }))[0]).toBe(said);
    expect(rowsOf({ ...all, strategy: said }), said).toEqual(rowsOf(all));
  }

  test.each(
    [
      "inside $44, press twice, then collect",
      "place 5 6 2 units, after any win press 1 unit, then come down, afresh for each shooter",
      "inside $12 each, after any win go to $30 each",
      "place point 2 units, half-press, rounded to chips",
      "hardways $8, working, after any win parlay each, then start again",
      "place 4, 5 and 6 $30 when last not in [2, 12] and rail > 1000, double after a loss",
      "pass $1,000; odds pass",
      "any-craps $1 on the come-out",
      "place 6 8 $12 working, after a loss +$6, after a win press",
      ["pass $25", "three-point-molly"],
      "place 6 8 (2 * wins + 12), in proper stakes",
      ...Object.keys(PROGRESSIONS).map((name) => `place 5 6 1 unit, ${name}`),
      ...SYSTEMS.slice(0, 6).map(([, strategy]) => strategy),
      ...Object.keys(PRESETS).filter((name) => !PRESETS[name].inWords),
    ].map((strategy) => [strategy]),
  )("%j", (strategy) => expectReadBack({ strategy }));

  test("for random rules", () => {
    const property = fc.property(sessions, (settings) => {
      fc.pre(refusalOf(() => load(settings)) === undefined);
      const { vars, bets } = settings.strategy;
      const own = { ...settings, strategy: { vars, bets } };
      const plan = planOf(own);
      const said = linesOf(plan.strategy).map((rules) => describeLine(rules, plan));
      expect(rowsOf({ ...own, strategy: { vars, bets: said } }), said.join("; ")).toEqual(rowsOf(own));
    });
    fc.assert(property, runs(60));
  });
});

test("the findings restate the system after the answer, and name only the rules that never came into play", async () => {
  const strategy = [
    "pass $10",
    "field $5 when last == 13",
    "yo $1 when shooter_rolls > 25",
    "hard 8 $0 when point == 8",
    "hard 8 $1",
    "horn $0",
  ];
  const { more, all } = await answered({ game: "craps", games: 300, strategy });
  expect(more[0]).toMatch(/^The bets are pass \$10; field \$5 when last == 13;/);
  expect(all).toContain('The rule "field $5 when last == 13" never came into play.');
});
