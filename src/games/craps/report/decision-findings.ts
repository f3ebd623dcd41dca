// The wording of a report on plain Craps, where each game is one pass-line decision.

import { find, type Known, scaled } from "../../../engine/contract/figures.ts";
import { withSimulated } from "../../../report/words/figures.ts";
import type { GameWording } from "../../../report/words/game-wording.ts";
import { verdictOn } from "./edge.ts";
import { describeDice, onBreakEvens, onDice, sweptDice, titleOfDice } from "./weighted-dice.ts";

function onEdge(edge: Known): string {
  const share = withSimulated(edge, "percent", " of each pass bet");
  return {
    house: `The house keeps ${share}.`,
    player: `The player has the edge, and gains ${withSimulated(scaled(edge, -1), "percent", " on each pass bet")}.`,
    unclear: `Too few decisions to tell the house edge from luck: the house kept ${share}.`,
  }[verdictOn(edge)];
}

export const DECISION_WORDING: GameWording<"craps-decisions"> = {
  title: ({ crapless, shooter }) => [crapless ? "Crapless craps" : "Craps", "the pass line", ...titleOfDice(shooter)],
  swept: (_, key, value) =>
    key === "table.crapless" ? `a ${value ? "crapless" : "standard"} table` : sweptDice(key, value),
  onSweep: onBreakEvens,
  provisos: onDice,
  setting: ({ shooter }) => [
    "Each game is one pass-line decision, from the come-out roll to a win or a loss.",
    ...describeDice(shooter),
  ],
  findings(_, figures) {
    const [edge, wins, rolls] = ["house_edge", "win_rate", "rolls"].map((metric) => find(figures, metric));
    if (!edge || !wins || !rolls) return [];
    return [
      { on: "house_edge", text: onEdge(edge) },
      { on: "win_rate", text: `The pass line wins ${withSimulated(wins, "percent", " of the time")}.` },
      { on: "rolls", text: `A decision takes ${withSimulated(rolls, "number", " rolls on average")}.` },
    ];
  },
};
