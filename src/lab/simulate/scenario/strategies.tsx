// The form's list of strategies to compare.

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Node } from "../../../lib/schema/tree.ts";
import { FORMS } from "../../games.ts";
import { aboutKey } from "./about.ts";
import { withoutStrategy, withStrategies } from "../../base/editing.ts";
import type { Editing } from "./field.tsx";
import { faultIn, isSwept, nodeAt, textAt } from "./reading.ts";

/** A strategy that is written out in full is listed, but can be changed only in the text. */
export function Strategies({ game, text, tree, faults, onChange, onHelp, unadded }: Editing): JSX.Element {
  const { label, lone, options } = FORMS[game].comparing;
  const select = useRef<HTMLSelectElement>(null);
  const [wanted, setWanted] = useState("");
  unadded.current = undefined;
  const [list, single] = [nodeAt(tree, ["compare"]), lone === undefined ? undefined : nodeAt(tree, [lone])];
  if (lone !== undefined && isSwept(tree, [lone]))
    return <p class="note sim-whole">The systems are swept in the text.</p>;
  const fault = faultIn([list, single], faults);
  const entries: Node[] = list?.kind === "list" ? list.items : single ? [single] : [];
  const offered = Object.keys(options).filter((name) => !entries.some((own) => textAt(own, []) === name));
  const next = offered.includes(wanted) ? wanted : "";

  // A comparison needs two strategies, so the first to be added is paired with the first other one on offer.
  const rival = lone === undefined && entries.length === 0 ? offered.filter((name) => name !== next).slice(0, 1) : [];
  const withNext = (own: string): string => withStrategies(own, lone, [...rival, next]);
  const add = (): void => {
    if (next) onChange(withNext(text));
  };
  if (next) unadded.current = withNext;
  const remove = (index: number): void => {
    select.current?.focus();
    setWanted("");
    onChange(withoutStrategy(text, lone, index));
  };
  return (
    <div class="sim-whole">
      <div class="sim-add">
        <label class="field">
          {label}
          <select
            ref={select}
            name="compare"
            value={next}
            onChange={({ currentTarget }) => setWanted(currentTarget.value)}
            onFocus={() => onHelp("Each one that you add plays the same dice.")}
          >
            <option value="">{offered.length === 0 ? "All are chosen" : "Choose one…"}</option>
            {offered.map((name) => (
              <option key={name} value={name}>
                {name}: {options[name]}
              </option>
            ))}
          </select>
        </label>
        <button type="button" aria-disabled={!next} onClick={add}>
          Add
        </button>
      </div>
      <ul class="sim-chosen">
        {entries.map((entry, index) => (
          <li key={entry.at}>
            <bdi>{textAt(entry, []) ?? textAt(entry, ["name"]) ?? "Your own"}</bdi>
            {entry.kind === "text" ? (
              <button type="button" aria-label={`Remove ${entry.text}`} onClick={() => remove(index)}>
                ×
              </button>
            ) : (
              <small>in the text</small>
            )}
          </li>
        ))}
      </ul>
      {lone !== undefined && entries.length === 0 && (
        <p class="note">{aboutKey(game, [lone]).help.split(". ").at(-1)}.</p>
      )}
      {fault && <p class="sim-fault">{fault}</p>}
    </div>
  );
}
