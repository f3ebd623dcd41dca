// Return tables in words and as rows, and the payout at which a bet breaks even.

import type { Swept } from "../../../engine/scenario/sweep.ts";
import { tenDigits, type VariantResult } from "../../../engine/result/result.ts";
import { groupBy, spaced, unique } from "../../../lib/base/lists.ts";
import { dollars, grouped, money, percent } from "../../../lib/base/numbers.ts";
import { capitalised, listed } from "../../../lib/base/words.ts";
import type { Dice } from "../../../lib/dice/chances.ts";
import type { ReturnRecord } from "../../../report/record.ts";
import type { Sheet } from "../../../report/words/game-wording.ts";
import type { House, ReturnRow, ReturnTable } from "../exact/returns.ts";
import { spotsOf } from "../rules/bets.ts";
import { totalOf } from "../rules/pass-line.ts";
import { unitOfCount } from "../rules/side-bet.ts";
import { ratioOf } from "../scenario/payouts.ts";
import { describeLine, describePayout } from "./side-bets.ts";

/** A return table, with the variant that it belongs to. */
export interface PricedBet {
  label: string;
  swept: Record<string, Swept>;
  contender?: string;
  house: House;
  table: ReturnTable;
}

export function pricedBetsOf(variants: readonly VariantResult<"craps-sessions">[]): PricedBet[] {
  return variants.flatMap(({ label, contender, combination: { swept }, model, details }) =>
    (details?.returns ?? []).map((table) => ({ label, contender, swept, house: model.job.setup, table })),
  );
}

/** Rolls as totals, where all of a total's pairs are among them, and otherwise as pairs. */
function describeRolls(rolls: readonly Dice[]): string {
  const byTotal = [...groupBy(rolls, totalOf)].sort(([a], [b]) => a - b);
  const names = byTotal.flatMap(([total, own]) => {
    const faces = unique(
      own.map((dice) =>
        dice
          .slice(0, 2)
          .toSorted((a, b) => a - b)
          .join("-"),
      ),
    );
    return faces.length === Math.floor(Math.min(total, 14 - total) / 2) ? [String(total)] : faces;
  });
  return names.length > 6 ? "anything else" : listed(names, "or");
}

function describeOutcome({ house, table }: PricedBet, { line, rolls, ratio }: ReturnRow): string {
  const spot = spotsOf(house.table).find(({ bet }) => bet === table.bet);
  const verdict = ratio[0] > 0 ? "wins" : ratio[0] < 0 ? "loses" : "pushes";
  if (!spot?.side) {
    const isLineBet = spot?.contract && spot.opens !== "always";
    return isLineBet && ratio[0] !== 0 ? `the bet ${verdict}` : describeRolls(rolls);
  }
  const { lines, bet } = spot.side;
  const [own, least] = [lines[line ?? -1], lines.findLast((each) => each.ratio[0] >= 0)];
  const isBelow =
    (bet.collect ?? bet.count) && lines.every((each, at) => each.ratio[0] >= 0 || at > lines.indexOf(least ?? each));
  if (own) return describeLine(own);
  if (!isBelow || !least) return "anything else";
  return least.key === "1" ? "none" : `fewer than ${least.key} ${unitOfCount(bet)}`;
}

export function returnRecordOf(priced: PricedBet): ReturnRecord {
  const { bet, stake, rows, edge, hitRate, deviation, hourlyCost } = priced.table;
  return {
    variant: priced.label,
    swept: priced.swept,
    bet,
    stake: stake / 100,
    outcomes: rows.map((row) => ({
      outcome: describeOutcome(priced, row),
      pays: tenDigits(row.net),
      chance: tenDigits(row.chance),
      one_in: tenDigits(1 / row.chance),
      return: tenDigits(row.chance * row.net),
    })),
    house_edge: tenDigits(edge),
    hit_rate: tenDigits(hitRate),
    sd: tenDigits(deviation),
    cost_per_hour: hourlyCost === null ? null : tenDigits(hourlyCost),
  };
}

/** returns.csv: a row for each outcome, which repeats its bet's own figures. */
export function returnRows(all: readonly PricedBet[]): (string | number | boolean | null)[][] {
  const figures = ["house_edge", "hit_rate", "sd", "cost_per_hour"] as const;
  const header = ["variant", "bet", "stake", "outcome", "pays", "chance", "one_in", "return", ...figures];
  const rows = all
    .map(returnRecordOf)
    .flatMap(({ variant, bet, stake, outcomes, swept, ...own }) =>
      outcomes.map((row) => [
        variant,
        bet,
        stake,
        ...Object.values(row),
        ...figures.map((key) => own[key]),
        ...Object.values(swept),
      ]),
    );
  return [[...header, ...Object.keys(all[0]?.swept ?? {})], ...rows];
}

/** Enough decimals for four digits of a rare outcome's chance. */
const chanceText = (chance: number): string =>
  percent(chance, Math.min(12, Math.max(4, 1 - Math.floor(Math.log10(chance)))));

function describeEdge({ edge }: ReturnTable): string {
  if (edge === 0) return "There is no house edge";
  return edge > 0 ? `The house edge is ${percent(edge, 4)}` : `This bet favours the player, by ${percent(-edge, 4)}`;
}

export function sheetOf(priced: PricedBet, where = ""): Sheet {
  const { table, house } = priced;
  const { bet, stake, rows, hitRate, deviation, hourlyCost } = table;
  const paid = ({ ratio, net }: ReturnRow): string =>
    describePayout(ratio) +
    (Math.abs(net - ratio[0] / ratio[1]) > 1e-9 ? ` (${money(Math.round(net * stake))} net)` : "");
  const oneIn = (chance: number): string => grouped(1 / chance, chance > 0.001 ? 2 : 0);
  const hourly =
    hourlyCost === null
      ? ""
      : ` Made whenever it can be, it ${hourlyCost < 0 ? "wins" : "costs"} ${dollars(Math.abs(hourlyCost), 2)} an hour, at ${grouped(house.table.rollsPerHour)} rolls an hour.`;
  const wins =
    hitRate > 0 ? `It wins ${chanceText(hitRate)} of the time, or 1 in ${oneIn(hitRate)}.` : "It never wins.";
  const push = rows.some(({ ratio }) => ratio[0] === 0) ? ", with a push counted as a bet" : "";
  return {
    title: `${bet} ${money(stake)}${table.isForPointOn ? ", while a point is on" : ""}${where}`,
    header: ["Outcome", "Pays", "Chance", "1 in", "Return"],
    rows: rows.map((row) => [
      capitalised(describeOutcome(priced, row)),
      paid(row),
      chanceText(row.chance),
      oneIn(row.chance),
      percent(row.chance * row.net, 4),
    ]),
    numbers: rows.map(({ net, chance }) => [net, chance, 1 / chance, chance * net]),
    note: `${describeEdge(table)}${push}. ${wins} Its standard deviation is ${grouped(deviation, 2)} times the stake.${hourly}`,
  };
}

/** One for each different table, up to `most`. A bet that has several says which variant each belongs to. */
export function sheetsOf(all: readonly PricedBet[], most: number): Sheet[] {
  const different = [...groupBy(all, ({ table }) => JSON.stringify(table)).values()].map(([first]) => first);
  const byBet = groupBy(different, ({ table }) => `${table.bet} ${table.stake}`);
  return spaced(different, most).map((own) =>
    sheetOf(own, byBet.get(`${own.table.bet} ${own.table.stake}`)?.length === 1 ? "" : `, with ${own.label}`),
  );
}

/** Where the line through the two points that are nearest to an edge of 0 crosses it. An edge is linear in a payout. */
function rootOf(points: readonly { x: number; edge: number }[]): number | undefined {
  const after = points.findIndex(({ edge }) => edge > 0 !== points[0].edge > 0);
  const nearest =
    after > 0 ? after : Math.abs(points[0].edge) < Math.abs(points[points.length - 1].edge) ? 1 : points.length - 1;
  const [a, b] = points.slice(nearest - 1, nearest + 1);
  return a.edge === b.edge ? undefined : a.x + ((b.x - a.x) * a.edge) / (a.edge - b.edge);
}

function onBreakEven(key: string, alike: readonly PricedBet[]): string[] {
  const points = alike
    .flatMap(({ swept, table }) => {
      const value = swept[key];
      const ratio = typeof value === "number" ? [value, 1] : ratioOf(String(value));
      return ratio ? [{ x: ratio[0] / ratio[1], edge: table.properEdge }] : [];
    })
    .sort((a, b) => a.x - b.x);
  const payouts = unique(alike.map(({ table }) => table.rows.map(({ ratio }) => ratio).join()));
  const root = points.length > 1 && payouts.length > 1 ? rootOf(points) : undefined;
  if (root === undefined) return [];
  const [{ table, swept }, [first], last] = [alike[0], points, points[points.length - 1]];
  const others = Object.entries(swept).flatMap(([other, value]) => (other === key ? [] : `${other} at ${value}`));
  const name = `${table.bet}${others.length > 0 ? `, with ${listed(others)},` : ""}`;
  if (root < 0) return [`${name} favours the player whatever ${key} is.`];
  const beyond = root < first.x || root > last.x ? ", beyond the values swept" : "";
  const ifInFull = alike.some((own) => Math.abs(own.table.edge - own.table.properEdge) > 1e-9)
    ? ", at a stake that is paid in full"
    : "";
  const value = `${grouped(root, 2).replace(/\.?0+$/, "")}${key.startsWith("table.") ? " to 1" : ""}`;
  return [
    `${name} breaks even where ${key} is ${value}${beyond}${ifInFull}. ${last.edge < first.edge ? "Above" : "Below"} that, the player has the edge.`,
  ];
}

const MOST_BREAK_EVENS = 8;

/** For each swept key that changes a bet's payouts and nothing else of it: the value at which the bet breaks even. */
export function onPayoutSweep(all: readonly PricedBet[]): string[] {
  const keys = Object.keys(all[0]?.swept ?? {}).filter((key) =>
    /^(params|table\.(pays|field|bets\.[^.]+\.pays))\./.test(key),
  );
  const sentences = keys.flatMap((key) => {
    const groups = groupBy(all, ({ table, swept, contender }) =>
      JSON.stringify([table.bet, contender, { ...swept, [key]: 0 }]),
    );
    return [...groups.values()].flatMap((alike) => onBreakEven(key, alike));
  });
  return unique(sentences).slice(0, MOST_BREAK_EVENS);
}

/** Names the bets that favour the player by their payouts. Weighted dice, and a strategy's only bet, are told elsewhere. */
export function onFavouredBets({ details, model }: VariantResult<"craps-sessions">): string[] {
  const tables = details?.returns ?? [];
  if (tables.length < 2 || model.job.setup.shooter.weighting) return [];
  return tables.flatMap(({ bet, edge }) =>
    edge < 0 ? `At these payouts ${bet} favours the player, by ${percent(-edge)}.` : [],
  );
}
