// The form's changes to the scenario's text. All else in it, comments included, stays as it is.
import {
  type Document,
  isAlias,
  isCollection,
  isMap,
  isNode,
  isPair,
  isScalar,
  isSeq,
  type Pair,
  parseDocument,
  visit,
  type YAMLMap,
} from "yaml";
import { groupBy, unique } from "../../../lib/base/lists.ts";
import { folded } from "../../../lib/base/words.ts";
import type { Keys } from "./reading.ts";

const STYLE = { lineWidth: 0, flowCollectionPadding: false };
/** Without quotes, the core takes these for no value, or strips them. */
const NEEDS_QUOTES = /^(~|null|NULL|[“‘].*)$/;

/** Undefined if a change might have effects that the form cannot show, as with anchors, or JSON's comments. */
function documentOf(text: string): Document | undefined {
  // Every value is text, as it is to the core, so that 007 stays 007.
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

function put(map: YAMLMap, key: string, value: unknown, document: Document): void {
  const node = isNode(value) ? value : document.createNode(value, { flow: true });
  if (node !== value)
    visit(node, {
      Scalar: (_, own) => void (own.type = NEEDS_QUOTES.test(String(own.value)) ? "QUOTE_DOUBLE" : undefined),
    });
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

/** A key with comments stays, without a value, which means the same. `moved` is a value that takes its own along. */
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
  // An empty `stop` or `dice` is not the same as none.
  if (inner.items.every((pair) => isEmpty(pair.value))) clear(map, key, document);
  else put(map, key, inner, document);
}

/** Undefined takes the key away. */
export function withValueAt(text: string, path: Keys, value: string | string[] | undefined): string {
  return edited(text, (top, document) => set(top, path, value, document));
}

/** `lone` is the key for a single strategy, where one strategy is not a comparison. */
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
