// The controls of the setup form.
import type { JSX } from "preact";

interface PickProps<T> {
  /** For a list that has no label around it. */
  label?: string;
  value: T;
  options: readonly T[];
  wordsFor?(this: void, option: NoInfer<T>): string;
  onPick(this: void, option: T): void;
}

export function Pick<T extends string>({ label, value, options, wordsFor, onPick }: PickProps<T>): JSX.Element {
  return (
    <select
      aria-label={label}
      value={value}
      onChange={({ currentTarget }) => onPick(options[currentTarget.selectedIndex])}
    >
      {options.map((option) => (
        <option key={option} value={option}>
          {wordsFor?.(option) ?? option}
        </option>
      ))}
    </select>
  );
}

export function Tick({
  label,
  checked,
  onTick,
}: {
  label: string;
  checked: boolean;
  onTick(this: void, checked: boolean): void;
}): JSX.Element {
  return (
    <label class="lcr-tick">
      <input type="checkbox" checked={checked} onChange={({ currentTarget }) => onTick(currentTarget.checked)} />
      {label}
    </label>
  );
}
