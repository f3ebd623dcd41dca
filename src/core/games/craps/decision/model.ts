import { whyNotFair } from "../../../contract/engines.ts";
import type { Model } from "../../../contract/game.ts";
import { FAIR_DICE } from "../../../dice/chances.ts";
import { POINTS } from "../rules.ts";
import { SUMS } from "./outcomes.ts";

export const DECISIONS: Model = {
  job: {
    kind: "craps-decisions",
    setup: FAIR_DICE,
    needsPreparing: false,
    trailed: [SUMS.wins],
    beyondKernel: whyNotFair(FAIR_DICE),
  },
  playing: null,
  outline: {
    noun: "decision",
    measures: {
      win_rate: { label: "Win rate", format: "percent" },
      house_edge: { label: "House edge", format: "percent" },
      rolls: { label: "Rolls a decision", format: "number" },
      win_rate_by_point: { label: "Win rate by point", format: "percent" },
    },
    headlines: [{ metric: "house_edge", subject: null, label: "House edge" }],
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
          ...POINTS.map((point) => ({ metric: "win_rate_by_point", subject: String(point), label: `Point ${point}` })),
        ],
        fair: { value: 0.5, label: "Fair share" },
      },
    ],
  },
};
