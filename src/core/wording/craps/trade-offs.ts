// What a ranking of systems leaves out, in words.

import { groupBy } from "../../base/lists.ts";
import { dollars } from "../../base/numbers.ts";
import { listed } from "../../base/words.ts";
import { find } from "../../contract/figures.ts";
import { betterValue, standsOut } from "../../findings/craps/trade-offs.ts";
import type { Plan } from "../../games/craps/session/plan.ts";
import { rankedStrategy, type VariantResult } from "../../result/result.ts";
import { say } from "../figures.ts";
import type { Asides, GameWording } from "../game-wording.ts";
import { hourlyCost, onTheo, sharpest } from "./session-findings.ts";

const quotedName = (variant: VariantResult): string => `"${rankedStrategy(variant)}"`;

/** A small bet with a large edge can cost less than a large bet with a small one. */
function onValue(variants: readonly VariantResult[], leaders: readonly VariantResult[]): string[] {
  const better = betterValue(variants, leaders);
  const [ours, theirs] = [leaders[0], better].map((own) => own && sharpest(own, "house_edge"));
  if (!better || !ours || !theirs) return [];
  return [
    `That is only because less is wagered: of each dollar, the house keeps ${say(ours, "percent")} with ${quotedName(leaders[0])}, ` +
      `and ${say(theirs, "percent")} with ${quotedName(better)}.`,
  ];
}

function onRisks(variants: readonly VariantResult[]): string[] {
  const claims = Object.entries({ ahead_rate: "leave ahead", bust_rate: "lose nearly all" }).flatMap(
    ([metric, what]) => {
      const most = standsOut(variants, metric);
      const rate = most && find(most, metric);
      return most && rate ? [{ most, text: `likeliest to ${what} (${say(rate, "percent")})` }] : [];
    },
  );
  return [...groupBy(claims, ({ most }) => most)].map(
    ([most, own]) => `${quotedName(most)} is ${listed(own.map(({ text }) => text))}.`,
  );
}

const perHour = (variant: VariantResult): number => hourlyCost(variant.model.job.setup as Plan, variant);

export function asides(variants: readonly VariantResult[], leaders: readonly VariantResult[]): Asides {
  const [lead = variants[0]] = leaders;
  const systems = leaders.length > 0 && rankedStrategy(lead) !== undefined;
  const byCost = systems && ["expected_net", "net"].includes(lead.model.outline.headlines[0].metric);
  const hourly = perHour(lead);
  const pace = `${dollars(Math.abs(hourly), 2)} an hour`;
  const cost = Number.isFinite(hourly)
    ? [
        `With ${systems ? quotedName(lead) : "the first variant"}, play ${hourly < 0 ? "wins" : "costs"} ${pace}.`,
        ...onTheo(lead),
      ]
    : [];
  return {
    first: byCost ? onValue(variants, leaders) : [],
    more: [...(byCost ? onRisks(variants) : []), ...(cost.length > 0 ? [cost.join(" ")] : [])],
  };
}

export const SESSION_TABLE: GameWording["table"] = {
  columns: [
    {
      title: "Cost an hour",
      cell: (variant) => (Number.isFinite(perHour(variant)) ? dollars(perHour(variant), 2) : ""),
    },
  ],
  note: (variant) =>
    find(variant, "net_quantile", "0.05")
      ? "Only 1 night in 20 is worse than a bad one, or better than a good one."
      : undefined,
};
