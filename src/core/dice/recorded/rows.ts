// Picks the text of each throw out of a dice file's lines or columns.
import { CsvError, parse } from "#csv-parse";
import { InputError } from "../../base/errors.ts";
import { counted } from "../../base/numbers.ts";
import { BLANKS, type Columns, eachLine, isSkipped, type Layout, nameOf } from "./layout.ts";

/** A fault of the row in hand. Whoever knows the line adds it. */
export class RowFault extends Error {}

/** The cells that count, as one text. Undefined for a row with no throw to give. */
function throwIn(cells: readonly string[], { delimiter, used, names }: Columns): string | undefined {
  const own = used.map((place) => cells[place]?.trim() ?? "");
  if (!/^\d/.test(cells[0]) && isSkipped(cells.join(","))) {
    if (used[0] === 0 || !own[0] || !/^\s*#\d+\s*$/.test(cells[0])) return undefined;
    throw new RowFault(
      `${cells[0].trim()} may number this row or comment it out; remove the #, or put a space after it`,
    );
  }
  // Logs that were joined repeat their header.
  if (!/^\d/.test(own[0]) && nameOf(own[0]) === names[used[0]]) return undefined;

  const diceComeFirst = used.every((place) => place < used.length);
  const shifted =
    delimiter === BLANKS ? cells.length !== names.length : cells.slice(names.length).some((cell) => cell.trim());
  if (shifted && !diceComeFirst) {
    throw new RowFault(
      `this row has ${counted(cells.length, "cell")} and the header has ${names.length}, so the dice cannot be told from the rest; put quotes around a cell that holds the separator`,
    );
  }
  const gap = own.indexOf("");
  if (gap === 0 || (gap > 0 && own.slice(gap).some(Boolean))) {
    throw new RowFault(`${names[used[gap]]} is empty; fill it in, or remove the row`);
  }
  if (used.length > 1 && own.some((cell) => /^[^#]*[^\s#][\s,;-]+[^\s#/]/.test(cell.slice(0, 100)))) {
    throw new RowFault("a die's cell holds more than one value; give each die a column of its own");
  }
  return own.join(" ");
}

/** Calls `visit` with each throw's text. It, too, may throw a RowFault. */
export function eachThrow(
  text: string,
  path: string,
  layout: Layout,
  visit: (text: string, line: number) => void,
): void {
  const { offset, columns } = layout;
  let line = layout.line - 1;
  const visitCells = (cells: string[], table: Columns): void => {
    const own = throwIn(cells, table);
    if (own !== undefined) visit(own, line);
  };
  try {
    if (columns && columns.delimiter !== BLANKS && text.includes('"', offset)) {
      parse(text.slice(offset), {
        delimiter: columns.delimiter,
        record_delimiter: "\n",
        relax_column_count: true,
        relax_quotes: true,
        ltrim: true,
        on_record(cells, { lines }) {
          line = layout.line - 1 + lines;
          visitCells(cells, columns);
          return null;
        },
      });
      return;
    }
    // Without quotes, splitting is many times faster.
    eachLine(text, offset, (own) => {
      line++;
      if (columns)
        visitCells(columns.delimiter === BLANKS ? own.trim().split(/\s+/) : own.split(columns.delimiter), columns);
      else if (!isSkipped(own)) visit(own, line);
    });
  } catch (error) {
    if (error instanceof RowFault) throw new InputError(`${path}:${line}: ${error.message}`);
    if (!(error instanceof CsvError)) throw error;
    throw new InputError(`${path}:${line + 1}: a quote is opened and not properly closed; close it, or remove it`);
  }
}
