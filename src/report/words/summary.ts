// A result in plain words, for the terminal and the page alike.

import type { Result, VariantResult } from "../../engine/result/result.ts";
import { onNight } from "../../games/log-reports.ts";
import { wordingOf, wordsFor } from "../../games/reports.ts";
import { groupBy, unique } from "../../lib/base/lists.ts";
import { briefPercent, counted, duration, grouped, percent } from "../../lib/base/numbers.ts";
import { listed, listedBriefly, shorten } from "../../lib/base/words.ts";
import { ranked, type Ranking, rankingOf } from "../findings/ranking.ts";
import type { VariantNamer } from "./game-wording.ts";
import { called, keyInWords, nameOf, sweptWords } from "./names.ts";
import { groupsOf, isRanked, type Summary, tableOf } from "./overview.ts";
import { onRanking } from "./ranking.ts";
import { isSearched, searchSummaryOf } from "./search.ts";
import { onTitles } from "./skipped.ts";
import { MOST_TOLD, onSweep, onSweptKeys, onSweptRankings } from "./sweep.ts";

/** What was played: as much of the title as all variants share, and what varies. */
export function titleOf({ variants, search }: Result): string {
  const titles = variants.map((variant) => wordsFor(variant).title());
  const shared = titles[0].filter((part) => titles.every((own) => own.includes(part)));
  const start = shared.length > 0 ? shared : titles[0].slice(0, 1);
  if (search) return [...start, `the best of ${grouped(search.count)} candidates`].join(", ");
  const [{ combination }] = variants;
  const keys = Object.keys(combination.swept);
  return [
    ...start,
    ...(combination.variants.length > 1 ? [`${combination.variants.length} strategies`] : []),
    ...(keys.length > 0 && variants.length > combination.variants.length ? [`by ${listed(keys.map(keyInWords))}`] : []),
  ].join(", ");
}

function settingOf({ scenario, variants, games }: Result): string[] {
  const dice = games === null ? "" : ", on the same dice";
  const [{ combination }] = variants;
  const first = variants.filter((variant) => variant.combination === combination);
  const settings = first.map((variant) => wordsFor(variant).setting());
  const shared = settings[0].filter((line) => settings.every((own) => own.includes(line)));
  const compared = first.length > 1 ? [`Compared${dice}: ${listed(first.map(nameOf))}.`] : [];
  const own = first.flatMap((variant, index) => {
    const lines = settings[index].filter((line) => !shared.includes(line));
    return lines.length > 0 ? [`  ${nameOf(variant)}: ${lines.join(" ")}`] : [];
  });
  const lines = [...shared, ...compared, ...own];
  if (scenario.combinations.length === 1) return lines;
  const swept = Object.keys(combination.swept).map((key) => {
    const values = unique(scenario.combinations.map(({ swept: values }) => shorten(String(values[key]), 40)));
    return `${keyInWords(key)} over ${listedBriefly(values, 9)}`;
  });
  const indent = own.length > 0 ? "" : "  ";
  return [`Swept${dice}: ${swept.join("; ")}. With the first of these:`, ...lines.map((line) => indent + line)];
}

/** Once kernels hand about this share of games to the reference engine, those take as long as all the others. */
const MANY_HANDED_OVER = 0.01;

function howOf({ variants, games, scenario, engine, handedOver = 0, threads, seconds }: Result): string {
  if (games === null) return `Solved exactly, without dice, in ${duration(seconds)}.`;
  const [{ model }] = variants;
  const least = Math.min(...variants.map((variant) => variant.games ?? 0));
  const count = (least < games ? `${grouped(least)} to ` : "") + counted(games, model.outline.noun);
  const levels = listed(unique(variants.map(({ confidence }) => briefPercent(confidence))), "or");
  const slower = `The far slower reference engine had to play ${percent(handedOver, 0)} of them, which were too large for the simd engine. `;
  return (
    `${count}${variants.length > 1 ? ` for each of ${grouped(variants.length)} variants` : ""}, with seed ${scenario.seed}, ` +
    `in ${duration(seconds)} (${engine} engine, ${counted(threads, "thread")}). ${handedOver < MANY_HANDED_OVER ? "" : slower}± gives a ${levels} interval.`
  );
}

function findingsOf(result: Result): { answer: string[]; more: string[] } {
  const { variants, comparisons } = result;
  if (variants.length === 1) {
    const all = wordsFor(variants[0]).findings();
    const count = Math.max(2, 1 + (variants[0].model.job.measures?.length ?? 0));
    return { answer: all.slice(0, count), more: all.slice(count) };
  }
  const special = variants[0].model.outline.asked ? [] : (wordingOf(variants[0]).onSweep?.(variants) ?? []);
  const groups = groupsOf(result);
  const byCombination = groupBy(comparisons, ({ a }) => a.combination);
  const rank = (): Ranking[] => groups.map((group) => rankingOf(group, byCombination.get(group[0].combination) ?? []));
  if (special.length > 0) {
    // Where the opponents are swept, the best reply to each is part of the answer.
    const replies = variants[0].contender !== undefined && "strategy" in variants[0].combination.swept;
    return {
      answer: special.slice(0, 1),
      more: [...special.slice(1), ...(replies ? onSweptRankings(rank()).more : [])],
    };
  }
  if (!isRanked(result)) {
    const { but, more = [] } = wordingOf(variants[0]).asides?.(ranked(variants), [], called) ?? {};
    return { answer: [...onSweep(variants), ...(but ? [but.sentence] : [])], more };
  }
  const rankings = rank();
  if (groups.length > 1) return onSweptRankings(rankings);
  const { answer, more } = onRanking(groups[0], rankings[0]);
  return { answer, more: [...onSweep(variants, true), ...more] };
}

/** In a sweep, each piece of advice says where it holds. */
function adviceOf({ variants, scenario }: Result): string[] {
  const advised = variants.filter(({ advice }) => advice !== undefined);
  return (advised.length > MOST_TOLD ? [] : advised).flatMap((variant) => {
    const rivals = advised.some((other) => other !== variant && other.combination === variant.combination);
    const parts = [
      ...(rivals ? [called(variant)] : []),
      ...(scenario.combinations.length > 1 ? [sweptWords(variant)] : []),
    ];
    const where = parts.length > 0 ? [`With ${listed(parts)}:`] : [];
    const [first, ...rest] = wordsFor(variant).advice();
    return [[...where, first].join(" "), ...rest];
  });
}

function departuresOf({ variants }: Result): string[] {
  const all = variants.flatMap((variant) => {
    const sentences = wordsFor(variant).departures();
    return sentences.length > 0 ? [{ label: variant.label, sentences }] : [];
  });
  if (variants.length === 1) return all.flatMap(({ sentences }) => sentences);
  const unlisted = all.slice(MOST_TOLD).map(({ label }) => label);
  return [
    ...all.slice(0, MOST_TOLD).map(({ label, sentences }) => `${label}: ${sentences.join(" ")}`),
    ...(unlisted.length > 0
      ? [`There is more of that kind for ${listedBriefly(unlisted)}; run one alone to read it.`]
      : []),
  ];
}

/** For an exact solution, explains why any figures are missing. */
function omissionsOf({ variants, games }: Result): string[] {
  const lacking = games === null ? variants.filter(({ omission }) => omission) : [];
  if (variants.length === 1)
    return lacking.map(({ omission }) => `The other figures were not worked out: ${omission}.`);
  // Reasons that differ only in a number are given once.
  const alike = groupBy(lacking, ({ omission = "" }) => omission.replaceAll(/[\d,.]+( [a-z]illion)?/g, ""));
  return [...alike.values()].map(
    (own) =>
      `The missing figures of ${listedBriefly(own.map(({ label }) => label))} were not worked out: ${own[0].omission}.`,
  );
}

/** The system that the answer is about, restated: the only one, or the one that ranks first. */
function systemOf(variants: readonly VariantResult[], named: VariantNamer): string[] {
  const [best] = ranked(variants);
  const lines = wordsFor(best).system();
  return variants.length === 1 || lines.length === 0 ? lines : [`With ${named(best)}: ${lines.join(" ")}`];
}

export function summaryOf(result: Result): Summary {
  const { variants, log } = result;
  if (log) {
    const title = `${titleOf(result)}, over ${counted(log.rolls, "recorded roll")}`;
    return { title, setting: [...settingOf(result), ...onTitles(log.skipped)], ...onNight(result, log) };
  }
  if (isSearched(result)) return searchSummaryOf(result, { title: titleOf(result), how: howOf(result) });
  const { answer, more } = findingsOf(result);
  const wording = wordingOf(variants[0]);
  const besideHeadline = variants[0].model.outline.asked ? (wording.onSweep?.(variants) ?? []) : [];
  // In a sweep of compared strategies, it takes both to name a variant.
  const named: VariantNamer = (variant) =>
    variant.contender !== undefined && result.scenario.combinations.length > 1
      ? `${called(variant)} at ${sweptWords(variant)}`
      : called(variant);
  const system = systemOf(variants, named);
  return {
    title: titleOf(result),
    answer,
    more: [
      ...system,
      ...more,
      ...(variants.length > 1 ? onSweptKeys(variants) : []),
      ...besideHeadline,
      ...(wording.provisos?.(variants, named) ?? []),
      ...adviceOf(result),
      ...departuresOf(result),
      ...omissionsOf(result),
    ],
    table: result.variants.length > 1 ? tableOf(result) : undefined,
    setting: settingOf(result).filter((line) => !system.includes(line)),
    how: howOf(result),
  };
}
