// The cards beside the layout: the chosen bet, and the system that bets for the player.

import type { JSX, TargetedSubmitEvent } from "preact";
import { useState } from "preact/hooks";
import { money, parseCents } from "../../../../lib/base/numbers.ts";
import { capitalised, shorten } from "../../../../lib/base/words.ts";
import { canBeCalled } from "../../play/table/manual-betting.ts";
import type { PlayState, TableAction } from "../../play/table/state.ts";
import { OWN_SYSTEM } from "../../play/table/terms.ts";
import { BAD_AMOUNT } from "../../play/words/table.ts";
import { describeSystem } from "../../report/plan.ts";
import { limitOn } from "../../session/betting.ts";
import type { Layout } from "../../session/layout.ts";
import type { State } from "../../session/state.ts";
import type { Plan } from "../../strategy/plan.ts";
import { Lines } from "../dealer.tsx";

interface TickProps {
  checked: boolean;
  onChange(this: void, checked: boolean): void;
  children: string;
}

export function Tick({ checked, onChange, children }: TickProps): JSX.Element {
  return (
    <label class="craps-tick">
      <input type="checkbox" checked={checked} onChange={({ currentTarget }) => onChange(currentTarget.checked)} />
      {children}
    </label>
  );
}

interface BetCardProps {
  layout: Layout;
  table: State;
  bet: string;
  act(this: void, action: TableAction): void;
  children: JSX.Element;
}

/** Controls for the chosen bet that chips cannot give: an exact amount, and whether it works on the come-out. */
export function BetCard({ layout, table, bet, act, children }: BetCardProps): JSX.Element {
  const [typed, setTyped] = useState("");
  const [isBad, setBad] = useState(false);
  const index = layout.indexOf(bet);
  const spot = layout.spots[index];
  const most = spot.backs && spot.isOpen(table) ? limitOn(layout, spot, table) : 0;
  const onSubmit = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const cents = parseCents(typed) ?? -1;
    const isAmount = Number.isSafeInteger(cents) && cents >= 0;
    setBad(!isAmount);
    if (isAmount) act({ type: "set", bet, cents });
  };
  return (
    <section class="card craps-bet" aria-label="The chosen bet">
      <h2>{capitalised(bet)}</h2>
      <form class="row" onSubmit={onSubmit}>
        <label class="field">
          Exact amount
          <input
            name="amount"
            inputMode="decimal"
            size={7}
            autocomplete="off"
            placeholder={money(table.stakes[index])}
            value={typed}
            aria-invalid={isBad}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
        </label>
        <button type="submit">Bet</button>
        {most > 0 && (
          <button type="button" onClick={() => act({ type: "set", bet, cents: most })}>
            Full odds
          </button>
        )}
      </form>
      {isBad && (
        <p class="caution" role="alert">
          {BAD_AMOUNT}
        </p>
      )}
      {canBeCalled(layout, index) && (
        <Tick checked={table.working[index] === 1} onChange={(working) => act({ type: "call", bet, working })}>
          Working on the come-out
        </Tick>
      )}
      {children}
    </section>
  );
}

interface SystemCardProps {
  systems: ReadonlyMap<string, Plan>;
  state: PlayState;
  act(this: void, action: TableAction): void;
}

export function SystemCard({ systems, state, act }: SystemCardProps): JSX.Element {
  const [picked, setPicked] = useState(state.system ?? [...systems.keys()][0]);
  const plan = systems.get(picked);
  const pick = (name: string): void => {
    setPicked(name);
    if (state.systemOn) act({ type: "system", name });
  };
  return (
    <section class="card craps-system" aria-label="Who bets">
      <h2>Who bets</h2>
      <Tick checked={state.leaveUp} onChange={(on) => act({ type: "leave up", on })}>
        Leave my winning bets up
      </Tick>
      <Tick checked={state.systemOn} onChange={(on) => act({ type: "system", name: on ? picked : undefined })}>
        Let this system bet for me
      </Tick>
      {!state.systemOn && state.beforeSystem && state.beforeSystem.table.onTable !== state.table.onTable && (
        <button type="button" onClick={() => act({ type: "take back" })}>
          Take back its last bets
        </button>
      )}
      <select
        name="system"
        aria-label="System"
        value={picked}
        onChange={({ currentTarget }) => pick(currentTarget.value)}
      >
        {[...systems].map(([name, { strategy }]) => (
          <option key={name} value={name}>
            {name === OWN_SYSTEM ? `This scenario's: ${shorten(strategy.name, 40)}` : name}
          </option>
        ))}
      </select>
      {plan && <Lines look="note" lines={describeSystem(plan)} />}
    </section>
  );
}
