// The model of Craps without a strategy, in which a game is one pass-line decision: its job, figures and charts.

import { whyNotFair } from "../../../engine/contract/engines.ts";
import type { Model } from "../../../engine/contract/game.ts";
import { headlineFor, type Metric } from "../../../engine/contract/outline.ts";
import { pointsAt } from "../rules/pass-line.ts";
import type { Shooter } from "../rules/shooter.ts";

declare module "../../../engine/contract/worker.ts" {
  interface GameTypes {
    "craps-decisions": { setup: DecisionTerms; playing: DecisionTerms; advice: never; details: never };
  }
}

/** What a plain pass-line decision is played with. */
export interface DecisionTerms {
  shooter: Shooter;
  crapless: boolean;
}

const METRICS: Record<string, Metric> = {
  win_rate: { label: "Win rate", phrase: "the pass line's win rate", format: "percent", better: "higher" },
  house_edge: {
    label: "House edge",
    phrase: "the house edge",
    format: "percent",
    better: "lower",
    level: { value: 0, label: "Break-even" },
  },
  rolls: { label: "Rolls a decision", phrase: "the number of rolls in a decision", format: "number" },
  win_rate_by_point: {
    label: "Win rate on a point of #",
    phrase: "the win rate on a point of #",
    format: "percent",
    better: "higher",
  },
};

const EDGE = headlineFor(METRICS, "house_edge");

export function decisionModel(terms: DecisionTerms): Model<"craps-decisions"> {
  return {
    job: {
      kind: "craps-decisions",
      setup: terms,
      needsPreparing: false,
      beyondKernel: terms.shooter.weighting ? undefined : whyNotFair(terms.shooter.onPoint),
    },
    playing: terms,
    outline: {
      noun: "decision",
      metrics: METRICS,
      headlines: [EDGE],
      overview: [],
      converging: EDGE,
      compared: [],
      precise: ["win_rate"],
      lengthUnits: ["rolls"],
      perGame: ["win", "point", "rolls"],
      panels: [
        {
          chart: "win-rates",
          title: "Win rate, overall and once a point is set",
          axes: ["Decisions", "Decisions won"],
          points: [
            { metric: "win_rate", subject: null, label: "All" },
            ...pointsAt(terms.crapless).map((point) => ({
              metric: "win_rate_by_point",
              subject: String(point),
              label: `Point ${point}`,
            })),
          ],
          fair: { value: 0.5, label: "Fair share" },
        },
      ],
    },
  };
}
