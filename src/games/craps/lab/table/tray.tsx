// The tray under the felt: the chips to choose from, and the buttons that take off, repeat, clear and roll.

import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { TableAction } from "../../play/table/state.ts";
import type { Plan } from "../../strategy/plan.ts";
import { Chip, CHIPS } from "../felt/spot.tsx";

const OFFERED = 5;

/** The tray's chips in cents, and the one selected at first: the smallest of $5 or more that meets the minimum. */
export function chipsAt({ table }: Plan): { chips: number[]; first: number } {
  const all = Object.keys(CHIPS).map(Number);
  const chips = table.min > all[OFFERED - 2] ? all.slice(-OFFERED) : all.slice(0, OFFERED);
  return { chips, first: chips.find((chip) => chip >= Math.max(table.min, all[1])) ?? chips[OFFERED - 1] };
}

interface TrayProps {
  chips: number[];
  chip: number;
  onChip(this: void, cents: number): void;
  takingOff: boolean;
  onTakingOff(this: void, on: boolean): void;
  /** What the chosen bet pays and costs, or why it was refused. */
  children: JSX.Element;
  over: boolean;
  act(this: void, action: TableAction): void;
}

export function Tray(props: TrayProps): JSX.Element {
  const { chips, chip, onChip, takingOff, onTakingOff, children, over, act } = props;
  const group = useId();
  return (
    <div class="craps-tray card">
      {children}
      <div class="craps-chips" role="radiogroup" aria-label="Chip">
        {chips.map((cents, index) => (
          <label key={cents} title={`Key ${index + 1}`}>
            <input type="radio" name={group} checked={cents === chip} onChange={() => onChip(cents)} />
            <Chip cents={cents} />
          </label>
        ))}
      </div>
      <button type="button" title="Take chips off (T)" aria-pressed={takingOff} onClick={() => onTakingOff(!takingOff)}>
        Take off
      </button>
      <button type="button" title="The last bets again (A)" onClick={() => act({ type: "repeat" })}>
        Repeat
      </button>
      <button type="button" title="Take down all but the contracts (C)" onClick={() => act({ type: "clear" })}>
        Clear
      </button>
      <button
        data-focus="first"
        type="button"
        class="primary craps-roll"
        title="Roll (R)"
        aria-disabled={over}
        onClick={() => act({ type: "roll" })}
      >
        Roll
      </button>
    </div>
  );
}
