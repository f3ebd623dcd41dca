// The parts of a row that reads as a sentence: a blank with its choices, and the fault that is shown under a row.

import type { JSX, TargetedKeyboardEvent, TargetedMouseEvent } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { groupBy } from "../../lib/base/lists.ts";
import type { Option, RowsProps } from "../base/builder.ts";
import { announce } from "../base/focus.ts";
import { settingAt, withAll } from "../base/settings.ts";

interface BlankProps {
  /** What the blank is, for a screen reader. */
  name: string;
  value?: string;
  options: readonly Option[];
  onChange(this: void, value: string): void;
  /** The id of a fault that is about this blank. */
  fault?: string;
  /** Makes it a menu with these words, whose choices are actions. */
  menu?: string;
}

/** On a closed list, an arrow or a letter would pick an option at once. For a menu, it opens the list. */
function openOnKey(event: TargetedKeyboardEvent<HTMLSelectElement>): void {
  if (!/^(Arrow\w+|Page\w+|Home|End|\S)$/.test(event.key) || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  event.currentTarget.showPicker?.();
}

/**
 * The browser's own list lies unseen over the chosen words, which can then wrap as a sentence does. A value that is not
 * on offer, since it was written in the text, is shown as it is.
 */
export function Blank({ name, value = "", options, onChange, fault, menu }: BlankProps): JSX.Element {
  const all = options.some((own) => own.value === value)
    ? options
    : [{ value, label: menu ?? (value || "choose…") }, ...options];
  const items = (own: readonly Option[]): JSX.Element[] =>
    own.map((option) => (
      <option key={option.value} value={option.value}>
        {option.about ? `${option.label}: ${option.about}` : option.label}
      </option>
    ));
  return (
    <span class="blank">
      <span aria-hidden="true">{all.find((own) => own.value === value)?.label}</span>
      <select
        aria-label={name}
        aria-invalid={fault !== undefined}
        aria-describedby={fault}
        onKeyDown={menu ? openOnKey : undefined}
        value={value}
        onChange={({ currentTarget }) => {
          const picked = currentTarget.value;
          if (menu) currentTarget.value = "";
          onChange(picked);
        }}
      >
        {[...groupBy(all, ({ group }) => group)].map(([group, own]) =>
          group ? (
            <optgroup key={group} label={group}>
              {items(own)}
            </optgroup>
          ) : (
            items(own)
          ),
        )}
      </select>
    </span>
  );
}

interface KeyBlankProps extends Pick<BlankProps, "name" | "options">, Pick<RowsProps, "settings" | "onChange"> {
  /** A key's dotted path, and its default. */
  path: string;
  usual: string;
}

/** A blank for one key of the scenario. */
export function KeyBlank({ name, path, usual, options, settings, onChange }: KeyBlankProps): JSX.Element {
  const written = settingAt(settings, path.split(".")) ?? usual;
  const value = typeof written === "string" ? written : "as the text says";
  return (
    <Blank
      name={name}
      value={value}
      options={options}
      onChange={(own) => onChange(withAll(settings, { [path]: own === usual ? undefined : own }))}
    />
  );
}

export function RowFault({ id, fault }: { id?: string; fault: string | undefined }): JSX.Element | null {
  return fault === undefined ? null : (
    <p id={id} class="row-fault" role="alert">
      {fault}
    </p>
  );
}

interface TypedProps {
  name: string;
  value: string;
  onChange(this: void, value: string): void;
  size?: number;
}

/** A field for text. It counts once it is left, or at Enter, since half-typed text would only be a fault. */
export function Typed({ name, value, onChange, size }: TypedProps): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (field.current) field.current.value = value;
  }, [value]);
  return (
    <input
      ref={field}
      aria-label={name}
      autocomplete="off"
      autocapitalize="off"
      spellcheck={false}
      onChange={({ currentTarget }) => onChange(currentTarget.value.trim())}
      size={size}
    />
  );
}

export function RemoveButton({ name, onClick }: { name: string; onClick(this: void): void }): JSX.Element {
  const remove = ({ currentTarget }: TargetedMouseEvent<HTMLButtonElement>): void => {
    // The button is about to go, so the keyboard goes on from its card.
    const card = currentTarget.closest("section");
    if (card) Object.assign(card, { tabIndex: -1 }).focus({ preventScroll: true });
    onClick();
    announce(`Removed ${name}.`);
  };
  return (
    <button type="button" class="icon" aria-label={`Remove ${name}`} onClick={remove}>
      ×
    </button>
  );
}
