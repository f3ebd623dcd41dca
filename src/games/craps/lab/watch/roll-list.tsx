import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { grouped } from "../../../../lib/base/numbers.ts";
import type { ListedRoll } from "../../play/tape.ts";

interface RollListProps {
  rolls: readonly ListedRoll[];
  shown: number;
  onStep(this: void, step: number): void;
}

const MEANINGS = { point: ", sets the point", win: ", the pass line wins", loss: ", craps", again: "" };

/** The totals in a row, with a gap after each seven-out. It scrolls to keep the roll shown in its middle. */
export function RollList({ rolls, shown, onStep }: RollListProps): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const now = list.current?.querySelector<HTMLElement>("[aria-current]");
    list.current?.scrollTo((now?.offsetLeft ?? 0) - list.current.clientWidth / 2, 0);
  }, [shown]);
  return (
    <ol ref={list} class="craps-rolls" aria-label="The rolls">
      {rolls.map(({ step, total, call, isSevenOut }) => (
        <li key={step} class={isSevenOut ? "craps-seven-out" : `craps-roll-${call}`}>
          <button
            type="button"
            title={`Roll ${grouped(step)}: ${total}${isSevenOut ? ", seven out" : MEANINGS[call]}`}
            aria-current={step === shown ? "step" : undefined}
            tabIndex={step === Math.max(1, shown) ? 0 : -1}
            onClick={() => onStep(step)}
          >
            {total}
          </button>
        </li>
      ))}
    </ol>
  );
}
