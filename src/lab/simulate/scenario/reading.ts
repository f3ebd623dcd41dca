// Reads values from the scenario's text for the form to show. Validation is left to `resolveScenario`.
import { sourceAt, type UrlState } from "../../../app/url-state.ts";
import { keysOf } from "../../../lib/base/lists.ts";
import { folded } from "../../../lib/base/words.ts";
import { childOf, type Node, toValue, without } from "../../../lib/schema/tree.ts";
import type { Keys } from "../../base/settings.ts";
import { FORMS, type GameName } from "../../games.ts";
import { inFormWords } from "../../widgets/faults.tsx";

/** A longer text would take too long to parse at every keystroke. */
const LONGEST_TEXT = 20_000;

/** Undefined if the text cannot be read, or is too long. */
export function treeOf(url: UrlState): Node | undefined {
  if (url.scenario === undefined || url.scenario.length > LONGEST_TEXT) return undefined;
  try {
    return sourceAt(url).tree;
  } catch {
    return undefined;
  }
}

/** The node at `path`. Undefined if it is absent or empty. */
export function nodeAt(tree: Node | undefined, path: Keys): Node | undefined {
  const node = path.reduce(childOf, tree);
  return node?.kind === "empty" ? undefined : node;
}

export function textAt(tree: Node | undefined, path: Keys): string | undefined {
  const node = nodeAt(tree, path);
  return node?.kind === "text" ? node.text : undefined;
}

export function gameIn(tree: Node | undefined): GameName | undefined {
  return keysOf(FORMS).find((name) => name === folded(textAt(tree, ["game"]) ?? ""));
}

/** Whether a sweep sets this key, or one that holds it. */
export function isSwept(tree: Node, path: Keys): boolean {
  return path.some(
    (_, last) =>
      nodeAt(tree, ["sweep", path.slice(0, last + 1).join(".")]) ??
      (last === path.length - 1 && nodeAt(tree, ["sweep", ...path])),
  );
}

function positionsIn(node: Node): string[] {
  const inner = node.kind === "list" ? node.items : node.kind === "map" ? node.entries.map(({ value }) => value) : [];
  return [node.at, ...inner.flatMap(positionsIn)];
}

/** The first fault that lies within these nodes, without its file, line and column. */
export function faultIn(nodes: readonly (Node | undefined)[], faults: readonly string[]): string | undefined {
  const positions = faults.length > 0 ? nodes.flatMap((node) => (node ? positionsIn(node) : [])) : [];
  return faults.flatMap((fault) =>
    positions.filter((at) => fault.startsWith(`${at}: `)).map((at) => inFormWords(fault.slice(at.length + 2))),
  )[0];
}

/** Keys that change how a question is answered, but not what it asks. */
const OF_THE_RUN = ["name", "description", "games", "seed", "precision", "confidence"];

/** The scenario's old description, if this edit changes the question and so makes the description outdated. */
export function outdatedDescription(before: Node | undefined, after: Node | undefined): string | undefined {
  const [old, now] = [before, after].map((tree) =>
    tree?.kind === "map" ? JSON.stringify(toValue(without(tree, ...OF_THE_RUN))) : undefined,
  );
  return old === now ? undefined : textAt(before, ["description"]);
}
