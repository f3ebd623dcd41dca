// A roll in words, and the decisions of plain Craps.
import { counted, grouped } from "../../../../lib/base/numbers.ts";
import { type Call, OFF } from "../../rules/pass-line.ts";
import { type DecisionsState, expectedScore, type Score } from "../decisions.ts";
import type { CalledRoll, Roll } from "../rolls.ts";

const VERDICTS: Record<Call, string> = {
  win: "You win!",
  loss: "You lose.",
  point: "Roll again.",
  again: "Roll again.",
};

export function describeRoll({ dice, total }: Roll): string {
  return dice ? `${dice[0]} + ${dice[1]} = ${total}` : `a total of ${total}`;
}

/** What a roll meant. */
export function describeCall({ roll: { total }, call, pointBefore: point }: CalledRoll): string {
  if (call === "point") return `The point is set to ${total}.`;
  if (call === "again") return `The point is still ${point}.`;
  if (call === "win") return point === OFF ? `${total} is a natural.` : `The point ${point} is made.`;
  return point === OFF ? `${total} is craps.` : "Seven out.";
}

/** What the shooter of plain Craps is told. */
export function describeVerdict({ latest, crapless }: Pick<DecisionsState, "latest" | "crapless">): string {
  if (latest) return `${describeCall(latest)} ${VERDICTS[latest.call]}`;
  return `Come-out roll: ${crapless ? "7 wins; any other number is the point" : "7 or 11 wins; 2, 3 or 12 loses"}.`;
}

/** The score, beside what the exact house edge leads one to expect. */
export function describeScoreSoFar(state: Score): string[] {
  const { wins, losses } = state;
  const decisions = wins + losses;
  const { score, spread } = expectedScore(state);
  return [
    `Score: ${grouped(wins - losses)} after ${counted(decisions, "decision")} (${grouped(wins)} won, ${grouped(losses)} lost).`,
    ...(decisions > 0
      ? [`Expected: ${grouped(score, 2)}, give or take ${grouped(spread, 1)} (one standard deviation).`]
      : []),
  ];
}

/** The same, at the end. */
export function describeScore(state: DecisionsState): string[] {
  const { point } = state;
  return [
    ...describeScoreSoFar(state),
    ...(point === OFF ? [] : [`The point ${point} was left undecided, and does not count.`]),
  ];
}

/** Of a single decision: "a win after 3 rolls". */
export function describeDecision({ wins, losses, rolls }: DecisionsState): string {
  return `${wins > 0 ? "a win" : losses > 0 ? "a loss" : "undecided"} after ${counted(rolls, "roll")}`;
}
