// What each blank of a Craps row offers: only the bets, amounts and moves that are allowed there.

import { numberOptions, type Option, optionsFrom } from "../../../../lab/base/builder.ts";
import { keysOf, sum, times, unique } from "../../../../lib/base/lists.ts";
import { counted, money } from "../../../../lib/base/numbers.ts";
import { capitalised } from "../../../../lib/base/words.ts";
import { betNamed, familyOf, isOdds } from "../../rules/bet-names.ts";
import { spotsOf } from "../../rules/bets.ts";
import { type Group, unitOf } from "../../rules/groups.ts";
import { DOLLAR, type TableOptions } from "../../rules/options.ts";
import { properFrom } from "../../rules/proper.ts";
import type { Spot } from "../../rules/spot.ts";
import { PROGRESSIONS } from "../../strategy/progressions.ts";
import { conditionIn, conditionsFor } from "./conditions.ts";
import { groupAt, GROUPS, spotsIn } from "./groups.ts";
import { type BetRow, newRow, type Step } from "./rows.ts";

const LINE_BETS = {
  pass: "Pass line",
  "odds pass": "Odds behind the pass line",
  come: "Come",
  "odds come": "Odds on each come bet",
  "dont-pass": "Don't pass",
  "odds dont-pass": "Odds laid behind don't pass",
  "dont-come": "Don't come",
  "odds dont-come": "Odds laid on each don't come bet",
  field: "Field",
};
export const labelOfBet = (bet: string): string =>
  ({ ...LINE_BETS, ...GROUPS })[bet] ?? capitalised(bet.replace(/(?<=[a-z])-/g, " "));

/** Odds are offered only behind a line bet that the system has. */
export function betOptions(table: TableOptions, made: readonly string[]): Option[] {
  const headingOf = ({ bet, side, opens, offOnComeOut }: Spot): string => {
    if (Object.hasOwn(table.bets, bet)) return "Your own side bets";
    if (Object.hasOwn(LINE_BETS, bet)) return "The line and the field";
    if (side) return "Side bets";
    return opens !== "always" || offOnComeOut || /^(lay|big|hard|place)/.test(bet) ? "One number" : "One roll";
  };
  const spots = spotsOf(table).filter(({ bet }) => !isOdds(bet) || made.includes(betNamed(bet).line));
  const singles = [
    ...new Map(
      spots.map((spot) => [spot.bet, { value: spot.bet, label: labelOfBet(spot.bet), group: headingOf(spot) }]),
    ).values(),
  ];
  const isFirst = ({ group }: Option): boolean => group === "Your own side bets" || group === "The line and the field";
  return [
    ...singles.filter(isFirst),
    ...optionsFrom(GROUPS).map((own) => ({ ...own, group: "Several numbers" })),
    ...singles.filter((own) => !isFirst(own)),
  ];
}

/** The numbers of units that players bet. */
const UNITS = [...times(20, (at) => at + 1), 25, 30, 40, 50, 60, 80, 100, 200];

/** In cents, the stake on each of the group's bets at each size that the table takes and pays in full. */
function sizesOf(group: Group, table: TableOptions, isStake: boolean): { units: number; stakes: number[] }[] {
  const spots = spotsIn(group, table);
  const bets = group.amount === "one" ? group.bets : unique(spots.map(({ name }) => name));
  const least = isStake && spots.some(({ hasMinimum }) => hasMinimum) ? table.min : 0;
  const open = { ...table, min: 0 };
  const sizes = UNITS.map((units) => ({ units, stakes: bets.map((bet) => units * unitOf(bet, 5 * DOLLAR)) }));
  // Bets without a unit of their own are also made for a few dollars.
  const small =
    bets.length === 1 && unitOf(bets[0], 0) === 0
      ? (/pass|come/.test(bets[0]) ? [1, 2, 3] : [1, 2, 3, 4, 6, 8, 12]).map((own) => ({
          units: 0,
          stakes: [own * DOLLAR],
        }))
      : [];
  const all = [...small, ...sizes].map(({ units, stakes }) => ({
    units,
    stakes: stakes.map((own, at) => properFrom(own, bets[at], open)),
  }));
  return all
    .filter(({ stakes }) => stakes.every((own) => own >= least && own <= table.max))
    .sort((a, b) => a.stakes[0] - b.stakes[0]);
}

function optionsOfSizes(
  group: Group,
  table: TableOptions,
  as: "stake" | "move to" | "move by",
  together = false,
): Option[] {
  const sizes = sizesOf(group, table, as !== "move by");
  const all = sizes.map(({ units, stakes }): Option => {
    const [each, total] = [money(stakes[0]), money(sum(stakes))];
    if (group.amount === "one") return { value: each, label: each };
    if (unique(stakes).length === 1 && group.amount === "each")
      return { value: as === "stake" ? each : `${each} each`, label: `${each} each` };
    if (group.amount === "total" && (as === "stake" || together))
      return { value: as === "stake" ? total : `${total} total`, label: `${total} in all` };
    return {
      value: counted(units, "unit"),
      label: unique(stakes)
        .sort((a, b) => a - b)
        .map(money)
        .join(" or "),
    };
  });
  return [...new Map(all.map((own) => [own.value, own])).values()];
}

export function amountOptions(bet: string, table: TableOptions): Option[] {
  if (!isOdds(bet)) return optionsOfSizes(groupAt(bet, table), table, "stake");
  const most = typeof table.odds === "number" ? table.odds : Number(String(table.odds)[0]);
  const multiples = [1, 2, 3, 4, 5, 6, 10, 20, 50, 100].filter(
    (own) => own <= (betNamed(bet).isDont && table.odds === "3-4-5x" ? 6 : most),
  );
  return [
    ...multiples.map((own) => ({ value: `${own}x`, label: `${own} × the bet` })),
    { value: "max", label: "the most allowed" },
  ];
}

/** The moves that take an amount, by their verb. */
export const VERBS = { "press by": "raise it by", "go down by": "lower it by", "go to": "make it" };

export function splitMove(move: string): [verb: string, amount: string] {
  const verb = keysOf(VERBS).find((own) => move.startsWith(`${own} `));
  return verb ? [verb, move.slice(verb.length + 1)] : [move, ""];
}

export function moveAmountOptions(row: BetRow, verb: string, table: TableOptions): Option[] {
  return optionsOfSizes(groupAt(row.bet, table), table, verb === "go to" ? "move to" : "move by", row.together);
}

export type Result = "onWin" | "onLoss";

/** These end a list of moves. */
export const LAST_MOVES = ["come down", "start again", "repeat"];

/** An empty value is no move at all. */
export function moveOptions(row: BetRow, result: Result, at: number): Option[] {
  const isLast = at >= row[result].length - 1;
  const byWinnings = {
    "half-press": "add half the winnings",
    "full-press": "add the winnings (parlay)",
    "power-press": "add the winnings, rounded up (power press)",
  };
  const isAlone = row[result === "onWin" ? "onLoss" : "onWin"].length === 0;
  return optionsFrom({
    ...(at === 0 && {
      "": isAlone ? (result === "onWin" ? "collect, and bet the same" : "bet the same") : "go back to the first amount",
    }),
    press: result === "onWin" ? "press (double it)" : "double it",
    ...((at > 0 || !isAlone || result === "onWin") && { collect: result === "onWin" ? "collect" : "keep that amount" }),
    ...(result === "onWin" && !row.together && byWinnings),
    ...VERBS,
    ...(isLast && { "come down": "take it down until the seven-out" }),
    ...(isLast && at > 0 && { "start again": "go back to the first amount", repeat: "repeat these moves" }),
  });
}

/** The row with a move, or a progression, that has just been picked. */
export function withMove(row: BetRow, result: Result, at: number, verb: string, table: TableOptions): BetRow {
  if (Object.hasOwn(PROGRESSIONS, verb)) return { ...row, onWin: [], onLoss: [], together: false, progression: verb };
  const move = Object.hasOwn(VERBS, verb) ? `${verb} ${moveAmountOptions(row, verb, table)[0]?.value}` : verb;
  const steps = verb === "" ? [] : row[result].toSpliced(at, 1, { move, times: row[result][at]?.times ?? "" });
  const moved = { ...row, progression: "", [result]: steps };
  return { ...moved, together: moved.together && moved.onWin.length > 0 };
}

/** A count needs a move to follow it, and a move without one is the last. */
export function withCount(row: BetRow, result: Result, at: number, count: string): BetRow {
  const steps = row[result];
  const follower = result === "onLoss" ? "start again" : steps[at].move === "collect" ? "press" : "collect";
  const rest = count === "" ? [] : at < steps.length - 1 ? steps.slice(at + 1) : [{ move: follower, times: "" }];
  return { ...row, [result]: [...steps.slice(0, at), { move: steps[at].move, times: count }, ...rest] };
}

export const COUNTS = numberOptions(1, 10, (count) => ["once", "twice"][count - 1] ?? `${count} times`);

/** The progressions that suit the bet. A counted one follows one bet at a time. */
export function progressionOptions({ bet }: BetRow): Option[] {
  return Object.entries(PROGRESSIONS)
    .filter(([, { counted: isCounted }]) => !isCounted || !bet.endsWith("come"))
    .map(([name]) => ({ value: name, label: `follow ${capitalised(name)}`, group: "A named progression" }));
}

/** Moves that the row does not allow are dropped, and their amounts become the nearest that it does. */
export function withMovesFitted(row: BetRow, before: BetRow, table: TableOptions): BetRow {
  const fitted = (steps: readonly Step[]): Step[] =>
    steps.map(({ move, times: count }) => {
      const [verb, amount] = splitMove(move);
      if (!amount) return { move: row.together && move.endsWith("-press") ? "press" : move, times: count };
      const [old, now] = [before, row].map((own) => moveAmountOptions(own, verb, table));
      const at = Math.min(
        now.length - 1,
        Math.max(
          0,
          old.findIndex(({ value }) => value === amount),
        ),
      );
      return { move: `${verb} ${now[at]?.value ?? amount}`, times: count };
    });
  return { ...row, onWin: fitted(row.onWin), onLoss: fitted(row.onLoss) };
}

/** The usual first amount: $10 on the line, two units on a number, or the least that the table takes. */
export function rowFor(bet: string, table: TableOptions): BetRow {
  const options = amountOptions(bet, table);
  const usual = isOdds(bet)
    ? "2x"
    : Object.hasOwn(LINE_BETS, bet)
      ? "$10"
      : /^(place|inside|outside|across)/.test(bet) && table.min === 0
        ? options[1]?.value
        : undefined;
  return newRow(bet, (options.find(({ value }) => value === usual) ?? options[0])?.value ?? "");
}

/** The row on another bet, with all that can stay. */
export function withBet(row: BetRow, bet: string, table: TableOptions): BetRow {
  const fresh = rowFor(bet, table);
  const amount = amountOptions(bet, table).some(({ value }) => value === row.amount) ? row.amount : fresh.amount;
  const moved = row.when.replaceAll(`"${row.bet}"`, `"${bet}"`);
  // A condition that was on offer for the old bet, and is not for this one, could mean something else or never hold.
  const [wasOffered, isOffered] = [
    conditionIn(row.when, conditionsFor(row.bet, table)),
    conditionIn(moved, conditionsFor(bet, table)),
  ];
  const when = wasOffered && !isOffered ? "" : moved;
  if (isOdds(bet)) return { ...fresh, amount, when };
  const { hasPoint, canWork, isSeveral } = traitsOf(bet, table);
  const progression = progressionOptions(fresh).some(({ value }) => value === row.progression) ? row.progression : "";
  const kept = {
    exceptPoint: hasPoint && row.exceptPoint,
    working: canWork ? row.working : undefined,
    together: isSeveral && row.together,
  };
  return withMovesFitted({ ...row, ...kept, bet, amount, when, progression }, row, table);
}

/** Which of a row's further blanks make sense for a bet. */
export function traitsOf(
  bet: string,
  table: TableOptions,
): Record<"hasPoint" | "canWork" | "isSeveral" | "isOff", boolean> {
  const group = groupAt(bet, table);
  const isOnNumbers =
    group.amount !== "point" && group.bets.every((own) => ["place", "buy", "lay", "hard"].includes(familyOf(own)));
  return {
    hasPoint: isOnNumbers,
    canWork: isOnNumbers || bet === "odds come",
    isSeveral: group.amount === "total" || group.amount === "each",
    isOff: spotsIn(group, table).some(({ offOnComeOut }) => offOnComeOut),
  };
}

/**
 * A number that is pressed starts again with each shooter, as players expect, even if it was not up to lose at the
 * seven-out. One that moves on losses must not, since the seven-out is its loss. The user may then choose otherwise.
 */
export function withUsualReset(before: BetRow, row: BetRow, table: TableOptions): BetRow {
  const [was, is] = [before, row].map(
    ({ bet, onWin, onLoss }) =>
      traitsOf(bet, table).hasPoint && !bet.startsWith("lay") && onWin.length > 0 && onLoss.length === 0,
  );
  return was === is ? row : { ...row, afresh: is };
}
