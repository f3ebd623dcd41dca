// The lab's Watch view for LCR: a replay, in which the viewer can take over a seat.

import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { announce, useInSight, useKeys } from "../../../lab/base/focus.ts";
import type { WatchProps } from "../../../lab/base/game.ts";
import { type Ask, useAnswer, useWorker } from "../../../lab/base/workers.ts";
import { Faults, Waiting } from "../../../lab/widgets/faults.tsx";
import { Transport } from "../../../lab/widgets/transport.tsx";
import { grouped } from "../../../lib/base/numbers.ts";
import type { NoChances } from "../play/chances.ts";
import { takenOver } from "../play/play.ts";
import type { GameOutcome, ReplayState, Spell } from "../play/replay.ts";
import { seatingOf, type Seating } from "../play/seating.ts";
import type { Position } from "../play/turns.ts";
import { describeOutcome, describeWithoutYou, NO_TAKING_OVER } from "../play/words/ending.ts";
import { describeSeats, describeTable } from "../play/words/setup.ts";
import type { LcrCalls } from "./calls.ts";
import { type ChanceHistory, ChancesByTurn, useChanceHistory } from "./chance-history.tsx";
import { Circle } from "./circle.tsx";
import { Hints } from "./hints.tsx";
import { entryOfStart } from "./kept.ts";
import { Lines } from "./lines.tsx";
import { withShortNames } from "./names.ts";
import { Earlier, tellThrow, Throw } from "./throw.tsx";

interface ReplayProps extends WatchProps<"lcr"> {
  seating: Seating;
  outcome: GameOutcome;
  state: ReplayState;
  askReplay: Ask<LcrCalls>;
}

function Chances(props: ReplayProps & { history: ChanceHistory; askChances: Ask<LcrCalls> }): JSX.Element {
  const {
    seating,
    state: { position },
    history,
    askChances,
    onStep,
  } = props;
  const [isOpen, setOpen] = useState(false);
  return (
    <section class="card">
      <h2>Chance to win, {position.turns === 0 ? "at the start" : `after turn ${grouped(position.turns)}`}</h2>
      <ChancesByTurn seating={seating} history={history} shown={position.turns} onStep={onStep} />
      {seating.table.reverse && !history.none && position.state.winner === undefined && (
        <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
          <summary>Should the next player reverse?</summary>
          {isOpen && <Hints seating={seating} fork={position} ask={askChances} />}
        </details>
      )}
    </section>
  );
}

/** Buttons that jump to the turns on which the winner lost their last chip, and got one back. */
function Comeback({ name, spell, onStep }: { name: string; spell: Spell } & Pick<WatchProps, "onStep">): JSX.Element {
  return (
    <div class="row lcr-tools" role="group" aria-label="The comeback">
      <b>The comeback:</b>
      <button type="button" onClick={() => onStep(spell.out)}>
        {name} is out of chips, turn {grouped(spell.out)}
      </button>
      <button type="button" onClick={() => onStep(spell.back)}>
        Back in, turn {grouped(spell.back)}
      </button>
    </div>
  );
}

function Replay(props: ReplayProps): JSX.Element {
  const { seating, outcome, state, askReplay, dice, step, onStep, onTakeOver, inFront } = props;
  const { lineUp, policy, names, table } = seating;
  const [last, shown] = [outcome.end.turns, state.position.turns];
  const askChances = useWorker<LcrCalls>("lcr", (calls) => calls.openForecaster(lineUp, policy));
  const history = useChanceHistory(last, shown, inFront, async (turns) => {
    const { position } = await askReplay((calls) => calls.after(turns));
    return askChances<number[] | NoChances>((calls) => calls.winsAt(position));
  });
  const ending = state.over ? describeOutcome(names, table, outcome) : [];
  useEffect(() => {
    if (inFront && shown > 0) announce([...tellThrow(seating, state), ...ending].join(" "));
  }, [shown]);

  const from: Position = state.recent.at(-1)?.before ?? state.position;
  const takeOver =
    "file" in dice
      ? undefined
      : () => onTakeOver(shown, entryOfStart(takenOver(lineUp, dice, from), describeWithoutYou(names, outcome)));
  const reverse = outcome.reverses.find((turn) => turn > shown);
  const toReverse = (): void => {
    if (reverse !== undefined) onStep(reverse);
  };
  useKeys(inFront, { t: takeOver, r: toReverse });

  return (
    <>
      <div class="lcr-board lcr-watching">
        <div ref={useInSight(inFront)} class="lcr-in-sight" />
        <Circle seating={seating} moment={state} />
        <div class="lcr-side">
          <Throw seating={seating} moment={state} />
          {state.over && (
            <section class="card lcr-ending" aria-label="The ending">
              <Lines lines={ending} />
            </section>
          )}
          {outcome.comeback && (
            <Comeback name={names[outcome.end.state.winner ?? 0]} spell={outcome.comeback} onStep={onStep} />
          )}
          <Chances {...props} history={history} askChances={askChances} />
          <div class="row lcr-tools">
            {takeOver ? (
              <button type="button" title="Take over (T)" data-focus onClick={takeOver}>
                Take over as {names[from.state.mover]}, from turn {grouped(from.turns + 1)}
              </button>
            ) : (
              <p class="note">{NO_TAKING_OVER}</p>
            )}
            {outcome.reverses.length > 0 && (
              <button type="button" title="Next reverse (R)" aria-disabled={reverse === undefined} onClick={toReverse}>
                Next reverse
              </button>
            )}
          </div>
          <Earlier seating={seating} moment={state} />
          <details>
            <summary>Who plays how</summary>
            <Lines class="note" lines={[...describeSeats(seating), ...describeTable(table)]} />
          </details>
        </div>
      </div>
      <Transport step={Math.min(step, last)} last={last} noun="Turn" inFront={inFront} onStep={onStep} />
    </>
  );
}

export function Watch(props: WatchProps<"lcr">): JSX.Element {
  const { model, prepared, dice, step } = props;
  const lineUp = model.playing;
  const seating = useMemo(() => withShortNames(seatingOf(lineUp, prepared)), []);
  const ask = useWorker<LcrCalls>("lcr", (calls) => calls.openReplay(lineUp, prepared, dice));
  const { value: outcome } = useAnswer(dice, () => ask((calls) => calls.outcome()));
  const { value: state, error } = useAnswer(step, () => ask((calls) => calls.after(step)));
  if (error) return <Faults error={error} />;
  if (!outcome || !state) return <Waiting>Playing the game through…</Waiting>;
  return (
    <div class="lcr">
      <Replay {...props} seating={seating} outcome={outcome} state={state} askReplay={ask} />
    </div>
  );
}
