// Turns a question about a system into the scenario that answers it.

import type { UrlState } from "../../app/url-state.ts";
import { listed } from "../../lib/base/words.ts";
import type { Aim, GameBuilder, Variable, Variables } from "../base/builder.ts";
import { textOfSettings } from "../base/editing.ts";
import { type Settings, withAll } from "../base/settings.ts";

/** A variable, with the indices of the first and last of its options to try. */
export interface Range {
  variable: Variable;
  from: number;
  to: number;
}

/** A strategy to compare with: a built-in one by its name, or an entry of `compare`. */
export interface Rival {
  label: string;
  contender: unknown;
}

/** The system alone: without any other question that its text asks. */
export function alone(settings: Settings): Settings {
  const others = ["description", "sweep", "compare", "require", "worstCase", "precision"];
  return withAll(settings, Object.fromEntries(others.map((key) => [key, undefined])));
}

export function urlAsking(description: string, settings: Settings): UrlState {
  const scenario = textOfSettings({ description, ...settings });
  return { view: "simulate", scenario, file: "question.yaml" };
}

/** The range that is offered first: so many options on each side of the present value. */
export function usualRange(variable: Variable, around: number): Range {
  const { options, now = Number.NaN } = variable;
  const at = Math.max(
    0,
    options.findIndex(({ value }) => Number(value) >= now),
  );
  const from = Math.max(0, Math.min(at - around, options.length - 1 - 2 * around));
  return { variable, from, to: Math.min(options.length - 1, from + 2 * around) };
}

export const valuesIn = ({ variable, from, to }: Range): string[] =>
  variable.options.slice(from, to + 1).map(({ value }) => value);

function swept({ withParams }: Variables, ranges: readonly Range[]): Settings {
  const sweep = Object.fromEntries(ranges.map((own) => [own.variable.key, valuesIn(own)]));
  return { ...withParams(Object.keys(sweep)), sweep };
}

export function comparing(builder: GameBuilder, settings: Settings, name: string, rivals: readonly Rival[]): UrlState {
  const { contender, others } = builder.asContender(settings, name);
  const compare = [contender, ...rivals.map((own) => own.contender)];
  return urlAsking(`How does it compare with ${listed(rivals.map(({ label }) => label))}?`, { ...others, compare });
}

export function trying(variables: Variables, range: Range): UrlState {
  return urlAsking(`${range.variable.label}: what difference does it make?`, swept(variables, [range]));
}

export function searching(
  variables: Variables,
  ranges: readonly Range[],
  aim: Aim,
  require: readonly string[],
): UrlState {
  const settings = swept(variables, ranges);
  const asked = withAll(settings, { ...aim.changesFor(settings), require: require.length > 0 ? require : undefined });
  return { ...urlAsking(`What gives ${aim.label}?`, asked), search: "yes" };
}
