import { find, type Known } from "../../contract/figures.ts";
import { verdictOn } from "../../findings/craps/edge.ts";
import { besideExact, say } from "../figures.ts";
import type { GameWording } from "../game-wording.ts";

function onEdge(edge: Known): string {
  const share = `${say(edge, "percent")} of each pass bet${besideExact(edge, "percent")}`;
  return verdictOn(edge) === "house"
    ? `The house keeps ${share}.`
    : `Too few decisions to tell the house edge from luck: the house kept ${share}.`;
}

export const DECISION_WORDING: GameWording = {
  title: () => ["Craps", "the pass line"],
  setting: () => ["Each game is one pass-line decision, from the come-out roll to a win or a loss."],
  findings(_, figures) {
    const [edge, wins, rolls] = ["house_edge", "win_rate", "rolls"].map((metric) => find(figures, metric));
    if (!edge || !wins || !rolls) return [];
    return [
      onEdge(edge),
      `The pass line wins ${say(wins, "percent")} of the time${besideExact(wins, "percent")}.`,
      `A decision takes ${say(rolls, "number")} rolls on average${besideExact(rolls, "number")}.`,
    ];
  },
};
