// The view of a game or a match among people and computers, with the match's score and the review of choices.

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { announce, useInSight, useKeys } from "../../../lab/base/focus.ts";
import { type Ask, useAnswer, useWorker } from "../../../lab/base/workers.ts";
import { Faults } from "../../../lab/widgets/faults.tsx";
import { Forecaster, type NoChances } from "../play/chances.ts";
import type { Choice } from "../play/moves.ts";
import { type MovesPlayed, type PlayState, setsWon } from "../play/play.ts";
import { canReview, type Judged } from "../play/review.ts";
import type { Saved } from "../play/save-format.ts";
import { type Seating, setsIn } from "../play/seating.ts";
import { describeNoChances, describeReview } from "../play/words/chances.ts";
import { describeEnding, describeMoney, nameOfWinner } from "../play/words/ending.ts";
import { describeYourTurn } from "../play/words/turn.ts";
import type { LcrCalls } from "./calls.ts";
import { Circle } from "./circle.tsx";
import { Hints } from "./hints.tsx";
import { Lines } from "./lines.tsx";
import { Moves, Victims } from "./moves.tsx";
import { Earlier, tellThrow, Throw } from "./throw.tsx";
import { useGame } from "./use-game.ts";

interface ReviewProps {
  names: readonly string[];
  match: boolean;
  choices: readonly Choice[];
  ask: Ask<LcrCalls>;
}

/** After a set or a game: the choices that cost most. */
export function Review({ names, match, choices, ask }: ReviewProps): JSX.Element {
  const [judged, setJudged] = useState<Judged[]>([]);
  const [none, setNone] = useState<NoChances | undefined>(undefined);
  const [isStopped, setStopped] = useState(false);
  const next = isStopped || none ? undefined : choices.at(judged.length);
  const { error } = useAnswer(next, async () => {
    if (!next) return;
    const verdict = await ask<Judged | NoChances>((calls) => calls.judge(next));
    if ("why" in verdict) setNone(verdict);
    else setJudged((before) => [...before, verdict]);
  });
  const lines = none ? [describeNoChances(none)] : describeReview(names, match, judged, choices.length);
  return (
    <section class="card lcr-review">
      <h2>The review</h2>
      {error !== undefined && <Faults error={error} />}
      <div aria-live="polite">{!next && <Lines lines={lines} />}</div>
      {next && !error && (
        <div class="row">
          <progress aria-label="Choices reviewed" max={choices.length} value={judged.length} />
          <button type="button" onClick={() => setStopped(true)}>
            Stop
          </button>
        </div>
      )}
    </section>
  );
}

/** The sets of a match that have been played. */
function MatchScore({ seating: { names, table }, state }: { seating: Seating; state: PlayState }): JSX.Element | null {
  const results = setsWon(state);
  if (!state.lineUp.match || results.length === 0) return null;
  return (
    <section class="card lcr-standing">
      <h2>
        The match, after {results.length} of {setsIn(state.lineUp)} sets
      </h2>
      <table class="lcr-figures">
        <thead>
          <tr>
            <th scope="col">Winner</th>
            <th scope="col">Set</th>
            <th scope="col">Chips</th>
          </tr>
        </thead>
        <tbody>
          {results.map(({ winner, chips }, set) => (
            <tr key={set}>
              <th scope="row">{nameOfWinner(names, winner)}</th>
              <td>{set + 1}</td>
              <td>{chips}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {!state.over && <Lines lines={describeMoney(names, table, results)} />}
    </section>
  );
}

const DOUBLE_TAP = { ms: 400, pixels: 40 };

interface GameProps {
  seating: Seating;
  start: Saved;
  /** What has already been played since `start`. */
  earlier: MovesPlayed;
  /** `ending` is set once the game or match is over. */
  onPlayed(this: void, played: MovesPlayed, state: PlayState, ending: string | undefined): void;
  inFront: boolean;
  /** What is shown above the table. */
  heading(this: void, state: PlayState): ComponentChildren;
  /** The buttons for saving or leaving the game, which are shown throughout. */
  tools(this: void, state: PlayState): ComponentChildren;
  /** Text shown after the ending. */
  afterword?: string;
  onAgain(this: void, state: PlayState): void;
}

export function Game({
  seating,
  start,
  earlier,
  onPlayed,
  inFront,
  heading,
  tools,
  afterword,
  onAgain,
}: GameProps): JSX.Element {
  const game = useGame(seating, start, earlier, inFront);
  const { state, played, fault, act } = game;
  const { position, recent, awaits, over } = state;
  const wild = awaits.type === "rob" ? awaits.wild : undefined;
  const moment = { position, recent, wild };
  const set = state.results.length + 1;
  const isWon = position.state.winner !== undefined;
  const ending = [...describeEnding(seating.names, seating.table, state), ...(over && afterword ? [afterword] : [])];
  useEffect(() => {
    const yours = awaits.type === "choose" ? [describeYourTurn(seating.names, position.state)] : [];
    if (inFront) announce([...tellThrow(seating, moment), ...ending, ...yours].join(" "));
  }, [state]);

  useLayoutEffect(() => {
    if (played.steps !== earlier.steps) onPlayed(played, state, over ? ending[0] : undefined);
  }, [played]);

  const ask = useWorker<LcrCalls>("lcr", (calls) => calls.openForecaster(seating.lineUp, seating.policy, start.lineUp));
  const [showsHints, setShowsHints] = useState(false);
  const [reviewedSet, setReviewedSet] = useState(0);
  // This forecaster only checks whether the table is too large. The worker's forecaster does the solving.
  const forecaster = useMemo(() => new Forecaster(seating), []);
  const choices = over ? state.choices : state.choices.filter((choice) => choice.set === set);
  const toggleHints = (): void => setShowsHints(!showsHints);
  useKeys(inFront && !isWon, { c: toggleHints, h: toggleHints });

  // Ignore the second tap of a double tap, which would hit whatever has replaced the first tap's button.
  const lastTap = useRef({ at: -Infinity, x: 0, y: 0 });
  const onClickCapture = (event: MouseEvent): void => {
    const { timeStamp: at, clientX: x, clientY: y, detail } = event;
    const last = lastTap.current;
    if (detail === 0) return;
    if (at - last.at < DOUBLE_TAP.ms && Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP.pixels) event.stopPropagation();
    else lastTap.current = { at, x, y };
  };

  return (
    <div class="lcr-game" onClickCapture={onClickCapture}>
      {heading(state)}
      <div class="lcr-board">
        <div ref={useInSight(inFront, set)} class="lcr-in-sight" />
        <Circle seating={seating} moment={moment} onRob={(seat) => act({ type: "rob", seat })} />
        <div class="lcr-side">
          <Throw seating={seating} moment={moment} />
          {fault !== undefined && (
            <div tabIndex={-1} data-focus>
              <Faults error={fault} />
            </div>
          )}
          {wild && <Victims seating={seating} game={game} inFront={inFront} wild={wild} />}
          {!wild && !isWon && !fault && <Moves seating={seating} game={game} inFront={inFront} />}
          {isWon && (
            <section class="card lcr-ending" aria-label="The ending" tabIndex={-1} data-focus>
              <Lines lines={ending} />
              <div class="row">
                {!over && (
                  <button type="button" class="primary" onClick={() => act({ type: "next set" })}>
                    Play set {set + 1}
                  </button>
                )}
                {over && (
                  <button type="button" class="primary" onClick={() => onAgain(state)}>
                    Play again
                  </button>
                )}
                {canReview(forecaster, choices) && (
                  <button
                    type="button"
                    aria-expanded={reviewedSet === set}
                    onClick={() => setReviewedSet(reviewedSet === set ? 0 : set)}
                  >
                    Review the choices
                  </button>
                )}
              </div>
            </section>
          )}
          {reviewedSet === set && (
            <Review names={seating.names} match={state.lineUp.match} choices={choices} ask={ask} />
          )}
          <div class="row lcr-tools">
            {!isWon && (
              <button
                type="button"
                title="Everyone's chance to win (H)"
                aria-expanded={showsHints}
                onClick={toggleHints}
              >
                Hints
              </button>
            )}
            {tools(state)}
          </div>
          {showsHints && !isWon && (
            <section class="card" aria-label="Hints">
              <Hints seating={seating} fork={wild ?? position} ask={ask} />
            </section>
          )}
          <MatchScore seating={seating} state={state} />
          <Earlier seating={seating} moment={moment} />
        </div>
      </div>
    </div>
  );
}
