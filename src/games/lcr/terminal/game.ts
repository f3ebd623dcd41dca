// The input loop of a game or a match: shows each state, and asks for the action that it awaits.
import type { ScreenView } from "../../../node/terminal/layout.ts";
import { keyed, type Terminal } from "../../../node/terminal/terminal.ts";
import { Forecaster } from "../play/chances.ts";
import { type PlayAction, playLcr, type PlayState } from "../play/play.ts";
import { canReview } from "../play/review.ts";
import type { Saved } from "../play/save-format.ts";
import type { Seating } from "../play/seating.ts";
import { type Scene, turnView } from "./board.ts";
import { showChances } from "./chances.ts";
import { askMove } from "./prompts.ts";
import { showReview } from "./review.ts";

/** Asked when the player quits. False goes back to the game. */
type MayLeave = (saved: Saved) => Promise<boolean>;

/** How the game continues after a turn: pausing after the next turn too, without pauses, or not at all. */
type Pace = "by key" | "by itself" | "leave";

const PAUSE = `Press any key, or ${keyed("play on")}, ${keyed("chances")} or ${keyed("quit")}.`;

function sceneOf(seating: Seating, forecaster: Forecaster, { lineUp, seed, game, results }: Saved): Scene {
  return { seating, forecaster, source: { seed, game }, results: lineUp.match ? results : undefined };
}

async function askAction(terminal: Terminal, scene: Scene, state: PlayState): Promise<PlayAction | "quit"> {
  const { type } = state.awaits;
  if (type === "choose" || type === "rob") return askMove(terminal, scene, state);
  return { type: type === "next set" ? type : "next turn" };
}

async function pauseAfter(terminal: Terminal, scene: Scene, state: PlayState, mayLeave: MayLeave): Promise<Pace> {
  for (;;) {
    const key = await terminal.key(PAUSE);
    if (key === "c") await showChances(terminal, scene, state.position);
    else if (key !== "q") return key === "p" ? "by itself" : "by key";
    else if (await mayLeave(state)) return "leave";
    terminal.show(turnView(scene, state.recent));
  }
}

/** `ending` is the last screen of the set before `next`. Resolves to whether the match goes on. */
async function pauseBeforeSet(
  terminal: Terminal,
  scene: Scene,
  ending: ScreenView,
  next: PlayState,
  mayLeave: MayLeave,
): Promise<boolean> {
  const choices = next.choices.filter(({ set }) => set === next.results.length);
  const review = canReview(scene.forecaster, choices) ? `${keyed("review")} the choices, ` : "";
  for (;;) {
    const key = await terminal.key(`Press any key for set ${next.results.length + 1}, ${review}or ${keyed("quit")}.`);
    if (key === "r" && review) await showReview(terminal, scene, choices);
    else if (key !== "q") return true;
    else if (await mayLeave(next)) return false;
    terminal.show(ending);
  }
}

/** Resolves to the final state, whose last turn is still on the screen, or to the state at which the player quit. */
export async function playGame(
  terminal: Terminal,
  seating: Seating,
  start: Saved,
  mayLeave: MayLeave,
): Promise<{ end: PlayState; scene: Scene }> {
  const machine = playLcr(seating, start);
  const forecaster = new Forecaster(seating, start.lineUp);
  let { state } = machine.start;
  for (let pace: Pace = "by key"; pace !== "leave" && !state.over; ) {
    const scene = sceneOf(seating, forecaster, state);
    const action = await askAction(terminal, scene, state);
    if (action === "quit") {
      if (await mayLeave(state)) break;
      continue;
    }
    const before = state;
    ({ state } = machine.act(state, action));
    if (action.type === "next set") {
      if (!(await pauseBeforeSet(terminal, scene, turnView(scene, before.recent), state, mayLeave))) break;
    } else if (state.awaits.type !== "rob") {
      terminal.show(turnView(scene, state.recent));
      if (state.position.state.winner !== undefined) continue;
      if (pace === "by key" || !(await terminal.playsOn())) pace = await pauseAfter(terminal, scene, state, mayLeave);
    }
  }
  return { end: state, scene: sceneOf(seating, forecaster, state) };
}
