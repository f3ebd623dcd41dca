// The trade-offs that a ranking of systems by one figure hides: edge, risk and cost an hour.

import { find, valueOf } from "../../../engine/contract/figures.ts";
import { rankedStrategy, type VariantResult } from "../../../engine/result/result.ts";
import { groupBy } from "../../../lib/base/lists.ts";
import { dollars } from "../../../lib/base/numbers.ts";
import { listed } from "../../../lib/base/words.ts";
import { say } from "../../../report/words/figures.ts";
import type { RankingNotes, VariantNamer, GameWording } from "../../../report/words/game-wording.ts";
import { hourlyCost, onTheo, sharpest, timeInWords } from "./session-findings.ts";

function extreme(
  variants: readonly VariantResult<"craps-sessions">[],
  metric: string,
  sign: number,
): VariantResult<"craps-sessions"> | undefined {
  const having = variants.filter((variant) => valueOf(find(variant, metric)) !== null);
  const value = (variant: VariantResult<"craps-sessions">): number => sign * (valueOf(find(variant, metric)) ?? 0);
  return having.toSorted((a, b) => value(b) - value(a))[0];
}

/** Whether a's interval lies wholly above b's, by a margin of more than 1%. An exact value replaces its interval. */
function isClearlyAbove(
  a: VariantResult<"craps-sessions">,
  b: VariantResult<"craps-sessions">,
  metric: string,
): boolean {
  const [ours, theirs] = [find(a, metric), find(b, metric)];
  const [least, most] = [ours?.exact ?? ours?.low ?? null, theirs?.exact ?? theirs?.high ?? null];
  return least !== null && most !== null && least - most > Math.abs(least) / 100;
}

/**
 * The system with the lowest edge, if all the `leaders` have a clearly higher edge, and so cost less only by wagering
 * less.
 */
function betterValue(
  variants: readonly VariantResult<"craps-sessions">[],
  leaders: readonly VariantResult<"craps-sessions">[],
): VariantResult<"craps-sessions"> | undefined {
  const metric = find(variants[0], "expected_edge") ? "expected_edge" : "house_edge";
  const cheapest = extreme(variants, metric, -1);
  return cheapest && leaders.every((leader) => isClearlyAbove(leader, cheapest, metric)) ? cheapest : undefined;
}

/** The system with the highest value of a rate, if it is clearly above all the others. */
function standsOut(
  variants: readonly VariantResult<"craps-sessions">[],
  metric: string,
): VariantResult<"craps-sessions"> | undefined {
  const most = extreme(variants, metric, 1);
  return most && variants.every((other) => other === most || isClearlyAbove(most, other, metric)) ? most : undefined;
}

/** A small bet with a large edge can cost less than a large bet with a small one. */
function onValue(
  variants: readonly VariantResult<"craps-sessions">[],
  leaders: readonly VariantResult<"craps-sessions">[],
  called: VariantNamer,
): RankingNotes["but"] {
  const better = betterValue(variants, leaders);
  const [ours, theirs] = [leaders[0], better].map((own) => own && sharpest(own, "house_edge"));
  if (!better || !ours || !theirs) return undefined;
  return {
    clause: "only because less is wagered",
    sentence:
      `Of each dollar wagered, the house keeps ${say(ours, "percent")} with ${called(leaders[0])}, ` +
      `and ${say(theirs, "percent")} with ${called(better)}.`,
  };
}

function onRisks(variants: readonly VariantResult<"craps-sessions">[], called: VariantNamer): string[] {
  const claims = Object.entries({ ahead_rate: "leave ahead", bust_rate: "lose nearly all" }).flatMap(
    ([metric, what]) => {
      const most = standsOut(variants, metric);
      const rate = most && find(most, metric);
      return most && rate
        ? [{ most, text: `likeliest to ${what} (${say(rate, "percent")}${rate.exact === null ? "" : ", exact"})` }]
        : [];
    },
  );
  return [...groupBy(claims, ({ most }) => most)].map(
    ([most, own]) => `${called(most)} is ${listed(own.map(({ text }) => text))}.`,
  );
}

const perHour = (variant: VariantResult<"craps-sessions">): number => hourlyCost(variant.model.job.setup, variant);

/** An hour must cost this much more for the difference to be worth a word. */
const DEARER = 1.1;

/** Stakes that reach a stop rule or the end of the bankroll sooner can cost less a session, although each hour costs more. */
function onPace(
  variants: readonly VariantResult<"craps-sessions">[],
  lead: VariantResult<"craps-sessions">,
  called: VariantNamer,
): RankingNotes["but"] {
  const [cheapest] = variants.filter((own) => perHour(own) > 0).sort((a, b) => perHour(a) - perHour(b));
  if (!cheapest || !(perHour(lead) > DEARER * perHour(cheapest)) || !isClearlyAbove(cheapest, lead, "rolls"))
    return undefined;
  const pace = (own: VariantResult<"craps-sessions">): string => {
    const hours = (valueOf(find(own, "rolls")) ?? 0) / own.model.job.setup.table.rollsPerHour;
    return `${timeInWords(hours)}, at ${dollars(perHour(own), 2)} an hour`;
  };
  return {
    clause: "only because its sessions are shorter",
    sentence: `With ${called(lead)}, an average session lasts only ${pace(lead)}. With ${called(cheapest)}, it lasts ${pace(cheapest)}.`,
  };
}

export function asides(
  variants: readonly VariantResult<"craps-sessions">[],
  leaders: readonly VariantResult<"craps-sessions">[],
  called: VariantNamer,
): RankingNotes {
  const [lead = variants[0]] = leaders;
  const systems = leaders.length > 0 && rankedStrategy(lead) !== undefined;
  const isOfCost = ["expected_net", "net"].includes(lead.model.outline.headlines[0].metric);
  const byCost = systems && isOfCost;
  const short = isOfCost ? onPace(variants, lead, called) : undefined;
  const hourly = perHour(lead);
  const pace = `${dollars(Math.abs(hourly), 2)} an hour`;
  const cost = Number.isFinite(hourly)
    ? [`With ${called(lead)}, play ${hourly < 0 ? "wins" : "costs"} ${pace}.`, ...onTheo(lead)]
    : [];
  return {
    but: short ?? (byCost ? onValue(variants, leaders, called) : undefined),
    more: [...(byCost ? onRisks(variants, called) : []), ...(cost.length > 0 ? [cost.join(" ")] : [])],
  };
}

export const SESSION_TABLE: GameWording<"craps-sessions">["table"] = {
  columns: [
    {
      title: "Cost an hour",
      cell: (variant) => (Number.isFinite(perHour(variant)) ? dollars(perHour(variant), 2) : ""),
      number: perHour,
    },
  ],
  note: (variant) =>
    find(variant, "net_quantile", "0.05")
      ? "Only 1 night in 20 is worse than a bad one, or better than a good one."
      : undefined,
};
