// The charts of a search: the trade-off between its aim and a cost or a risk, and how the aim moves with each key.

import { scaled } from "../../engine/contract/figures.ts";
import { type Headline, metricOf, type Outline } from "../../engine/contract/outline.ts";
import type { RacedCandidate, SearchResult } from "../../engine/result/search-result.ts";
import { spacedOrAll, sum, unique } from "../../lib/base/lists.ts";
import { counted, grouped } from "../../lib/base/numbers.ts";
import { printable } from "../../lib/base/words.ts";
import { formatted } from "../words/figures.ts";
import { keyInWords } from "../words/names.ts";
import type { Searched } from "../words/search.ts";
import { headingOf } from "../words/shown.ts";
import type { Cell, Chart } from "./chart.ts";
import { type KeyEntry, keyFor, LINE } from "./key.ts";
import { lineView } from "./line-view.ts";
import { along, layer, numbersOf, type Ruler, spanOf, TIP } from "./marks.ts";
import { planeSpec } from "./plane.ts";
import { rowsView } from "./rows-view.ts";
import { BLUE, GREY, lookOf, ORANGE, PALE_BLUE } from "./style.ts";

/** The most candidates that are drawn, beside those of the frontier. */
const MOST_POINTS = 600;

/** The index of the figure that the aim is drawn against: a requirement's, or else the first that it is weighed against. */
const AGAINST = 1;

const turnOf = ({ metrics }: Outline, figure: Headline): number => (metricOf(metrics, figure).asCost ? -1 : 1);

/** The candidates that no other beats in both figures, from the best in the second figure to the best in the aim. */
function frontierOf({ candidates, figures, requirements, sign }: SearchResult, outline: Outline): RacedCandidate[] {
  const better = requirements[0]?.sign ?? (metricOf(outline.metrics, figures[AGAINST]).better === "higher" ? 1 : -1);
  const [aim, other] = [0, AGAINST].map(
    (at) =>
      (own: RacedCandidate): number =>
        (at === 0 ? sign : better) * (own.values[at] ?? 0),
  );
  const frontier: RacedCandidate[] = [];
  for (const own of drawable(candidates).sort((a, b) => other(b) - other(a) || aim(b) - aim(a)))
    if (frontier.length === 0 || aim(own) > aim(frontier[frontier.length - 1])) frontier.push(own);
  return frontier;
}

const drawable = (candidates: readonly RacedCandidate[]): RacedCandidate[] =>
  candidates.filter(({ values }) => typeof values[AGAINST] === "number");

/** The candidates that the trade-off chart shows. Given only these, it is the same chart. */
export function chartedCandidates({ search, variants }: Searched): RacedCandidate[] {
  if (search.figures.length <= AGAINST) return [];
  const all = drawable(search.candidates);
  const kept = new Set([
    ...frontierOf(search, variants[0].model.outline),
    ...all.filter(({ status }) => status === "winner" || status === "finalist"),
  ]);
  const shown = new Set(
    spacedOrAll(
      all.filter((own) => !kept.has(own)),
      MOST_POINTS,
    ),
  );
  return all.filter((own) => kept.has(own) || shown.has(own));
}

function tradeOffCharts(result: Searched): Chart[] {
  const { search, variants } = result;
  const { outline } = variants[0].model;
  const shown = chartedCandidates(result);
  if (shown.length === 0) return [];
  const [aim, other] = [search.figures[0], search.figures[AGAINST]];
  const perHour = search.requirements[0]?.perHour;
  const xTitle = perHour ? "Hours a session" : headingOf(outline, other);
  const [yFormat, xFormat] = [aim, other].map((figure) => metricOf(outline.metrics, figure).format);
  const placed = ({ choice, values }: RacedCandidate): { x: number; y: number; tip: string } => {
    const [x, y] = [
      (turnOf(outline, other) * (values[AGAINST] ?? 0)) / (perHour ?? 1),
      turnOf(outline, aim) * (values[0] ?? 0),
    ];
    const name = choice
      .map((index, key) => `${keyInWords(search.keys[key].name)}=${search.keys[key].labels[index]}`)
      .join(" ");
    return { x, y, tip: printable(`${name}: about ${formatted(y, yFormat, 1)}, at ${formatted(x, xFormat, 1)}`) };
  };
  const points = shown.map(placed);
  const x: Ruler = {
    title: xTitle,
    format: xFormat,
    domain: spanOf(
      points.map((own) => own.x),
      0.04,
    ),
  };
  const y: Ruler = { title: headingOf(outline, aim), format: yFormat, domain: spanOf(points.map((own) => own.y)) };
  const kinds = [
    {
      label: "Misses a requirement",
      colour: GREY,
      size: 14,
      has: (own: RacedCandidate): boolean => !own.meets && own.status !== "winner",
    },
    {
      label: "Candidate",
      colour: PALE_BLUE,
      size: 18,
      has: (own: RacedCandidate): boolean => own.meets && own.status !== "winner",
    },
    { label: "Winner", colour: ORANGE, size: 130, has: ({ status }: RacedCandidate): boolean => status === "winner" },
  ].filter(({ has }) => shown.some(has));
  const position = { x: along("x"), y: along("y") };
  const [winner, ...others] = kinds
    .toReversed()
    .map(({ colour, size, has }) =>
      layer(
        shown.filter(has).map(placed),
        { type: "point", filled: true, color: colour, size, opacity: 0.85 },
        { ...position, ...TIP },
      ),
    );
  const frontier = layer(
    frontierOf(search, outline).map(placed),
    { type: "line", color: BLUE, strokeWidth: 2 },
    position,
  );
  const key: KeyEntry[] = [
    ...kinds.map(({ label, colour }) => ({ label, colour, shape: "circle" })).toReversed(),
    { label: "Frontier", colour: BLUE, shape: LINE, hollow: true },
  ];
  const played = search.count - sum(search.skipped.map(({ count }) => count));
  return [
    {
      name: "trade-off",
      title: `${headingOf(outline, aim)}, against ${perHour ? "the length of a session" : other.phrase}`,
      notes: [
        "No candidate beats one on the frontier in both. These are rough figures from the race, so luck lifts the frontier a little.",
        ...(shown.length < played ? [`Shows ${grouped(shown.length)} of ${counted(played, "candidate")}.`] : []),
      ],
      key,
      grids: [
        {
          cells: [
            {
              view: (width) =>
                planeSpec({ x, y }, width, () => [...others.toReversed().flat(), ...frontier, ...winner]),
            },
          ],
        },
      ],
    },
  ];
}

function profileChart({ search, variants: [{ model, confidence }] }: Searched): Chart {
  const [aim] = search.figures;
  const lines = search.profiles.map(({ key, steps }) => {
    const [name, { labels }] = [keyInWords(search.keys[key].name), search.keys[key]];
    const own = steps.map(({ index, aim: value, meets }) => ({
      x: labels[index],
      meets,
      label: `${labels[index]}${index === search.winner[key] ? " (winner)" : meets ? "" : " (misses a requirement)"}`,
      value: scaled({ ...value, exact: null }, turnOf(model.outline, aim)),
    }));
    return { name, best: labels[search.winner[key]], steps: own };
  });
  const values = lines.flatMap(({ steps }) => steps.map(({ value }) => value));
  const y: Ruler = {
    title: headingOf(model.outline, aim),
    format: metricOf(model.outline.metrics, aim).format,
    domain: spanOf(values.flatMap(numbersOf)),
  };
  const misses = lines.some(({ steps }) => steps.some(({ meets }) => !meets));
  const cells = lines
    .filter(({ steps }) => steps.length > 1)
    .map(({ name, best, steps }): Cell => {
      const numbered = steps.flatMap(({ x, ...step }) =>
        typeof x === "number" ? [{ ...step, x, label: `${name}=${step.label}` }] : [],
      );
      const view =
        numbered.length === steps.length
          ? lineView(
              [numbered.filter(({ meets }) => meets), numbered.filter(({ meets }) => !meets)].slice(0, misses ? 2 : 1),
              name,
              y,
            )
          : rowsView(steps, y);
      return { title: name === "compare" ? "The compared strategies" : `${name}: the winner has ${best}`, view };
    });
  const [games] = unique(search.profiles.map((own) => own.games));
  return {
    name: "keys",
    title: `How ${aim.phrase} moves with each key`,
    notes: [
      `The other keys stay at the winner's values. Each dot is from ${counted(games, model.outline.noun)} of its own.`,
    ],
    key: [...keyFor(values, confidence), ...(misses ? [{ label: "Misses a requirement", ...lookOf(1) }] : [])],
    grids: [{ cells, columns: 2 }],
  };
}

export function searchCharts(result: Searched): Chart[] {
  return [...tradeOffCharts(result), profileChart(result)].filter(({ grids }) => grids[0].cells.length > 0);
}
