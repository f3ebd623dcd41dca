// One roll of plain Craps: on the screen, and in print.

import { describeSource, type DiceSource } from "../../../engine/play/dice-source.ts";
import { grouped } from "../../../lib/base/numbers.ts";
import { banner, wrapped } from "../../../node/terminal/layout.ts";
import { bold } from "../../../node/terminal/style.ts";
import type { Frame } from "../../../node/terminal/viewer.ts";
import type { DecisionTerms } from "../decisions/terms.ts";
import { type DecisionsState, isDecided } from "../play/decisions.ts";
import { describeDecision, describeRoll, describeScore, describeVerdict } from "../play/words/roll.ts";
import { describeDice } from "../report/weighted-dice.ts";
import { drawCall, drawPuck, drawRoll, TITLE } from "./felt.ts";

function titleOf(source: DiceSource): string {
  return `Craps, ${describeSource(source)}`;
}

export function replaySummary(source: DiceSource, state: DecisionsState): string[] {
  return "file" in source ? describeScore(state) : [`${titleOf(source)}: ${describeDecision(state)}.`];
}

export function decisionFrame(
  { shooter }: DecisionTerms,
  source: DiceSource,
  state: DecisionsState,
  summary: () => string[],
): Frame {
  const weighting = "file" in source ? [] : describeDice(shooter);
  const { wins, losses, point, rolls, latest, over } = state;
  return {
    last: over,
    view: ({ columns }) => [
      banner(TITLE, describeSource(source), columns),
      `Score: ${bold(grouped(wins - losses))}    Won: ${grouped(wins)}    Lost: ${grouped(losses)}`,
      ...weighting.flatMap((line) => wrapped(line, columns)),
      "",
      ...drawPuck(point, state.crapless),
      "",
      ...drawRoll(latest?.roll, drawCall(latest, describeVerdict(state))),
    ],
    told: () => [
      latest ? `Roll ${rolls}: ${describeRoll(latest.roll)}. ${describeVerdict(state)}` : titleOf(source),
      ...(latest ? [] : weighting),
      ...(isDecided(state) || !latest ? [""] : []),
      ...(over ? summary() : []),
    ],
    summary,
  };
}
