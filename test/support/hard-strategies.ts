// Strategies that a table of states cannot hold, and others that lean on one part of the session kernel.

const NUMBERS = [4, 5, 6, 8, 9, 10];
const commissions = (round: string) => ({
  bankroll: 90,
  short: "all-in",
  table: {
    chip: 0.25,
    max: 400,
    commission: { buy: "up-front", lay: round === "up" ? "up-front" : "on-win", round, least: 0.5 },
  },
  strategy: [{ bet: "buy 4", amount: "17.3 + last" }, { bet: "lay 9", amount: "31 + shooter_rolls" }, "pass $15"],
});

export const HARD_STRATEGIES = {
  "with more states than the memo holds": {
    strategy: { vars: { trace: { next: "(13 * trace + last) % 1000003" } }, bets: ["pass", "field 5 + trace % 3"] },
  },
  "with six ladders": {
    bankroll: 400,
    table: { min: 15, max: 5000, chip: 1 },
    strategy: NUMBERS.map((number) => ({ bet: `place ${number}`, amount: [15, 15, 35, 75, 150], proper: true })),
  },
  "with a ladder of come bets": {
    strategy: ["pass", "odds pass", { bet: "come", amount: [10, 15, 20] }, "odds come 1.5x", "dont-come $10"],
  },
  "that bet a share of the rail": { bankroll: 1000, strategy: ["pass rail / 20", "odds pass 2x", "horn rail / 300"] },
  "whose variables and moves read the money": {
    bankroll: 300,
    strategy: {
      vars: { peak: { start: 0, next: "max(peak, net)" } },
      bets: [
        { bet: "come unit", when: "net > peak - 40" },
        { bet: "place 6 8", amount: "if(shooter_net > 0, 12, 30)", onWin: ["press", "rail / 20", "down"] },
        { bet: "place 5 9", amount: 10, when: "point == 6", onAnyWin: ["half-press each", "down"] },
      ],
    },
  },
  "that hold money against amounts which doubles cannot": {
    bankroll: 1.1,
    table: { chip: 0.01 },
    strategy: [">", ">=", "<", "<=", "==", "!="].map((sign, at) => ({
      bet: ["big 6", "big 8", "field", "yo", "any-seven", "place 9"][at],
      amount: 0.1,
      when: `rail ${sign} ${["0.1 * 7", 0.7, "0.1 * 12", 1.1, "0.3 + 0.6", 0.9][at]} and shooter_net ${sign} 0 or point == 4`,
    })),
  },
  "with more rules and variables than one function takes": {
    bankroll: 60,
    table: { max: 100, chip: 0.25 },
    strategy: {
      vars: Object.fromEntries(
        Array.from({ length: 50 }, (_, at) => [
          `v${at}`,
          { next: at ? `(v${at - 1} + ${"last % 3 + ".repeat(5)}1) % 90` : "7 * last" },
        ]),
      ),
      bets: Array.from({ length: 90 }, (_, at) => ({
        bet: at % 2 ? "field" : "hard 6",
        amount: 1 + at / 4,
        when: `v49 % 45 == ${at >> 1}`,
      })),
    },
  },
  "that count the come bets on one number": { strategy: ["come", { bet: "field", amount: '5 + made("come 6")' }] },
  "whose numbers move while they are down, or cut by the limit": {
    table: { min: 1, max: 23, chip: 1 },
    strategy: [
      {
        bet: "place 4 6",
        amount: "4 * unit",
        proper: true,
        onAnyWin: ["press 0 * last - 40", "press 10.02 + 0 * last"],
      },
    ],
  },
  "whose numbers move from an amount of nothing, or less": {
    table: { chip: 1 },
    strategy: {
      vars: { four: { next: 'on("place 4")' }, five: { next: 'on("place 5")' } },
      bets: [
        { bet: "place 4 6", amount: "if(four == 30, 0, 30)", when: "last != 4", onAnyWin: ["press"] },
        { bet: "place 5 8", amount: "30 - 1.37 * five", proper: true, onAnyWin: ["press $40"] },
      ],
    },
  },
  "that read the net after a commission": {
    table: { commission: { buy: "up-front" } },
    strategy: ["buy 4 $20", { bet: "field $5", when: "net >= 0" }],
  },
  // In doubles, $9.995 is a shade under half a cent from the minimum.
  "whose share is on the edge of the minimum": {
    bankroll: 1999,
    table: { min: 10 },
    strategy: { bet: "place 6", amount: "rail / 200", proper: true, working: true },
  },
  "whose rules share an amount, but not its counts or its rounding": {
    bankroll: 900,
    strategy: {
      vars: { bet: { start: 0, next: "rail / 70" } },
      bets: [
        { bet: "place 5 6", amount: "7 + bet", proper: true },
        { bet: "field", amount: "7 + bet" },
        { bet: "hard 4 6", amount: "2 ** losses % 7 + bet" },
      ],
    },
  },
  "whose share of the rail falls below a chip": { bankroll: 30, strategy: ["field rail / 25", "pass net / 8"] },
  "whose stakes are in cents at a table that pays dollars": {
    bankroll: 100,
    short: "all-in",
    table: { stakes: "cents", odds: "1.5x" },
    strategy: ["pass rail / 7", "odds pass max", "place 6 $7.25"],
  },
  "with proper odds on odd line bets": {
    bankroll: 300,
    table: { odds: "2x" },
    strategy: ["pass rail / 23", "odds pass", "dont-come $7", { bet: "odds dont-come 1.5x", proper: true }],
  },
  "whose rules share bets, and step on their own stakes": {
    strategy: [
      { bet: "inside $110", when: 'hits("inside") == 0', onAnyWin: "$66" },
      { bet: "place 6", amount: [18, 30, 42], when: "point == 4 or 10" },
      { bet: "across $32", onAnyWin: ["press", "-1 unit"] },
      { bet: "come $15", when: "point == 6 or 8", onWin: ["press", "collect"] },
      { bet: "come", amount: [10, 12, 17] },
    ],
  },
  "with fixed odds on come bets": { strategy: ["come", "odds come $15"] },
  "whose stakes are nearly too large for the kernel": {
    table: { chip: 0.05, max: 1e7 },
    stop: { rolls: 3 },
    strategy: { bet: "place 6", amount: "5000000 + 1.37 * last", working: true },
  },
  "of optimal play that end on a few odd dollars": {
    strategy: "optimal",
    bankroll: 23.5,
    table: { min: 4.5, chip: 1 },
    stop: { win: 20 },
  },
  "that stake everything": {
    bankroll: 100,
    short: "all-in",
    stop: { win: 500, rolls: 30 },
    strategy: ["pass 10 ** 15"],
  },
  "with bonus bets and weighted dice": {
    dice: { srr: 7, comeOut: "fair" },
    strategy: ["fire $1", "small $1", "repeater 6 $1", "put 6", "odds put 6 max", "dont-pass", "odds dont-pass max"],
  },
  ...Object.fromEntries(
    ["up", "down", "nearest"].map((round) => [`with commissions rounded ${round}`, commissions(round)]),
  ),
};
