// What can be asked of a Craps system in words: the numbers that may vary, ready-made questions, aims and requirements.

import {
  type Aim,
  type GameBuilder,
  type Option,
  optionsFrom,
  type Question,
  type Variables,
} from "../../../../lab/base/builder.ts";
import { type Settings, withAll, wordAt } from "../../../../lab/base/settings.ts";
import { type NumberBlank, variablesFrom } from "../../../../lab/base/variables.ts";
import { isOdds } from "../../rules/bet-names.ts";
import type { TableOptions } from "../../rules/options.ts";
import { amountOptions, COUNTS, labelOfBet, moveAmountOptions, splitMove, VERBS } from "./choices.ts";
import { conditionIn, conditionsFor, PHASE_ENDS } from "./conditions.ts";
import { GAINS, MONEY_KEYS, withItsTime } from "./money.tsx";
import { allRows, type BetRow, type System, systemIn, tableIn, withRow, withSystem } from "./rows.ts";

function blanksIn(row: BetRow, table: TableOptions): NumberBlank<BetRow>[] {
  const [bet, slug] = [labelOfBet(row.bet).replace(/ \(.*/, ""), row.bet.replace(/\W+/g, "_")];
  const { condition, number = "" } = conditionIn(row.when, conditionsFor(row.bet, table)) ?? {};
  const inMoves = (["onWin", "onLoss"] as const).flatMap((result) =>
    row[result].flatMap(({ move, times }, at): NumberBlank<BetRow>[] => {
      const [[verb, amount], word] = [splitMove(move), result === "onWin" ? "win" : "loss"];
      const put = (own: BetRow, change: object): BetRow => ({
        ...own,
        [result]: own[result].with(at, { ...own[result][at], ...change }),
      });
      const words = VERBS[verb as keyof typeof VERBS] ?? verb;
      return [
        {
          name: `${slug}_after_${word}`,
          label: `${bet}: on a ${word}, ${words}…`,
          text: amount,
          options: amount ? moveAmountOptions(row, verb, table) : [],
          put: (own, text) => put(own, { move: `${verb} ${text}` }),
        },
        {
          name: `${slug}_${word}_count`,
          label: `${bet}: how often to ${words.replace(/ (it )?by$/, "")} on a ${word}`,
          text: times,
          options: times ? COUNTS : [],
          put: (own, text) => put(own, { times: text }),
        },
      ];
    }),
  );
  return [
    {
      name: `${slug}_${isOdds(row.bet) ? "multiple" : "bet"}`,
      label: `${bet}: the amount`,
      text: row.amount,
      options: amountOptions(row.bet, table),
      put: (own, amount) => ({ ...own, amount }),
    },
    {
      name: `${slug}_limit`,
      label: `${bet}: ${condition?.words[0]}…`,
      text: number,
      options: condition?.numbers ?? [],
      put: (own, text) => ({ ...own, when: condition?.text.replace("#", text) ?? "" }),
    },
    ...inMoves,
  ];
}

function blanksOfSystem(system: System, table: TableOptions): NumberBlank<System>[] {
  const ofRows = allRows(system).flatMap(({ blanks }, at) =>
    (blanks ? blanksIn(blanks, table) : []).map(
      (own): NumberBlank<System> => ({
        ...own,
        put: (holder, text) => withRow(holder, at, (row) => own.put(row, text)),
      }),
    ),
  );
  const ofPhases = system.phases.map(({ until }, at): NumberBlank<System> => {
    const { condition, number = "" } = conditionIn(until, PHASE_ENDS) ?? {};
    return {
      name: `phase_${at + 1}_end`,
      label: `Phase ${at + 1}: until ${condition?.words[0]}…`,
      text: number,
      options: condition?.numbers ?? [],
      put: (holder, text) => ({
        ...holder,
        phases: holder.phases.with(at, { ...holder.phases[at], until: condition?.text.replace("#", text) ?? "" }),
      }),
    };
  });
  return [...ofRows, ...ofPhases];
}

export function variablesOf(settings: Settings): Variables {
  const rows = systemIn(settings);
  const blanks = blanksOfSystem(rows, tableIn(settings));
  const { "table.min": _min, "table.max": _max, ...keys } = MONEY_KEYS;
  return variablesFrom(
    withItsTime(settings),
    { rows, blanks, write: (own) => withSystem(withItsTime(settings), own) },
    keys,
  );
}

const needs =
  (key: string, advice: string) =>
  (settings: Settings): string | undefined =>
    wordAt(settings, key.split(".")) ? undefined : advice;
const needsBankroll = needs("bankroll", "First say above how much you bring.");
const needsGoal = needs("stop.win", "First set a goal above.");

const percents = (...all: number[]): Option[] => all.map((own) => ({ value: String(own / 100), label: `${own}%` }));
const measured = (settings: Settings, measures: Record<string, string>): Settings => ({
  ...settings,
  measures,
  headline: Object.keys(measures)[0],
});

export const QUESTIONS: Question[] = [
  {
    words: ["How long will my money last, if I stay for up to", " and set no goal or limit?"],
    options: [2, 4, 8, 12, 24].map((hours) => ({ value: String(hours), label: `${hours} hours` })),
    usual: "8",
    lacks: needsBankroll,
    settingsFor: (settings, hours) => withAll(settings, { stop: { hours }, headline: "ending_rate time" }),
  },
  {
    words: ["How often am I ever", " up?"],
    options: GAINS,
    usual: "100",
    settingsFor: (settings, gain) => measured(settings, { [`Ever ${gain} dollars up`]: `peak >= ${gain}` }),
  },
  {
    words: ["What is a rebate of", " on a losing session worth?"],
    options: percents(5, 10, 15, 20, 25, 50),
    usual: "0.1",
    settingsFor: (settings, share) =>
      measured(settings, { Rebate: `if(net < 0, -${share} * net, 0)`, "Net with the rebate": "expected_net + Rebate" }),
  },
  {
    words: ["What are comps of", " of my expected loss worth?"],
    options: percents(10, 15, 20, 25, 30, 35, 40),
    usual: "0.3",
    settingsFor: (settings, share) =>
      measured(settings, { Comps: `${share} * theo`, "Net with the comps": "expected_net + Comps" }),
  },
];

export const AIMS: Aim[] = [
  {
    label: "the best chance to leave with my goal",
    changesFor: () => ({ headline: "goal_kept_rate" }),
    lacks: needsGoal,
  },
  { label: "the best chance to leave ahead", changesFor: () => ({ headline: "ahead_rate" }) },
  {
    label: "the longest time at the table",
    changesFor: () => ({ "measures.Hours played": "hours", headline: "Hours played" }),
    lacks: needsBankroll,
  },
  { label: "the least chance to lose nearly all", changesFor: () => ({ headline: "bust_rate" }), lacks: needsBankroll },
  { label: "the lowest cost", changesFor: () => ({ headline: "expected_net" }) },
];

const bounded = (bounds: number[], option: (bound: number) => [value: string, label: string]): Option[] =>
  optionsFrom(Object.fromEntries(bounds.map(option)));

export const REQUIREMENTS: GameBuilder["requirements"] = [
  {
    label: "The chance to lose nearly all",
    options: bounded([1, 2, 5, 10, 20, 30, 50], (own) => [`bust_rate < ${own}%`, `is under ${own}%`]),
    lacks: needsBankroll,
  },
  {
    label: "The average time at the table",
    options: bounded([0.5, 1, 1.5, 2, 3, 4, 6], (own) => [
      `hours >= ${own}`,
      `is at least ${own} hour${own === 1 ? "" : "s"}`,
    ]),
  },
  {
    label: "The cost of a session",
    options: bounded([5, 10, 20, 30, 50, 100, 200], (own) => [`cost <= $${own}`, `is at most $${own}`]),
  },
  {
    label: "The chance to leave ahead",
    options: bounded([30, 35, 40, 45, 50, 60, 70], (own) => [`ahead_rate >= ${own}%`, `is at least ${own}%`]),
  },
];
