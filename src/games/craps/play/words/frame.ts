// One roll of a replay of either kind, in words.

import type { DiceSource } from "../../../../engine/play/dice-source.ts";
import { capitalised } from "../../../../lib/base/words.ts";
import { describePlan } from "../../report/plan.ts";
import { describeDice } from "../../report/weighted-dice.ts";
import type { Plan } from "../../strategy/plan.ts";
import type { Frame } from "../watched.ts";
import { describeRunOut, describeSession, describeSessionCall } from "./dealer.ts";
import { describeDecision, describeScore, describeVerdict } from "./roll.ts";

/** `ending` is empty until the end is near. `setting` is what is played. */
export function describeFrame(
  plan: Plan,
  source: DiceSource,
  frame: Frame,
): { call: string; ending: string[]; setting: string[] } {
  if ("session" in frame) {
    const { latest, over, ending } = frame.session;
    const runOut = ending ? [describeRunOut(ending)] : [];
    return {
      call: describeSessionCall(latest),
      ending: over ? describeSession(frame.session) : runOut,
      setting: describePlan(plan),
    };
  }
  const { decisions } = frame;
  const ending = "file" in source ? describeScore(decisions) : [`${capitalised(describeDecision(decisions))}.`];
  return {
    call: describeVerdict(decisions),
    ending: decisions.over ? ending : [],
    setting: ["The pass line alone, with no money: a win scores 1, and a loss −1.", ...describeDice(plan.shooter)],
  };
}
