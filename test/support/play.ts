// Drives the machines of play and replay, with no terminal.
import type { DiceSource } from "../../src/engine/play/dice-source.ts";
import { type PlayAction, playLcr, type PlayState } from "../../src/games/lcr/play/play.ts";
import type { Saved } from "../../src/games/lcr/play/save-format.ts";
import { seatingOf } from "../../src/games/lcr/play/seating.ts";
import type { LineUp } from "../../src/games/lcr/scenario/keys.ts";
import { replaySteps } from "../../src/games/replays.ts";
import { modelOf } from "./lab.ts";

export const replayEvents = (settings: object, source: DiceSource): Record<string, any>[] =>
  [...replaySteps(modelOf(settings), source)].flatMap(({ events }) => events);

export const lineUpFor = (settings: object) => modelOf({ game: "lcr", ...settings }).playing as LineUp;

/** As a browser would keep it over a reload. */
export const stored = <T>(state: T): T => JSON.parse(JSON.stringify(state));

/** People never reverse, and rob the lowest seat that they can. */
export function plainAction({ awaits }: PlayState): PlayAction {
  if (awaits.type === "choose") return { type: "choose", reverse: false };
  if (awaits.type === "rob") return { type: "rob", seat: awaits.wild.victims[0] };
  return { type: awaits.type === "next set" ? "next set" : "next turn" };
}

/** Every step from the start to the end of a game of LCR, or of a match. */
export function playedOut(start: Saved) {
  const machine = playLcr(seatingOf(start.lineUp), start);
  const steps = [machine.start];
  for (let { state } = machine.start; !state.over; { state } = steps[steps.length - 1]) {
    steps.push(machine.act(state, plainAction(state)));
  }
  return steps;
}
