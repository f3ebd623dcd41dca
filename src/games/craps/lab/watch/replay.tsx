// The Watch screen of Craps: replays a game on a worker, and shows one roll at a time.

import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { announce, useInSight, useKeys } from "../../../../lab/base/focus.ts";
import type { WatchProps } from "../../../../lab/base/game.ts";
import { useAnswer, useWorker } from "../../../../lab/base/workers.ts";
import { Faults, Waiting } from "../../../../lab/widgets/faults.tsx";
import { Transport } from "../../../../lab/widgets/transport.tsx";
import { grouped, money, signedMoney } from "../../../../lib/base/numbers.ts";
import type { ReplayOverview } from "../../play/history.ts";
import type { CrapsKind, TableTerms } from "../../play/table/terms.ts";
import { describeFrame } from "../../play/words/dealer.ts";
import { describeAloud } from "../../play/words/table.ts";
import { Layout } from "../../session/layout.ts";
import type { CRAPS_CALLS } from "../calls.ts";
import { Entries, Lines, moneyFigures, scoreFigure, Stick, usePrices } from "../dealer.tsx";
import { Felt } from "../felt/felt.tsx";
import { NetChart, RollList } from "./history.tsx";

/** The worker plays ahead in batches, small enough that a request for a frame never waits long. */
const ROLLS_AT_A_TIME = 5000;

export type ShownRoll = ReturnType<typeof CRAPS_CALLS.frameAt>;

interface Loaded {
  terms?: TableTerms;
  overview?: ReplayOverview;
  error?: unknown;
}

function useReplay({ model, dice, prepared, step }: WatchProps<CrapsKind>): Loaded & { frame: ShownRoll | undefined } {
  const [loaded, setLoaded] = useState<Loaded>({});
  const learn = (more: Loaded): void => setLoaded((before) => ({ ...before, ...more }));
  const ask = useWorker<typeof CRAPS_CALLS>("craps");
  useEffect(() => {
    const walk = async (): Promise<void> => {
      learn({ terms: await ask((calls) => calls.open(model, dice, prepared)) });
      for (let done = false; !done; ) {
        const overview = await ask((calls) => calls.walk(ROLLS_AT_A_TIME));
        learn({ overview });
        done = overview.done;
      }
    };
    walk().catch((error: unknown) => learn({ error }));
  }, []);

  // Keep showing the previous frame until the worker has played as far as the requested step.
  const { overview } = loaded;
  const inReach = useRef<number | undefined>(undefined);
  if (overview && (step <= overview.last || overview.done)) inReach.current = Math.min(step, overview.last);
  const wanted = inReach.current;
  const frame = useAnswer(wanted, async () =>
    wanted === undefined ? undefined : ask<ShownRoll>((calls) => calls.frameAt(wanted)),
  );
  return {
    ...loaded,
    frame: frame.value,
    error: loaded.error ?? frame.error,
  };
}

interface ReplayProps extends WatchProps<CrapsKind> {
  terms: TableTerms;
  overview: ReplayOverview;
  frame: ShownRoll;
}

function ReplayChart({ terms: { plan }, overview, frame, onStep }: ReplayProps): JSX.Element {
  const shared = { overview, onStep };
  if ("decisions" in frame) {
    const { wins, losses } = frame.decisions;
    return <NetChart {...shared} title="Score" now={[frame.step, wins - losses]} written={grouped} />;
  }
  const { bankroll } = plan;
  const [title, written] =
    bankroll < Infinity ? ["Bankroll", (net: number) => money(bankroll + net)] : ["Net", signedMoney];
  return <NetChart {...shared} title={title} now={[frame.step, frame.table.net]} written={written} />;
}

/** One roll of a replay. */
function Replay(props: ReplayProps): JSX.Element {
  const { terms, dice, overview, frame, inFront, onStep, onTakeOver } = props;
  const { plan, prepared } = terms;
  const layout = useMemo(() => new Layout(plan, prepared, true), [terms]);
  const prices = usePrices(plan);
  const { step, table } = frame;
  const { call, ending, setting } = describeFrame(plan, dice, frame);
  const session = "session" in frame ? frame.session : undefined;
  const roll = ("session" in frame ? frame.session : frame.decisions).latest?.roll;
  const payouts = session?.latest?.payouts ?? [];
  useEffect(() => {
    if (inFront && roll) announce([describeAloud(roll, call, payouts), ...ending].join(" "));
  }, [step]);
  const takeOver = (): void => onTakeOver(step);
  useKeys(inFront, { t: takeOver });
  return (
    <div class="craps">
      <div ref={useInSight(inFront)} class="craps-main">
        <Stick
          roll={roll}
          count={step}
          message={call}
          figures={"session" in frame ? moneyFigures(plan, table) : [scoreFigure(frame.decisions)]}
        />
        <Felt layout={layout} table={table} payouts={payouts} roll={step} prices={prices} />
        <div class="craps-controls">
          <RollList rolls={frame.around} shown={step} onStep={onStep} />
          <Transport
            step={Math.min(props.step, overview.last)}
            last={overview.last}
            noun="Roll"
            inFront={inFront}
            onStep={onStep}
          />
        </div>
      </div>
      <div class="craps-side">
        {overview.fault !== undefined && step === overview.last && <Faults error={overview.fault} />}
        {(session || "file" in dice) && <ReplayChart {...props} />}
        <section class="card craps-dealer" aria-label="Dealer">
          <div class="craps-title">
            <h2>Dealer</h2>
            <button data-focus type="button" title="Bet from here yourself (T)" onClick={takeOver}>
              Take over
            </button>
          </div>
          <Lines look="craps-ending" lines={ending} />
          {session && (
            <Entries
              lists={{
                "Before the roll": session.latest?.bets,
                [`Roll ${grouped(step)}`]: payouts,
                Then: session.close?.bets,
              }}
            />
          )}
        </section>
        <section class="card" aria-label="What is played">
          <h2>What is played</h2>
          <Lines look="note" lines={setting} />
        </section>
      </div>
    </div>
  );
}

export function Watch(props: WatchProps<CrapsKind>): JSX.Element {
  const { terms, overview, frame, error } = useReplay(props);
  if (error) return <Faults error={error} />;
  if (!terms || !overview || !frame) return <Waiting>Rolling the dice…</Waiting>;
  return <Replay {...props} terms={terms} overview={overview} frame={frame} />;
}
