// Plain Craps: one pass-line decision after another, a point won or lost on each.

import type { DiceSource, SeededGame } from "../../../engine/play/dice-source.ts";
import { type Machine, notAwaited, type Step } from "../../../engine/play/machine.ts";
import { solve } from "../decisions/exact.ts";
import type { DecisionTerms } from "../decisions/model.ts";
import { callOf, OFF, pointAfter } from "../rules/pass-line.ts";
import { chancesAt } from "../rules/shooter.ts";
import {
  type CalledRoll,
  type CrapsAction,
  type RolledDice,
  type Rolls,
  rollsOf,
  type RollsUsed,
  streamRolls,
} from "./rolls.ts";

export interface DecisionsState {
  crapless: boolean;
  /** The exact house edge, to set the score against. */
  edge: number;
  wins: number;
  losses: number;
  point: number;
  /** In this decision. */
  rolls: number;
  /** Absent before the first roll. */
  latest?: CalledRoll;
  used: RollsUsed;
  over: boolean;
}

export type DecisionEvent =
  ({ event: "throw"; point: number } & RolledDice) | { event: "end"; win: boolean | null; rolls: number };

export type DecisionsMachine = Machine<DecisionsState, CrapsAction, DecisionEvent>;
type DecisionStep = Step<DecisionsState, DecisionEvent>;

/** What the pass line has done so far. */
export type Score = Pick<DecisionsState, "edge" | "wins" | "losses">;
type Sitting = Pick<DecisionsState, "wins" | "losses" | "point" | "latest">;

export function isDecided({ latest, point }: Sitting): boolean {
  return latest !== undefined && point === OFF;
}

/** The game of the latest roll, in a sitting that began with `first`: the n-th decision is the n-th game. */
export function gameInHand({ seed, game }: SeededGame, state: Sitting): SeededGame {
  return { seed, game: game + state.wins + state.losses - Number(isDecided(state)) };
}

/** The score that the exact house edge leads one to expect, and its standard deviation. */
export function expectedScore({ wins, losses, edge }: Score): { score: number; spread: number } {
  return { score: -edge * (wins + losses), spread: Math.sqrt((wins + losses) * (1 - edge * edge)) };
}

export function passEdge(terms: DecisionTerms): number {
  return solve(terms).values.find(({ metric }) => metric === "house_edge")?.value ?? 0;
}

/** Where the next roll comes from, in such a sitting. */
export function usedNext(first: SeededGame, state: Sitting, used: RollsUsed): RollsUsed {
  const { seed, game } = gameInHand(first, state);
  return isDecided(state) ? streamRolls({ seed, game: game + 1 }).start : used;
}

function openingOf(terms: DecisionTerms, { start }: Rolls): DecisionStep {
  const edge = passEdge(terms);
  return {
    state: { crapless: terms.crapless, edge, wins: 0, losses: 0, point: OFF, rolls: 0, used: start, over: false },
    events: [],
  };
}

function rolled(
  before: DecisionsState,
  [roll, used]: [RolledDice, RollsUsed],
  over: (point: number) => boolean,
): DecisionStep {
  const call = callOf(before.point, roll.total, before.crapless);
  const point = pointAfter(before.point, roll.total, call);
  const state = {
    ...before,
    wins: before.wins + Number(call === "win"),
    losses: before.losses + Number(call === "loss"),
    point,
    rolls: before.point === OFF ? 1 : before.rolls + 1,
    latest: { roll, call, pointBefore: before.point },
    used,
    over: over(point),
  };
  const events: DecisionEvent[] = [{ event: "throw", ...roll, point }];
  if (point === OFF) events.push({ event: "end", win: call === "win", rolls: state.rolls });
  else if (state.over) events.push({ event: "end", win: null, rolls: state.rolls });
  return { state, events };
}

/** A seed's game is one decision; a file is played to its end. */
export function replayDecisions(terms: DecisionTerms, source: DiceSource): DecisionsMachine & { rolls: Rolls } {
  const rolls = rollsOf(source);
  return {
    rolls,
    start: openingOf(terms, rolls),
    act(state, action) {
      if (state.over) throw notAwaited(action);
      const [roll, used] = rolls.next(state.used, chancesAt(terms.shooter, state.point));
      return rolled(state, [roll, used], (point) => ("file" in source ? rolls.left(used) === 0 : point === OFF));
    },
  };
}

/** Goes on to the seed's next game after each decision, and is never over. */
export function playDecisions(terms: DecisionTerms, first: SeededGame): DecisionsMachine {
  const rolls = streamRolls(first);
  return {
    start: openingOf(terms, rolls),
    act(state) {
      const used = usedNext(first, state, state.used);
      return rolled(state, rolls.next(used, chancesAt(terms.shooter, state.point)), () => false);
    },
  };
}
