// Parses JSON into a tree with positions, and explains syntax errors in plain words.

import { type Node as JsonNode, type ParseError, parseTree, printParseErrorCode, visit } from "jsonc-parser";
import { LineCounter } from "yaml";
import { InputError } from "../base/errors.ts";
import { LIMITS } from "../base/limits.ts";
import { quoted } from "../base/words.ts";
import { type Node, tooDeep, tooLong } from "./tree.ts";

/** Checks the limits in a streaming pass first, because the tree parser recurses and keeps all that it reads. */
function checkSize(source: string, file: string): void {
  const open: { at: string; commas: number }[] = [];
  const begin = (_offset: number, _length: number, line: number, column: number): void => {
    if (open.push({ at: `${file}:${line + 1}:${column + 1}`, commas: 0 }) > LIMITS.nesting) throw tooDeep(file);
  };
  const end = (): void => void open.pop();
  const onSeparator = (sign: string): void => {
    const inner = open.at(-1);
    if (inner && sign === "," && ++inner.commas > LIMITS.entries) throw tooLong(inner.at);
  };
  visit(source, { onObjectBegin: begin, onArrayBegin: begin, onObjectEnd: end, onArrayEnd: end, onSeparator });
}

function explain(source: string, { error, offset, length }: ParseError): string {
  const cause = printParseErrorCode(error)
    .replace(/\B[A-Z]/g, " $&")
    .toLowerCase();
  const found = source.slice(offset, offset + length);
  if (!found) return `${cause}; the file ends too early`;
  const hint = /^\d/.test(found)
    ? "put quotes around a number with commas or letters"
    : "keys and text need double quotes";
  return `${cause} at ${quoted(found)}${/^[\d'“a-z]/i.test(found) ? `; in JSON, ${hint}` : ""}`;
}

/** JSON, with comments and trailing commas allowed. */
export function parseJson(source: string, file: string): Node {
  checkSize(source, file);
  const lines = new LineCounter();
  for (const { index } of source.matchAll(/^/gm)) lines.addNewLine(index);
  const place = (offset: number): string => {
    const { line, col } = lines.linePos(offset);
    return `${file}:${line}:${col}`;
  };
  const errors: ParseError[] = [];
  const root = parseTree(source, errors, { allowTrailingComma: true, allowEmptyContent: true });
  if (errors.length > 0) throw new InputError(`${place(errors[0].offset)}: ${explain(source, errors[0])}`);

  const convert = (node: JsonNode | undefined): Node => {
    const at = place(node?.offset ?? 0);
    if (!node || node.type === "null") return { kind: "empty", at };
    const children = node.children ?? [];
    if (node.type === "array") return { kind: "list", at, items: children.map(convert) };
    if (node.type === "object") {
      const entries = children.map(({ offset, children: pair }) => ({
        key: String(pair?.[0].value),
        at: place(offset),
        value: convert(pair?.[1]),
      }));
      return { kind: "map", at, entries };
    }
    return {
      kind: "text",
      at,
      text: node.type === "string" ? node.value : source.slice(node.offset, node.offset + node.length),
    };
  };
  return convert(root);
}
