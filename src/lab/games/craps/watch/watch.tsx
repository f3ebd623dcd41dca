import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { grouped } from "../../../../core/base/numbers.ts";
import { TableMachine } from "../../../../core/play/craps/table/table.ts";
import { useKeys } from "../../../base/use-keys.ts";
import { Faults, Waiting } from "../../../widgets/faults.tsx";
import { Transport } from "../../../widgets/transport.tsx";
import type { WatchProps } from "../../contract.ts";
import { Table } from "../table/table.tsx";
import { Replay } from "./replay.tsx";
import { useReplay } from "./use-replay.ts";

function bringIntoSight(element: HTMLElement | null): void {
  element?.scrollIntoView();
}

export function Watch(props: WatchProps): JSX.Element {
  const { dice, step, onStep, inFront } = props;
  const { terms, survey, frame, error, seatAt } = useReplay(props);
  const [taken, setTaken] = useState<TableMachine>();
  const takeOver = (): void => {
    if (!terms || !frame) return;
    void seatAt(frame.step).then((seat) => setTaken(new TableMachine(terms, seat.dice, seat.state)));
  };
  const goBack = (): void => setTaken(undefined);
  useKeys(inFront, taken ? { Escape: goBack } : { t: takeOver });

  if (error) return <Faults error={error} />;
  if (!terms || !survey || !frame) return <Waiting>Rolling the dice…</Waiting>;
  if (taken) {
    const { state } = taken.start;
    const back = (
      <button type="button" title="Back to the replay (Esc)" onClick={goBack}>
        Back to the replay
      </button>
    );
    return (
      <>
        <div class="craps-taken" ref={bringIntoSight}>
          <p>
            You took over {state.rolls > 0 ? `after roll ${grouped(state.rolls)}` : "at the start"}, with the same dice
            to come.
          </p>
          {back}
        </div>
        <Table machine={taken} from={state} inFront={inFront} again={back} />
      </>
    );
  }
  return (
    <Replay
      terms={terms}
      dice={dice}
      survey={survey}
      frame={frame}
      inFront={inFront}
      transport={
        <Transport
          step={Math.min(step, survey.last)}
          last={survey.last}
          noun="Roll"
          inFront={inFront}
          onStep={onStep}
        />
      }
      takeOver={
        <button data-focus type="button" title="Bet from here yourself (T)" onClick={takeOver}>
          Take over
        </button>
      }
    />
  );
}
