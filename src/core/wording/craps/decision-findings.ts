import { find, type Known } from "../../contract/figures.ts";
import { verdictOn } from "../../findings/craps/edge.ts";
import type { DecisionTerms } from "../../games/craps/decision/terms.ts";
import { told } from "../figures.ts";
import type { GameWording } from "../game-wording.ts";

function onEdge(edge: Known): string {
  const share = told(edge, "percent", " of each pass bet");
  return verdictOn(edge) === "house"
    ? `The house keeps ${share}.`
    : `Too few decisions to tell the house edge from luck: the house kept ${share}.`;
}

export const DECISION_WORDING: GameWording<DecisionTerms> = {
  title: ({ crapless }) => [crapless ? "Crapless craps" : "Craps", "the pass line"],
  swept: (_, key, value) => (key === "table.crapless" ? `a ${value ? "crapless" : "standard"} table` : undefined),
  setting: () => ["Each game is one pass-line decision, from the come-out roll to a win or a loss."],
  findings(_, figures) {
    const [edge, wins, rolls] = ["house_edge", "win_rate", "rolls"].map((metric) => find(figures, metric));
    if (!edge || !wins || !rolls) return [];
    return [
      { on: "house_edge", text: onEdge(edge) },
      { on: "win_rate", text: `The pass line wins ${told(wins, "percent", " of the time")}.` },
      { on: "rolls", text: `A decision takes ${told(rolls, "number", " rolls on average")}.` },
    ];
  },
};
