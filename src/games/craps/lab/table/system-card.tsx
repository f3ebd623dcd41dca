import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { shorten } from "../../../../lib/base/words.ts";
import type { TableAction, PlayState } from "../../play/table/state.ts";
import { OWN_SYSTEM } from "../../play/table/terms.ts";
import { describeSystem } from "../../report/plan.ts";
import type { Plan } from "../../strategy/plan.ts";
import { Lines } from "../dealer.tsx";
import { Tick } from "./tick.tsx";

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
