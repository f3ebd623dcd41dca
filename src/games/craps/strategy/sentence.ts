// Reads a rule that is written as a sentence, such as `inside $44, press twice, then collect`, into a rule's keys.
// docs/strategies.md has the grammar. report/table-talk.ts restates every rule in it.

import { InputError } from "../../../lib/base/errors.ts";
import { LIMITS } from "../../../lib/base/limits.ts";
import { keysOf, times } from "../../../lib/base/lists.ts";
import { didYouMean, folded, quoted } from "../../../lib/base/words.ts";
import type { Params } from "../../../lib/expression/parse.ts";
import { splitGroup } from "../rules/groups.ts";
import { countIn } from "./amounts.ts";
import { plainMoveIn, REPEAT } from "./moves.ts";
import { PROGRESSIONS } from "./progressions.ts";
import type { Scope } from "./scope.ts";
import type { RuleKeys } from "./written.ts";

/** Room for the restatement of the longest lists of moves. */
const MOST_LETTERS = 20_000;

/** Splits text at a pattern, except inside brackets. */
function splitOutsideBrackets(text: string, pattern: RegExp): string[] {
  let depth = 0;
  const masked = text.replace(/[^]/g, (letter) => {
    depth += Number("([".includes(letter)) - Number(")]".includes(letter));
    return depth > 0 ? "(" : letter;
  });
  const cuts = [...masked.matchAll(pattern)].flatMap(({ index, 0: gap }) => [index, index + gap.length]);
  const ends = [0, ...cuts, text.length];
  return times(ends.length / 2, (part) => text.slice(ends[2 * part], ends[2 * part + 1]).trim());
}

/** One text may hold several rules, as the findings restate them: "The bets are pass $10; field $5." */
export function sentencesIn(text: string): string[] {
  return splitOutsideBrackets(text.replace(/^the bets are /, "").replace(/(?<!\.)\.$/, ""), /;/g);
}

/** A comma parts clauses, unless it is in a number or a list of numbers. Some words begin a clause without one. */
const GAP =
  /, ?(?! |\d(?!-3-2-6)|and \d)|(?<!working|working on the come-out|taken? down|its point) (?=(?:when|while) )| (?=(?:and then|but not|except|after the point|with) )|(?<=\$[\d.,]+) (?=(?:working|off on|on the come|after (?:a|any|each))\b)|(?<! and) (?=then )/g;

type Keys = Omit<RuleKeys, "bet">;

/** The clauses that set a key, each with what it sets. */
const CLAUSES: [RegExp, (condition: string) => Keys][] = [
  [/^(?:(?:when|while) (?:a|the) point is on|(?:after|once|when) the point is set)$/, () => ({ when: "point" })],
  [/^(?:only )?on the come.?out$/, () => ({ when: "not point" })],
  [/^(?:when|while|if) (.+)$/, (when) => ({ when })],
  [/^(?:but not|except)(?: on)?(?: the)? point$/, () => ({ except: "point" })],
  [/^(?:always )?working(?: on the come.?out)?$/, () => ({ working: true })],
  [/^working(?: on the come.?out)? (?:if|when|while) (.+)$/, (working) => ({ working })],
  [/^off on the come.?out$/, () => ({ working: false })],
  [/^taken? down(?: after its point)? (?:if|when) (.+)$/, (takeDown) => ({ takeDown })],
  [/^(?:afresh|start again|start over) (?:for|with) each shooter$/, () => ({ reset: "shooter" })],
  [/^in proper stakes$/, () => ({ proper: true })],
  [/^rounded to (unit|chip)s$/, (step) => ({ roundTo: step === "unit" ? "unit" : "chip" })],
  [/^counting the wins of other rules['’] stakes too$/, () => ({ movesOn: "any" })],
];

const USUAL_CLAUSES = [
  "while a point is on",
  "but not on the point",
  "working on the come-out",
  "off on the come-out",
  "afresh for each shooter",
  "in proper stakes",
  "all together",
  "each number by itself",
];

/** A restatement explains a progression in brackets. */
const PROGRESSION_CLAUSES = new Map(
  Object.entries(PROGRESSIONS).flatMap(([name, { inWords }]) =>
    [name, `${name} (${inWords})`].map((own) => [folded(own), name]),
  ),
);

function keysIn(clause: string): Keys | undefined {
  for (const [pattern, keys] of CLAUSES) {
    const match = pattern.exec(clause);
    if (match) return keys(match[1]);
  }
  const progression = PROGRESSION_CLAUSES.get(folded(clause));
  return progression === undefined ? undefined : { progression };
}

const RESULT = "(?:after|on|at) (a|each|every|any) (win|hit|loss)";
const [RESULT_FIRST, RESULT_LAST] = [new RegExp(`^${RESULT}:?(?: (.+))?$`), new RegExp(`^(.+) ${RESULT}$`)];

const isMove = (text: string): boolean =>
  plainMoveIn(text) !== undefined || /^(go|step|back|press|up|down|regress|to|repeat)\b|^[$+(-]/.test(text);

/** Whether text could only be part of a sentence, or else names a progression. */
export function isClause(text: string): boolean {
  const move = text.replace(/^then /, "").replace(/ (once|twice|\w+ times)$/, "");
  return keysIn(text) !== undefined || RESULT_FIRST.test(text) || (isMove(move) && !text.startsWith("$"));
}

/** What to write instead, for things that players often try. */
const ADVICE: [RegExp, string][] = [
  [/^(with )?(\S+ )?odds\b|\$\d/, 'each bet is a rule of its own, such as "odds pass 2x" on the next line'],
  [/^after \w+ (win|hit|loss)e?s/, 'give a move for each in turn, as in "collect once, then come down"'],
  [/\btriple/, 'write the stakes out, as in "after a loss go to $15, then go to $45"'],
];

function unreadable(clause: string): InputError {
  const known = [...USUAL_CLAUSES, ...keysOf(PROGRESSIONS), "press", "collect", "double", "down", REPEAT];
  const usual =
    'a clause is a move such as "press twice" or "after a loss double", a condition such as "when point == 6", or a progression such as "martingale"';
  const advice = ADVICE.find(([pattern]) => pattern.test(clause))?.[1] ?? usual;
  return new InputError(`cannot read ${quoted(clause)} in this rule${didYouMean(clause, known) || `; ${advice}`}`);
}

/** Collects the moves of one sentence. */
class SentenceMoves {
  /** Whether the numbers of a group move together; undefined if the sentence does not say. */
  together: boolean | undefined;
  readonly #lists: Record<"win" | "loss", string[]> = { win: [], loss: [] };
  readonly #params: Params;
  /** The list that the next move joins. Undefined until the sentence names a win or a loss: wins are then meant. */
  #result: "win" | "loss" | undefined;
  /** The lists whose last move has a count, and so does not go on for ever. */
  readonly #counted = new Set<string[]>();

  constructor(params: Params) {
    this.#params = params;
  }

  add(clause: string): void {
    const text = clause.replace(/^then /, "").replace(/ from (there|then) on$/, "");
    const [first, last] = [RESULT_FIRST.exec(text), RESULT_LAST.exec(text)];
    const [which, result, move] = first?.slice(1) ?? (last ? [last[2], last[3], last[1]] : ["", "", text]);
    if (result === "loss" && last && !this.#result && clause.startsWith("then ") && this.#lists.win.length > 0)
      throw new InputError('it is unclear which moves follow a loss; write "after a loss" before the first of them');
    const goesOn = clause.startsWith("then ") || /^(\$|repeat)/.test(clause);
    if (!result && !goesOn && this.#result === "loss" && this.#lists.loss.length > 0)
      throw new InputError(
        `${quoted(text)} is unclear; write "then ${text}" for the next loss, or "after a win ${text}"`,
      );
    if (result) this.#result = result === "loss" ? "loss" : "win";
    if (which === "any") this.together = true;
    if (move) this.#addMove(move);
  }

  get isEmpty(): boolean {
    return this.#lists.win.length + this.#lists.loss.length === 0;
  }

  #addMove(text: string): void {
    const list = this.#lists[this.#result ?? "win"];
    const [, move = text, word, number] = /^(.+?)(?: it| them)? (?:(once|twice)|(\w+) times?)$/.exec(text) ?? [];
    const count = number ? countIn(number, this.#params) : word === "twice" ? 2 : 1;
    if (!Number.isInteger(count) || count < 0 || list.length + count > LIMITS.listItems)
      throw new InputError(`${quoted(text)} needs a whole count, and a rule may have up to ${LIMITS.listItems} moves`);
    if (!this.#result && move === "double")
      throw new InputError('"double" is unclear; write "after a win double", or "after a loss double"');
    if (!isMove(move)) throw unreadable(move);
    list.push(...times(count, () => move));
    if (word ?? number) this.#counted.add(list);
    else this.#counted.delete(list);
  }

  keys(bet: string, own: readonly string[]): Keys {
    const { win, loss } = this.#lists;
    if (this.#counted.has(loss))
      throw new InputError('say what a further loss does: add "then start again", "then same bet" or another move');
    if (this.#counted.has(win)) win.push("collect");
    const isAmount = (move: string): boolean => /^(\$|(go )?(\w+ )?to )/.test(move) && !/ each$| units?$/.test(move);
    const amount = this.together === undefined && win.find(isAmount);
    if (amount && splitGroup(bet, false, own).group.amount === "total") {
      throw new InputError(
        `${quoted(amount)} is unclear for a group; write "after any win ${amount}" for its new total, or "${amount} each" for the number that won`,
      );
    }
    const onLoss = loss.length > 0 ? loss : undefined;
    if (this.together) return { onAnyWin: win.length > 0 ? win : "reset", onLoss };
    return { onWin: win.length > 0 ? win : undefined, onLoss };
  }
}

/** How a restatement reminds the player that, with moves for losses, a step down stops at the rule's own amount. */
export const NEVER_BELOW = "never below the first stake";

/** Likewise, that with moves for both wins and losses neither result goes back to the rule's own amount. */
export const FROM_LATEST = "each time from the latest stake";

/** How a restatement writes a ladder. */
const LADDER = /^(.+) \(then, win by win, (.+) from there on; a loss starts again\)$/;

function betAndLadder(text: string, own: readonly string[]): RuleKeys {
  const [, start, rungs] = LADDER.exec(text) ?? [];
  if (!rungs) return { bet: text };
  const { group, rest } = splitGroup(start, false, own);
  return { bet: group.name, amount: [rest, ...rungs.split(", then ")] };
}

/** The rule with the clauses of its `bet` moved into keys. */
export function withClausesRead(rule: RuleKeys, { params, table }: Pick<Scope, "params" | "table">): RuleKeys {
  const tableBets = Object.keys(table.bets);
  if (rule.bet.length > MOST_LETTERS)
    throw new InputError(`the rule has ${rule.bet.length} characters; the limit is ${MOST_LETTERS}`);
  const [head, ...clauses] = splitOutsideBrackets(rule.bet, GAP);
  const { bet, ...ladder } = betAndLadder(head, tableBets);
  const [keys, moves] = [{ ...rule, bet }, new SentenceMoves(params)];
  const set = (more: Keys): void => {
    for (const key of keysOf(more).filter((own) => more[own] !== undefined)) {
      if (keys[key] !== undefined) throw new InputError(`this rule gives its ${key} twice; keep one`);
      Object.assign(keys, { [key]: more[key] });
    }
  };
  set(ladder);
  for (const clause of clauses.filter(Boolean).map((own) => own.replace(/^and /, ""))) {
    const own = keysIn(clause);
    if (own?.when && own.when !== "point" && !moves.isEmpty) {
      throw new InputError(
        `a move has no condition of its own. Put ${quoted(clause)} before the moves if the bet is up only then; to change the moves, use phases`,
      );
    }
    if (own) set(own);
    else if (/^(all together|each( number)? by itself)$/.test(clause)) moves.together = clause.startsWith("all");
    else if (clause !== NEVER_BELOW && clause !== FROM_LATEST) moves.add(clause);
  }
  if (clauses.length > 0) set(moves.keys(bet, tableBets));
  if (clauses.includes(NEVER_BELOW) && keys.onLoss === undefined)
    throw new InputError(`"${NEVER_BELOW}" holds only for a rule with a move after a loss`);
  return keys;
}
