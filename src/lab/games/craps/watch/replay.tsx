import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { grouped, money, signedMoney } from "../../../../core/base/numbers.ts";
import { Layout } from "../../../../core/games/craps/session/layout.ts";
import type { Plan } from "../../../../core/games/craps/session/plan.ts";
import type { TableTerms } from "../../../../core/play/craps/table/terms.ts";
import type { Survey } from "../../../../core/play/craps/tape.ts";
import type { Frame } from "../../../../core/play/craps/watched.ts";
import type { DiceSource } from "../../../../core/play/dice-source.ts";
import { describeFrame } from "../../../../core/wording/craps/frame.ts";
import { describeAloud } from "../../../../core/wording/craps/table.ts";
import { announce } from "../../../base/announce.ts";
import { Faults } from "../../../widgets/faults.tsx";
import { Entries, Lines } from "../dealer.tsx";
import { Felt } from "../felt/felt.tsx";
import { moneyFigures, Stick, scoreFigure } from "../stick.tsx";
import { usePrices } from "../use-prices.ts";
import { Course } from "./course.tsx";

function CourseOf({ plan: { bankroll }, survey, frame }: { plan: Plan; survey: Survey; frame: Frame }): JSX.Element {
  if ("decisions" in frame) {
    const { wins, losses } = frame.decisions;
    return <Course title="Score" survey={survey} now={[frame.step, wins - losses]} written={grouped} />;
  }
  const [title, written] =
    bankroll < Infinity ? ["Bankroll", (net: number) => money(bankroll + net)] : ["Net", signedMoney];
  return <Course title={title} survey={survey} now={[frame.step, frame.table.net]} written={written} />;
}

interface ReplayProps {
  terms: TableTerms;
  dice: DiceSource;
  survey: Survey;
  frame: Frame;
  inFront: boolean;
  transport: ComponentChildren;
  takeOver: ComponentChildren;
}

/** One roll of a replay. */
export function Replay({ terms, dice, survey, frame, inFront, transport, takeOver }: ReplayProps): JSX.Element {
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
  return (
    <div class="craps">
      <div class="craps-main">
        <Stick
          roll={roll}
          count={step}
          message={call}
          figures={"session" in frame ? moneyFigures(plan, table) : [scoreFigure(frame.decisions)]}
        />
        <Felt layout={layout} table={table} payouts={payouts} roll={step} prices={prices} />
      </div>
      <div class="craps-side">
        {survey.fault !== undefined && step === survey.last && <Faults error={survey.fault} />}
        {(session || "file" in dice) && <CourseOf plan={plan} survey={survey} frame={frame} />}
        <section class="card craps-dealer" aria-label="Dealer">
          <div class="craps-title">
            <h2>Dealer</h2>
            {takeOver}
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
      {transport}
    </div>
  );
}
