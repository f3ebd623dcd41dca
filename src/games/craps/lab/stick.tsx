import type { JSX } from "preact";
import { Die } from "../../../lab/widgets/die.tsx";
import { grouped, money, signedMoney } from "../../../lib/base/numbers.ts";
import type { Score } from "../play/decisions.ts";
import type { LoggedRoll } from "../play/rolls.ts";
import { railOf } from "../play/session.ts";
import { describeRoll } from "../play/words/dealer.ts";
import type { State } from "../session/state.ts";
import type { Plan } from "../strategy/plan.ts";

type Figure = [name: string, value: string, sign?: number];

export function moneyFigures(plan: Plan, table: State): Figure[] {
  return [
    ["Rail", plan.bankroll < Infinity ? money(railOf(plan, table)) : "unlimited"],
    ["On the table", money(table.onTable)],
    ["Net", signedMoney(table.net), table.net],
  ];
}

export function scoreFigure({ wins, losses }: Omit<Score, "edge">): Figure {
  return ["Score", grouped(wins - losses)];
}

interface StickProps {
  roll: LoggedRoll | undefined;
  /** The dice tumble when it changes. */
  count: number;
  message: string;
  figures: Figure[];
}

/** The stickman's end of the table: the dice, the call, and how the player stands. */
export function Stick({ roll, count, message, figures }: StickProps): JSX.Element {
  return (
    <div class="craps-stick card">
      <div class="craps-dice" key={count} aria-hidden="true">
        {[0, 1].map((die) => (
          <Die key={die} face={roll ? (roll.dice?.[die] ?? "?") : 0} />
        ))}
        <b>{roll?.total}</b>
      </div>
      <p class="craps-call">
        {roll && <strong>Rolled {describeRoll(roll)}</strong>}
        <span>{message}</span>
      </p>
      <dl class="craps-figures">
        {figures.map(([name, value, sign = 0]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd class={sign > 0 ? "gain" : sign < 0 ? "loss" : undefined}>{value}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
