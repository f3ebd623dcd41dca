// The `params` key: its field, and the keys whose values may be worked out from it, as in `bankroll: 50 * base`.

import { InputError } from "../../lib/base/errors.ts";
import { LIMITS } from "../../lib/base/limits.ts";
import { isRecord } from "../../lib/base/lists.ts";
import { parseCount, parseNumber } from "../../lib/base/numbers.ts";
import { quoted } from "../../lib/base/words.ts";
import { valueWith } from "../../lib/expression/evaluate.ts";
import { type Params, parseExpression, RESERVED } from "../../lib/expression/parse.ts";
import { dictionary, type Faults, refined } from "../../lib/schema/fields.ts";
import { ownName, scalar } from "../../lib/schema/scalars.ts";
import { childOf, keyForm, type MapNode, type Node } from "../../lib/schema/tree.ts";

const paramName = refined(ownName, (name) => {
  if (RESERVED.includes(name))
    throw new InputError(`${name} already has a meaning in expressions; give the param another name`);
  return name;
});

const paramValue = scalar(
  (typed) => `a number, such as 15, $2.50 or 20%${typed.includes("..") ? "; a range belongs under sweep" : ""}`,
  { type: ["number", "string"] },
  (typed) => {
    const text = typed.trim().replace(/^(-?)\$/, "$1");
    return text.endsWith("%") ? parseNumber(text.slice(0, -1), -2) : parseCount(text);
  },
);

export const paramsField = dictionary(paramName, paramValue, LIMITS.params);

export function paramsIn(tree: MapNode, faults: Faults): Params | undefined {
  const node = childOf(tree, "params");
  if (!node || node.kind === "empty") return new Map();
  const read = faults.attempt(node.at, () => paramsField.read(node, "params", faults));
  return read && new Map(Object.entries(read.value));
}

const wordsIn = (text: string): string[] => text.toLowerCase().match(/(?<![\w.])[a-z_]\w*/g) ?? [];

/** The params that no other setting names. */
export function unusedParams(settings: readonly object[], params: Params): string[] {
  const named = new Set<string>();
  const visit = (value: unknown, key = ""): void => {
    if (["params", "name", "description", "seed", "game", "headline"].includes(key)) return;
    if (typeof value === "string") for (const word of wordsIn(value)) named.add(word);
    else if (typeof value === "object") for (const [inner, own] of Object.entries(value ?? {})) visit(own, inner);
  };
  if (params.size > 0) visit(settings);
  return [...params.keys()].filter((name) => !named.has(name));
}

/** A value that was written as an expression of params. */
export interface Computed {
  path: string[];
  text: string;
}

/** Replaces each expression of params by its value, at the paths that match `keys`. */
export function withComputed(
  tree: MapNode,
  keys: RegExp,
  params: Params,
  faults: Faults,
): { tree: MapNode; computed: Computed[] } {
  const computed: Computed[] = [];
  const valueOf = (text: string): string => {
    const value = valueWith(parseExpression(text, { names: [], params }), {});
    if (value === undefined) throw new InputError(`${quoted(text)} has no value`);
    // Doubles make 0.1 * 3 a shade over 0.3, which would not be whole cents.
    return String(Number(value.toPrecision(14)));
  };
  const rewritten = (node: Node, path: string[]): Node => {
    if (node.kind === "list")
      return { ...node, items: node.items.map((own, at) => rewritten(own, [...path, `${at}`])) };
    if (node.kind === "map") {
      const entries = node.entries.map((own) =>
        own.key === "sweep" ? own : { ...own, value: rewritten(own.value, [...path, keyForm(own.key)]) },
      );
      return { ...node, entries };
    }
    if (node.kind !== "text" || !keys.test(path.join(".")) || !wordsIn(node.text).some((word) => params.has(word)))
      return node;
    computed.push({ path, text: node.text.trim() });
    const text = faults.attempt(node.at, () => valueOf(node.text))?.value;
    return text === undefined ? { kind: "empty", at: node.at } : { ...node, text };
  };
  return { tree: params.size > 0 ? (rewritten(tree, []) as MapNode) : tree, computed };
}

/** Puts the expressions back into settings that were read, so that run.json follows a swept param as the run did. */
export function asWritten<T extends object>(settings: T, computed: readonly Computed[]): T {
  const withText = (value: unknown, [step, ...rest]: readonly string[], text: string): unknown => {
    if (step === undefined) return text;
    if (Array.isArray(value)) return value.with(Number(step), withText(value[Number(step)], rest, text));
    const key = isRecord(value) && Object.keys(value).find((own) => keyForm(own) === step);
    return key ? { ...value, [key]: withText(value[key], rest, text) } : value;
  };
  return computed.reduce<unknown>((own, { path, text }) => withText(own, path, text), settings) as T;
}
