// The findings of a search: the winner, those that cannot be told from it, and what the search could not settle.

import { bestOf, scaled } from "../../engine/contract/figures.ts";
import { type Headline, metricOf } from "../../engine/contract/outline.ts";
import type { Result, VariantResult } from "../../engine/result/result.ts";
import { type JudgedFinalist, meets, type SearchResult } from "../../engine/result/search-result.ts";
import type { Candidates } from "../../engine/scenario/candidates.ts";
import type { Requirement } from "../../engine/scenario/requirements.ts";
import type { Trial } from "../../engine/schedule/pool.ts";
import { wordingOf, wordsFor } from "../../games/reports.ts";
import { byHost } from "../../lib/base/host.ts";
import { sum } from "../../lib/base/lists.ts";
import { briefPercent, counted, dollars, grouped, roughly } from "../../lib/base/numbers.ts";
import { capitalised, listed, listedBriefly, shorten } from "../../lib/base/words.ts";
import { formatted, say } from "./figures.ts";
import { keyInWords, sweptWords } from "./names.ts";
import type { Overview, Summary } from "./overview.ts";
import { sayLead } from "./ranking.ts";
import { headingOf, inFull, type ShownFigure, shownOf } from "./shown.ts";

export type Searched = Result & { search: SearchResult };

export const isSearched = (result: Result): result is Searched => result.search !== undefined;

/** For a progress bar: a candidate's values, and its aim so far. */
export function describeLeader(candidates: Candidates, id: number, { values: [aim] }: Trial): string {
  const { metrics, headlines } = candidates.model.outline;
  const { format, asCost } = metricOf(metrics, headlines[0]);
  const values = candidates.choiceOf(id).map((index, key) => {
    const { name, labels } = candidates.keys[key];
    return name === "compare" ? labels[index] : `${keyInWords(name).replace(/^params\./, "")}=${labels[index]}`;
  });
  return `${shorten(values.join(" "), 60)} (${formatted((asCost ? -1 : 1) * (aim ?? 0), format, format === "dollars" ? 2 : 1)})`;
}

/** A variant's values for some of its keys, worded to follow "with". */
function valuesIn(variant: VariantResult, keys: readonly string[]): string {
  const swept = Object.fromEntries(Object.entries(variant.combination.swept).filter(([key]) => keys.includes(key)));
  return sweptWords({ ...variant, combination: { ...variant.combination, swept } });
}

function nameOf({ variants, search }: Searched, { worst }: JudgedFinalist): string {
  const variant = variants[worst];
  const values = valuesIn(
    variant,
    search.keys.map(({ name }) => name),
  );
  return variant.contender === undefined ? values : `"${variant.contender}"${values && ` with ${values}`}`;
}

/** A requirement's figure, in the unit in which it was asked for. */
function shownFor(variant: VariantResult, { figure, perHour }: Requirement): ShownFigure | undefined {
  const shown = shownOf(variant, figure);
  return shown && perHour ? { ...shown, known: scaled(shown.known, 1 / perHour), per: " hours" } : shown;
}

const phraseOf = ({ figure, perHour }: Requirement): string => (perHour ? "the average session" : figure.phrase);

/** Such as "the chance to leave ahead is at least 40%". */
function describeRequirement({ model: { outline } }: VariantResult, requirement: Requirement): string {
  const { figure, sign, bound, isStrict, perHour } = requirement;
  const { format, asCost } = metricOf(outline.metrics, figure);
  const [side, value] = asCost ? [-sign, -bound] : [sign, bound];
  const amount = perHour
    ? `${value / perHour} ${value === perHour ? "hour" : "hours"}`
    : format === "percent"
      ? briefPercent(value)
      : format === "dollars"
        ? dollars(value)
        : String(value);
  return `${phraseOf(requirement)} is ${side > 0 ? (isStrict ? "over" : "at least") : isStrict ? "under" : "at most"} ${amount}`;
}

const leadOf = ({ lead }: JudgedFinalist): number => bestOf(lead) ?? 0;

/** A figure of the variant in which it is worst, with the name of that case if there are several. */
function atWorst(shown: ShownFigure | undefined, variant: VariantResult, { caseKeys }: SearchResult): string {
  const where = caseKeys.length > 0 ? ` at worst, which is with ${valuesIn(variant, caseKeys)}` : "";
  return (shown ? inFull(shown) : "unknown") + where;
}

const aimOf = ({ variants, search }: Searched, { worst }: JudgedFinalist): string =>
  atWorst(shownOf(variants[worst]), variants[worst], search);

function leadText({ variants, search }: Searched, { lead, worst }: JudgedFinalist, sign = 1): string {
  return sayLead({
    ...scaled(lead, sign),
    a: variants[search.finalists[0].worst],
    b: variants[worst],
    verdict: "real",
  });
}

const rivalsOf = ({ finalists: [, ...others] }: SearchResult): JudgedFinalist[] =>
  others.filter((own) => own.values && meets(own));

function verdictOf(result: Searched): string {
  const { search, variants } = result;
  const [winner] = search.finalists;
  const figure = `${search.figures[0].phrase} is ${aimOf(result, winner)}`;
  const all = counted(search.count, "candidate");
  if (!meets(winner)) {
    const asked = listed(search.requirements.map((own) => describeRequirement(variants[0], own)));
    return `None of the ${all} was found to meet the requirement that ${asked}. The nearest is with ${nameOf(result, winner)}, where ${figure}.`;
  }
  const rivals = rivalsOf(search);
  const tied = rivals.filter(({ isApart }) => !isApart).length;
  const among = search.requirements.length > 0 ? " that meets the requirements" : "";
  const isAlone = search.finalists.filter(({ values }) => values).length === 1;
  if (isAlone ? search.alike.count > 0 : tied > 0 && tied === rivals.length)
    return `It is a tie: of ${all}, no one${among} can be told to be the best. With ${nameOf(result, winner)}, which is as good as any, ${figure}.`;
  return `Of ${all}, the best${among} is ${variants[winner.worst].contender === undefined ? "with " : ""}${nameOf(result, winner)}: ${figure}.${tied > 0 ? ` It ties with ${counted(tied, "other")}.` : ""}`;
}

/** Shares are shown to two decimals of a percent, so a smaller gap cannot be seen in the figure. */
const LEAST_SHOWN_SHARE = 0.0001;

function onRequirements({ variants, search }: Searched): string[] {
  return search.finalists[0].requirements.map(({ variant, isMet, isClose }, at) => {
    const requirement = search.requirements[at];
    const shown = shownFor(variants[variant], requirement);
    const gap = Math.abs((bestOf(shown?.known) ?? Infinity) - requirement.bound);
    const isHidden = !isMet && shown?.format === "percent" && gap > 0 && gap < LEAST_SHOWN_SHARE;
    const how = isClose ? ", but too narrowly to be sure" : isHidden ? ", by less than 0.01 points" : "";
    const verdict = `${search.caseKeys.length > 0 ? ". That" : ", which"} ${isMet ? "meets" : "misses"} "${requirement.text}"`;
    return `${capitalised(phraseOf(requirement))} is ${atWorst(shown, variants[variant], search)}${verdict}${how}.`;
  });
}

function onAlike({ alike: { count, first }, keys, winner }: SearchResult, games: string): string[] {
  const differenceOf = (choice: number[]): string =>
    listed(
      keys.flatMap(({ name, labels }, key) =>
        choice[key] === winner[key]
          ? []
          : `${name === "compare" ? "" : `${keyInWords(name)} at `}${shorten(String(labels[choice[key]]), 40)}`,
      ),
    );
  const named = `${count > first.length ? "such as " : ""}with ${first.map(differenceOf).join("; or with ")}`;
  return count > 0
    ? [
        `${counted(count, "other candidate")} played every one of their shared ${games} just as the winner did: ${named}.`,
      ]
    : [];
}

function onRivals(result: Searched): string[] {
  const { search, variants } = result;
  if (!meets(search.finalists[0])) return [];
  const rivals = rivalsOf(search);
  const tied = rivals.filter(({ isApart }) => !isApart);
  const [next] = rivals.filter(({ isApart }) => isApart).sort((a, b) => leadOf(a) - leadOf(b));
  const games = `${variants[0].model.outline.noun}s`;
  const more = search.unsettled > 0 ? ` Nor could the race rule out ${counted(search.unsettled, "other")}.` : "";
  const isAhead = next && leadOf(next) < 0;
  return [
    ...(tied.length > 0
      ? [`These ${games} cannot tell it from ${tied.map((own) => nameOf(result, own)).join("; or from ")}.${more}`]
      : []),
    ...onAlike(search, games),
    ...(next
      ? [
          isAhead
            ? `On the fresh ${games}, ${nameOf(result, next)} did better by ${leadText(result, next, -1)}; more ${games} would settle it.`
            : `Next is ${nameOf(result, next)}, behind by ${leadText(result, next)}.`,
        ]
      : []),
  ];
}

function onWritten(result: Searched): string[] {
  const { written: at, finalists } = result.search;
  if (at === undefined) return [];
  if (at === 0) return ["That is the scenario as it is written."];
  const written = finalists[at];
  const start = `As the scenario is written, ${result.search.figures[0].phrase} is ${aimOf(result, written)}${meets(written) ? "" : ", and the requirements are not met"}`;
  if (!meets(finalists[0])) return [`${start}.`];
  if (!written.isApart) return [`${start}. The winner cannot be told from it.`];
  const isBetter = leadOf(written) > 0;
  return [
    `${start}. The winner is ${isBetter ? "better" : "worse"} by ${leadText(result, written, isBetter ? 1 : -1)}.`,
  ];
}

function onEdges({ keys, profiles, winner, finalists }: SearchResult): string[] {
  if (!meets(finalists[0])) return [];
  return profiles.flatMap(({ key, edge }) =>
    edge
      ? `${byHost("", "The ")}${keyInWords(keys[key].name)} is best at ${keys[key].labels[winner[key]]}, the ${edge} value tried, so a ${edge === "highest" ? "higher" : "lower"} one may be better still.`
      : [],
  );
}

function onSkipped({ skipped }: SearchResult): string[] {
  const count = sum(skipped.map((own) => own.count));
  const reasons = skipped
    .slice(0, 3)
    .map(({ why, count: own }) => `  ${grouped(own)} such as this: ${why.replace(/[^?]$/, "$&.")}`);
  return count > 0
    ? [`${counted(count, "candidate")} could not be played, and ${count === 1 ? "was" : "were"} skipped:`, ...reasons]
    : [];
}

function tableOf(result: Searched): Overview {
  const { search, variants } = result;
  const { outline } = variants[0].model;
  const figureIn =
    (figure: Headline, at: number) =>
    (own: JudgedFinalist): ShownFigure | undefined => {
      const requirement = search.requirements[at - 1];
      return requirement
        ? shownFor(variants[own.requirements[at - 1].variant], requirement)
        : shownOf(variants[own.worst], figure);
    };
  const columns = search.figures
    .map((figure, at) => ({
      title: search.requirements[at - 1]?.perHour ? "Hours" : headingOf(outline, figure),
      shown: figureIn(figure, at),
    }))
    .filter(({ title }, at, all) => all.findIndex((own) => own.title === title) === at);
  const valuesOf = ({ worst }: JudgedFinalist): string[] =>
    search.keys.map(({ name }) =>
      String(name === "compare" ? variants[worst].contender : variants[worst].combination.swept[name]),
    );
  const role = (own: JudgedFinalist, at: number): string =>
    at === 0 ? (meets(own) ? "Winner" : "Nearest") : at === search.written ? "As written" : "Finalist";
  const behind = (own: JudgedFinalist, at: number): string =>
    at === 0 ? "" : !meets(own) ? "misses a requirement" : own.isApart ? leadText(result, own) : "within the noise";
  const cellOf = (shown: ShownFigure | undefined): string => (shown ? say(shown.known, shown.format) : "");
  return {
    header: [
      "Place",
      ...search.keys.map(({ name }) => (name === "compare" ? "Strategy" : keyInWords(name))),
      ...columns.map(({ title }) => title),
      "Behind the winner",
    ],
    rows: search.finalists.map((own, at) => [
      role(own, at),
      ...valuesOf(own),
      ...columns.map(({ shown }) => cellOf(shown(own))),
      behind(own, at),
    ]),
    numbers: search.finalists.map((own) => [
      ...columns.map(({ shown }) => shown(own)?.known.estimate ?? null),
      bestOf(own.lead),
    ]),
    note: `A figure with no interval is exact.${search.caseKeys.length > 0 ? " The aim and each requirement are shown in their own worst case." : ""} candidates.csv has every candidate's rough figures from the race.`,
  };
}

/** `usual` is the summary's title and its line on the run, as for any result. */
export function searchSummaryOf(result: Searched, usual: Pick<Summary, "title" | "how">): Summary {
  const { search, variants } = result;
  const best = variants[search.finalists[0].worst];
  const { noun } = best.model.outline;
  const own = wordingOf(best).onSearch?.(best, search) ?? [];
  const system = wordsFor(best).system();
  const [first, ...rest] = [...system, ...own];
  const ranges = search.keys.map(
    ({ name, labels }) =>
      `${keyInWords(name)} over ${listedBriefly(
        labels.map((label) => shorten(String(label), 40)),
        9,
      )}`,
  );
  return {
    title: usual.title,
    answer: [verdictOf(result), ...(first ? [first] : [])],
    more: [
      ...rest,
      ...onRequirements(result),
      ...onWritten(result),
      ...onRivals(result),
      ...onEdges(search),
      ...wordsFor(best).departures(),
      ...onSkipped(search),
    ],
    table: tableOf(result),
    setting: [
      `Searched, on the same dice: ${ranges.join("; ")}. With the winner:`,
      ...wordsFor(best)
        .setting()
        .filter((line) => !system.includes(line))
        .map((line) => `  ${line}`),
    ],
    how: `The search took ${roughly(search.games, 3)} ${noun}s in all. The figures come only from ${noun}s that had no part in picking the finalists: ${usual.how}`,
  };
}
