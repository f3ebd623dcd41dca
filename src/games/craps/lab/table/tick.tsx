import type { JSX } from "preact";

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
