// One rule of a system, as a sentence with blanks.

import { Fragment, type JSX } from "preact";
import { useId } from "preact/hooks";
import { type Option, optionsFrom } from "../../../../lab/base/builder.ts";
import { Blank, RowFault } from "../../../../lab/widgets/blank.tsx";
import { isOdds } from "../../rules/bet-names.ts";
import type { TableOptions } from "../../rules/options.ts";
import { PROGRESSIONS } from "../../strategy/progressions.ts";
import {
  amountOptions,
  COUNTS,
  type Result,
  withCount,
  withMove,
  LAST_MOVES,
  labelOfBet,
  moveAmountOptions,
  moveOptions,
  progressionOptions,
  splitMove,
  traitsOf,
  withBet,
  withMovesFitted,
} from "./choices.ts";
import { type Condition, conditionIn, conditionsFor, textOfCondition, wordsAfter } from "./conditions.ts";
import { type BetRow, hasMoves, type Step } from "./rows.ts";

interface ConditionProps {
  name: string;
  text: string;
  all: readonly Condition[];
  onChange(this: void, text: string): void;
}

export function ConditionBlanks({ name, text, all, onChange }: ConditionProps): JSX.Element {
  const { condition, number = "" } = conditionIn(text, all) ?? {};
  const options = all.map((own) => ({
    value: own.text,
    label: own === condition || !own.numbers ? own.words[0] : own.words.toSpliced(1, 0, "…").join(" "),
  }));
  const pick = (picked: string): void => {
    const own = all.find((each) => each.text === picked);
    if (own) onChange(textOfCondition(own, number));
  };
  return (
    <>
      <Blank
        name={name}
        value={condition?.text ?? text}
        options={condition ? options : [{ value: text, label: `when ${text}` }, ...options]}
        onChange={pick}
      />
      {condition?.numbers && (
        <>
          {" "}
          <Blank
            name={`${name}: the number`}
            value={number}
            options={condition.numbers}
            onChange={(own) => onChange(condition.text.replace("#", own))}
          />
          {wordsAfter(condition, number)}
        </>
      )}
    </>
  );
}

interface RowProps {
  row: BetRow;
  table: TableOptions;
  onChange(this: void, row: BetRow): void;
}

function Moves({ row, table, onChange, result }: RowProps & { result: Result }): JSX.Element {
  const [steps, word] = [row[result], result === "onWin" ? "win" : "loss"];
  const set = (own: Step[]): void => onChange({ ...row, progression: "", [result]: own });
  return (
    <p>
      {row.progression ? "On wins and losses, " : `On a ${word}, `}
      {(steps.length > 0 ? steps : [{ move: row.progression, times: "" }]).map(({ move, times: own }, at) => {
        const [verb, amount] = splitMove(move);
        const name = `On a ${word}, move ${at + 1}`;
        return (
          <Fragment key={at}>
            {at > 0 && ", then "}
            <Blank
              name={name}
              value={verb}
              options={[...moveOptions(row, result, at), ...(at === 0 ? progressionOptions(row) : [])]}
              onChange={(picked) => onChange(withMove(row, result, at, picked, table))}
            />
            {amount && (
              <>
                {" "}
                <Blank
                  name={`${name}: the amount`}
                  value={amount}
                  options={moveAmountOptions(row, verb, table)}
                  onChange={(picked) => set(steps.with(at, { move: `${verb} ${picked}`, times: own }))}
                />
              </>
            )}
            {steps.length > 0 && !LAST_MOVES.includes(move) && (
              <>
                {" "}
                <Blank
                  name={`${name}: how often`}
                  value={own}
                  options={[{ value: "", label: at === 0 ? "every time" : "from there on" }, ...COUNTS]}
                  onChange={(picked) => onChange(withCount(row, result, at, picked))}
                />
              </>
            )}
          </Fragment>
        );
      })}
      .
    </p>
  );
}

/** The blanks that only some bets have. */
function Details({ row, table, onChange }: RowProps): JSX.Element | null {
  const { hasPoint, canWork, isSeveral, isOff } = traitsOf(row.bet, table);
  const choice = (
    name: string,
    isOn: boolean,
    [no, yes]: [string, string],
    change: (on: boolean) => BetRow,
  ): JSX.Element => (
    <Blank
      key={name}
      name={name}
      value={isOn ? "yes" : "no"}
      options={optionsFrom({ no, yes })}
      onChange={(own) => onChange(change(own === "yes"))}
    />
  );
  const blanks = [
    (hasPoint || row.exceptPoint) &&
      choice("On the point", row.exceptPoint, ["Also on the point", "Not on the point"], (exceptPoint) => ({
        ...row,
        exceptPoint,
      })),
    (row.working !== undefined || (canWork && row.when !== "point")) &&
      choice("On the come-out", row.working ?? !isOff, ["Off on the come-out", "Working on the come-out"], (on) => ({
        ...row,
        working: on === isOff ? on : undefined,
      })),
    isSeveral &&
      row.onWin.length > 0 &&
      choice(
        "Which numbers move",
        row.together,
        ["Only the number that hit moves", "All the numbers move together"],
        (together) => withMovesFitted({ ...row, together }, row, table),
      ),
    (hasMoves(row) || row.afresh) &&
      choice(
        "With a new shooter",
        row.afresh,
        ["Its moves go on into the next shooter, unless it loses", "Each new shooter starts its moves again"],
        (afresh) => ({ ...row, afresh }),
      ),
  ].filter((own) => own !== false);
  return blanks.length > 0 ? <p class="row-details">{blanks.flatMap((own) => [own, " "])}</p> : null;
}

/** `bets` are those on offer. */
export function BetRowBlanks(props: RowProps & { bets: readonly Option[]; fault: string | undefined }): JSX.Element {
  const { row, table, onChange, bets, fault } = props;
  const [id, amounts] = [useId(), amountOptions(row.bet, table)];
  const isOffered = amounts.some(({ value }) => value === row.amount);
  const [atAmount, atBet] = [!isOffered, isOffered].map((isAtFault) =>
    fault !== undefined && isAtFault ? id : undefined,
  );
  return (
    <>
      <p>
        <Blank
          name="The bet"
          value={row.bet}
          options={
            bets.some(({ value }) => value === row.bet)
              ? bets
              : [{ value: row.bet, label: labelOfBet(row.bet) }, ...bets]
          }
          fault={atBet}
          onChange={(bet) => onChange(withBet(row, bet, table))}
        />
        {isOdds(row.bet) ? " at " : " for "}
        <Blank
          name="The amount"
          value={row.amount}
          options={row.amount ? amounts : [{ value: "", label: "the usual amount" }, ...amounts]}
          fault={atAmount}
          onChange={(amount) => onChange({ ...row, amount })}
        />{" "}
        <ConditionBlanks
          name="When it is up"
          text={row.when}
          all={conditionsFor(row.bet, table)}
          onChange={(when) => onChange({ ...row, when })}
        />
        .
      </p>
      <RowFault id={id} fault={fault} />
      {(!isOdds(row.bet) || row.onWin.length + row.onLoss.length > 0) && !row.progression && (
        <Moves {...props} result="onWin" />
      )}
      {(!isOdds(row.bet) || row.onLoss.length > 0 || row.progression) && <Moves {...props} result="onLoss" />}
      {row.progression && <p class="note">The stake is {PROGRESSIONS[row.progression]?.inWords}.</p>}
      <Details {...props} />
    </>
  );
}
