// Picks the text of each throw out of a dice file's lines or columns.
import { CsvError, parse } from "csv-parse/sync";
import { InputError } from "../../base/errors.ts";
import { counted } from "../../base/numbers.ts";
import { quoted } from "../../base/words.ts";
import { BLANKS, type DiceColumns, eachLine, isSkipped, type FileLayout, nameOf, NUMBERED } from "./layout.ts";

/** The current row is not a throw. The code that catches this adds the line number. */
export class RowFault extends Error {}

/** The current row is ambiguous. It may hold a throw, so it is never skipped, even with `skipBad`. */
export class Unclear extends RowFault {}

export interface Visitor {
  /** May throw a RowFault, which is passed to `fault`. */
  row(text: string, line: number): void;
  fault(fault: RowFault, line: number): void;
}

export function isBracketedPair(cell: string): boolean {
  return /^[[(] ?\d[,; ]+\d ?[\])]$/.test(cell);
}

function numberOrComment(start: string): Unclear {
  return new Unclear(`${start} may number this row or comment it out; remove the #, or put a space after it`);
}

const DITTO = /^\s*"\s*$/;
const SUMMARY = /^(grand |sub-?)?(totals?|sum|average|avg|mean|median|mode|count)\W*$/i;

/**
 * Makes a check that refuses a summary row: one with a label such as "Total", or without a leading number where every
 * row above it had one.
 */
function summaryCheck({ used }: DiceColumns): (cells: readonly string[]) => void {
  let numbered = used.includes(0) ? -1 : 0;
  return (cells) => {
    const isNumbered = /^\s*#?\d/.test(cells[0]);
    const label = cells.find((cell, index) => !used.includes(index) && cell.length < 20 && SUMMARY.test(cell.trim()));
    if (label !== undefined || (numbered > 1 && !isNumbered && !cells[0].startsWith("#")))
      throw new RowFault(
        `this row ${label ? `says ${quoted(label.trim())}` : "has no number"}, and may sum up the others; remove it, or fill it in like them`,
      );
    numbered = isNumbered && numbered >= 0 ? numbered + 1 : -1;
  };
}

/** Joins a row's dice cells into one text. Undefined for a blank row, a comment or a repeated header. */
function throwIn(
  cells: readonly string[],
  { delimiter, used, names, total, withTotal }: DiceColumns,
): string | undefined {
  const own = used.map((index) => cells[index]?.trim() ?? "");
  if (!/^\d/.test(cells[0]) && isSkipped(cells.join(","))) {
    if (used[0] === 0 || !own[0] || !/^\s*#\d+\s*$/.test(cells[0])) return undefined;
    throw numberOrComment(cells[0].trim());
  }
  // Concatenated logs repeat their header.
  if (!/^\d/.test(own[0]) && nameOf(own[0]) === names[used[0]]) return undefined;

  const diceComeFirst = used.every((index) => index < used.length);
  const shifted =
    delimiter === BLANKS ? cells.length !== names.length : cells.slice(names.length).some((cell) => cell.trim());
  if (shifted && !diceComeFirst) {
    throw new Unclear(
      `this row has ${counted(cells.length, "cell")} and the header has ${names.length}, so the dice cannot be told from the rest; put quotes around a cell that holds the separator`,
    );
  }
  const gap = own.indexOf("");
  if (gap === 0 || (gap > 0 && own.slice(gap).some(Boolean))) {
    throw new RowFault(`${names[used[gap]]} is empty; fill it in, or remove the row`);
  }
  if (used.length > 1 && own.some((cell) => /^[^#]*[^\s#][\s,;-]+[^\s#/]/.test(cell.slice(0, 100)))) {
    throw new Unclear("a die's cell holds more than one value; give each die a column of its own");
  }
  const sum = withTotal && total !== undefined ? cells[total]?.trim() : "";
  return own.join(" ") + (sum ? ` = ${sum}` : "");
}

/** Whether some quote does more than enclose a whole cell on one line. */
function hasAwkwardQuotes(text: string, offset: number, delimiter: string): boolean {
  const isEdge = (at: number): boolean => text[at] === undefined || text[at] === "\n" || text[at] === delimiter;
  for (let open = text.indexOf('"', offset); open >= 0; ) {
    const close = text.indexOf('"', open + 1);
    if (close < 0 || !isEdge(open - 1) || !isEdge(close + 1) || text.slice(open, close).includes("\n")) return true;
    open = text.indexOf('"', close + 1);
  }
  return false;
}

function split(line: string, delimiter: string): string[] {
  if (delimiter === BLANKS) return line.trim().split(/\s+/);
  if (!line.includes('"')) return line.split(delimiter);
  const cells = [""];
  line.split('"').forEach((part, index) => {
    const [first, ...others] = index % 2 === 1 ? [part] : part.split(delimiter);
    cells[cells.length - 1] += first;
    for (const other of others) cells.push(other);
  });
  return cells;
}

/** Passes the text of each row's throws to the visitor, for at most `most` rows. */
export function eachRow(text: string, path: string, layout: FileLayout, visitor: Visitor, most = Infinity): void {
  const { offset, columns } = layout;
  let [line, rows] = [layout.line - 1, 0];
  const checkNoSummary = columns && summaryCheck(columns);
  const visit = (row: string | string[]): void => {
    try {
      const numbered = typeof row === "string" && NUMBERED.exec(row);
      if (numbered) throw numberOrComment(numbered[1]);
      if (typeof row === "string" && DITTO.test(row)) throw new Unclear("a ditto mark may be a roll; write it out");
      const own = typeof row === "string" ? row : columns && throwIn(row, columns);
      if (own === undefined) return;
      rows++;
      if (typeof row !== "string") checkNoSummary?.(row);
      visitor.row(own, line);
    } catch (error) {
      if (!(error instanceof RowFault)) throw error;
      visitor.fault(error, line);
    }
  };
  if (!columns || columns.delimiter === BLANKS || !hasAwkwardQuotes(text, offset, columns.delimiter)) {
    // Splitting is many times faster than a full parser.
    eachLine(text, offset, (own) => {
      line++;
      if (columns) visit(split(own, columns.delimiter));
      else if (!isSkipped(own) || DITTO.test(own)) visit(own);
      return rows >= most;
    });
    return;
  }
  try {
    parse(text.slice(offset), {
      delimiter: columns.delimiter,
      record_delimiter: "\n",
      relax_column_count: true,
      relax_quotes: true,
      ltrim: true,
      to: most < Infinity ? most : undefined,
      on_record(cells, { lines }) {
        line = layout.line - 1 + lines;
        visit(cells);
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new InputError(`${path}:${line + 1}: a quote is opened and not properly closed; close it, or remove it`);
  }
}
