import type { JSX, TargetedSubmitEvent } from "preact";
import { useState } from "preact/hooks";
import { money, parseCents } from "../../../../lib/base/numbers.ts";
import { capitalised } from "../../../../lib/base/words.ts";
import { canBeCalled } from "../../play/table/manual-betting.ts";
import type { TableAction } from "../../play/table/state.ts";
import { BAD_AMOUNT } from "../../play/words/table.ts";
import { limitOn } from "../../session/betting.ts";
import type { Layout } from "../../session/layout.ts";
import type { State } from "../../session/state.ts";
import { Tick } from "./tick.tsx";

interface BetCardProps {
  layout: Layout;
  table: State;
  bet: string;
  act(this: void, action: TableAction): void;
  children: JSX.Element;
}

/** What chips alone cannot say of the chosen bet: an exact amount, and whether it works on the come-out. */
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
