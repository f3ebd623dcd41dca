// One field of the scenario's form, with a control that suits its key.

import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { folded } from "../../../lib/base/words.ts";
import { Faults } from "../../../lib/schema/fields.ts";
import { truth } from "../../../lib/schema/scalars.ts";
import type { Node } from "../../../lib/schema/tree.ts";
import type { Keys } from "../../base/settings.ts";
import { FORMS, type GameName } from "../../games.ts";
import { inFormWords } from "../../widgets/faults.tsx";
import { aboutKey } from "./about.ts";
import { withValueAt } from "../../base/editing.ts";
import { faultIn, isSwept, nodeAt } from "./reading.ts";

/** Adds to a scenario's text the strategy that is picked in the list but not yet added, so that Run includes it. */
export type Unadded = ((text: string) => string) | undefined;

export interface Editing {
  unadded: { current: Unadded };
  game: GameName;
  text: string;
  tree: Node;
  faults: readonly string[];
  onChange(this: void, text: string): void;
  onHelp(this: void, help: string): void;
}

/** A value as one line of text. Undefined if it is too complex for that. */
function lineOf(node: Node | undefined, takesList: boolean): string | undefined {
  if (!node || node.kind === "text") return node?.text ?? "";
  if (node.kind !== "list" || !takesList) return undefined;
  const names = node.items.flatMap((item) => (item.kind === "text" && !item.text.includes(",") ? [item.text] : []));
  return names.length === node.items.length ? names.join(", ") : undefined;
}

function valueIn(line: string, takesList: boolean): string | string[] | undefined {
  if (!takesList || !line.includes(",")) return line.trim() || undefined;
  return line
    .split(",")
    .map((name) => name.trim())
    .filter(Boolean);
}

const isTrue = (text: string): boolean => {
  const faults = new Faults();
  return faults.attempt("", () => truth.read({ kind: "text", at: "", text }, "", faults))?.value ?? false;
};

export function Field({ label, path, ...editing }: Editing & { label: string; path: Keys }): JSX.Element {
  const { game, text, tree, faults, onChange, onHelp } = editing;
  const { help, absent, isBoolean, words, takesList } = aboutKey(game, path);
  const id = useId();
  // While the user types, the field shows the raw input, and not the tidied value in the scenario's text.
  const [draft, setDraft] = useState<{ typed: string; text: string }>();
  const node = nodeAt(tree, path);
  const line = lineOf(node, takesList);
  const fault = faultIn([node], faults);
  const set = (typed: string): void => {
    const changed = withValueAt(text, path, valueIn(typed, takesList));
    setDraft({ typed, text: changed });
    onChange(changed);
  };
  const common = {
    name: path.join("."),
    title: inFormWords(help),
    "aria-invalid": fault !== undefined,
    "aria-describedby": fault && id,
    onFocus: () => onHelp(`${label}: ${inFormWords(help)}`),
  };
  const elsewhere = isSwept(tree, path) ? "Swept in the text" : line === undefined ? "Written in the text" : undefined;

  const control = (shown: string): JSX.Element => {
    if (elsewhere) return <input {...common} readOnly value={elsewhere} />;
    if (isBoolean)
      return (
        <input
          {...common}
          type="checkbox"
          checked={isTrue(shown || (absent ?? ""))}
          onChange={({ currentTarget }) => set(String(currentTarget.checked))}
        />
      );
    if (!words)
      return (
        <input
          {...common}
          value={draft?.text === text ? draft.typed : shown}
          placeholder={FORMS[game].placeholder?.(tree, path.join(".")) ?? absent}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          onInput={({ currentTarget }) => set(currentTarget.value)}
          onBlur={() => setDraft(undefined)}
        />
      );
    const chosen = words.find((word) => folded(word) === folded(shown)) ?? (shown || (absent ?? ""));
    return (
      <select {...common} value={chosen} onChange={({ currentTarget }) => set(currentTarget.value)}>
        {!words.includes(chosen) && <option value={chosen}>{chosen || "default"}</option>}
        {words.map((word) => (
          <option key={word} value={word}>
            {FORMS[game].options?.[path.join(".")]?.[word] ?? word}
          </option>
        ))}
      </select>
    );
  };
  return (
    <>
      <label
        class={
          isBoolean && !elsewhere
            ? "sim-check"
            : takesList || FORMS[game].options?.[path.join(".")]
              ? "field sim-wide"
              : "field"
        }
      >
        <span>{label}</span>
        {control(line ?? "")}
      </label>
      {fault && (
        <p id={id} class="sim-fault">
          {fault}
        </p>
      )}
    </>
  );
}
