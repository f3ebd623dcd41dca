// The keys of a game or a match: each state is shown, and the action that it awaits is asked for.
import { type PlayAction, type PlayState, playLcr } from "../../../core/play/lcr/play.ts";
import type { Saved } from "../../../core/play/lcr/save-format.ts";
import type { Seating } from "../../../core/play/lcr/seating.ts";
import type { Turn } from "../../../core/play/lcr/turns.ts";
import { keyed, PACE, type Terminal } from "../../terminal/terminal.ts";
import { type Scene, turnView } from "./board.ts";
import { showChances } from "./chances.ts";
import { askChoice, askVictim } from "./prompts.ts";

/** Asked when the player quits. False goes back to the game. */
type MayLeave = (saved: Saved) => Promise<boolean>;

/** How the game goes on after a turn: with a pause after the next, by itself, or not at all. */
type Pace = "by key" | "by itself" | "leave";

const PAUSE = `Press any key, or ${keyed("play on")}, ${keyed("chances")} or ${keyed("quit")}.`;

function sceneOf(seating: Seating, { lineUp, seed, game, results }: Saved): Scene {
  return { seating, source: { seed, game }, results: lineUp.match ? results : undefined };
}

async function askAction(
  terminal: Terminal,
  scene: Scene,
  { awaits, position }: PlayState,
): Promise<PlayAction | "quit"> {
  if (awaits.type === "choose") return askChoice(terminal, scene, position);
  if (awaits.type === "rob") return askVictim(terminal, scene, awaits.wild);
  return { type: awaits.type === "next set" ? "next set" : "next turn" };
}

async function pauseAfter(terminal: Terminal, scene: Scene, turn: Turn, leaves: () => Promise<boolean>): Promise<Pace> {
  for (;;) {
    const key = await terminal.key(PAUSE);
    if (key === "c") await showChances(terminal, scene, turn.after);
    else if (key !== "q") return key === "p" ? "by itself" : "by key";
    else if (await leaves()) return "leave";
    terminal.show(turnView(scene, turn));
  }
}

async function pauseBeforeSet(terminal: Terminal, set: PlayState, mayLeave: MayLeave): Promise<Pace> {
  const key = await terminal.key(`Press any key for set ${set.results.length + 1}, or ${keyed("quit")}.`);
  return key === "q" && (await mayLeave(set)) ? "leave" : "by key";
}

/** Resolves to the state that is over, whose last turn is still on the screen, or to the one that was left. */
export async function playGame(
  terminal: Terminal,
  seating: Seating,
  start: Saved,
  mayLeave: MayLeave,
): Promise<PlayState> {
  const machine = playLcr(seating, start);
  let { state } = machine.start;
  for (let pace: Pace = "by key"; pace !== "leave" && !state.over; ) {
    const scene = sceneOf(seating, state);
    const action = await askAction(terminal, scene, state);
    if (action === "quit") {
      if (await mayLeave(state)) break;
      continue;
    }
    ({ state } = machine.act(state, action));
    if (action.type === "next set") pace = await pauseBeforeSet(terminal, state, mayLeave);
    else if (state.awaits.type !== "rob" && state.latest) {
      terminal.show(turnView(scene, state.latest));
      if (state.position.state.winner !== undefined) continue;
      // A person's turn ends playing on, as any key does.
      const playsOn: boolean = pace === "by itself" && action.type === "next turn";
      if (playsOn && !(await terminal.key("Playing on. Press any key to stop.", PACE))) continue;
      pace = await pauseAfter(terminal, scene, state.latest, () => mayLeave(state));
    }
  }
  return state;
}
