// Parses YAML into a tree with positions. Errors are explained in plain words, and oversized input is refused early.

import {
  Composer,
  CST,
  type ErrorCode,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  Parser,
  type YAMLError,
} from "yaml";
import { InputError } from "../base/errors.ts";
import { LIMITS } from "../base/limits.ts";
import { grouped } from "../base/numbers.ts";
import { printable, quoted, shorten } from "../base/words.ts";
import { type MapEntry, type Node, tooDeep, tooLong } from "./tree.ts";

/** The largest strategy takes about 70,000 tokens. About 10,000 ordinary rules reach this limit. */
const MOST_TOKENS = 200_000;
/** The limit on a nested list's length. The longest valid one is a strategy's 200 rules. */
const MOST_NESTED = 400;
const MOST_ERRORS = 20;
const SILENT = ["comment", "newline", "space"];

function isList(token: CST.Token): boolean {
  return token.type === "block-seq" || (token.type === "flow-collection" && token.start.source === "[");
}

/** The syntax tree of the source, or of as much as it takes to show its first errors. */
function tokensWithinLimits(source: string, lines: LineCounter, place: (offset: number) => string): CST.Token[] {
  const parser = new Parser(lines.addNewLine);
  const parsed: CST.Token[] = [];
  let counted = 0;
  lines.addNewLine(0);
  for (const token of new Lexer().lex(source)) {
    // A valid file yields its one document only at the end, so tokens that come earlier are nearly all errors.
    for (const own of parser.next(token)) if (!SILENT.includes(own.type)) parsed.push(own);
    if (parsed.length > MOST_ERRORS) break;
    const { stack, offset } = parser;
    // The stack also holds the document and the current value, hence the 2.
    if (stack.length > LIMITS.nesting + 2) throw tooDeep(place(offset));
    const open = stack.findLast(CST.isCollection);
    if (open && open.items.length > MOST_NESTED) {
      const most = stack.filter(isList).length > 1 ? MOST_NESTED : LIMITS.entries;
      if (open.items.length > most) throw tooLong(place(open.offset), most);
    }
    if (/^[\s#]/.test(token) || ++counted <= MOST_TOKENS) continue;
    throw new InputError(
      `${place(offset)}: by here the file holds too many values, over ${grouped(MOST_TOKENS)} with their brackets and commas; split it into several scenarios`,
    );
  }
  return [...parsed, ...parser.end()];
}

/** More values than fit in a 1 MB file, so only expanding aliases can reach this limit. */
const MOST_VALUES = 1_000_000;
const QUOTE_IT = 'put quotes around a value that holds ": " or starts with a sign such as & * % @';
const NOT_A_TAG =
  'to YAML, a value that starts with ! is a tag; write "not" in its place, or put quotes around the value';

const NOT_UNDERSTOOD = `this is not of the form "key: value"; check the indentation, and ${QUOTE_IT}`;

/** The library's own messages are in the terms of the YAML standard, which few users know. */
const EXPLANATIONS: Partial<Record<ErrorCode, string>> = {
  BLOCK_AS_IMPLICIT_KEY: `a second key follows on this line, or is indented under a value; give each key its own line, line it up with its fellows, and ${QUOTE_IT}`,
  MULTILINE_IMPLICIT_KEY: 'every line needs the form "key: value", with a space after the colon',
  BAD_SCALAR_START: `a value cannot start with this sign; ${QUOTE_IT}`,
  BAD_INDENT: "this does not line up with the lines above it, or a [ or { before it is not closed",
  BAD_DQ_ESCAPE: "between double quotes, a backslash starts a code; use single quotes",
  BLOCK_IN_FLOW: "between [ ] or { }, entries are parted by commas, and not by lines or dashes",
  TAB_AS_INDENT: "this line is indented with a tab; indent with spaces",
  KEY_OVER_1024_CHARS: "this key is over 1,024 characters long",
};

/** Some error codes cover several errors, which only the library's message tells apart. */
const BY_MESSAGE: [RegExp, string][] = [
  [/\btags?\b/i, NOT_A_TAG],
  [/closing .?quote/i, "a quotation mark before this is not closed"],
  [/^Flow (map|seq).* end with/, "a [ or { before this is not closed"],
  [/^Missing , /, "a comma is missing before this"],
  [/^Unexpected , /, "there is a comma too many here"],
  [/flow-(seq|map)-end/, "this bracket closes nothing"],
  [/^Comments must be separated/, "a # needs a space before it"],
  [/followed by map values/, 'every line needs the form "key: value", with a space after the colon'],
  [/without - indicator/, 'each entry of a list starts with "- ", in line with the others'],
];

function explain({ code, message }: YAMLError): string {
  return BY_MESSAGE.find(([pattern]) => pattern.test(message))?.[1] ?? EXPLANATIONS[code] ?? NOT_UNDERSTOOD;
}

/** Between [ ] or { }, a comma ends a value even in the middle of 1,000 or min(5, 6). */
function cutAtComma(source: string, text: string, end: number, spacedList: boolean): string | undefined {
  if (source[end] !== ",") return undefined;
  const rest = source.slice(end, end + 80);
  if (text.split("(").length > text.split(")").length) {
    return `YAML cuts ${quoted(text + (/^[^)\n]*\)?/.exec(rest)?.[0] ?? ""))} at the comma; put quotes around the whole value`;
  }
  const thousands = /(?<![\d.])\d{1,3}$/.test(text) ? /^(,\d{3})+(?!\d)/.exec(rest)?.[0] : undefined;
  if (!thousands || !(spacedList || thousands.includes(",0") || /^\$|\s/.test(text))) return undefined;
  return `YAML cuts ${quoted(text + thousands)} at the comma; put quotes around it, leave the comma out, or put a space after it if two values are meant`;
}

/** Explains a syntax error near `offset` that comes from YAML splitting a call such as on("pass", "place 6"). */
function cutCall(source: string, offset: number): { at: number; fault: string } | undefined {
  const start = source.lastIndexOf("\n", offset) + 1;
  const from = Math.max(start, offset - LIMITS.expression);
  const calls = source.slice(from, offset + LIMITS.expression).matchAll(/\w+\([^()\n]*,[^()\n]*\)/g);
  const call = [...calls].find(({ index, 0: text }) => from + index <= offset && offset <= from + index + text.length);
  const quote = call?.[0].includes("'") ? "double" : "single";
  return (
    call && {
      at: from + call.index,
      fault: `YAML cuts ${printable(shorten(call[0], 60))} at the comma; put ${quote} quotes around the whole value`,
    }
  );
}

/** Explains a syntax error on the line of `offset` that comes from an expression's list, as in `point in [6, 8]`. */
function cutList(source: string, offset: number): { at: number; fault: string } | undefined {
  const from = Math.max(source.lastIndexOf("\n", offset - 1) + 1, offset - LIMITS.expression);
  const near = source.slice(from, offset + LIMITS.expression).split("\n")[0];
  const lists = near.matchAll(/\w+\)? (?:not )?in \[[^[\]]*\]|\[[^[\]]*\] ?\[[^[\]]*\]/g);
  const list = [...lists].find(({ index, 0: text }) => from + index <= offset && offset <= from + index + text.length);
  return (
    list && {
      at: from + list.index,
      fault: `YAML takes the brackets in ${printable(shorten(list[0], 60))} for a list of its own; put single quotes around the whole value`,
    }
  );
}

class Converter {
  readonly faults: string[] = [];
  readonly #source: string;
  readonly #place: (offset: number) => string;
  readonly #anchors = new Map<string, { node: Node; values: number; height: number }>();
  #values = 0;
  #deepest = 0;

  constructor(source: string, place: (offset: number) => string) {
    this.#source = source;
    this.#place = place;
  }

  convert(from: unknown, fallback: string, depth: number): Node {
    if (!isNode(from)) return { kind: "empty", at: fallback };
    const at = this.#place(from.range?.[0] ?? 0);
    if (isAlias(from)) return this.#alias(from.source, at, depth);
    const [values, deepest] = [this.#values++, this.#deepest];
    this.#deepest = isScalar(from) ? depth - 1 : depth;
    if (this.#deepest > LIMITS.nesting) throw tooDeep(at);
    const node = this.#content(from, at, depth);
    if (from.anchor) {
      this.#anchors.set(from.anchor, { node, values: this.#values - values, height: this.#deepest - depth });
    }
    this.#deepest = Math.max(deepest, this.#deepest);
    return node;
  }

  #alias(name: string, at: string, depth: number): Node {
    const anchor = this.#anchors.get(name);
    if (!anchor) throw new InputError(`${at}: ${quoted(`*${name}`)} names no earlier anchor; ${QUOTE_IT}`);
    this.#values += anchor.values;
    this.#deepest = Math.max(this.#deepest, depth + anchor.height);
    if (this.#deepest > LIMITS.nesting) throw tooDeep(at);
    if (this.#values > MOST_VALUES) throw new InputError(`${at}: aliases expand to more than a million values`);
    return anchor.node;
  }

  #content(from: unknown, at: string, depth: number): Node {
    // YAML takes the ! of `when: ! point` for a tag, and would leave `point`.
    const tag = isNode(from) && from.tag?.startsWith("!") ? from.tag : undefined;
    if (tag && isScalar(from) && from.type === "PLAIN")
      return { kind: "text", at, text: `${tag} ${String(from.value)}`.trim() };
    if (tag) this.faults.push(`${at}: ${NOT_A_TAG}`);
    if (isSeq(from)) {
      if (from.flow) this.#checkCommas(from.items, false);
      const isPlain = (item: unknown): boolean => from.flow === true && isScalar(item) && item.type === "PLAIN";
      const items = from.items.map((item, index): Node => {
        const node = this.convert(item, at, depth + 1);
        return node.kind === "text" && isPlain(item) && isPlain(from.items[index - 1])
          ? { ...node, afterComma: true }
          : node;
      });
      return { kind: "list", at, items };
    }
    if (isMap(from)) {
      if (from.flow)
        this.#checkCommas(
          from.items.map(({ value }) => value),
          true,
        );
      return {
        kind: "map",
        at,
        entries: merged(from.items.map(({ key, value }) => this.#entry(key, value, at, depth))),
      };
    }
    const text = isScalar(from) && typeof from.value === "string" ? from.value : "";
    if (!isScalar(from) || from.type !== "PLAIN") return { kind: "text", at, text };
    if (/^(|~|null|NULL)$/.test(text)) return { kind: "empty", at };
    // Word processors curl the quotes, and YAML would keep them as part of the value.
    return { kind: "text", at, text: text.replace(/^“([^“”]*)”$|^‘([^‘’]*)’$/, "$1$2") };
  }

  #entry(key: unknown, value: unknown, fallback: string, depth: number): MapEntry {
    const name = this.convert(key, fallback, depth + 1);
    return { key: name.kind === "text" ? name.text : "", at: name.at, value: this.convert(value, name.at, depth + 1) };
  }

  #checkCommas(values: unknown[], inMap: boolean): void {
    const plain = values.filter(isScalar).filter(({ type }) => type === "PLAIN");
    const spaced = inMap || plain.some(({ range }) => range && /^,\s/.test(this.#source.slice(range[1], range[1] + 2)));
    for (const { value, range } of plain) {
      const fault = range && cutAtComma(this.#source, String(value), range[1], spaced);
      if (fault) this.faults.push(`${this.#place(range[0])}: ${fault}`);
    }
  }
}

/** YAML's `<<: *anchor` brings in the keys that are not written out. */
function merged(entries: MapEntry[]): MapEntry[] {
  const own = new Set(entries.map(({ key }) => key));
  return entries.flatMap((entry) =>
    entry.key === "<<" && entry.value.kind === "map" ? entry.value.entries.filter(({ key }) => !own.has(key)) : [entry],
  );
}

/** `origin` names the text in locations: a file, which gets lines and columns added, or else a flag. */
export function parseYaml(text: string, origin: string, isFile = true): Node {
  // Text pasted from a web page is often spaced with no-break spaces.
  const source = text.replace(/^[ \u00a0]+|[:-]\u00a0/gm, (spaces) => spaces.replaceAll("\u00a0", " "));
  const lineCounter = new LineCounter();
  const place = (offset: number): string => {
    const { line, col } = lineCounter.linePos(offset);
    return isFile ? `${origin}:${line}:${col}` : origin;
  };
  const tokens = tokensWithinLimits(source, lineCounter, place);
  const [document, second] = new Composer({ schema: "failsafe", uniqueKeys: false }).compose(
    tokens,
    true,
    source.length,
  );
  const isOwnTag = ({ code, pos }: YAMLError): boolean =>
    code === "TAG_RESOLVE_FAILED" && !source.startsWith("!!", pos[0]);
  const problems = [...document.errors, ...document.warnings.filter((warning) => !isOwnTag(warning))];
  // A tab in the indentation sets off other errors, which would hide it.
  const tab = problems.length > 0 ? /^ *\t[ \t]*[^\s#]/m.exec(source) : null;
  if (tab) throw new InputError(`${place(tab.index)}: this line is indented with a tab; indent with spaces`);
  const [first] = problems;
  const call = first && (cutList(source, first.pos[0]) ?? cutCall(source, first.pos[0]));
  if (call) throw new InputError(`${place(call.at)}: ${call.fault}`);
  if (problems.length > 0) {
    throw new InputError(...new Set(problems.slice(0, 5).map((one) => `${place(one.pos[0])}: ${explain(one)}`)));
  }
  if (second) {
    throw new InputError(
      `${place(second.range[0])}: a second document starts here; keep one scenario to a file, and remove the "---"`,
    );
  }
  const converter = new Converter(source, place);
  const tree = converter.convert(document.contents, origin, 1);
  if (converter.faults.length > 0) throw new InputError(...converter.faults.slice(0, 20));
  return tree;
}
