// Playing LCR: a line-up or a saved game, and then a game or a match.

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type LineUp, tableFor } from "../../../core/games/lcr/schema.ts";
import { needsPolicy } from "../../../core/games/lcr/table.ts";
import { describeSource, type SeededGame } from "../../../core/play/dice-source.ts";
import { firstDraft } from "../../../core/play/lcr/draft.ts";
import { SAVE_FILE, unfinishedIn } from "../../../core/play/lcr/found.ts";
import { freshGame, leftToPlay, type PlayState } from "../../../core/play/lcr/play.ts";
import { type Saved, saveText } from "../../../core/play/lcr/save-format.ts";
import { seat, setsIn } from "../../../core/play/lcr/seating.ts";
import { saveFile } from "../../base/files.ts";
import { given } from "../../base/given.ts";
import { useAnswer, useHelper } from "../../base/use-helper.ts";
import { Faults, Waiting } from "../../widgets/faults.tsx";
import type { PlayProps } from "../contract.ts";
import type { LcrErrands } from "./errands.ts";
import { Game } from "./game.tsx";
import { Keeping } from "./keeping.tsx";
import { withShortNames } from "./names.ts";
import { KeptGame, OpenFile } from "./restoring.tsx";
import { Setup } from "./setup.tsx";
import { foundInBrowser, keptTable, keptText } from "./storage.ts";

interface Begun {
  start: Saved;
  /** Optimal play, if it has been solved already. */
  policy?: Uint8Array;
  /** The browser's text, if the game was restored from it. */
  restored?: string;
}

interface SittingProps extends Begun {
  table: string;
  inFront: boolean;
  /** `next` is the first game of the seed that was not played. */
  onLeave(this: void, next: SeededGame): void;
}

const TITLE = "Left, Center, Right";

const gameAfter = ({ seed, game }: SeededGame): SeededGame => ({ seed, game: game + 1 });

function Heading({ state }: { state: PlayState }): JSX.Element {
  const { lineUp, results } = state;
  return (
    <div class="heading">
      <h1>{TITLE}</h1>
      <span class="note">
        {lineUp.match && `Set ${results.length + 1} of ${setsIn(lineUp)} · `}
        <bdi>{describeSource(state)}</bdi>
      </span>
    </div>
  );
}

/** One line-up's games, once any optimal seat has been solved. */
function Sitting({ start: opening, policy, restored, table, inFront, onLeave }: SittingProps): JSX.Element {
  const [start, setStart] = useState(opening);
  const { lineUp } = opening;
  const ask = useHelper<LcrErrands>("lcr");
  const isReady = useMemo(() => policy !== undefined || !needsPolicy(tableFor(lineUp)), []);
  const { value: solved = policy, error } = useAnswer(lineUp, async () =>
    isReady ? policy : ask((errands) => errands.solve(lineUp)),
  );
  const seating = useMemo(() => (isReady || solved ? withShortNames(seat(lineUp, solved)) : undefined), [solved]);
  if (!seating) {
    return (
      <>
        <h1>{TITLE}</h1>
        {error ? <Faults error={error} /> : <Waiting>Working out the optimal strategy…</Waiting>}
        <button type="button" data-focus onClick={() => onLeave(start)}>
          Cancel
        </button>
      </>
    );
  }
  const heading = (state: PlayState): JSX.Element => (
    <>
      <Heading state={state} />
      <Keeping state={state} table={table} restored={restored} />
    </>
  );
  const tools = (state: PlayState): JSX.Element => {
    const saved = leftToPlay(state);
    return (
      <>
        {saved && (
          <button type="button" onClick={() => saveFile(SAVE_FILE, saveText(saved))}>
            Save to a file
          </button>
        )}
        <button type="button" onClick={() => onLeave(gameAfter(state))}>
          New game
        </button>
      </>
    );
  };
  const again = (state: PlayState): void => setStart(freshGame(lineUp, gameAfter(state)));
  return (
    <Game
      key={start.game}
      seating={seating}
      start={start}
      inFront={inFront}
      heading={heading}
      tools={tools}
      onAgain={again}
    />
  );
}

/** The game that was in progress at this very table, as before a reload. */
function inProgressAt(table: string): Begun | undefined {
  const restored = keptTable() === table ? keptText() : undefined;
  const start = unfinishedIn(foundInBrowser(restored));
  return start && { start, restored };
}

export function Play({ model, prepared, first, fromScenario, place, inFront }: PlayProps): JSX.Element {
  const lineUp = fromScenario ? (model.playing as LineUp) : undefined;
  const table = JSON.stringify([place.scenario, place.variant, first.seed, first.game]);
  const [begun, setBegun] = useState(() => inProgressAt(table));
  const [next, setNext] = useState(first);
  const [draft, setDraft] = useState(() => ({ ...firstDraft(), ...(lineUp && { players: lineUp.players }) }));
  const restore = (start: Saved, restored?: string): void => setBegun({ start, restored });
  const leave = ({ seed, game }: SeededGame): void => {
    setNext({ seed, game });
    setBegun(undefined);
  };
  return (
    <div class="lcr">
      {begun ? (
        <Sitting {...begun} table={table} inFront={inFront} onLeave={leave} />
      ) : (
        <>
          <div class="heading">
            <h1 tabIndex={-1} data-focus>
              {TITLE}
            </h1>
            <bdi class="note">{describeSource(next)}</bdi>
          </div>
          <KeptGame onRestore={restore} />
          <Setup
            given={lineUp}
            draft={draft}
            onDraft={setDraft}
            onStart={(own) => setBegun({ start: freshGame(own, next), policy: lineUp && prepared })}
          />
          <OpenFile onRestore={restore} />
        </>
      )}
      <details class="lcr-rules">
        <summary>The rules</summary>
        <pre tabIndex={0}>{given().lcrRules}</pre>
      </details>
    </div>
  );
}
