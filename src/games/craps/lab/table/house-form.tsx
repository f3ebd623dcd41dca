// The form that changes the bankroll and the house rules of a person's table.

import type { JSX, TargetedSubmitEvent } from "preact";
import { useState } from "preact/hooks";
import { Faults } from "../../../../lab/widgets/faults.tsx";
import { keysOf } from "../../../../lib/base/lists.ts";
import type { House } from "../../play/table/terms.ts";
import { Tick } from "./cards.tsx";

const FIELDS = { bankroll: "Bankroll", odds: "Odds", min: "Minimum", max: "Maximum", chip: "Smallest chip" } as const;

const COMMISSIONS = {
  when: { label: "Commission on buy and lay", options: { "on-win": "on a win", "up-front": "up front" } },
  round: { label: "It is rounded", options: { down: "down", nearest: "to the nearest", up: "up" } },
};

/** `onHouse` throws if the settings are invalid, and the form shows the error. */
export function HouseForm({ house, onHouse }: { house: House; onHouse(this: void, house: House): void }): JSX.Element {
  const [typed, setTyped] = useState(house);
  const [error, setError] = useState<unknown>();
  const onSubmit = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    try {
      onHouse(typed);
    } catch (refusal) {
      setError(refusal);
    }
  };
  return (
    <details>
      <summary>Change the table</summary>
      <form class="craps-house" onSubmit={onSubmit}>
        {Object.entries(FIELDS).map(([name, label]) => (
          <label key={name} class="field">
            {label}
            <input
              name={name}
              autocomplete="off"
              value={typed[name as keyof typeof FIELDS]}
              onInput={({ currentTarget }) => setTyped({ ...typed, [name]: currentTarget.value })}
            />
          </label>
        ))}
        {keysOf(COMMISSIONS).map((name) => (
          <label key={name} class="field">
            {COMMISSIONS[name].label}
            <select
              name={name}
              value={typed[name]}
              onChange={({ currentTarget }) => setTyped({ ...typed, [name]: currentTarget.value })}
            >
              {Object.entries(COMMISSIONS[name].options).map(([value, words]) => (
                <option key={value} value={value}>
                  {words}
                </option>
              ))}
            </select>
          </label>
        ))}
        <Tick checked={typed.crapless} onChange={(crapless) => setTyped({ ...typed, crapless })}>
          Crapless
        </Tick>
        <button type="submit">Start at this table</button>
      </form>
      {error !== undefined && <Faults error={error} />}
    </details>
  );
}
