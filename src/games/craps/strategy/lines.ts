// Expands one written line of a strategy into rules, one for each bet in the line's group.

import type { Check } from "../../../engine/contract/game.ts";
import { InputError } from "../../../lib/base/errors.ts";
import { quoted } from "../../../lib/base/words.ts";
import { binary, leaf, number } from "../../../lib/expression/functions.ts";
import type { Written } from "../../../lib/expression/tree.ts";
import type { Path } from "../../../lib/schema/tree.ts";
import { isOdds, numberOf } from "../rules/bet-names.ts";
import { type Group, groupOf, splitGroup } from "../rules/groups.ts";
import { amountsOf } from "./amounts.ts";
import { checkBack, listFor, movesAt, pressStepOf, REPEAT } from "./moves.ts";
import type { Amount, Line, Moves, Rule } from "./plan.ts";
import { PROGRESSIONS } from "./progressions.ts";
import { builtInScope, conditionIn, readIn, type Scope, withHiddenVariables } from "./scope.ts";
import { withClausesRead } from "./sentence.ts";
import type { RuleKeys } from "./written.ts";

/** Why these keys cannot go together, with the key to blame. */
function clashIn(keys: RuleKeys, { name, bets, amount }: Group, rest: string): [key: string, why: string] | undefined {
  const { onWin, onAnyWin, except, takeDown } = keys;
  const [moves] = (["onWin", "onAnyWin", "onLoss"] as const).filter((key) => keys[key] !== undefined);
  const hasLadder = [keys.amount].flat().length > 1;
  if (rest && keys.amount !== undefined)
    return ["amount", `${quoted(keys.bet)} already has an amount; keep one of the two`];
  if (onWin !== undefined && onAnyWin !== undefined)
    return ["onAnyWin", "onWin and onAnyWin both say what a win does; keep one"];
  if (moves && hasLadder)
    return [
      moves,
      `${moves} and a ladder of amounts both say what a ${moves === "onLoss" ? "loss" : "win"} does; keep one`,
    ];
  if (keys.progression && (moves || hasLadder))
    return [
      "progression",
      `${keys.progression} and ${moves ?? "a ladder of amounts"} both set the next stake; keep one`,
    ];
  if (hasLadder && [keys.amount].flat().includes(REPEAT))
    return [
      "amount",
      "repeat ends a list of moves, and this is a ladder; write the amounts after the first under onWin, and end them with reset",
    ];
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
  const tree = binary(leaf("point"), sign, number(numberOf(bet)));
  return when ? { text: when.text, tree: binary(tree, "and", when.tree) } : { text, tree };
}

type MoveLists = Pick<Moves, "won" | "lost">;

/** Reads one key of a line, or gives undefined after reporting its fault. */
type Attempt = <T>(at: Path, work: () => T) => T | undefined;

/** Returns a function that gives the lists of moves for each bet of the group. */
function moveListsOf(keys: RuleKeys, group: Group, scope: Scope, attempt: Attempt): (bet: number) => MoveLists {
  const together = keys.onAnyWin !== undefined;
  const winKey = together ? "onAnyWin" : "onWin";
  const [won, lost] = ([winKey, "onLoss"] as const).map((key) => {
    const written = [keys[key] ?? []].flat();
    return written.map((_, at) => attempt([key, at], () => movesAt(written, at, group, together, scope)) ?? []);
  });
  attempt([winKey], () => checkBack(listFor(won, 0), listFor(lost, 0), "onLoss"));
  attempt(["onLoss"], () => checkBack(listFor(lost, 0), listFor(won, 0), winKey));
  return (bet) => ({ won: listFor(won, bet), lost: listFor(lost, bet) });
}

/** One bet's amount and moves under a named progression, whose `base` is that bet's own amount. */
function progressed(name: string, bet: string, base: Written, outer: Scope): { rungs: Amount[] } & MoveLists {
  const { counted, onWin, onLoss } = PROGRESSIONS[name];
  if (counted && ["come", "dont-come"].includes(bet))
    throw new InputError(
      `${name} follows one bet at a time, and several ${bet} bets can be up; choose another progression`,
    );
  const scope = withHiddenVariables(builtInScope(outer, { base: base.tree }), counted?.vars(bet));
  return {
    rungs: [{ kind: "dollars", dollars: counted ? readIn(scope, counted.amount) : base }],
    ...moveListsOf({ bet, onWin, onLoss }, groupOf(bet), scope, (_, work) => work())(0),
  };
}

/** Each bet's amount, for a progression to multiply. */
function basesOf({ bets }: Group, amounts: readonly Amount[]): Record<string, Written> {
  return Object.fromEntries(
    amounts.map((amount, index) => {
      if (amount.kind === "dollars") return [bets[index], amount.dollars];
      throw new InputError("a progression needs an amount in dollars; odds at a multiple follow their line bet");
    }),
  );
}

/** Undefined if the line has a fault, which is reported to `check`. */
export function rulesOf(
  source: RuleKeys,
  scope: Scope,
  path: Path,
  check: Check,
  preset?: Line["preset"],
): Rule[] | undefined {
  let sound = true;
  const attempt: Attempt = (at, work) => {
    const done = check.attempt([...path, ...at], () => ({ value: work() }));
    sound &&= done !== undefined;
    return done?.value;
  };
  const keys = attempt(["bet"], () => withClausesRead(source, scope));
  if (!keys) return undefined;
  const { bet: text, amount, except, roundTo, movesOn, reset } = keys;
  const split = attempt(["bet"], () => splitGroup(text, amount !== undefined, Object.keys(scope.table.bets)));
  const [when, takeDown, working] = (["when", "takeDown", "working"] as const).map((key) => {
    const own = keys[key];
    return typeof own === "string" ? attempt([key], () => conditionIn(scope, own)) : undefined;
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
    .map((rung, index) => attempt([rest ? "bet" : "amount", index], () => amountsOf(rung, group, scope)) ?? []);
  const movesFor = moveListsOf(keys, group, scope, attempt);
  const { progression: name } = keys;
  const progression =
    name === undefined ? name : attempt(["progression"], () => ({ name, bases: basesOf(group, rungs[0]) }));
  if (!sound) return undefined;
  const together = keys.onAnyWin !== undefined;
  const line: Line = { group, when: when?.text, except, together, roundTo, progression, preset };
  // Without an amount, other bets already have a proper stake. Odds need the flag, as theirs depends on the number.
  const proper = keys.proper ?? (isOdds(group.name) && amount === undefined && !rest);
  const ruleFor = (bet: string, index: number): Rule => {
    const { rungs: own, ...lists } = progression
      ? progressed(progression.name, bet, progression.bases[bet], scope)
      : { rungs: rungs.map((rung) => rung[index]), ...movesFor(index) };
    const heard = together ? group.bets : [bet];
    const moves = { ...lists, heard, unit: pressStepOf(bet, roundTo, scope), fromAsked: progression !== undefined };
    return {
      bet,
      rungs: own,
      when: conditionFor(bet, line, when),
      moves: (lists.won ?? lists.lost) && moves,
      takeDown,
      working: typeof keys.working === "string" ? working : keys.working,
      phase: scope.phase,
      reset,
      movesOn,
      proper,
      line,
    };
  };
  return attempt(["progression"], () => group.bets.map(ruleFor));
}
