// Expands one written line of a strategy into rules, one for each bet in the line's group.

import type { Check } from "../../../engine/contract/game.ts";
import { InputError } from "../../../lib/base/errors.ts";
import { quoted } from "../../../lib/base/words.ts";
import { binary, number } from "../../../lib/expression/functions.ts";
import { asCondition } from "../../../lib/expression/parse.ts";
import type { Written } from "../../../lib/expression/tree.ts";
import type { Path } from "../../../lib/schema/tree.ts";
import { isOdds, numberOf } from "../rules/bet-names.ts";
import { type Group, splitGroup } from "../rules/groups.ts";
import { amountsOf, type Context, movesOf, pressStepOf } from "./amounts.ts";
import type { Line, Rule } from "./plan.ts";
import type { RuleKeys, WrittenRule } from "./written.ts";

/** Why these keys cannot go together, with the key to blame. */
function clashIn(keys: RuleKeys, { name, bets, amount }: Group, rest: string): [key: string, why: string] | undefined {
  const { onWin, onAnyWin, except, takeDown } = keys;
  const moves = onWin === undefined ? "onAnyWin" : "onWin";
  if (rest && keys.amount !== undefined)
    return ["amount", `${quoted(keys.bet)} already has an amount; keep one of the two`];
  if (onWin !== undefined && onAnyWin !== undefined)
    return ["onAnyWin", "onWin and onAnyWin both say what a win does; keep one"];
  if (keys[moves] !== undefined && [keys.amount].flat().length > 1)
    return [moves, `${moves} and a ladder of amounts both say what a win does; keep one`];
  if (except && amount === "point") return ["except", `${name} is only ever on the point; remove except`];
  if (except && bets.some((bet) => Number.isNaN(numberOf(bet))))
    return ["except", `${name} has no number to be the point; remove except`];
  if (takeDown !== undefined && name !== "dont-pass" && name !== "dont-come") {
    return [
      "takeDown",
      "takeDown is for dont-pass and dont-come; other contracts must stay, and the rest come down by when",
    ];
  }
  return undefined;
}

/** The rule's own condition, narrowed to where the point allows this bet. */
function conditionFor(bet: string, { group, except }: Line, when: Written | undefined): Written | undefined {
  const sign = group.amount === "point" ? "==" : except ? "!=" : undefined;
  if (!sign) return when;
  const text = `point ${sign} ${numberOf(bet)}`;
  const tree = binary({ kind: "leaf", name: "point", subjects: [] }, sign, number(numberOf(bet)));
  return when ? { text: when.text, tree: binary(tree, "and", when.tree) } : { text, tree };
}

/** Undefined if the line has a fault, which is reported to `check`. */
export function rulesOf(source: WrittenRule, context: Context, path: Path, check: Check): Rule[] | undefined {
  const keys: RuleKeys = typeof source === "string" ? { bet: source } : source;
  const { bet: text, amount, except, onWin, onAnyWin, roundTo, movesOn, working, reset } = keys;
  let sound = true;
  const attempt = <T>(at: Path, work: () => T): T | undefined => {
    const value = check.attempt([...path, ...at], work);
    sound &&= value !== undefined;
    return value;
  };
  const split = attempt(["bet"], () => splitGroup(text, amount !== undefined));
  const [when, takeDown] = (["when", "takeDown"] as const).map((key) => {
    const own = keys[key];
    return own === undefined ? undefined : attempt([key], () => asCondition(context.read(own)));
  });
  if (!split) return undefined;
  const { group, rest } = split;
  const clash = clashIn(keys, group, rest);
  if (clash) {
    check.fault([...path, clash[0]], clash[1]);
    return undefined;
  }

  const rungs = [amount ?? (rest || undefined)]
    .flat()
    .map((rung, index) => attempt([rest ? "bet" : "amount", index], () => amountsOf(rung, group, context)) ?? []);
  const together = onAnyWin !== undefined;
  const written = [onAnyWin ?? onWin ?? []].flat();
  const steps = written.map((move, index) => {
    const own = attempt([together ? "onAnyWin" : "onWin", index], () => {
      const moves = movesOf(move, group, together, context);
      if (moves[0].kind === "down" && index < written.length - 1)
        throw new InputError("no win can follow down, so it must be the last move");
      return moves;
    });
    return own ?? [];
  });
  if (!sound) return undefined;

  const line: Line = { group, when: when?.text, except, together };
  // Without an amount, other bets already have a proper stake. Odds need the flag, as theirs depends on the number.
  const proper = keys.proper ?? (isOdds(group.name) && amount === undefined && !rest);
  return group.bets.map((bet, index) => ({
    bet,
    rungs: rungs.map((rung) => rung[index]),
    when: conditionFor(bet, line, when),
    moves:
      steps.length > 0
        ? {
            steps: steps.map((step) => step[index]),
            heard: together ? group.bets : [bet],
            unit: pressStepOf(bet, roundTo, context),
          }
        : undefined,
    takeDown,
    working,
    reset,
    movesOn,
    proper,
    line,
  }));
}
