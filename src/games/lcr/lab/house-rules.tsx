// The part of the setup form that picks the edition of LCR and its house rules.
import type { JSX } from "preact";
import { keysOf } from "../../../lib/base/lists.ts";
import { type Draft, editionOf, showsWilds, type TypedKey, withEdition } from "../play/draft.ts";
import { EDITION_WORDS } from "../play/words/setup.ts";
import { THREE_WILDS_DO } from "../report/setting.ts";
import { THREE_WILDS } from "../rules/turn.ts";
import { Pick, Tick } from "./fields.tsx";

export function HouseRules({ draft, onDraft }: { draft: Draft; onDraft(this: void, draft: Draft): void }): JSX.Element {
  const change = (parts: Partial<Draft>): void => onDraft({ ...draft, ...parts });
  const typed = (key: TypedKey, label: string, placeholder?: string): JSX.Element => (
    <label class="field">
      {label}
      <input
        name={key}
        value={draft[key]}
        placeholder={placeholder}
        autocomplete="off"
        spellcheck={false}
        onInput={({ currentTarget }) => change({ [key]: currentTarget.value })}
      />
    </label>
  );
  return (
    <fieldset class="card">
      <legend>Which game</legend>
      {keysOf(EDITION_WORDS).map((edition) => (
        <label key={edition} class="lcr-edition">
          <input
            type="radio"
            name="edition"
            value={edition}
            checked={edition === editionOf(draft)}
            onChange={() => onDraft(withEdition(draft, edition))}
          />
          <b>{EDITION_WORDS[edition].name}</b>
          <small>{EDITION_WORDS[edition].about}</small>
        </label>
      ))}
      {draft.reverse && <Tick label="Play with wilds" checked={draft.wilds} onTick={(wilds) => change({ wilds })} />}
      <div class="lcr-fields">
        {typed("chips", "Chips each")}
        <label class="field">
          Play
          <Pick
            value={draft.match ? "A match" : "One game"}
            options={["One game", "A match"]}
            onPick={(length) => change({ match: length === "A match" })}
          />
        </label>
      </div>
      <details>
        <summary>House rules</summary>
        <div class="lcr-fields">
          {draft.reverse && typed("reversePrice", "Price of a reverse")}
          {showsWilds(draft) && (
            <label class="field">
              Three wilds
              <Pick
                value={draft.threeWilds}
                options={THREE_WILDS}
                wordsFor={(wildAction) => THREE_WILDS_DO[wildAction]}
                onPick={(threeWilds) => change({ threeWilds })}
              />
            </label>
          )}
          {typed("stake", "Stake, in dollars a chip", "none")}
          {typed("pot", "Pot at the start")}
          {typed("first", "First seat to play")}
          {typed("faces", "Faces of the die")}
        </div>
        <Tick
          label="The last player with chips must throw once more"
          checked={draft.lastRoll}
          onTick={(lastRoll) => change({ lastRoll })}
        />
      </details>
    </fieldset>
  );
}
