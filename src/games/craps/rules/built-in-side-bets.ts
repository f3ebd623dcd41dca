// The built-in bets that are defined by data, in the form in which users write their own. The rules and payouts of the
// casino side bets are those that Michael Shackleford lists at wizardofodds.com.

import { times } from "../../../lib/base/lists.ts";
import { EACH_POINT, type Ratio, type SideBet } from "./options.ts";
import { CRAPLESS_POINTS, ROLLS } from "./pass-line.ts";

const toOne = (pays: Record<string, number>): Record<string, Ratio> =>
  Object.fromEntries(Object.entries(pays).map(([key, top]) => [key, [top, 1]]));

const allOf = (totals: number[], pays: number): SideBet => ({
  collect: totals.map(String),
  until: "7",
  pays: toOne({ [totals.length]: pays }),
});

const oneLine = (outcome: string, pays: number): SideBet => ({
  pays: toOne({ win: pays }),
  outcomes: { win: outcome },
});

const byHand = (count: string, pays: Record<number, number>): SideBet => ({
  count,
  until: "seven-out",
  pays: toOne(pays),
});

/** Every way to roll a total: "1-3 and 2-2" for the 4. */
function everyWay(total: number): string {
  const ways = ROLLS.filter((roll) => roll.total === total);
  return ways.map(({ low }) => `${low}-${total - low}`).join(" and ");
}

/** A repeater's number must come twice for a 2 or a 12, and up to six times for a 6 or an 8. */
function repeater(number: number): [string, SideBet] {
  const hits = Math.min(number, 14 - number);
  const pays = [39, 49, 64, 79, 89][hits - 2];
  return [`repeater ${number}`, { count: String(number), until: "7", pays: toOne({ [hits]: pays }) }];
}

/** By the points and the times made. The words of a key are its path under `table.pays.replay`. */
const REPLAY = { "4/10 3": 120, "4/10 4": 1000, "5/9 3": 95, "5/9 4": 500, "6/8 3": 70, "6/8 4": 100 };

function replayOutcome(key: string): [string, string] {
  const [points, count] = key.split(" ");
  return [
    key,
    points
      .split("/")
      .map((point) => `point ${point} made ${count} times`)
      .join(" or "),
  ];
}

const [SMALL, TALL] = [2, 8].map((least) => times(5, (more) => least + more));

export const FIELD: SideBet = { pays: toOne({ 2: 2, 3: 1, 4: 1, 9: 1, 10: 1, 11: 1, 12: 3 }), hasMinimum: true };

export const BONUS_BETS: Record<string, SideBet> = {
  fire: { collect: EACH_POINT, until: "seven-out", pays: toOne({ 4: 24, 5: 249, 6: 999 }) },
  small: allOf(SMALL, 30),
  tall: allOf(TALL, 30),
  all: allOf([...SMALL, ...TALL], 150),
  ...Object.fromEntries(CRAPLESS_POINTS.map(repeater)),
};

export const CASINO_SIDE_BETS: Record<string, SideBet> = {
  "low-dice": { pays: toOne({ 2: 5, 3: 1, 4: 1, 5: 1, 6: 1 }) },
  "high-dice": { pays: toOne({ 8: 1, 9: 1, 10: 1, 11: 1, 12: 5 }) },
  "under-7": oneLine(SMALL.join(" or "), 1),
  "over-7": oneLine(TALL.join(" or "), 1),
  "point-seven": { ...oneLine("point set then 7", 7), until: "2 rolls" },
  "seven-point-seven": {
    until: "2 rolls",
    pays: toOne({ 7: 2, "point-seven": 3 }),
    outcomes: { 7: "7 first", "point-seven": "point set then 7" },
  },
  "flaming-four": allOf([2, 3, 11, 12], 70),
  "different-doubles": {
    collect: times(6, (face) => `${face + 1}-${face + 1}`),
    until: "7",
    pays: toOne({ 3: 4, 4: 8, 5: 15, 6: 100 }),
  },
  "hot-roller": {
    collect: [4, 5, 6, 8, 9, 10].map(everyWay),
    until: "7",
    pays: toOne({ 2: 5, 3: 10, 4: 20, 5: 50, 6: 200 }),
  },
  "sharp-shooter": byHand("point made", { 3: 5, 4: 9, 5: 19, 6: 29, 7: 49, 8: 99, 9: 199, 10: 299 }),
  "ride-the-line": byHand("pass win", { 2: 0, 3: 1, 4: 2, 5: 4, 6: 6, 7: 8, 8: 15, 9: 20, 10: 25, 11: 50 }),
  replay: {
    until: "seven-out",
    pays: toOne(REPLAY),
    outcomes: Object.fromEntries(Object.keys(REPLAY).map(replayOutcome)),
  },
  "hot-shooter": byHand("roll", { 8: 0, 16: 2, 24: 4, 32: 6, 40: 11, 45: 29, 51: 99 }),
};

export const BUILT_IN_SIDE_BETS: Record<string, SideBet> = { field: FIELD, ...BONUS_BETS, ...CASINO_SIDE_BETS };

/** A built-in bet with a table's payouts, which are named by the bet and, unless it has only one line, the line's key. */
export function withPayouts(name: string, pays: Record<string, Ratio>): SideBet {
  const bet = BUILT_IN_SIDE_BETS[name];
  const [first] = Object.keys(bet.pays);
  const changes = Object.entries(pays).flatMap(([path, ratio]): [string, Ratio][] =>
    path === name ? [[first, ratio]] : path.startsWith(`${name} `) ? [[path.slice(name.length + 1), ratio]] : [],
  );
  return { ...bet, pays: { ...bet.pays, ...Object.fromEntries(changes) } };
}
