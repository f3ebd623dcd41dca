// YAML, JSON, flags and objects all become this tree. A scalar stays the text that was typed, so `007` and
// long integers survive, and every node knows where it came from.
import { InputError } from "../base/errors.ts";
import { LIMITS } from "../base/limits.ts";
import { grouped } from "../base/numbers.ts";
import { folded, quoted } from "../base/words.ts";

export interface MapEntry {
  key: string;
  at: string;
  value: Node;
}

export type Node =
  | { kind: "empty"; at: string }
  /** `afterComma` marks unquoted text in a YAML list between brackets, which may be the rest of the entry before it. */
  | { kind: "text"; at: string; text: string; afterComma?: boolean }
  | { kind: "list"; at: string; items: Node[] }
  | { kind: "map"; at: string; entries: MapEntry[] };

export type MapNode = Node & { kind: "map" };
export type Path = readonly (string | number)[];

export function tooDeep(at: string): InputError {
  return new InputError(`${at}: is nested more than ${LIMITS.nesting} deep`);
}

export function tooLong(at: string, most: number = LIMITS.entries): InputError {
  return new InputError(`${at}: this has more than ${grouped(most)} entries, which is more than any key takes here`);
}

/** Describes a value that is not plain data and would be misread, as a Map would be read as having no keys. */
function oddityOf(value: unknown): string | undefined {
  if (typeof value === "number") return Number.isNaN(value) ? "NaN" : undefined;
  const kind = Object.prototype.toString.call(value).slice("[object ".length, -1);
  const plain = ["String", "Boolean", "BigInt", "Array", "Object", "Module"].includes(kind);
  return plain ? undefined : `${/^[AEIO]/.test(kind) ? "an" : "a"} ${kind}`;
}

export function fromValue(value: unknown, at: string, path: Path = []): Node {
  if (value === undefined || value === null) return { kind: "empty", at };
  const oddity = oddityOf(value);
  if (oddity) throw new InputError(`${at}: ${path.join(".") || "this"} is ${oddity}; only plain data is allowed`);
  if (typeof value !== "object") return { kind: "text", at, text: String(value as string | number | boolean | bigint) };
  if (path.length >= LIMITS.nesting) throw tooDeep(at);
  const inner = (child: unknown, step: string | number): Node => fromValue(child, at, [...path, step]);
  if (Array.isArray(value)) return { kind: "list", at, items: Array.from(value, inner) };
  return {
    kind: "map",
    at,
    entries: Object.entries(value).map(([key, child]) => ({ key, at, value: inner(child, key) })),
  };
}

/** The tree as plain data, in which every scalar is text. */
export function toValue(node: Node): unknown {
  if (node.kind === "list") return node.items.map(toValue);
  if (node.kind === "map") return Object.fromEntries(node.entries.map(({ key, value }) => [key, toValue(value)]));
  return node.kind === "text" ? node.text : null;
}

/** A key as it is compared. A dash between digits counts, since the pair 1-1 is not the total 11. */
export function keyForm(key: string): string {
  if (!key.includes("-")) return folded(key);
  return key
    .split(/(?<=\d)-(?=\d)/)
    .map(folded)
    .join("-");
}

export function childOf(node: Node | undefined, step: string | number): Node | undefined {
  if (node?.kind === "list") return node.items[Number(step)];
  if (node?.kind !== "map") return undefined;
  return node.entries.find(({ key }) => keyForm(key) === keyForm(String(step)))?.value;
}

/** The source location of the path, or of its longest prefix that exists. */
export function locate(node: Node, [step, ...rest]: Path): string {
  const child = step === undefined ? undefined : childOf(node, step);
  return child ? locate(child, rest) : node.at;
}

export function without(node: MapNode, ...keys: string[]): MapNode {
  return { ...node, entries: node.entries.filter(({ key }) => !keys.some((gone) => keyForm(gone) === keyForm(key))) };
}

/** A copy of the tree with `value` set at the path. `at` is the source location for the path's keys. */
export function withValue(node: Node | undefined, [step, ...rest]: readonly string[], value: Node, at: string): Node {
  if (step === undefined) return value;
  if (rest.length >= LIMITS.nesting) throw tooDeep(at);
  if (node?.kind === "text") {
    throw new InputError(`${at}: cannot set ${quoted(step)} inside ${quoted(node.text)}; set the whole value instead`);
  }
  const child = withValue(childOf(node, step), rest, value, at);
  if (node?.kind === "list") {
    if (/^\d+$/.test(step) && Number(step) < node.items.length) {
      return { ...node, items: node.items.with(Number(step), child) };
    }
    throw new InputError(`${at}: ${quoted(step)} is not a place in the list; use 0 to ${node.items.length - 1}`);
  }
  const map: MapNode = node?.kind === "map" ? node : { kind: "map", at, entries: [] };
  const index = map.entries.findIndex(({ key }) => keyForm(key) === keyForm(step));
  return { ...map, entries: map.entries.toSpliced(index < 0 ? Infinity : index, 1, { key: step, at, value: child }) };
}

/** A value as a message shows it. */
export function shown(node: Node): string {
  if (node.kind === "text") return /^[\w$.%+-]{1,40}$/.test(node.text) ? node.text : quoted(node.text);
  return { empty: "empty", list: "a list", map: "a set of keys" }[node.kind];
}
