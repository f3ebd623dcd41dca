import type { JSX } from "preact";
import { grouped } from "../../../../core/base/numbers.ts";
import type { Mark, Survey } from "../../../../core/play/craps/tape.ts";

const [WIDTH, HEIGHT, MARGIN] = [300, 110, 6];

interface CourseProps {
  title: string;
  survey: Survey;
  now: Mark;
  written(this: void, level: number): string;
}

/** The course of the money or the score, up to the present roll. The rest is faint. */
export function Course({ title, survey: { marks, last }, now, written }: CourseProps): JSX.Element {
  const levels = marks.map(([, level]) => level);
  const [low, high] = [Math.min(...levels), Math.max(...levels)];
  const x = (roll: number): number => MARGIN + ((WIDTH - 2 * MARGIN) * roll) / Math.max(1, last);
  const y = (level: number): number =>
    high === low ? HEIGHT / 2 : MARGIN + ((HEIGHT - 2 * MARGIN) * (high - level)) / (high - low);
  const points = (own: Mark[]): string =>
    own.map(([roll, level]) => `${x(roll).toFixed(1)},${y(level).toFixed(1)}`).join(" ");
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
