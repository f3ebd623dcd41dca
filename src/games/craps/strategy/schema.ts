// The forms in which a scenario writes a strategy. What the words mean is checked in read.ts.

import { InputError } from "../../../lib/base/errors.ts";
import { LIMITS } from "../../../lib/base/limits.ts";
import { keysOf } from "../../../lib/base/lists.ts";
import { parseCents } from "../../../lib/base/numbers.ts";
import { folded, quoted } from "../../../lib/base/words.ts";
import {
  dictionary,
  either,
  type Field,
  listOf,
  optional,
  record,
  refined,
  required,
  withDefault,
} from "../../../lib/schema/fields.ts";
import { expressionText, ownName, scalar, text, truth, word } from "../../../lib/schema/scalars.ts";
import { childOf } from "../../../lib/schema/tree.ts";
import { isPreset, STRATEGY_NAMES } from "./presets.ts";
import { PROGRESSIONS } from "./progressions.ts";
import { isClause } from "./sentence.ts";
import type { StrategySetting, WrittenValue } from "./written.ts";

export const MOST_RULES = 200;
const MOST_PHASES = 20;
const MOST_VARS = 50;

const words = (allowed: string, examples: string[]): Field<string> =>
  scalar(
    allowed,
    { type: "string", examples },
    (typed) => typed.trim().replace(/\s+/g, " ").toLowerCase() || undefined,
  );

/** `$10` and `10` are the same number; anything else is an expression, or a multiple for odds. */
function asValue(typed: string): WrittenValue {
  const cents = parseCents(typed);
  return cents !== undefined && Number.isInteger(cents) ? cents / 100 : typed;
}
const valueField = refined(expressionText("$12 or 2 * unit"), asValue);

const ruleText = words("a rule, such as place 6 $12", ["pass $10", "odds pass max", "place 6 $12"]);
// Keep the plus sign: +$6 presses by $6, whereas $6 is the next stake.
const move = refined(expressionText("press, collect, down or $22"), (typed) =>
  typed.startsWith("+") ? typed : asValue(typed),
);
const moves = either([move, listOf(move, 1, LIMITS.listItems, "a move")]);
const amountKey = (value: Field<WrittenValue>): Field<WrittenValue | WrittenValue[] | undefined> =>
  optional(
    either([value, listOf(value, 1, LIMITS.listItems, "a rung")]),
    "Dollars, an expression, or a ladder that steps on with each win",
  );
const truthOrCondition = either([truth, expressionText("points_made >= 2")], (node) =>
  Number(node.kind === "text" && !/^(true|false|yes|no|on|off)$/i.test(node.text.trim())),
);

const RULE_KEYS = {
  bet: required(ruleText, "The bet, with or without its amount"),
  amount: amountKey(valueField),
  when: optional(expressionText("point != 6"), "The bet is up only while this holds"),
  except: optional(word(["point"]), "Leaves the point's share of a group off"),
  onWin: optional(
    moves,
    "The move after a win, or one for each win in turn: collect, press, press 2 units, press $6, -$6, half-press, full-press, power-press, an amount, down, reset or back 2. A list may end with repeat",
  ),
  onAnyWin: optional(moves, "As onWin, but a win on any of a group moves them all, and an amount is the new total"),
  onLoss: optional(moves, "As onWin, for losses, such as double. Without onWin, a win starts it again"),
  progression: optional(word(keysOf(PROGRESSIONS)), "A named progression, with the rule's amount as its unit"),
  roundTo: optional(
    word(["chip", "unit"]),
    "What a press by the winnings is rounded to. Default: unit for place and buy bets, and chip for the rest",
  ),
  movesOn: optional(
    word(["own", "any"]),
    "Whose wins and losses step its moves or its ladder: its own stakes' (the default), or any rule's for the bet",
  ),
  takeDown: optional(
    expressionText("point == 6 or point == 8"),
    "A don't pass or don't come bet comes down once it has a point and this holds",
  ),
  working: optional(truthOrCondition, "Whether the bet plays on the come-out roll: true, false or a condition"),
  reset: optional(word(["shooter"]), "The ladder and the streaks start again at a seven-out"),
  proper: optional(truth, "Raises the amount to the next that the table takes and pays in full"),
};
const anyRule = record(RULE_KEYS);
/** An amount of odds keeps its $, since a bare number might be a multiple. */
const oddsRule = record({ ...RULE_KEYS, amount: amountKey(expressionText("$25, 2x or max")) });
const ruleMap: typeof anyRule = {
  ...anyRule,
  read(node, name, faults) {
    const bet = childOf(node, "bet");
    return (bet?.kind === "text" && /^\s*odds/i.test(bet.text) ? oddsRule : anyRule).read(node, name, faults);
  },
};
const uncutText: typeof ruleText = {
  ...ruleText,
  read(node, name, faults) {
    const typed = ruleText.read(node, name, faults);
    if (node.kind !== "text" || !node.afterComma || !isClause(typed)) return typed;
    const orPreset = isPreset(typed)
      ? `; for the preset, which bets the pass line, put quotes around ${quoted(typed)} alone`
      : "";
    throw new InputError(
      `between [ ], YAML cuts a sentence at its commas. If ${quoted(typed)} belongs to the rule before it, put quotes around the whole sentence${orPreset}`,
    );
  },
};

const rule = either([uncutText, ruleMap]);
const rules = listOf(rule, 1, MOST_RULES, "a rule");

const phase = record({
  bets: optional(listOf(rule, 0, MOST_RULES, "a rule"), "The rules of this phase. With none, the player sits it out"),
  until: optional(expressionText('hits("inside") >= 2'), "The next phase begins after a roll that makes this hold"),
});

const variable = either([
  valueField,
  record({
    start: withDefault(valueField, 0, "Its value before the first roll"),
    next: optional(expressionText('step + lost("pass")'), "Its new value after every roll"),
  }),
]);

const whole = record({
  name: optional(text(200), "What reports call this strategy"),
  vars: optional(dictionary(ownName, variable, MOST_VARS), "The player's own numbers"),
  bets: optional(rules, "What should be on the table before each roll"),
  phases: optional(
    listOf(phase, 1, MOST_PHASES, "a phase"),
    "Sets of rules that take turns. After the last comes the first",
  ),
  reset: optional(word(["shooter"]), "A seven-out goes back to the first phase"),
});

const presetOrRule = refined(
  words("a preset's name, a rule, a list of rules, or {name, vars, bets, phases}", STRATEGY_NAMES),
  (typed) => STRATEGY_NAMES.find((name) => folded(name) === folded(typed)) ?? typed,
);

export const strategyField: Field<StrategySetting> = either([presetOrRule, rules, ruleMap, whole], (node) => {
  if (node.kind !== "map") return node.kind === "list" ? 1 : 0;
  return childOf(node, "bet") && !["name", "vars", "phases"].some((key) => childOf(node, key)) ? 2 : 3;
});
