// The state machine of a game or a match among people and computers, from any position to its end.

import { withGameNumber, type SeededGame } from "../../../engine/play/dice-source.ts";
import { type Machine, invalidAction, type Step } from "../../../engine/play/machine.ts";
import { diceCount } from "../rules/turn.ts";
import { type LineUp, tableFor } from "../scenario/keys.ts";
import { endEvent, type LcrEvent, throwEvents } from "./events.ts";
import { resultOf, type SetResult } from "./match.ts";
import { type Choice, isSameMove, type Move, movesAt } from "./moves.ts";
import type { Saved } from "./save-format.ts";
import { type Seating, setsIn } from "./seating.ts";
import {
  computerTurn,
  type Lanes,
  lanesOf,
  drawFrom,
  openingOf,
  type Position,
  withRecentTurn,
  starterOf,
  type Turn,
} from "./turns.ts";
import { humanTurn, type OpenWild, type Thrown } from "./wilds.ts";

export type PlayAction = { type: "next turn" } | Move | { type: "next set" };

/** The type of the one action that can be taken, with what a view needs to ask for it. */
export type Awaited =
  | { type: "next turn" }
  | { type: "choose" }
  | { type: "rob"; wild: OpenWild }
  | { type: "next set" }
  | { type: "nothing" };

/** The state of play. It can be saved as it is, until its set is won. */
export interface PlayState extends Saved {
  lanes: Lanes;
  /** The last few whole turns of this set. Empty at the start, and just after a restore. */
  recent: Turn[];
  /** For the review: every choice that people have made since the game was begun or restored. */
  choices: Choice[];
  awaits: Awaited;
  over: boolean;
}

export type PlayMachine = Machine<PlayState, PlayAction, LcrEvent>;
type PlayStep = Step<PlayState, LcrEvent>;

export function freshGame(lineUp: LineUp, { seed, game }: SeededGame, results: SetResult[] = []): Saved {
  const table = tableFor(lineUp);
  return { lineUp, seed, game, results, position: openingOf(table, starterOf(table, { seed, game })) };
}

/** A replay's game from `position` on, with a person in the mover's seat and in no other. */
export function takenOver(lineUp: LineUp, { seed, game }: SeededGame, position: Position): Saved {
  const players = lineUp.players.map((player, seat) => ({ ...player, human: seat === position.state.mover }));
  return { lineUp: { ...lineUp, players, match: false }, seed, game, results: [], position };
}

/** The results of the earlier sets and, once it is won, of the current set. */
export function setsWon({ lineUp, results, position }: Saved): SetResult[] {
  const result = resultOf(tableFor(lineUp), position.state);
  return result ? [...results, result] : results;
}

/** The set after this one, which must have been won. */
function nextSet(state: Saved): Saved {
  return freshGame(state.lineUp, { seed: state.seed, game: state.game + 1 }, setsWon(state));
}

/** What to save for this state: the next set if the current one is won, and nothing once play is over. */
export function leftToPlay(state: PlayState): Saved | undefined {
  if (state.over) return undefined;
  return state.awaits.type === "next set" ? nextSet(state) : state;
}

function awaitedIn({ lineUp, results, position: { state } }: Saved): Awaited {
  if (state.winner !== undefined) return { type: results.length + 1 < setsIn(lineUp) ? "next set" : "nothing" };
  return { type: lineUp.players[state.mover].human && diceCount(state) > 0 ? "choose" : "next turn" };
}

function betweenTurns(state: Omit<PlayState, "awaits" | "over">): PlayState {
  const awaits = awaitedIn(state);
  return { ...state, thrown: undefined, awaits, over: awaits.type === "nothing" };
}

/** Plays the current turn: a computer's, or a person's as far as the answers in `thrown` decide it. */
function played(seating: Seating, state: PlayState, thrown?: Thrown): PlayStep {
  const { table } = seating;
  // The dice stream advances only when a turn is complete, so each pick for a wild sees the same dice.
  const [draw, lanes] = drawFrom(table, state.lanes);
  const turn = thrown
    ? humanTurn(table, state.position, thrown.reverse, draw.dice, thrown.picks)
    : computerTurn(seating, state.position, draw);
  if ("victims" in turn) return { state: { ...state, thrown, awaits: { type: "rob", wild: turn } }, events: [] };
  const events = throwEvents(turn);
  if (turn.after.state.winner !== undefined) events.push(endEvent(table, starterOf(table, state), turn.after));
  const recent = withRecentTurn(state.recent, turn);
  return { state: betweenTurns({ ...state, position: turn.after, lanes, recent }), events };
}

function openingStep(seating: Seating, saved: Saved, choices: Choice[] = []): PlayStep {
  const lanes = lanesOf(seating.table, saved, saved.position.turns);
  const state = betweenTurns({ ...saved, lanes, recent: [], choices });
  return saved.thrown ? played(seating, state, saved.thrown) : { state, events: [] };
}

function moved(seating: Seating, state: PlayState, move: Move): PlayStep {
  const wild = state.awaits.type === "rob" ? state.awaits.wild : undefined;
  const fork = wild ?? state.position;
  const moves = movesAt(seating.table, fork);
  if (!moves.some((own) => isSameMove(own, move))) throw invalidAction(move);
  const choices = moves.length > 1 ? [...state.choices, { set: state.results.length + 1, fork, move }] : state.choices;
  const thrown =
    move.type === "choose"
      ? { reverse: move.reverse, picks: [] }
      : { reverse: wild?.turn.reverse ?? false, picks: [...(wild?.picks ?? []), move.seat] };
  return played(seating, { ...state, choices }, thrown);
}

function act(seating: Seating, state: PlayState, action: PlayAction): PlayStep {
  if (action.type !== state.awaits.type) throw invalidAction(action);
  if (action.type === "next turn") return played(seating, state);
  if (action.type !== "next set") return moved(seating, state, action);
  return openingStep(seating, nextSet(state), state.choices);
}

/** `start` says who is a person. It is a fresh game, a restored one, or one taken over. */
export function playLcr(seating: Seating, start: Saved): PlayMachine {
  return {
    start: openingStep(seating, start),
    act: (state, action) => withGameNumber(state, () => act(seating, state, action)),
  };
}

/** All that is needed to rebuild a game's current state from its start, since the seed fixes the dice. */
export interface MovesPlayed {
  /** What people chose, in order. */
  moves: Move[];
  /** How many actions were taken, the computers' included. */
  steps: number;
}

export function playedOn({ moves, steps }: MovesPlayed, action: PlayAction): MovesPlayed {
  return { moves: action.type === "choose" || action.type === "rob" ? [...moves, action] : moves, steps: steps + 1 };
}

/** Replays the recorded actions until one fails. Returns the state reached, and the actions that led to it. */
export function resumed(
  machine: PlayMachine,
  { moves, steps }: MovesPlayed,
): { state: PlayState; played: MovesPlayed } {
  let { state } = machine.start;
  let [made, done] = [0, 0];
  try {
    for (; done < steps; done++) {
      const { type } = state.awaits;
      const isMove = type !== "next turn" && type !== "next set";
      state = machine.act(state, isMove ? moves[made] : { type }).state;
      made += Number(isMove);
    }
  } catch {
    // Stop here: either the rest of the record is damaged, or the game has a fault that play will raise again.
  }
  return { state, played: { moves: moves.slice(0, made), steps: done } };
}
