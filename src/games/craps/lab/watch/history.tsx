// The two ways to reach a roll of a replay: the chart of the net, and the list of the rolls.

import type { JSX, TargetedMouseEvent } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { grouped } from "../../../../lib/base/numbers.ts";
import type { ListedRoll, Mark, ReplayOverview } from "../../play/history.ts";

const [WIDTH, HEIGHT, MARGIN] = [300, 110, 6];

interface NetChartProps {
  title: string;
  overview: ReplayOverview;
  now: Mark;
  written(this: void, level: number): string;
  onStep(this: void, step: number): void;
}

/** The path of the money or the score. The part after the current roll is drawn faint. */
export function NetChart({ title, overview: { marks, last }, now, written, onStep }: NetChartProps): JSX.Element {
  const levels = marks.map(([, level]) => level);
  const [low, high] = [Math.min(...levels), Math.max(...levels)];
  const x = (roll: number): number => MARGIN + ((WIDTH - 2 * MARGIN) * roll) / Math.max(1, last);
  const y = (level: number): number =>
    high === low ? HEIGHT / 2 : MARGIN + ((HEIGHT - 2 * MARGIN) * (high - level)) / (high - low);
  const points = (own: Mark[]): string =>
    own.map(([roll, level]) => `${x(roll).toFixed(1)},${y(level).toFixed(1)}`).join(" ");
  const onClick = ({ currentTarget, clientX }: TargetedMouseEvent<SVGSVGElement>): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    const share = ((WIDTH * (clientX - left)) / width - MARGIN) / (WIDTH - 2 * MARGIN);
    onStep(Math.round(last * Math.max(0, Math.min(1, share))));
  };
  return (
    <section class="card craps-course" aria-label={title}>
      <h2>
        {title} <span>{written(now[1])}</span>
      </h2>
      <div>
        <p>
          <span>{written(high)}</span>
          {low < high && <span>{written(low)}</span>}
        </p>
        <svg
          viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
          role="img"
          onClick={onClick}
          aria-label={`${title} by roll, from ${written(low)} at its lowest to ${written(high)} at its highest`}
        >
          <line x1={0} x2={WIDTH} y1={y(levels[0])} y2={y(levels[0])} />
          <polyline class="craps-to-come" points={points([now, ...marks.filter(([roll]) => roll > now[0])])} />
          <polyline points={points([...marks.filter(([roll]) => roll < now[0]), now])} />
          <circle cx={x(now[0])} cy={y(now[1])} r={4.5} />
        </svg>
        <p>
          <span>Start</span>
          <span>Roll {grouped(last)}</span>
        </p>
      </div>
    </section>
  );
}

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
