// Schema fields. Each reads a node into a plain, canonical value, collecting errors, and describes itself as JSON
// Schema. Reading a canonical value again gives the same value, which is how run.json repeats a run.

import { InputError } from "../base/errors.ts";
import { didYouMean, folded, listed, quoted } from "../base/words.ts";
import { type MapNode, type Node, shown } from "./tree.ts";

export type { Path } from "./tree.ts";

const MOST_FAULTS = 50;

/** Thrown to abandon a value whose errors have already been added to `Faults`. */
export class AlreadyReported extends Error {}

class TooMany extends InputError {}

/** Collects the errors in one input, so that all are reported at once. */
export class Faults {
  /** How many errors have been added, repeats included. */
  added = 0;
  readonly #messages = new Set<string>();

  add(at: string, message: string): void {
    this.added++;
    this.#messages.add(`${at}: ${message}`);
    if (this.#messages.size >= MOST_FAULTS) throw new TooMany(...this.#messages, "There may be more faults.");
  }

  /** `at` may be a function, for a place that takes time to find. */
  attempt<T>(at: string | (() => string), work: () => T): { value: T } | undefined {
    try {
      return { value: work() };
    } catch (error) {
      if (error instanceof InputError && !(error instanceof TooMany))
        this.add(typeof at === "string" ? at : at(), error.message);
      else if (!(error instanceof AlreadyReported)) throw error;
      return undefined;
    }
  }

  /** Throws one InputError with all the messages, in line order. Does nothing if there are none. */
  raise(): void {
    if (this.#messages.size === 0) return;
    const line = (message: string): number => Number(/:(\d+):\d+: /.exec(message)?.[1] ?? 0);
    throw new InputError(...[...this.#messages].sort((a, b) => line(a) - line(b)));
  }
}

export interface Field<T> {
  /** Throws an InputError without a location; the caller adds the node's. */
  read(node: Node, name: string, faults: Faults): T;
  json: Record<string, unknown>;
  /** The default for an absent key. Without a default, the key is required. */
  absent?: { value: T };
}

export type Shape = Record<string, Field<unknown>>;
export type ValueOf<F> = F extends Field<infer T> ? T : never;
export type ValuesOf<S extends Shape> = { [K in keyof S]: ValueOf<S[K]> };

export function refusal(name: string, node: Node, allowed: string): InputError {
  return new InputError(`${name} is ${shown(node)}; it must be ${allowed}`);
}

export function required<T>(field: Field<T>, description: string): Field<T> {
  return { ...field, json: { description, ...field.json } };
}

export function withDefault<T>(field: Field<T>, value: T, description: string): Field<T> {
  return { ...field, absent: { value }, json: { description, ...field.json, default: value } };
}

export function optional<T>(field: Field<T>, description: string): Field<T | undefined> {
  return withDefault<T | undefined>(field, undefined, description);
}

/** The same field, with a further check or conversion. */
export function refined<A, B>(field: Field<A>, refine: (value: A, name: string) => B): Field<B> {
  return { json: field.json, read: (node, name, faults) => refine(field.read(node, name, faults), name) };
}

export function listOf<T>(item: Field<T>, least: number, most: number, entry: string): Field<T[]> {
  return {
    json: { type: "array", items: item.json, minItems: least, maxItems: most },
    read(node, name, faults) {
      if (node.kind !== "list") throw refusal(name, node, "a list, such as [a, b]");
      const { length } = node.items;
      if (length < least || length > most) {
        throw new InputError(
          `${name} has ${length} ${length === 1 ? "entry" : "entries"}; it must have ${least === most ? most : `${least} to ${most}`}`,
        );
      }
      return allRead(node.items.map((child) => faults.attempt(child.at, () => item.read(child, entry, faults))));
    },
  };
}

function allRead<T>(results: ({ value: T } | undefined)[]): T[] {
  return results.map((result) => {
    if (!result) throw new AlreadyReported();
    return result.value;
  });
}

/** Reads every key that it can. An invalid key is listed in `broken`, and keeps its default. */
export function readKeys<S extends Shape>(
  shape: S,
  node: MapNode,
  prefix: string,
  faults: Faults,
): { values: ValuesOf<S>; broken: Set<string> } {
  const keys = Object.keys(shape);
  const values: Record<string, unknown> = Object.fromEntries(keys.map((key) => [key, shape[key].absent?.value]));
  const [seen, given, broken] = [new Set<string>(), new Set<string>(), new Set<string>()];
  for (const { key: typed, at, value } of node.entries) {
    const key = keys.find((known) => folded(known) === folded(typed));
    if (key === undefined) {
      faults.add(at, `unknown key ${quoted(typed)}${didYouMean(typed, keys) || `; the keys here are ${listed(keys)}`}`);
      broken.add(typed);
      continue;
    }
    if (seen.has(key)) faults.add(at, `${key} is given twice; keep one`);
    seen.add(key);
    if (value.kind === "empty") continue;
    given.add(key);
    const result = faults.attempt(value.at, () => shape[key].read(value, prefix + key, faults));
    if (result) values[key] = result.value;
    else broken.add(key);
  }
  for (const key of keys.filter((known) => !shape[known].absent && !given.has(known))) {
    faults.add(node.at, `${prefix}${key} is missing`);
    broken.add(key);
  }
  return { values: values as ValuesOf<S>, broken };
}

export function jsonOf(shape: Shape): Record<string, unknown> {
  const needed = Object.keys(shape).filter((key) => !shape[key].absent);
  return {
    type: "object",
    properties: Object.fromEntries(Object.entries(shape).map(([key, field]) => [key, field.json])),
    ...(needed.length > 0 && { required: needed }),
    additionalProperties: false,
  };
}

export function record<S extends Shape>(shape: S): Field<ValuesOf<S>> {
  return {
    json: jsonOf(shape),
    read(node, name, faults) {
      if (node.kind !== "map") throw refusal(name, node, `a set of the keys ${listed(Object.keys(shape))}`);
      const { values, broken } = readKeys(shape, node, name.includes(" ") || !name ? "" : `${name}.`, faults);
      if (broken.size > 0) throw new AlreadyReported();
      return values;
    },
  };
}

/** A map with user-chosen keys, in the order written. */
export function dictionary<T>(key: Field<string>, value: Field<T>, most: number): Field<Record<string, T>> {
  return {
    json: { type: "object", additionalProperties: value.json, maxProperties: most },
    read(node, name, faults) {
      if (node.kind !== "map") throw refusal(name, node, "a set of names, each with its value");
      if (node.entries.length > most)
        throw new InputError(`${name} has ${node.entries.length} names; the limit is ${most}`);
      const seen = new Set<string>();
      const entries = node.entries.map((entry) =>
        faults.attempt(entry.at, (): [string, T] => {
          const own = key.read({ kind: "text", at: entry.at, text: entry.key }, `a name in ${name}`, faults);
          if (seen.has(own)) throw new InputError(`${own} is given twice; keep one`);
          seen.add(own);
          return [own, value.read(entry.value, own, faults)];
        }),
      );
      return Object.fromEntries(allRead(entries));
    },
  };
}

const TYPES = { text: "string", empty: "null", list: "array", map: "object" };

/** A union of fields. By default the node's kind picks one, and the first field is the fallback. */
export function either<const F extends readonly Field<unknown>[]>(
  forms: F,
  pick: (node: Node) => number = (node) =>
    Math.max(
      0,
      forms.findIndex(({ json }) => json.type === TYPES[node.kind]),
    ),
): Field<ValueOf<F[number]>> {
  return {
    json: { anyOf: forms.map(({ json }) => json) },
    read: (node, name, faults) => forms[pick(node)].read(node, name, faults) as ValueOf<F[number]>,
  };
}
