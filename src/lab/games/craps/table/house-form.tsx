import type { JSX, TargetedSubmitEvent } from "preact";
import { useState } from "preact/hooks";
import type { House } from "../../../../core/play/craps/table/terms.ts";
import { Faults } from "../../../widgets/faults.tsx";
import { Tick } from "./tick.tsx";

const FIELDS = { bankroll: "Bankroll", odds: "Odds", min: "Minimum", max: "Maximum", chip: "Chip" } as const;

/** `onHouse` throws if it refuses them. */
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
        <Tick checked={typed.crapless} onChange={(crapless) => setTyped({ ...typed, crapless })}>
          Crapless
        </Tick>
        <button type="submit">Start at this table</button>
      </form>
      {error !== undefined && <Faults error={error} />}
    </details>
  );
}
