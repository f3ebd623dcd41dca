// What the checkpoints and shards of releases 1.0 and 1.1 can still tell of Craps sessions.

import { type Figure, isSame } from "../../../engine/contract/figures.ts";
import { type EarlierRelease, isOfKind, type Model } from "../../../engine/contract/game.ts";
import { type Headline, headlineFor, type Outline } from "../../../engine/contract/outline.ts";
import { listed } from "../../../lib/base/words.ts";
import { isTimed } from "../strategy/plan.ts";

/** The figures that release 1.0 did not count, each with the plain one that takes its place, if any does. */
const SINCE_1_1: Record<string, string | undefined> = {
  expected_net: "net",
  expected_edge: "house_edge",
  expected_edge_by_bet: "house_edge_by_bet",
  goal_kept_rate: "goal_rate",
  bust_rate: undefined,
  bankroll_needed: undefined,
  short_rate_by_bet: undefined,
};

function withPlainFigures(outline: Outline): Outline {
  const isCounted = ({ metric }: Figure): boolean => !Object.hasOwn(SINCE_1_1, metric);
  const plain = (figures: readonly Headline[]): Headline[] =>
    figures
      .flatMap((own) => {
        const metric = SINCE_1_1[own.metric];
        return isCounted(own) ? own : metric ? headlineFor(outline.metrics, metric, own.subject) : [];
      })
      .filter((own, index, all) => all.findIndex((other) => isSame(own, other)) === index);
  const headlines = plain(outline.headlines);
  const compared = outline.compared.filter(isCounted);
  if (!compared.some((own) => isSame(own, headlines[0]))) compared.push(headlines[0]);
  const panels = outline.panels.map((panel) => ({
    ...panel,
    points: panel.points.map((own) => (own.subject ? { ...own, metric: SINCE_1_1[own.metric] ?? own.metric } : own)),
  }));
  return { ...outline, headlines, overview: plain(outline.overview), compared, panels };
}

/** Before 2.0, ruin also counted the bet that a player would have made next, had the stop rule not come first. */
export function forEarlierCounts(model: Model, release: EarlierRelease): Model {
  if (!isOfKind(model, "craps-sessions")) return model;
  const { job, outline, caveats = [] } = model;
  const { bankroll, stop } = job.setup;
  const unsolved = bankroll < Infinity && (isTimed(stop) || stop.loss < Infinity) ? ["ruin_rate", "short_rate"] : [];
  const recount = `${listed(unsolved)} were counted in part by an earlier release, which also counted a bet that the stop rule would not have allowed; run it again from the start to leave that out`;
  return {
    ...model,
    job: {
      ...job,
      unsolved,
      uncounted: ["loss_limit_rate", "ending_rate", ...(release === "1.0" ? Object.keys(SINCE_1_1) : [])],
    },
    outline: {
      ...(release === "1.0" ? withPlainFigures(outline) : outline),
      perGame: outline.perGame.filter((name) => name !== "ending"),
    },
    caveats: unsolved.length > 0 ? [...caveats, recount] : caveats,
  };
}
