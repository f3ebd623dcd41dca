// Migrates a scenario stored in format 1, so that it still means what was played. docs/outputs.md lists the differences
// between the formats.

import { isCollection, parseDocument, stringify } from "yaml";
import { GAMES } from "../../games/index.ts";
import { isRecord, unique } from "../../lib/base/lists.ts";
import { folded } from "../../lib/base/words.ts";
import { fromFormat1 } from "../../lib/expression/spelling.ts";
import { childOf, type MapNode, type Node, toValue } from "../../lib/schema/tree.ts";
import type { StoredAt } from "../contract/game.ts";
import { sweptOf } from "./sweep.ts";

type Rewrite = (node: Node, place: Omit<StoredAt, "tree">) => Node;

const within = (path: string, step: string | number): string => (path ? `${path}.${step}` : String(step));

/** Rewrites every setting, children before their parent. */
function rewritten(node: Node, path: string, rewrite: Rewrite, labelOf?: StoredAt["labelOf"]): Node {
  const place = { path, stored: node, labelOf };
  if (node.kind === "list") {
    const items = node.items.map((item, index) => rewritten(item, within(path, index), rewrite));
    return rewrite({ ...node, items }, place);
  }
  if (node.kind !== "map") return rewrite(node, place);
  const entries = node.entries.map((entry) => {
    const own = within(path, folded(entry.key));
    return {
      ...entry,
      value: own === "sweep" ? swept(entry.value, "", rewrite) : rewritten(entry.value, own, rewrite),
    };
  });
  return rewrite({ ...node, entries }, place);
}

/** Each value of a sweep is a setting at its key's path. */
function swept(node: Node, path: string, rewrite: Rewrite): Node {
  if (node.kind === "list")
    return {
      ...node,
      items: node.items.map((item) => rewritten(item, path, rewrite, (value) => String(sweptOf(value)))),
    };
  if (node.kind !== "map") return node;
  const entries = node.entries.map((entry) => ({
    ...entry,
    value: swept(entry.value, within(path, folded(entry.key)), rewrite),
  }));
  return { ...node, entries };
}

const EXPRESSION = /\.(?:(when|takedown)|next|start|amount|onwin|onanywin)(\.\d+)?$/;

const withExpression: Rewrite = (node, { path }) => {
  const key = node.kind === "text" && EXPRESSION.exec(path);
  return key ? { ...node, text: fromFormat1(node.text.trim(), key[1] !== undefined) } : node;
};

/** For saved games of LCR. Current saves store conditions in canonical spelling, so only older saves are changed. */
export function withExpressionsMigrated(tree: Node): Node {
  return rewritten(tree, "", withExpression);
}

export function migrated(tree: MapNode): MapNode {
  const named = childOf(tree, "game");
  const game = GAMES.find(({ name }) => named?.kind === "text" && name === folded(named.text));
  const rewrite: Rewrite = (stored, place) => {
    const node = withExpression(stored, place);
    return game?.fromFormat1?.(node, { ...place, tree }) ?? node;
  };
  return rewritten(tree, "", rewrite) as MapNode;
}

/** Migrates a scenario's text, given its parsed tree. Comments are kept, unless the text is JSON or has anchors. */
export function migratedText(text: string, tree: MapNode): string {
  const [before, after] = [toValue(tree), toValue(migrated(tree))];
  const options = { schema: "failsafe", lineWidth: 0 } as const;
  const document = parseDocument(text, options);
  const patch = (from: unknown, to: unknown, path: string[]): void => {
    if (JSON.stringify(from) === JSON.stringify(to)) return;
    const areAlike = (isRecord(from) && isRecord(to)) || (Array.isArray(from) && Array.isArray(to));
    if (areAlike) {
      for (const key of unique([...Object.keys(from), ...Object.keys(to)]))
        patch(Reflect.get(from, key), Reflect.get(to, key), [...path, key]);
    } else if (to === undefined) document.deleteIn(path);
    else document.setIn(path, to);
  };
  if (JSON.stringify(before) === JSON.stringify(after)) return text;
  if (document.errors.length > 0 || !isCollection(document.contents) || /^\s*[{/`]|[\s[{][&!]\S/.test(text))
    return stringify(after, { ...options, nullStr: "", customTags: ["null"] });
  patch(before, after, []);
  return document.toString(options);
}
