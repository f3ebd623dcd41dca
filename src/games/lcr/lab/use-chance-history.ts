// Everyone's chances through a replay, worked out a turn at a time while the game is on show.
import { useMemo, useState } from "preact/hooks";
import { useAnswer } from "../../../lab/base/use-worker.ts";
import { times } from "../../../lib/base/lists.ts";
import type { NoChances } from "../play/chances.ts";

/** A longer game is charted at evenly spaced turns. */
const MOST_CHARTED = 200;

export interface Course {
  /** The turns that the chart is to have. */
  charted: number[];
  /** By the turns played, and then by seat. */
  wins: ReadonlyMap<number, number[]>;
  none?: NoChances;
  error?: unknown;
}

/** The turn shown comes first. The chart's turns are only worked out while it is `inFront`. */
export function useCourse(
  last: number,
  shown: number,
  inFront: boolean,
  winsAfter: (turns: number) => Promise<number[] | NoChances>,
): Course {
  const charted = useMemo(() => {
    const spans = Math.min(last, MOST_CHARTED);
    return times(spans + 1, (span) => Math.round((span * last) / (spans || 1)));
  }, [last]);
  const [known, setKnown] = useState<Pick<Course, "wins" | "none">>({ wins: new Map() });
  const wanted = known.none ? undefined : [shown, ...(inFront ? charted : [])].find((turns) => !known.wins.has(turns));
  const { error } = useAnswer(wanted, async () => {
    if (wanted === undefined) return;
    const answer = await winsAfter(wanted);
    setKnown(({ wins }) => ("why" in answer ? { wins, none: answer } : { wins: new Map(wins).set(wanted, answer) }));
  });
  return { ...known, charted, error };
}
