// Parses a strategy's expressions with the names that are known where each is written, and collects its variables.

import { InputError } from "../../../lib/base/errors.ts";
import { sum } from "../../../lib/base/lists.ts";
import { quoted } from "../../../lib/base/words.ts";
import { valueWith } from "../../../lib/expression/evaluate.ts";
import { choice, leaf, number } from "../../../lib/expression/functions.ts";
import { asCondition, type Params, parseExpression } from "../../../lib/expression/parse.ts";
import { readExpression } from "../../../lib/expression/spelling.ts";
import type { Expression, Written } from "../../../lib/expression/tree.ts";
import { type Group, groupNamed, unitOf } from "../rules/groups.ts";
import type { TableOptions } from "../rules/options.ts";
import { BET_FUNCTIONS, PLAIN_NAMES, RULE_NAMES } from "./names.ts";
import { HIDDEN, type Variable } from "./plan.ts";
import type { WrittenVariables } from "./written.ts";

export interface Scope {
  table: TableOptions;
  /** The scenario's unit, in cents. */
  unit: number;
  params: Params;
  /** Names beyond those of names.ts, each with the tree that it stands for. */
  defined: ReadonlyMap<string, Expression>;
  /** Whether the expression has bets of its own, for `wins` and `losses` to count. */
  inRule: boolean;
  /** The number of the phase, within one. */
  phase?: number;
  /** Shared by a strategy's scopes: the groups that expressions quote, and the variables of presets and progressions. */
  found: { asked: Group[]; vars: Variable[] };
}

const ELSEWHERE = new Map([
  ...RULE_NAMES.map(
    (name) =>
      [
        name,
        '; it belongs to a rule\'s own bet, so here count it in a variable, with won("pass") and lost("pass")',
      ] as const,
  ),
  ...["phase_wins", "phase_losses"].map((name) => [name, `; it is known only in a phase's "until"`] as const),
]);

export function readIn({ table, unit, params, defined, inRule, found }: Scope, text: string): Written {
  return readExpression(text, {
    names: inRule ? [...PLAIN_NAMES, ...RULE_NAMES] : PLAIN_NAMES,
    defined,
    params,
    elsewhere: ELSEWHERE,
    questions: {
      names: [...BET_FUNCTIONS, "unit_of"],
      subjects: (own) => found.asked[found.asked.push(groupNamed(own, Object.keys(table.bets))) - 1].bets,
      answer: ({ name, subjects }) =>
        name === "unit_of" ? sum(subjects.map((bet) => unitOf(bet, unit))) / 100 : undefined,
    },
  });
}

export const conditionIn = (scope: Scope, text: string): Written => asCondition(readIn(scope, text));

export function defining(scope: Scope, more: Iterable<readonly [string, Expression]>): Scope {
  return { ...scope, defined: new Map([...scope.defined, ...more]) };
}

/** For the text of a preset or a progression, which must not see the player's variables and params. */
export function builtInScope(scope: Scope, defined: Record<string, Expression>): Scope {
  return { ...scope, params: new Map(), defined: new Map(Object.entries(defined)) };
}

export function startAndNext(source: WrittenVariables[string]): { start: string; next?: string } {
  return typeof source === "object" ? { ...source, start: String(source.start) } : { start: String(source) };
}

export function startValue({ unit, params }: Scope, text: string): number {
  const value = valueWith(parseExpression(text, { names: ["unit"], params }), { unit: unit / 100 });
  if (value === undefined) throw new InputError(`${quoted(text)} has no value`);
  return value;
}

/** Adds the variables of a preset or a progression, under names of their own. In a phase, they start again with it. */
export function withHiddenVariables(scope: Scope, written: WrittenVariables = {}): Scope {
  const { vars } = scope.found;
  const first = vars.length;
  const hiddenName = (name: string): string => `${name} ${first + 1}`;
  const own = defining(
    scope,
    Object.keys(written).map((name) => [name, leaf(hiddenName(name))]),
  );
  for (const [name, source] of Object.entries(written)) {
    const { start: startText, next = name } = startAndNext(source);
    const [start, { text, tree }] = [startValue(own, startText), readIn(own, next)];
    const restarting = scope.phase === undefined ? tree : choice(leaf(HIDDEN.phaseBegins), number(start), tree);
    vars.push({ name: hiddenName(name), start, next: { text, tree: restarting }, hidden: true });
  }
  return own;
}
