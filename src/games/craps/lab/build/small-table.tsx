// The small table beside a system's rows, on which the user picks the rolls and watches the bets move.

import type { JSX } from "preact";
import { times } from "../../../../lib/base/lists.ts";
import { money, signedMoney } from "../../../../lib/base/numbers.ts";
import { capitalised, listed } from "../../../../lib/base/words.ts";
import type { Dice } from "../../../../lib/dice/chances.ts";
import { familyOf, numberOf } from "../../rules/bet-names.ts";
import { POINTS, totalOf } from "../../rules/pass-line.ts";
import type { TriedOut } from "./try-out.ts";

/** A total the easy way, where there is one. */
const easy = (total: number): Dice => (total <= 7 ? [1, total - 1] : [total - 6, 6]);
const die = (): number => 1 + Math.floor(6 * Math.random());

interface SmallTableProps {
  /** Undefined while the system has a fault. */
  shown: TriedOut | undefined;
  rolls: readonly Dice[];
  onRolls(this: void, rolls: Dice[]): void;
}

export function SmallTable({ shown, rolls, onRolls }: SmallTableProps): JSX.Element {
  const { point = 0, net = 0, stakes = [], said = [], isOver = false, needsFaces = false, lit = [] } = shown ?? {};
  const isOnNumber = ([name]: [string, number]): boolean => POINTS.includes(numberOf(name));
  const key = (label: string, dice: () => Dice, name?: string): JSX.Element => (
    <button
      key={label}
      type="button"
      class={name ? undefined : "primary"}
      aria-label={name}
      aria-disabled={isOver}
      onClick={() => isOver || onRolls([...rolls, dice()])}
    >
      {label}
    </button>
  );
  const latest = rolls.at(-1);
  const rules = lit.map((row) => row + 1).sort((a, b) => a - b);
  return (
    <section class="card small-table" aria-label="See it play">
      <h2>See it play</h2>
      <div class="small-felt">
        <ul class="small-numbers">
          {POINTS.map((number) => (
            <li key={number} class={number === point ? "is-point" : undefined}>
              <strong>
                {number}
                {number === point && <small> on</small>}
              </strong>
              {stakes
                .filter(([name]) => numberOf(name) === number)
                .map(([name, cents]) => (
                  <span key={name}>
                    <small>
                      {familyOf(name)
                        .replace(/^odds .*/, "odds")
                        .replace("dont-come", "don't")}
                    </small>{" "}
                    {money(cents)}
                  </span>
                ))}
            </li>
          ))}
        </ul>
        <p>
          {stakes
            .filter((own) => !isOnNumber(own))
            .map(([name, cents]) => (
              <span key={name}>
                {name} {money(cents)}
              </span>
            ))}
          <b>
            {point === 0 ? "Come-out" : `Point ${point}`}. Net {signedMoney(net)}
          </b>
        </p>
      </div>
      <div class="keys">
        {times(11, (at) => key(String(at + 2), () => easy(at + 2), `Roll ${at + 2}`))}
        {key("Roll", () => [die(), die()])}
        {needsFaces && [2, 3, 4, 5].map((face) => key(`${face}-${face}`, () => [face, face], `Roll hard ${2 * face}`))}
      </div>
      <p class="small-said" role="status">
        {latest ? <b>Rolled {totalOf(latest)}. </b> : "Tap a total, or roll. "}
        {said.map((own) => `${capitalised(own)}. `)}
        {latest && said.length === 0 && "Nothing changes. "}
        {rules.length > 0 && `By rule${rules.length > 1 ? "s" : ""} ${listed(rules)}. `}
        {isOver && "The session is over."}
      </p>
      {latest && (
        <div class="row">
          <button type="button" onClick={() => onRolls(rolls.slice(0, -1))}>
            Take it back
          </button>
          <button type="button" onClick={() => onRolls([])}>
            Clear the table
          </button>
        </div>
      )}
    </section>
  );
}
