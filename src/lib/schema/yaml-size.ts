// The YAML library takes ten microseconds and a kilobyte for each value. So what can be no scenario is found
// as its tokens go by, before the rest is read.
import { CST, Lexer, type LineCounter, Parser } from "yaml";
import { InputError } from "../base/errors.ts";
import { LIMITS } from "../base/limits.ts";
import { grouped } from "../base/numbers.ts";
import { tooDeep, tooLong } from "./tree.ts";

/** The largest strategy takes about 70,000, and 10,000 ordinary rules about as many as this. */
const MOST_TOKENS = 200_000;
/** A list within a list is at most a strategy's 200 rules. */
const MOST_NESTED = 400;
const MOST_ERRORS = 20;
const SILENT = ["comment", "newline", "space"];

function isList(token: CST.Token): boolean {
  return token.type === "block-seq" || (token.type === "flow-collection" && token.start.source === "[");
}

/** The syntax tree of the source, or of as much as it takes to show its first errors. */
export function tokensWithinLimits(source: string, lines: LineCounter, place: (offset: number) => string): CST.Token[] {
  const parser = new Parser(lines.addNewLine);
  const parsed: CST.Token[] = [];
  let counted = 0;
  lines.addNewLine(0);
  for (const token of new Lexer().lex(source)) {
    // A sound file gives its one document only at the end, so these are nearly all faults.
    for (const own of parser.next(token)) if (!SILENT.includes(own.type)) parsed.push(own);
    if (parsed.length > MOST_ERRORS) break;
    const { stack, offset } = parser;
    // The stack also holds the document, and a value in hand.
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
