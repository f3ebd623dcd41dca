// What the house keeps of the winner of a search, so that a good chance is never taken for an edge over the house.

import { bestOf } from "../../../engine/contract/figures.ts";
import type { VariantResult } from "../../../engine/result/result.ts";
import type { SearchResult } from "../../../engine/result/search-result.ts";
import { percent } from "../../../lib/base/numbers.ts";
import { say } from "../../../report/words/figures.ts";
import { shownOf } from "../../../report/words/shown.ts";
import { headlineFor } from "../../../engine/contract/outline.ts";

/** Edges that differ by less than this, or than this many standard errors, are the same to two decimals. */
const [LEAST_GAP, ERRORS] = [0.00005, 4];

export function onSearch(winner: VariantResult<"craps-sessions">, { figures, candidates }: SearchResult): string[] {
  const [cost, edge] = ["expected_net", "expected_edge"].map((metric) =>
    shownOf(winner, headlineFor(winner.model.outline.metrics, metric)),
  );
  const own = bestOf(edge?.known);
  if (!cost || !edge || own === null) return [];
  if (own < 0)
    return [
      `It has an edge over the house, of ${percent(-own)}. That comes from the dice or the payouts that the scenario assumes, and not from the search.`,
    ];
  const at = figures.findIndex(({ metric }) => metric === "expected_edge");
  const edges = candidates.flatMap(({ values, errors }) =>
    typeof values[at] === "number" ? [{ edge: values[at], error: errors[at] }] : [],
  );
  const costs = `it costs ${say(cost.known, "dollars")} a session on average`;
  if (edges.every((each) => Math.abs(each.edge - own) <= LEAST_GAP + ERRORS * each.error))
    return [
      `No choice here changes the cost of a dollar bet: the house keeps ${percent(own)} of it. The winner only changes how much is bet and how the results fall, and ${costs}.`,
    ];
  return [`It does not beat the house: ${costs}, which is ${percent(own)} of what it bets.`];
}
