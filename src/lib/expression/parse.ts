// A precedence-climbing parser for expressions. jsep is not used because it keeps no positions for errors to point at.

import { InputError } from "../base/errors.ts";
import { LIMITS } from "../base/limits.ts";
import { unique } from "../base/lists.ts";
import { grouped } from "../base/numbers.ts";
import { didYouMean, listed, printable, quoted } from "../base/words.ts";
import { binary, FUNCTIONS, isAmong, itemAt, leaf, number } from "./functions.ts";
import { COMPARISONS, type Expression, type Leaf, type Operator, sizeOf, type Written } from "./tree.ts";

/** Named numbers. */
export type Params = ReadonlyMap<string, number>;

export interface Vocabulary {
  names: readonly string[];
  /** Further names, each with the tree that it stands for, such as a user's variables. They hide `names`. */
  defined?: ReadonlyMap<string, Expression>;
  /** The scenario's `params`. A name that is both a param and something else is refused where it is used. */
  params?: Params;
  /** For names that have a meaning only in other places: what to add to the error. */
  elsewhere?: ReadonlyMap<string, string>;
  /** Functions that take quoted subjects, such as `on("come 6")`. */
  questions?: {
    names: readonly string[];
    /** The canonical subjects that a quoted text stands for. Throws an InputError if it is invalid. */
    subjects: (text: string, question: string) => string[];
    /** A question's value, if it is a constant that is known at parse time. */
    answer?: (leaf: Leaf) => number | undefined;
  };
}

interface Token {
  kind: "number" | "word" | "text" | "sign" | "end";
  text: string;
  at: number;
}

const TOKEN =
  /\s*(?:(\$?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)|(not in(?= ?\[)|[a-z_]\w*)|("[^"]*"|'[^']*'|“[^”]*”)|(\*\*|[<>=!]=|&&|\|\||\S))/giu;
const ALIASES = new Map(
  Object.entries({ "&&": "and", "||": "or", "!": "not", "≤": "<=", "≥": ">=", "≠": "!=", "−": "-" }),
);
const BINDING = { or: 1, and: 2, not: 3, compare: 4, add: 5, multiply: 6, negate: 7, power: 8 };
const OPERATORS = new Map<string, number>([
  ...[...COMPARISONS, "in", "not in"].map((sign): [string, number] => [sign, BINDING.compare]),
  ...Object.entries({ or: BINDING.or, and: BINDING.and, "+": BINDING.add, "-": BINDING.add, "**": BINDING.power }),
  ...["*", "/", "%"].map((sign): [string, number] => [sign, BINDING.multiply]),
]);
const MISTAKES = new Map(Object.entries({ "=": "==", "^": "**", "&": "and", "|": "or", x: "*", "×": "*" }));

/** A list repeats its index once for each value, so lists within lists could grow a tree exponentially. */
const MOST_NODES = 5000;

/** Words that a user's variable may not be named. A variable may shadow any other built-in name. */
export const RESERVED = ["min", "max", "floor", "if", "and", "or", "not", "true", "false"];

/** A number that stands where a condition should, as the 8 in `point > 6 or 8`. A condition is itself 0 or 1. */
const isBareNumber = (tree: Expression): boolean => tree.kind === "number" && tree.value !== 0 && tree.value !== 1;

/** Matches a comma that may be a thousands separator. In min(rail, 1,000) it would separate two arguments. */
export const THOUSANDS = /(?<=\$\d{1,3}|\d(?=,0)|, [^]*\d),(?=\d{3}(?!\d))/;
/** Matches a % that may mean percent. `10% rail` would parse as a remainder. */
export const PERCENT = /(?<=(?<![\w.])[\d.]+)%(?= ?[a-z(])/i;

/** Matches `x != 6 or x != 8`, which is always true. */
export const NEITHER = /\b(\w+) ?!= ?\d+ (?:or|\|\|) \1 ?!= ?\d/;

function tokenise(source: string): Token[] {
  const tokens = [...source.matchAll(TOKEN)].map((match): Token => {
    const text = match[0].trimStart();
    const at = match.index + match[0].length - text.length;
    if (match[3]) return { kind: "text", text, at };
    const kind = match[1] ? "number" : match[2] ? "word" : "sign";
    return { kind, text: ALIASES.get(text) ?? text.toLowerCase(), at };
  });
  return [...tokens, { kind: "end", text: "", at: source.length }];
}

class Parser {
  readonly #source: string;
  readonly #vocabulary: Vocabulary;
  readonly #tokens: Token[];
  #next = 0;

  constructor(source: string, vocabulary: Vocabulary) {
    this.#source = source;
    this.#vocabulary = vocabulary;
    this.#tokens = tokenise(source);
  }

  whole(): Expression {
    this.#checkSigns();
    const tree = this.#expression(0);
    if (this.#peek().kind !== "end") this.#unexpected("an operator");
    if (sizeOf(tree) > MOST_NODES)
      this.#fail(
        this.#tokens[0],
        "this expression is too large once its lists are written out; use shorter or fewer lists",
      );
    return tree;
  }

  #checkSigns(): void {
    const unclear: [RegExp, string][] = [
      [THOUSANDS, "this comma is unclear; leave it out of a number, or put a space after it between two values"],
      [PERCENT, "this % is unclear; write a share as 0.1 * rail, or a remainder with a space before the %"],
      [NEITHER, 'this always holds, since no value is both; write "and" to leave out each of them'],
      [/^(on|off)$/, 'this is unclear; write "point" or "not point" for the puck, or true or false'],
    ];
    for (const [pattern, message] of unclear) {
      const at = this.#source.search(pattern);
      if (at >= 0) this.#fail({ kind: "sign", text: this.#source[at], at }, message);
    }
  }

  #peek(): Token {
    return this.#tokens[this.#next];
  }

  #accept(sign: string): boolean {
    if (this.#peek().text !== sign) return false;
    this.#next++;
    return true;
  }

  #fail(token: Token, message: string, help = ""): never {
    const before = printable(this.#source.slice(Math.max(0, token.at - 50), token.at));
    const after = printable(this.#source.slice(token.at, token.at + 50));
    const pointer = " ".repeat(before.length) + "^".repeat(Math.min(50, token.text.length) || 1);
    throw new InputError(`${message}\n    ${before}${after}\n    ${pointer}${help && `\n  ${help}`}`);
  }

  #unexpected(wanted: string): never {
    const token = this.#peek();
    if (token.kind === "end") this.#fail(token, `the expression ends where ${wanted} should come`);
    if (token.kind === "text")
      this.#fail(token, `expected ${wanted}; a name in quotes goes inside a function, as in won("…")`);
    if (token.text === "$") this.#fail(token, "a $ goes only before a number; write a name without it");
    const meant = MISTAKES.get(token.text);
    this.#fail(
      token,
      `expected ${wanted}, but found ${quoted(token.text)}${meant ? `; did you mean "${meant}"?` : ""}`,
    );
  }

  #expression(above: number): Expression {
    let left = this.#operand();
    for (let compared = false; ; ) {
      const token = this.#peek();
      const binding = OPERATORS.get(token.text) ?? 0;
      if (binding <= above) return left;
      if (compared && binding === BINDING.compare) {
        this.#fail(token, 'comparisons cannot be chained; write "a < b and b < c"');
      }
      compared = binding === BINDING.compare;
      const start = this.#tokens[++this.#next];
      if (token.text.endsWith("in")) {
        const among = isAmong(left, this.#list());
        left = token.text === "in" ? among : { kind: "not", operand: among };
        continue;
      }
      const right = this.#expression(binding === BINDING.power ? BINDING.negate : binding);
      if (right.kind === "number" && token.text === "**" && !Number.isInteger(right.value)) {
        this.#fail(start, "** needs a whole exponent");
      }
      if (binding <= BINDING.and && (isBareNumber(left) || isBareNumber(right))) {
        this.#fail(
          token,
          `"${token.text}" joins two conditions, and a number alone is none; write each in full, as in "point == 6 or point == 8", or "point in [6, 8]"`,
        );
      }
      left = { kind: "binary", operator: token.text as Operator, left, right };
    }
  }

  #operand(): Expression {
    if (this.#accept("not")) return { kind: "not", operand: this.#expression(BINDING.not) };
    if (this.#accept("+")) return this.#expression(BINDING.negate);
    if (this.#accept("-")) {
      return binary(number(0), "-", this.#expression(BINDING.negate));
    }
    if (this.#accept("(")) {
      const inner = this.#expression(0);
      return this.#accept(")") ? inner : this.#unexpected('")"');
    }
    if (this.#peek().text === "[") {
      const items = this.#list();
      if (!this.#accept("[")) this.#unexpected("an index, as in [10, 20, 40][losses]");
      const index = this.#expression(0);
      return this.#accept("]") ? itemAt(items, index) : this.#unexpected('"]"');
    }
    const token = this.#peek();
    // A variable may be named "in".
    const isOperator = OPERATORS.has(token.text) && token.text !== "in";
    if ((token.kind !== "number" && token.kind !== "word") || isOperator) {
      this.#unexpected("a number or a name");
    }
    this.#next++;
    if (token.kind === "word") return this.#word(token);
    const value = Number(token.text.replace("$", ""));
    return Number.isFinite(value) ? number(value) : this.#fail(token, "this number is too large");
  }

  #word(token: Token): Expression {
    const { names: builtIn, defined, params, questions } = this.#vocabulary;
    const name = token.text;
    if (name === "true" || name === "false") return number(name === "true" ? 1 : 0);
    const [own, param] = [defined?.get(name) ?? (builtIn.includes(name) ? leaf(name) : undefined), params?.get(name)];
    if (own && param !== undefined)
      this.#fail(token, `${name} is a param, but also has a meaning here; rename the param`);
    if (own) return own;
    if (param !== undefined && this.#peek().text !== "(") return { kind: "number", value: param, param: name };
    const builder = FUNCTIONS.get(name);
    if (builder) {
      const built = builder(this.#arguments(() => this.#expression(0)));
      return typeof built === "string" ? this.#fail(token, built) : built;
    }
    if (questions?.names.includes(name)) {
      const asked = leaf(name, this.#arguments(() => this.#subjects(name, questions.subjects)).flat());
      const answer = questions.answer?.(asked);
      return answer === undefined ? asked : number(answer);
    }
    const names = unique([...builtIn, ...(defined?.keys() ?? []), ...(params?.keys() ?? [])]);
    const functions = [...FUNCTIONS.keys(), ...(questions?.names ?? [])];
    this.#fail(
      token,
      `unknown name ${quoted(name)}${this.#vocabulary.elsewhere?.get(name) ?? didYouMean(name, [...names, ...functions])}`,
      `${names.length > 0 ? `The names are ${listed(names)}. ` : ""}The functions are ${listed(functions)}.`,
    );
  }

  #subjects(question: string, spell: (text: string, question: string) => string[]): string[] {
    const token = this.#peek();
    if (token.kind !== "text") this.#unexpected(`a name in quotes, as in ${question}("pass")`);
    this.#next++;
    try {
      return spell(token.text.slice(1, -1), question);
    } catch (error) {
      if (error instanceof InputError) this.#fail(token, error.message);
      throw error;
    }
  }

  #list(): Expression[] {
    const start = this.#peek();
    if (!this.#accept("[")) this.#unexpected("a list such as [5, 6, 8]");
    const items = [this.#expression(0)];
    while (this.#accept(",")) items.push(this.#expression(0));
    if (items.length > LIMITS.listItems)
      this.#fail(start, `this list has ${items.length} values; the limit is ${LIMITS.listItems}`);
    return this.#accept("]") ? items : this.#unexpected('"," or "]"');
  }

  #arguments<T>(one: () => T): T[] {
    if (!this.#accept("(")) this.#unexpected('"("');
    const all = [one()];
    while (this.#accept(",")) all.push(one());
    return this.#accept(")") ? all : this.#unexpected('"," or ")"');
  }
}

/** Throws an InputError that shows the expression with a pointer under the fault. */
export function parseExpression(source: string, vocabulary: Vocabulary): Expression {
  if (source.length > LIMITS.expression) {
    const [length, limit] = [grouped(source.length), grouped(LIMITS.expression)];
    throw new InputError(`the expression has ${length} characters; the limit is ${limit}`);
  }
  return new Parser(source.trim(), vocabulary).whole();
}

/** Refuses a number alone, such as `when: 6`, which would always hold. */
export function asCondition(written: Written): Written {
  if (!isBareNumber(written.tree)) return written;
  throw new InputError(`${quoted(written.text)} alone would always hold; compare a name with it, by == or >=`);
}
