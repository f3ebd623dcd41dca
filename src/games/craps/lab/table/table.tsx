// The interactive Craps table: the dice, the felt, the chip tray and the side cards, driven by a `TableMachine`.

import type { ComponentChildren, JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { addressOf } from "../../../../app/url-state.ts";
import { announce, useInSight, useKeys } from "../../../../lab/base/focus.ts";
import type { Settings } from "../../../../lab/base/settings.ts";
import { Faults } from "../../../../lab/widgets/faults.tsx";
import { grouped } from "../../../../lib/base/numbers.ts";
import { capitalised } from "../../../../lib/base/words.ts";
import { passEdge } from "../../play/decisions.ts";
import { priceOf } from "../../play/table/prices.ts";
import type { PlayState, TableAction } from "../../play/table/state.ts";
import type { TableMachine } from "../../play/table/table.ts";
import { describeScoreSoFar } from "../../play/words/dealer.ts";
import {
  describeAloud,
  describeEntries,
  describePrice,
  describeRefusal,
  describeClosing,
  describeTableCall,
} from "../../play/words/table.ts";
import { urlOfBetsUp } from "../build/starts.ts";
import { Entries, Lines, moneyFigures, scoreFigure, Stick, usePrices } from "../dealer.tsx";
import { Felt } from "../felt/felt.tsx";
import { isInUse, type SpotActions } from "../felt/spot.tsx";
import { BetCard, SystemCard, Tick } from "./cards.tsx";
import { chipsAt, Tray } from "./tray.tsx";

interface TableProps {
  machine: TableMachine;
  /** The initial state. */
  from: PlayState;
  onAct(this: void, action: TableAction, state: PlayState): void;
  inFront: boolean;
  /** The button that is offered once the session has ended. */
  again: ComponentChildren;
  /** Shown at the top of the side column. */
  notice: ComponentChildren;
  /** The `table` and `dice` of a scenario that plays by this table's rules. */
  terms: Settings;
  /** More cards for the side column. */
  children?: ComponentChildren;
}

/** A person at the table: in Play, or after taking over a replay. */
export function Table({ machine, from, onAct, inFront, again, notice, terms, children }: TableProps): JSX.Element {
  const [{ state, fault }, setShown] = useState<{ state: PlayState; fault?: unknown }>({ state: from });
  // The latest state is also in a ref, since two key presses may come before the next render.
  const current = useRef(from);
  const layout = machine.layoutOf(state);
  const { plan } = layout;
  const { crapless } = plan.table;
  const { chips, first } = chipsAt(plan);
  const [chip, setChip] = useState(first);
  const [takingOff, setTakingOff] = useState(false);
  const [lastChosen, setChosen] = useState("pass");
  const [showsEdges, setShowsEdges] = useState(false);
  const prices = usePrices(machine.layoutOf({ system: undefined }).plan);
  const edge = useMemo(() => passEdge({ shooter: plan.shooter, crapless }), [machine]);
  const { table, latest, rolls, refusal } = state;
  const payouts = latest?.payouts ?? [];
  // A come bet's spot on a number, and its odds, are drawn only while in use, so the selection falls back to pass.
  const travelled = /(dont-)?come \d+$/.exec(lastChosen)?.[0];
  const chosen = travelled && !isInUse({ layout, table, payouts }, travelled) ? "pass" : lastChosen;

  const act = (action: TableAction): void => {
    if (current.current.over) return;
    try {
      const { state: next, events } = machine.act(current.current, action);
      current.current = next;
      setShown({ state: next });
      onAct(action, next);
      const said =
        action.type === "roll"
          ? [
              describeAloud(next.latest?.roll, describeTableCall(next, crapless), events),
              ...describeClosing(layout, next),
            ]
          : [...describeEntries(events), ...(next.refusal ? [describeRefusal(next.refusal)] : [])];
      announce(said.join(" "));
    } catch (error) {
      setShown({ state: current.current, fault: error });
    }
  };
  const priceLine = (bet: string): string => {
    const index = layout.indexOf(bet);
    return describePrice(layout.offered[index], priceOf(prices, layout, table, index));
  };
  const move = (type: "add" | "remove", bet: string): void => {
    setChosen(bet);
    act({ type, bet, cents: chip });
  };
  const actions: SpotActions = {
    chosen,
    showsEdges,
    choose(bet) {
      if (bet === chosen) return;
      setChosen(bet);
      announce(priceLine(bet));
    },
    press: (bet) => move(takingOff ? "remove" : "add", bet),
    takeOff: (bet) => move("remove", bet),
  };
  const roll = (): void => act({ type: "roll" });
  useKeys(inFront, {
    r: roll,
    Enter: roll,
    a: () => act({ type: "repeat" }),
    c: () => act({ type: "clear" }),
    t: () => setTakingOff(!takingOff),
    ...Object.fromEntries(chips.map((cents, index) => [index + 1, () => setChip(cents)])),
  });

  const isNew = rolls === 0 && table.onTable === 0 && !refusal;
  const closingLines = describeClosing(layout, state);
  return (
    <div class="craps craps-playing">
      <div ref={useInSight(inFront)} class="craps-main">
        <Stick
          roll={latest?.roll}
          count={rolls}
          message={describeTableCall(state, crapless)}
          figures={[...moneyFigures(plan, table), scoreFigure(state)]}
        />
        <Felt layout={layout} table={table} payouts={payouts} roll={rolls} prices={prices} actions={actions} />
        <Tray
          chips={chips}
          chip={chip}
          onChip={setChip}
          takingOff={takingOff}
          onTakingOff={setTakingOff}
          over={state.over}
          act={act}
        >
          <div class="craps-told">
            {fault !== undefined && <Faults error={fault} />}
            {refusal && <p class="craps-refusal">{describeRefusal(refusal)}</p>}
            {closingLines.length > 0 && (
              <div class="craps-ending">
                <p>{closingLines.join(" ")}</p>
                {!state.systemOn && again}
              </div>
            )}
            {closingLines.length === 0 && !refusal && (
              <p>
                {isNew && "Pick a chip, and press a spot. "}
                <b>{capitalised(chosen)}.</b> {priceLine(chosen)}
              </p>
            )}
          </div>
        </Tray>
      </div>
      <div class="craps-side">
        {notice}
        <BetCard key={chosen} layout={layout} table={table} bet={chosen} act={act}>
          <Tick checked={showsEdges} onChange={setShowsEdges}>
            Show every bet's house edge
          </Tick>
        </BetCard>
        <section class="card" aria-label="Dealer">
          <h2>Dealer</h2>
          <Entries
            lists={{
              [`Roll ${grouped(rolls)}`]: payouts,
              "For the next roll": state.systemOn || state.clock.ending ? state.bets : undefined,
            }}
          />
          <h3>The pass line, bet on or not</h3>
          <Lines look="craps-score" lines={describeScoreSoFar({ ...state, edge })} />
        </section>
        <SystemCard systems={machine.systems} state={state} act={act} />
        {table.onTable > 0 && (
          <a class="button-link" href={addressOf(urlOfBetsUp(layout, table, terms))}>
            Make the bets that are up a system
          </a>
        )}
        {children}
      </div>
    </div>
  );
}
