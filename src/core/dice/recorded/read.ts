// Dice written down at a real table. The whole file is read and checked before any of it is played.

import { InputError } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { grouped } from "../../base/numbers.ts";
import { quoted } from "../../base/words.ts";
import type { Dice } from "../chances.ts";
import { eachLine, isSkipped, type Layout, layoutOf } from "./layout.ts";
import { eachThrow, RowFault } from "./rows.ts";

export { RowFault };

/**
 * A game's way of writing a throw. It gives one to three numbers from 1 to 15, or throws a RowFault.
 * `inColumns` says that the values stood under die1, die2 and die3.
 */
export type Notation = (values: readonly string[], inColumns: boolean) => Dice;

export interface Recorded {
  count: number;
  at(index: number): Dice;
  /** The file and line of a throw. */
  placeOf(index: number): string;
}

const LONGEST_THROW = 200;
const MOST_SPELLINGS = 10_000;

/** A whole number, also as a spreadsheet may write it: 03, or 3.0. */
export function numberIn(value: string): number | undefined {
  return /^\d+(\.0+)?$/.test(value) ? Number(value) : undefined;
}

export function dieIn(value: string, allowed = "1 to 6"): number {
  const die = numberIn(value) ?? 0;
  if (die >= 1 && die <= 6) return die;
  const hint = /^[1-6]{2,3}$/.test(value) ? "; put a space between the dice" : "";
  throw new RowFault(`a die is ${quoted(value)}; it must be ${allowed}${hint}`);
}

function valuesIn(text: string): string[] {
  const comment = text.search(/#|\/\//);
  const own = (comment < 0 ? text : text.slice(0, comment)).trim();
  if (own.length > LONGEST_THROW) throw new RowFault(`${quoted(own)} is too long for a throw; write one throw a line`);
  return own
    .normalize("NFKC")
    .replace(/["'\u200b\ufeff]/g, "")
    .replace(/(?<=[\w.])\s*[-\u2010-\u2015\u2212]\s*(?=[\w.])/g, " ")
    .split(/[\s,;|]+/)
    .filter(Boolean);
}

/** Four bits a die, so that ten million throws take 20 MB. */
function packed(text: string, notation: Notation, inColumns = false): number {
  const values = valuesIn(text);
  if (values.length === 0) throw new RowFault("this row has no dice; fill it in, or remove it");
  return notation(values, inColumns).reduceRight((bits, die) => (bits << 4) | die, 0);
}

function unpacked(bits: number): Dice {
  const dice: number[] = [];
  for (let rest = bits; rest > 0; rest >>= 4) dice.push(rest & 15);
  return dice;
}

/** Counting is quick, so a file that is far too long is refused before it is parsed. */
function countRows(text: string, { offset }: Layout, most: number): number {
  let rows = 0;
  eachLine(text, offset, (line) => !isSkipped(line) && ++rows > most);
  return rows;
}

export function parseRecorded(text: string, path: string, notation: Notation): Recorded {
  const layout = layoutOf(text, path, (line) => {
    try {
      return packed(line, notation) > 0;
    } catch (error) {
      if (error instanceof RowFault) return false;
      throw error;
    }
  });
  const rows = countRows(text, layout, LIMITS.recordedThrows);
  if (rows > LIMITS.recordedThrows) {
    throw new InputError(`${path}: has more than the limit of ${grouped(LIMITS.recordedThrows)} throws; split it`);
  }
  // One more, since a quoted cell can hide a row in what looks like a comment.
  const [throws, lines] = [new Uint16Array(rows + 1), new Uint32Array(rows + 1)];
  const known = new Map<string, number>();
  let count = 0;
  eachThrow(text, path, layout, (own, line) => {
    let bits = known.get(own);
    if (bits === undefined) {
      try {
        bits = packed(own, notation, (layout.columns?.used.length ?? 0) > 1);
      } catch (error) {
        if (error instanceof RowFault && count === 0 && !layout.columns && /\p{L}{2}/u.test(own)) {
          error.message += ". If this is a header, name the columns die1 and die2; if a title, start it with #";
        }
        throw error;
      }
      if (known.size < MOST_SPELLINGS) known.set(own, bits);
    }
    if (count > rows) throw new RowFault("this row cannot be told from a comment; remove the # or //");
    throws[count] = bits;
    lines[count++] = line;
  });
  if (count === 0) throw new InputError(`${path}: has no throws; write one a line, such as "3 4"`);
  return { count, at: (index) => unpacked(throws[index]), placeOf: (index) => `${path}:${lines[index]}` };
}
