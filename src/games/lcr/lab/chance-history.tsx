// Each player's chance to win in a replay: after the turn shown, and as a line chart over the whole game.

import type { JSX, TargetedMouseEvent } from "preact";
import { useMemo, useState } from "preact/hooks";
import { useAnswer } from "../../../lab/base/workers.ts";
import { Faults } from "../../../lab/widgets/faults.tsx";
import { times } from "../../../lib/base/lists.ts";
import { counted, grouped, percent } from "../../../lib/base/numbers.ts";
import { lookOf, MUTED } from "../../../report/charts/style.ts";
import { type NoChances, withNobody } from "../play/chances.ts";
import type { Seating } from "../play/seating.ts";
import { BY_STRATEGY, describeNoChances } from "../play/words/chances.ts";
import { hasWilds } from "../rules/table.ts";

/** A longer game is charted at evenly spaced turns. */
const MOST_CHARTED = 200;

export interface ChanceHistory {
  /** The turns to plot. */
  charted: number[];
  /** By the turns played, and then by seat. */
  wins: ReadonlyMap<number, number[]>;
  none?: NoChances;
  error?: unknown;
}

/** Works out the turn shown first. The chart's other turns are worked out only while the view is `inFront`. */
export function useChanceHistory(
  last: number,
  shown: number,
  inFront: boolean,
  winsAfter: (turns: number) => Promise<number[] | NoChances>,
): ChanceHistory {
  const charted = useMemo(() => {
    const spans = Math.min(last, MOST_CHARTED);
    return times(spans + 1, (span) => Math.round((span * last) / (spans || 1)));
  }, [last]);
  const [known, setKnown] = useState<Pick<ChanceHistory, "wins" | "none">>({ wins: new Map() });
  const wanted = known.none ? undefined : [shown, ...(inFront ? charted : [])].find((turns) => !known.wins.has(turns));
  const { error } = useAnswer(wanted, async () => {
    if (wanted === undefined) return;
    const answer = await winsAfter(wanted);
    setKnown(({ wins }) => ("why" in answer ? { wins, none: answer } : { wins: new Map(wins).set(wanted, answer) }));
  });
  return { ...known, charted, error };
}

interface ChartProps {
  seating: Seating;
  history: ChanceHistory;
  shown: number;
  onStep(this: void, step: number): void;
}

/** At a large table the colours repeat, and a line with a repeated colour is dashed. */
function strokeOf(seat: number, players: number): { stroke: string; "stroke-dasharray"?: string } {
  if (seat === players) return { stroke: MUTED, "stroke-dasharray": "1 4" };
  const { colour } = lookOf(seat);
  const isRepeat = Array.from({ length: seat }, (_, own) => lookOf(own).colour).includes(colour);
  return { stroke: colour, "stroke-dasharray": isRepeat ? "5 4" : undefined };
}

function Chart({ seating: { names, table }, history: { charted, wins }, shown, onStep }: ChartProps): JSX.Element {
  const last = charted[charted.length - 1];
  const across = (turns: number): number => (100 * turns) / (last || 1);
  const gap = charted.findIndex((turns) => !wins.has(turns));
  const ready = gap < 0 ? charted : charted.slice(0, gap);
  const rows = ready.map((turns) => withNobody(table, wins.get(turns) ?? []));
  const onClick = ({ currentTarget, clientX }: TargetedMouseEvent<SVGSVGElement>): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    onStep(Math.max(0, Math.min(last, Math.round((last * (clientX - left)) / width))));
  };
  return (
    <div class="lcr-chart" aria-busy={gap >= 0}>
      <div class="lcr-chart-shares" aria-hidden="true">
        <span>100%</span>
        <span>50%</span>
        <span>0%</span>
      </div>
      <svg
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        role="img"
        aria-label="Each player's chance to win, by turn"
        onClick={onClick}
      >
        <path class="lcr-chart-grid" d="M0 0H100M0 50H100M0 100H100" />
        {rows[0]?.map((_, seat) => (
          <polyline
            key={seat}
            {...strokeOf(seat, names.length)}
            points={rows.map((row, at) => `${across(ready[at])},${100 - 100 * row[seat]}`).join(" ")}
          />
        ))}
        <rect x={across(shown)} y="-2" width={101 - across(shown)} height="104" />
        <path class="lcr-chart-now" d={`M${across(shown)} 0V100`} />
      </svg>
      <div class="lcr-chart-turns" aria-hidden="true">
        <span>0</span>
        <span>
          {gap >= 0 ? `Working out turn ${grouped(charted[gap])}…` : "Turn"}
          {gap < 0 && charted.length <= last && ` (drawn at ${counted(charted.length, "turn")})`}
        </span>
        <span>{grouped(last)}</span>
      </div>
    </div>
  );
}

export function ChancesByTurn(props: ChartProps): JSX.Element {
  const { seating, history, shown } = props;
  const { names, table } = seating;
  if (history.error) return <Faults error={history.error} />;
  if (history.none) return <p class="note">{describeNoChances(history.none)}</p>;
  const wins = history.wins.get(shown);
  const chances = wins && withNobody(table, wins);
  return (
    <>
      <ul class="lcr-key">
        {[...names, ...(table.lastRoll ? ["(nobody)"] : [])].map((name, seat) => (
          <li key={seat}>
            <svg viewBox="0 0 16 4" aria-hidden="true">
              <path d="M0 2H16" {...strokeOf(seat, names.length)} />
            </svg>
            <b>{chances ? percent(chances[seat]) : "…"}</b> <span class="lcr-name">{name}</span>
          </li>
        ))}
      </ul>
      <Chart {...props} />
      {(table.reverse || hasWilds(table)) && <p class="note">{BY_STRATEGY}</p>}
    </>
  );
}
