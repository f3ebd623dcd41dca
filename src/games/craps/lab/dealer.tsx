// What the Play and Watch screens of Craps share: the dice and the call, the dealer's lines, and the bets' prices.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { useCall } from "../../../lab/base/workers.ts";
import { Die } from "../../../lab/widgets/die.tsx";
import { grouped, money, signedMoney } from "../../../lib/base/numbers.ts";
import type { Score } from "../play/decisions.ts";
import type { JournalEntry } from "../play/journal.ts";
import type { RolledDice } from "../play/rolls.ts";
import { railOf } from "../play/session.ts";
import type { PriceList } from "../play/table/prices.ts";
import { describeEntry, describeRoll } from "../play/words/dealer.ts";
import type { State } from "../session/state.ts";
import type { Plan } from "../strategy/plan.ts";
import type { CRAPS_CALLS } from "./calls.ts";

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
  roll: RolledDice | undefined;
  /** The number of the roll. The dice tumble when it changes. */
  count: number;
  message: string;
  figures: Figure[];
}

/** The stickman's end of the table: the dice, the call, and the player's money or score. */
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

function toneOf(entry: JournalEntry): string | undefined {
  if (entry.event === "short") return "caution";
  return entry.event === "decided" ? { won: "gain", lost: "loss", pushed: undefined }[entry.result] : undefined;
}

/** Lists of what became of the bets, each under its title. Empty ones are left out. */
export function Entries({ lists }: { lists: Record<string, readonly JournalEntry[] | undefined> }): JSX.Element {
  const filled = Object.entries(lists).filter(([, entries]) => entries?.length);
  return (
    <div class="craps-entries">
      {filled.map(([title, entries]) => (
        <div key={title}>
          <h3>{title}</h3>
          <ul>
            {entries?.map((entry, index) => (
              <li key={index} class={toneOf(entry)}>
                {describeEntry(entry)}
              </li>
            ))}
          </ul>
        </div>
      ))}
      {filled.length === 0 && <p class="note">Nothing to settle.</p>}
    </div>
  );
}

export function Lines({ lines, look }: { lines: readonly string[]; look?: string }): JSX.Element | null {
  if (lines.length === 0) return null;
  return (
    <div class={look}>
      {lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
    </div>
  );
}

const NONE_YET: PriceList = new Map();

export function usePrices(plan: Plan): PriceList {
  const key = useMemo(() => JSON.stringify([plan.table, plan.shooter.weighting]), [plan]);
  return useCall<typeof CRAPS_CALLS, PriceList>("craps", key, (calls) => calls.priceList(plan)).value ?? NONE_YET;
}
