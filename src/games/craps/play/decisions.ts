// The state machines for plain Craps: one pass-line decision after another, each scoring 1 or −1, with no money.

import type { DiceSource, SeededGame } from "../../../engine/play/dice-source.ts";
import { type Machine, invalidAction, type Step } from "../../../engine/play/machine.ts";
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
  /** The exact house edge, from which the expected score is computed. */
  edge: number;
  wins: number;
  losses: number;
  point: number;
  /** The number of rolls in the current decision. */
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
type PassLineState = Pick<DecisionsState, "wins" | "losses" | "point" | "latest">;

export function isDecided({ latest, point }: PassLineState): boolean {
  return latest !== undefined && point === OFF;
}

/** The seeded game of the latest roll. Play begins with `first`, and each decision uses the next game. */
export function currentGame({ seed, game }: SeededGame, state: PassLineState): SeededGame {
  return { seed, game: game + state.wins + state.losses - Number(isDecided(state)) };
}

/** The score that the exact house edge leads one to expect, and its standard deviation. */
export function expectedScore({ wins, losses, edge }: Score): { score: number; spread: number } {
  return { score: -edge * (wins + losses), spread: Math.sqrt((wins + losses) * (1 - edge * edge)) };
}

export function passEdge(terms: DecisionTerms): number {
  return solve(terms).values.find(({ metric }) => metric === "house_edge")?.value ?? 0;
}

/** The position of the next roll: `used`, or the start of the next game once a decision has ended. */
export function usedNext(first: SeededGame, state: PassLineState, used: RollsUsed): RollsUsed {
  const { seed, game } = currentGame(first, state);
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

/** Replays one decision of a seed, or a whole dice file. */
export function replayDecisions(terms: DecisionTerms, source: DiceSource): DecisionsMachine & { rolls: Rolls } {
  const rolls = rollsOf(source);
  return {
    rolls,
    start: openingOf(terms, rolls),
    act(state, action) {
      if (state.over) throw invalidAction(action);
      const [roll, used] = rolls.next(state.used, chancesAt(terms.shooter, state.point));
      return rolled(state, [roll, used], (point) => ("file" in source ? rolls.left(used) === 0 : point === OFF));
    },
  };
}

/** Interactive play: moves on to the seed's next game after each decision, and never ends. */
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
