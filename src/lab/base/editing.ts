// Applies the form's and the rows' changes to the scenario's YAML text, and preserves everything else, including comments.
import {
  type Document,
  isAlias,
  isCollection,
  isMap,
  isNode,
  isPair,
  isScalar,
  isSeq,
  type Node as YamlNode,
  type Pair,
  parseDocument,
  visit,
  type YAMLMap,
} from "yaml";
import { groupBy, isRecord, unique } from "../../lib/base/lists.ts";
import { folded } from "../../lib/base/words.ts";
import type { Keys, Settings } from "./settings.ts";

const STYLE = { lineWidth: 0, flowCollectionPadding: false };
/** Values that need quotes: the scenario reader would take them for null, or strip their curly quotes. */
const NEEDS_QUOTES = /^(~|null|NULL|[“‘].*)$/;

/** Parses the text. Undefined if it is invalid or unsafe for the form to edit, as with aliases, or comments in JSON. */
function documentOf(text: string): Document | undefined {
  // Parse every value as a string, as the scenario reader does, so that 007 stays 007.
  const document: Document = parseDocument(text, { schema: "failsafe" });
  const isJson = isMap(document.contents) && document.contents.flow;
  let isPlain = isMap(document.contents) && document.errors.length === 0 && !(isJson && /(^|\s)\/[/*]/.test(text));
  visit(document, (_, node) => {
    if (isAlias(node)) isPlain = false;
    if (isJson && isCollection(node)) node.flow = false;
    if (isJson && isScalar(node) && node.value !== "" && !NEEDS_QUOTES.test(String(node.value))) node.type = undefined;
  });
  return isPlain ? document : undefined;
}

export const isEditable = (text: string): boolean => documentOf(text) !== undefined;

/** Lines that the change leaves alone keep their own spacing. */
function edited(text: string, change: (top: YAMLMap, document: Document) => void): string {
  const document = documentOf(text);
  if (!document) return text;
  const bare = (line: string): string => line.replace(/(?<=\S)\s+/g, "");
  const typed = groupBy(unique(text.split("\n")), bare);
  const asTyped = new Map(
    document
      .toString(STYLE)
      .split("\n")
      .map((line) => {
        const alike = typed.get(bare(line));
        return [line, alike?.length === 1 ? alike[0] : line];
      }),
  );
  change(document.contents as YAMLMap, document);
  return document.toString(STYLE).replace(/^.+$/gm, (line) => asTyped.get(line) ?? line);
}

const pairIn = (map: YAMLMap, key: string): Pair | undefined =>
  map.items.find((pair) => isScalar(pair.key) && folded(String(pair.key.value)) === folded(key));

function quoteWhereNeeded(node: YamlNode): void {
  visit(node, {
    Scalar: (_, own) => void (own.type = NEEDS_QUOTES.test(String(own.value)) ? "QUOTE_DOUBLE" : undefined),
  });
}

function put(map: YAMLMap, key: string, value: unknown, document: Document): void {
  const node = isNode(value) ? value : document.createNode(value, { flow: true });
  if (node !== value) quoteWhereNeeded(node);
  const pair = pairIn(map, key);
  if (!pair) return map.add(document.createPair(key, node));
  if (isNode(pair.value) && pair.value !== node) {
    node.comment ??= pair.value.comment;
    node.commentBefore ??= pair.value.commentBefore;
  }
  pair.value = node;
}

function commentsIn(part: unknown): string[] {
  if (isPair(part)) return [part.key, part.value].flatMap(commentsIn);
  if (!isNode(part)) return [];
  const inner = isCollection(part) ? part.items.flatMap(commentsIn) : [];
  return [part.commentBefore ?? [], inner, part.comment ?? []].flat();
}

const isEmpty = (value: unknown): boolean => !isNode(value) || (isScalar(value) && value.value === "");

/**
 * Removes a key. One with comments stays with an empty value, which means the same. `moved` is a value that is going
 * elsewhere, and takes its comments along.
 */
function clear(map: YAMLMap, key: string, document: Document, moved?: unknown): void {
  const pair = pairIn(map, key);
  if (!pair) return;
  const gone = commentsIn(moved);
  const comment = commentsIn(pair.value)
    .filter((own) => !gone.includes(own))
    .join("\n");
  if (!comment && commentsIn(pair.key).length === 0) map.items.splice(map.items.indexOf(pair), 1);
  else pair.value = Object.assign(document.createNode(""), { comment: comment || undefined });
}

function set(map: YAMLMap, [key, ...rest]: Keys, value: string | string[] | undefined, document: Document): void {
  if (rest.length === 0) return value === undefined ? clear(map, key, document) : put(map, key, value, document);
  const old = pairIn(map, key)?.value;
  const inner = isMap(old) ? old : (document.createNode({}, { flow: true }) as YAMLMap);
  set(inner, rest, value, document);
  // Remove a map that has become empty, since an empty `stop` or `dice` does not mean the same as an absent one.
  if (inner.items.every((pair) => isEmpty(pair.value))) clear(map, key, document);
  else put(map, key, inner, document);
}

/** Sets the value at `path`, or removes the key if `value` is undefined. */
export function withValueAt(text: string, path: Keys, value: string | string[] | undefined): string {
  return edited(text, (top, document) => set(top, path, value, document));
}

/** A node for the value, made of as much of the old node as has not changed, so that its comments and its style stay. */
function merged(old: unknown, value: unknown, document: Document): unknown {
  const isSame = (node: unknown, own: unknown): boolean =>
    isNode(node) && JSON.stringify(node.toJSON()) === JSON.stringify(own, (_, inner) => inner ?? "");
  if (isSame(old, value)) return old;
  if (isMap(old) && isRecord(value)) {
    old.items = Object.entries(value).map(([key, inner]) => {
      const pair = old.items.find((own) => isScalar(own.key) && own.key.value === key) ?? document.createPair(key, "");
      return Object.assign(pair, { value: merged(pair.value, inner, document) });
    });
    return old;
  }
  if (isSeq(old) && Array.isArray(value)) {
    const left = [...old.items];
    const taken = (at: number): unknown => (at < 0 ? undefined : left.splice(at, 1)[0]);
    const kept = value.map((item) => taken(left.findIndex((own) => isSame(own, item))));
    old.items = value.map((item, at) => kept[at] ?? merged(taken(0), item, document));
    return old;
  }
  const node = document.createNode(value ?? "");
  quoteWhereNeeded(node);
  return isNode(old) ? Object.assign(node, { comment: old.comment, commentBefore: old.commentBefore }) : node;
}

/** Makes the text say these settings, and changes no more of it than it must. */
export function withSettings(text: string, settings: Settings): string {
  return edited(text, (top, document) => void merged(top, settings, document));
}

/** Edits the list of strategies. `lone` is the key that replaces `compare` when there is only one strategy. */
function withCompared(text: string, lone: string | undefined, change: (entries: unknown[]) => unknown[]): string {
  return edited(text, (top, document) => {
    const list = pairIn(top, "compare")?.value;
    const pair = lone === undefined ? undefined : pairIn(top, lone);
    const single = pair?.value;
    const isGiven = !isEmpty(single);
    const before = isSeq(list) ? list.items : isGiven ? [single] : [];
    const entries = change(before).map((entry) => (isNode(entry) ? entry : document.createNode(entry)));
    if (pair && isGiven && !isSeq(list) && entries.length > 1) {
      // The key is renamed, so that the comments above it stay above it.
      top.items = top.items.filter((own) => own !== pairIn(top, "compare"));
      if (isScalar(pair.key)) pair.key.value = "compare";
      pair.value = null;
    }
    if (entries.length > 1 || (lone === undefined && entries.some(isCollection))) {
      if (isSeq(list)) list.items = entries;
      else
        put(
          top,
          "compare",
          document.createNode(entries, { flow: entries.every((own) => isScalar(own) && !own.comment) }),
          document,
        );
      return;
    }
    clear(top, "compare", document, lone && entries[0]);
    if (lone === undefined) return;
    if (entries.length === 1) put(top, lone, entries[0], document);
    else clear(top, lone, document);
  });
}

export function withStrategies(text: string, lone: string | undefined, added: readonly string[]): string {
  return withCompared(text, lone, (entries) => [...entries, ...added]);
}

export function withoutStrategy(text: string, lone: string | undefined, index: number): string {
  return withCompared(text, lone, (entries) => entries.toSpliced(index, 1));
}

/** The text of a new scenario. */
export function textOfSettings(settings: Settings): string {
  const asText = (_: string, value: unknown): unknown =>
    typeof value === "number" || typeof value === "boolean" ? String(value) : value;
  return withSettings("game: craps", JSON.parse(JSON.stringify(settings, asText)));
}
