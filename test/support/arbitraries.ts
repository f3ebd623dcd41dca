import fc from "fast-check";
import { FEATURES } from "../../src/games/lcr/strategy/strategies.ts";

/** The options of a property test. FUZZ=100 multiplies the runs, for a longer search. */
export const runs = (count: number, seed = 1) => ({ seed, numRuns: count * Number(process.env.FUZZ ?? 1) });

/** A number alone is refused as a condition. */
const truth = (text: string) => (/^[\d.]+$/.test(text) ? `(${text} + 0)` : text);

/** Random expressions over the given names, with every operator. */
export function expressions(names: string[]) {
  const { tree } = fc.letrec<{ tree: string }>((tie) => ({
    tree: fc.oneof(
      { maxDepth: 4, depthSize: "medium" },
      fc.constantFrom(...names, ...names, "0", "1", "2", "3", "5", "0.5", "300"),
      fc
        .tuple(
          tie("tree"),
          fc.constantFrom("+", "-", "*", "/", "%", "<", "<=", ">", ">=", "==", "!=", "and", "or"),
          tie("tree"),
        )
        .map(([a, sign, b]) => (/[a-z]/.test(sign) ? `(${truth(a)} ${sign} ${truth(b)})` : `(${a} ${sign} ${b})`)),
      fc
        .tuple(tie("tree"), fc.constantFrom("2", "3", "-1", names[0]))
        .map(([base, exponent]) => `(${base} ** ${exponent})`),
      fc
        .tuple(fc.constantFrom("(not ", "(-", "floor(", "ceil(", "round(", "abs("), tie("tree"))
        .map(([open, inner]) => `${open}${inner})`),
      fc.tuple(fc.constantFrom("min", "max"), tie("tree"), tie("tree")).map(([name, a, b]) => `${name}(${a}, ${b})`),
      fc.tuple(tie("tree"), tie("tree"), tie("tree")).map((parts) => `if(${parts.join(", ")})`),
    ),
  }));
  return tree;
}

export const conditions = expressions(Object.keys(FEATURES)).map(truth);

export const lcrStrategies = fc.oneof(
  fc.constantFrom("never", "always", "random", "threshold", "finisher"),
  fc.record({ when: conditions, chance: fc.constantFrom(1, 1, 0.5, 0.3) }),
);

export function lcrTables(mostPlayers: number) {
  const seat = fc.record({ strategy: fc.nat(2), wildTarget: fc.constantFrom("richest", "poorest", "left", "right") });
  const faces = fc
    .array(fc.constantFrom(".", "L", "C", "R", "W"), { minLength: 4, maxLength: 4 })
    .map((others) => `${others.join("")}LC`);
  return fc
    .record({
      strategies: fc.array(lcrStrategies, { minLength: 3, maxLength: 3 }),
      seats: fc.array(seat, { minLength: 3, maxLength: mostPlayers, size: "max" }),
      chips: fc.integer({ min: 3, max: 5 }),
      faces: fc.oneof(fc.constantFrom("...LCR", "W..LCR", "WW.LRR"), faces),
      first: fc.constantFrom("random", "random", 1, 3),
    })
    .map(({ strategies, seats, ...rest }) => ({
      game: "lcr",
      players: seats.map(({ strategy, wildTarget }) => ({ strategy: strategies[strategy], wildTarget })),
      ...rest,
    }));
}

export const houseTables = fc
  .record({
    table: lcrTables(6),
    seats: fc.constantFrom(2, 3, 6, 7, 20),
    own: fc.array(fc.constantFrom(undefined, undefined, 0, 1, 7), { minLength: 18, maxLength: 18 }),
    equal: fc.boolean(),
    rules: fc.record({
      chips: fc.constantFrom(1, 3, 6),
      pot: fc.constantFrom(0, 5),
      reverse: fc.constantFrom(true, true, false),
      reversePrice: fc.constantFrom(3, 4, 7),
      threeWilds: fc.constantFrom("win", "pot", "rob"),
      lastRoll: fc.boolean(),
      faces: fc.constantFrom("...LCR", "WWWLCR", "W..LCR"),
      first: fc.constantFrom("random", 2),
    }),
  })
  .map(({ table: { players }, seats, own, equal, rules }) => ({
    game: "lcr",
    ...rules,
    players: Array.from({ length: seats }, (_, seat) => ({
      ...players[seat % players.length],
      chips: equal ? undefined : own[seat - 2],
    })),
  }));

/** Where a range of games starts: at 1, across 2^32, or near the limit. */
export const firstGames = fc.oneof(
  fc.integer({ min: 1, max: 10_000 }),
  fc.integer({ min: 2 ** 32 - 100, max: 2 ** 32 + 10 }),
  fc.constant(1e13 - 20_000),
);

const RULES = [
  ["pass $13", "odds pass"],
  ["dont-pass $15", "odds dont-pass 2x"],
  [
    { bet: "come $10", when: "comes < 2" },
    { bet: "odds come $25", working: true },
  ],
  [{ bet: "dont-come $10", when: "dont_comes < 2" }, "odds dont-come max"],
  [{ bet: "place 6", amount: [30, 18, 12], when: 'point != 6 and hits("place 6") < 3' }],
  [{ bet: "buy 4 $25", when: "point" }],
  [{ bet: "lay 10", amount: "41 + 10 * min(wins, 2)" }],
  [{ bet: "field", amount: "unit * 2 ** losses" }],
  [{ bet: "hard 8 $5", when: "last != 7 and shooter_rolls < 4", working: false }],
  [{ bet: "place 9", amount: "10 * step" }],
  [{ bet: "any-craps", amount: 'on("pass") / 10 + won("field")', when: "not seven_out" }],
  [{ bet: "big 8", amount: "if(net < 0, 20, 10)", when: "rail > 30" }],
  [{ bet: "place 5", amount: [7, 14, 28], when: "point > 5", reset: "shooter", proper: true }],
  [{ bet: "outside $40", except: "point", onAnyWin: ["press $20", 40, "down"] }],
  [{ bet: "place-to-lose 6 8 $10", onWin: ["power-press", "collect"] }],
  [
    {
      bet: "dont-come $12",
      when: "point != 9",
      takeDown: "point == 6 or last == 11",
      onWin: ["half-press", "collect"],
    },
  ],
  [
    { bet: "place 8 $18", when: 'hits("place 8", "place 4") == 0' },
    { bet: "place 4 8 $10", onAnyWin: ["press", "-$5"] },
  ],
  [
    { bet: "come $15", when: "point == 6 or 8", onWin: ["press", "collect"] },
    { bet: "come", amount: [10, 12, 17], when: "comes < 1" },
  ],
  [{ bet: "big 6 $10", onLoss: ["double", "+$10", "repeat"], onWin: ["-$10", "reset"] }],
  [{ bet: "hard 4 10 $3", onLoss: ["full-press each", "down"], onAnyWin: "-$1" }],
  [{ bet: "any-seven $5", onLoss: [5, "10 + losses", 15], onWin: "back 2", reset: "shooter" }],
  ["lay 4 $40, oscars-grind", "yo $1, dalembert"],
  [{ bet: "buy 10", amount: "if(peak - net > 20, 40, 20)", working: "last_hand_points > 0 or last_hand_net > 9" }],
  ["put point $10", "odds put 2x"],
  ["repeater 4 $1", "horn-high 3 $5"],
  ["world $5"],
  ["fire $1"],
  ["small $2"],
];

export const sessions = fc
  .record({
    bets: fc.shuffledSubarray(RULES, { minLength: 1, maxLength: 4 }),
    bankroll: fc.constantFrom(undefined, 9, 35, 100, 137.5, 500),
    short: fc.constantFrom("skip", "all-in"),
    table: fc.record({
      min: fc.constantFrom(undefined, 5, 10),
      max: fc.constantFrom(25, 500),
      odds: fc.constantFrom("3-4-5x", "1x", "10x"),
      chip: fc.constantFrom(0.01, 1),
      commission: fc.constantFrom("on-win", "up-front", { buy: "up-front", round: "down", least: 1 }),
    }),
    stop: fc.constantFrom(
      { shooters: 2 },
      { rolls: 15 },
      { decisions: 4, hours: 0.2 },
      { shooters: 3, win: 40, loss: 60 },
      { rolls: 1, loss: 5 },
      { shooters: 3, trailing: 30 },
      { rolls: 25, when: "last == 11 or step == 3" },
    ),
    phases: fc.constantFrom(undefined, undefined, [
      { bets: ["c-and-e $2, martingale"], until: "losses >= 3 or phase_wins" },
      { until: "phase_rolls == 2" },
      { bets: ["c-and-e $4, press, then collect"], until: "seven_out" },
    ]),
  })
  .map(({ bets, phases, ...rest }) => ({
    game: "craps",
    strategy: {
      vars: { step: { start: 1, next: 'max(1, min(3, step + lost("place 9") - won("place 9")))' } },
      bets: bets.flat(),
      phases,
    },
    ...rest,
  }));

/** Amounts that the kernel works out as fractions. Round money and these numbers put many on the edge of a rounding. */
const shares = fc.letrec<{ share: string }>((tie) => {
  const number = fc.constantFrom("2", "3", "8", "20", "200", "0.1", "0.35", "0.015", "1.005", "-0.07", "unit");
  const spelled = (text: (a: string, b: string) => string, other: fc.Arbitrary<string>) =>
    fc.tuple(tie("share"), other).map(([a, b]) => text(a, b));
  return {
    share: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom("rail / 40", "rail * 0.035", "net / 8", "shooter_net * 0.15", 'on("come") * 1.005'),
      spelled((a, b) => `(${a} / ${b})`, number),
      spelled((a, b) => `(${b} * ${a})`, number),
      spelled((a, b) => `(${b} - ${a})`, number),
      spelled((a, b) => `(${a} + ${b})`, tie("share")),
      spelled((a, b) => `${b}(${a})`, fc.constantFrom("floor", "ceil", "round")),
      spelled((a, b) => `floor(${a}, ${b})`, fc.constantFrom("0.1", "0.25", "5")),
      spelled((a, b) => `max(${a}, ${b})`, number),
      spelled((a, b) => `min(${a}, ${b})`, tie("share")),
    ),
  };
}).share;

export const sharesOfTheMoney = fc.record({
  game: fc.constant("craps"),
  bankroll: fc.constantFrom(201, 100.6, 1000, 5e8),
  table: fc.record({ chip: fc.constantFrom(0.01, 0.05, 1), min: fc.constantFrom(1, 3, 5), max: fc.constant(900) }),
  strategy: fc
    .array(fc.record({ amount: shares, proper: fc.boolean() }), { minLength: 3, maxLength: 3 })
    .map((rules) => rules.map((rule, at) => ({ bet: ["field", "place 6", "pass"][at], ...rule })))
    .map((rules) => [...rules, "come $7"]),
});
