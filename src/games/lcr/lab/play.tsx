// The lab's Play view for LCR: the setup form, and then a game or a match.

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { describeSource } from "../../../engine/play/dice-source.ts";
import { saveFile } from "../../../lab/base/files.ts";
import type { PlayProps } from "../../../lab/base/game.ts";
import { pageData } from "../../../lab/base/page-data.ts";
import { freshId, type Keeping, keptItems, useKeeper } from "../../../lab/base/store.ts";
import { useCall } from "../../../lab/base/workers.ts";
import { Faults, Waiting } from "../../../lab/widgets/faults.tsx";
import { NotKept, Unfinished } from "../../../lab/widgets/kept-card.tsx";
import { type Draft, draftOf, firstDraft } from "../play/draft.ts";
import { freshGame, leftToPlay, type PlayState } from "../play/play.ts";
import { foundIn, SAVE_FILE, type Saved, saveText } from "../play/save-format.ts";
import { seatingOf, setsIn } from "../play/seating.ts";
import { refusalOf } from "../play/words/saving.ts";
import { needsPolicy } from "../rules/table.ts";
import { tableFor } from "../scenario/keys.ts";
import type { LcrCalls } from "./calls.ts";
import { Game } from "./game.tsx";
import { entryOf, entryOfStart, type KeptLcr } from "./kept.ts";
import { withShortNames } from "./names.ts";
import { Setup } from "./setup.tsx";

const TITLE = "Left, Center, Right";

interface StartedGameProps extends PlayProps<"lcr"> {
  data: KeptLcr;
  start: Saved;
  keeping: Keeping<KeptLcr>;
}

/** One game or match, once any optimal seat has been solved. */
function StartedGame({ data, start, keeping, prepared, url, go, inFront }: StartedGameProps): JSX.Element {
  const { lineUp, position } = start;
  const isReady = useMemo(() => prepared !== undefined || !needsPolicy(tableFor(lineUp)), []);
  const { value: policy = prepared, error } = useCall<LcrCalls, Uint8Array | undefined>(
    "lcr",
    isReady ? undefined : "solve",
    (calls) => calls.solve(lineUp),
  );
  const seating = useMemo(() => (isReady || policy ? withShortNames(seatingOf(lineUp, policy)) : undefined), [policy]);
  const setUp = (seed: string, game: number): void =>
    go({ ...url, seed, game: String(game), step: undefined, called: undefined, kept: freshId() });
  if (!seating) {
    return (
      <>
        <h1>{TITLE}</h1>
        {error ? <Faults error={error} /> : <Waiting>Working out the optimal strategy…</Waiting>}
        <button type="button" data-focus onClick={() => setUp(start.seed, start.game)}>
          Cancel
        </button>
      </>
    );
  }
  const heading = (state: PlayState): JSX.Element => (
    <>
      <div class="heading play-heading">
        <h1>{TITLE}</h1>
        <span class="note">
          {lineUp.match && `Set ${state.results.length + 1} of ${setsIn(lineUp)} · `}
          <bdi>{describeSource(state)}</bdi>
          {data.afterword &&
            `. You play as ${seating.names[position.state.mover]} from turn ${position.turns + 1}, with the replay's dice.`}
        </span>
      </div>
      {!keeping.isSafe && <NotKept />}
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
        <button type="button" title="This one stays under Your games" onClick={() => setUp(state.seed, state.game + 1)}>
          New game
        </button>
      </>
    );
  };
  return (
    <Game
      seating={seating}
      start={start}
      earlier={data}
      onPlayed={(played, state, ending) => keeping.update(entryOf({ ...data, ...played }, state, ending))}
      inFront={inFront}
      heading={heading}
      tools={tools}
      afterword={data.afterword}
      onAgain={({ seed, game }) =>
        keeping.startAnother(entryOfStart(freshGame(lineUp, { seed, game: game + 1 })), { step: undefined })
      }
    />
  );
}

/** The form starts with the players and rules of the latest stored game of the same scenario and variant. */
function draftFor({ url, model, fromScenario }: PlayProps<"lcr">): Draft {
  const latest = keptItems().find(
    ({ kind, url: { scenario, variant, step } }) =>
      kind === "lcr" && scenario === url.scenario && variant === url.variant && !step,
  );
  const found = latest && foundIn(String((latest.data as KeptLcr).start), SAVE_FILE);
  const lineUp = found?.kind === "saved" ? found.saved.lineUp : undefined;
  if (fromScenario) return { ...firstDraft(), players: (lineUp ?? model.playing).players };
  return lineUp ? draftOf(lineUp) : firstDraft();
}

function NewGame(props: PlayProps<"lcr"> & { onStart(this: void, start: Saved): void }): JSX.Element {
  const { model, first, fromScenario, go, onStart } = props;
  const [draft, setDraft] = useState(() => draftFor(props));
  return (
    <>
      <div class="heading play-heading">
        <h1 tabIndex={-1} data-focus>
          {TITLE}
        </h1>
        <bdi class="note">{describeSource(first)}</bdi>
      </div>
      <Setup
        given={fromScenario ? model.playing : undefined}
        draft={draft}
        onDraft={setDraft}
        onStart={(lineUp) => onStart(freshGame(lineUp, first))}
      />
      {useMemo(
        () => (
          <Unfinished kinds={["lcr"]} go={go} />
        ),
        [],
      )}
    </>
  );
}

export function Play(props: PlayProps<"lcr">): JSX.Element {
  const keeping = useKeeper<KeptLcr>(props);
  const [data, setData] = useState(props.kept?.data as KeptLcr | undefined);
  const found = useMemo(() => data && foundIn(String(data.start), SAVE_FILE), [data]);
  const begin = (start: Saved): void => {
    const entry = entryOfStart(start);
    keeping.update(entry);
    setData(entry.data);
  };
  return (
    <div class="lcr">
      {!data && <NewGame {...props} onStart={begin} />}
      {data && found?.kind === "saved" && <StartedGame {...props} data={data} start={found.saved} keeping={keeping} />}
      {data && found && found.kind !== "saved" && (
        <>
          <h1>{TITLE}</h1>
          <Faults error={found.kind === "refused" ? refusalOf(found.error, SAVE_FILE) : found.why} keepsPositions />
          <button type="button" onClick={() => saveFile(SAVE_FILE, data.start)}>
            Copy it to a file
          </button>
        </>
      )}
      <details class="lcr-rules">
        <summary>The rules</summary>
        <pre tabIndex={0}>{pageData().lcrRules}</pre>
      </details>
    </div>
  );
}
