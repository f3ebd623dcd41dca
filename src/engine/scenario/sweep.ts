// Reads the `sweep` key into axes, and lists and labels their combinations.

import { InputError } from "../../lib/base/errors.ts";
import { byHost } from "../../lib/base/host.ts";
import { LIMITS } from "../../lib/base/limits.ts";
import { isRecord, times } from "../../lib/base/lists.ts";
import { grouped } from "../../lib/base/numbers.ts";
import { folded, quoted, shorten } from "../../lib/base/words.ts";
import type { Faults } from "../../lib/schema/fields.ts";
import { childOf, keyForm, type MapNode, type Node, shown } from "../../lib/schema/tree.ts";
import { NOT_SWEPT } from "./keys.ts";
import { valuesOfRange } from "./ranges.ts";

/** One swept key and its values. */
export interface Axis {
  path: string[];
  at: string;
  values: Node[];
}

/** A swept value as labels and CSV columns hold it. */
export type Swept = string | number | boolean;

/** A swept key's values: a range, or a list, which may hold ranges. */
function valuesIn(node: Node, key: string, faults: Faults, most: number): Node[] {
  const expanded = (own: Node): Node[] | undefined =>
    own.kind === "text" ? valuesOfRange(own.text, most)?.map((text) => ({ ...own, text })) : undefined;
  if (node.kind === "list" && node.items.length > 0)
    return node.items.flatMap((item) => faults.attempt(item.at, () => expanded(item) ?? [item])?.value ?? []);
  const values = expanded(node);
  if (values) return values;
  throw new InputError(
    `sweep.${key} is ${node.kind === "list" ? "empty" : shown(node)}; it must be a list of values, such as [3, 4, 5], or a range, such as 5..50 by 5`,
  );
}

export function axesOf(
  node: Node | undefined,
  faults: Faults,
  most: number = LIMITS.variants,
  above: string[] = [],
): Axis[] {
  if (!node || node.kind === "empty") return [];
  if (node.kind !== "map") {
    faults.add(node.at, `sweep is ${shown(node)}; it must be keys with lists of values, such as {players: [3, 4, 5]}`);
    return [];
  }
  return node.entries.flatMap(({ key, at, value }): Axis[] => {
    const path = [...above, ...key.split(".")];
    if (NOT_SWEPT.includes(folded(path[0])))
      faults.add(at, `${quoted(key)} cannot be swept; it is the same for the whole run`);
    else if (value.kind === "map") return axesOf(value, faults, most, path);
    else {
      const values = faults.attempt(value.at, () => valuesIn(value, key, faults, most))?.value ?? [];
      if (values.length > 0) return [{ path, at, values }];
    }
    return [];
  });
}

function checkApart(axes: readonly Axis[], faults: Faults): void {
  axes.forEach((axis, index) => {
    const name = (own: Axis): string => `${keyForm(own.path.join("."))}.`;
    if (
      axes.slice(0, index).some((other) => name(other).startsWith(name(axis)) || name(axis).startsWith(name(other)))
    ) {
      faults.add(axis.at, `${quoted(axis.path.join("."))} is swept twice; keep one list`);
    }
  });
}

export const countOf = (axes: readonly Axis[]): number => axes.reduce((count, { values }) => count * values.length, 1);

/** The combination of this number, as an index into each axis. The last axis changes fastest. */
export function choiceAt(axes: readonly Axis[], number: number): number[] {
  return axes.map(({ values }, axis) => Math.floor(number / countOf(axes.slice(axis + 1))) % values.length);
}

export const valuesAt = (axes: readonly Axis[], choice: readonly number[]): Node[] =>
  axes.map(({ values }, axis) => values[choice[axis]]);

/** The axes of a search's `sweep` and of its `worstCase`, and the values of each case. Without cases there is one, with no values. */
export function searchAxesOf(tree: MapNode, faults: Faults): { axes: Axis[]; caseAxes: Axis[]; cases: Node[][] } {
  const [axes, caseAxes] = [
    axesOf(childOf(tree, "sweep"), faults, LIMITS.candidates),
    axesOf(childOf(tree, "worstCase"), faults),
  ];
  checkApart([...axes, ...caseAxes], faults);
  const count = countOf(caseAxes);
  if (count > LIMITS.cases)
    faults.add(caseAxes[0].at, `worstCase makes ${grouped(count)} cases; the limit is ${LIMITS.cases}`);
  faults.raise();
  return { axes, caseAxes, cases: times(count, (number) => valuesAt(caseAxes, choiceAt(caseAxes, number))) };
}

/** Every combination, as `choiceAt` gives it. */
export function choicesOf(axes: readonly Axis[], contenders: number, at: string, faults: Faults): number[][] {
  checkApart(axes, faults);
  const variants = countOf(axes) * contenders;
  if (variants > LIMITS.variants) {
    faults.add(
      at,
      `this makes ${grouped(variants)} variants; the limit is ${grouped(LIMITS.variants)}; sweep fewer values, or let ${byHost('"dicelab search"', "a search")} find the best`,
    );
    return [];
  }
  return times(countOf(axes), (number) => choiceAt(axes, number));
}

/** Looks up a path, as the user typed it, in canonical settings. Returns its canonical spelling and its value. */
export function canonicalAt(settings: unknown, path: readonly string[]): { key: string; value: unknown } {
  const steps: string[] = [];
  let value = settings;
  for (const typed of path) {
    const holder = typeof value === "object" && value !== null ? Object.entries(value) : [];
    const [step, inner] = holder.find(([key]) => keyForm(key) === keyForm(typed)) ?? [typed, undefined];
    steps.push(step);
    value = inner;
  }
  return { key: steps.join("."), value: value ?? null };
}

function flowText(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(flowText).join(", ")}]`;
  if (!isRecord(value)) return String(value);
  const entries = Object.entries(value).filter(([, inner]) => inner !== undefined);
  return `{${entries.map(([key, inner]) => `${key}: ${flowText(inner)}`).join(", ")}}`;
}

export function sweptOf(value: unknown): Swept {
  if (typeof value === "string" || typeof value === "number" || typeof value === "boolean") return value;
  if (value === null) return "none";
  return isRecord(value) && typeof value.name === "string" ? value.name : shorten(flowText(value), 200);
}
