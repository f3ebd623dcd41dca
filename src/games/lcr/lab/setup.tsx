// The setup form before a game: its rules and players or, if a scenario fixes the rules, only its seats.
import type { JSX, TargetedSubmitEvent } from "preact";
import { useState } from "preact/hooks";
import { Faults } from "../../../lab/widgets/faults.tsx";
import { InputError } from "../../../lib/base/errors.ts";
import { type Draft, lineUpFrom } from "../play/draft.ts";
import { nameFrom } from "../play/entrants.ts";
import { describePlayerFaults, describeTable } from "../play/words/setup.ts";
import { type Entrant, type LineUp, tableFor } from "../scenario/keys.ts";
import { HouseRules } from "./house-rules.tsx";
import { Lines } from "./lines.tsx";
import { Players, Seats } from "./players.tsx";

interface SetupProps {
  /** The scenario's line-up, if there is one. Then only the draft's players count. */
  given: LineUp | undefined;
  draft: Draft;
  onDraft(this: void, draft: Draft): void;
  onStart(this: void, lineUp: LineUp): void;
}

function checked(draft: Draft, given: LineUp | undefined): LineUp {
  const players = draft.players.map((player) => ({ ...player, name: nameFrom(player.name) }));
  const faults = describePlayerFaults(players, given?.players);
  if (faults.length > 0) throw new InputError(...faults);
  return given ? { ...given, players } : lineUpFrom({ ...draft, players });
}

export function Setup({ given, draft, onDraft, onStart }: SetupProps): JSX.Element {
  const [refusal, setRefusal] = useState<unknown>(undefined);
  const onPlayers = (players: Entrant[]): void => onDraft({ ...draft, players });
  const onSubmit = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    try {
      onStart(checked(draft, given));
    } catch (error) {
      setRefusal(error);
    }
  };
  const table = given && tableFor(given);
  return (
    <form class="lcr-setup" aria-label="A new game" onSubmit={onSubmit}>
      {table ? (
        <>
          <section class="card">
            <h2>{given.match ? "A match" : "A single game"}</h2>
            <Lines lines={describeTable(table)} />
          </section>
          <Seats table={table} players={draft.players} onPlayers={onPlayers} />
        </>
      ) : (
        <>
          <HouseRules draft={draft} onDraft={onDraft} />
          <Players draft={draft} onPlayers={onPlayers} />
        </>
      )}
      <div class="row lcr-start">
        {refusal !== undefined && <Faults error={refusal} />}
        <button type="submit" class="primary">
          {draft.players.some(({ human }) => human) ? "Start the game" : "Watch the computers"}
        </button>
      </div>
    </form>
  );
}
