// One game at the keyboard, from any position to its end.
import { inGame } from "../../../core/base/failures.ts";
import { diceCount } from "../../../core/games/lcr/rules.ts";
import { keyed, PACE, type Terminal } from "../../terminal/terminal.ts";
import { type Scene, turnView } from "./board.ts";
import { showChances } from "./chances.ts";
import { askChoice, humanTurn } from "./human.ts";
import { computerTurn, cupOf, type Position } from "./turns.ts";

export interface Sitting {
  scene: Scene & { source: { seed: string; game: number } };
  isHuman: (seat: number) => boolean;
  /** Asked when the player quits. False goes back to the game. */
  mayLeave: (position: Position) => Promise<boolean>;
}

const PAUSE = `Press any key, or ${keyed("play on")}, ${keyed("chances")} or ${keyed("quit")}.`;

async function playOn(terminal: Terminal, { scene, isHuman, mayLeave }: Sitting, start: Position): Promise<Position> {
  const { seating, source } = scene;
  const cup = cupOf(seating.table, source.seed, source.game, start.turns);
  let [position, byItself] = [start, false];
  for (;;) {
    const asked = isHuman(position.state.mover) && diceCount(position.state) > 0;
    const choice = asked ? await askChoice(terminal, scene, position) : undefined;
    if (choice === "quit") {
      if (await mayLeave(position)) return position;
      continue;
    }
    const draw = cup.draw();
    const turn = choice
      ? await humanTurn(terminal, scene, position, choice === "reverse", draw.dice)
      : computerTurn(seating, position, draw);
    position = turn.after;
    const view = turnView(scene, turn);
    terminal.show(view);
    if (position.state.winner !== undefined) return position;

    byItself &&= !asked && !(await terminal.key("Playing on. Press any key to stop.", PACE));
    while (!byItself) {
      const key = await terminal.key(PAUSE);
      byItself = key === "p";
      if (key === "c") await showChances(terminal, scene, position);
      else if (key !== "q") break;
      else if (await mayLeave(position)) return position;
      terminal.show(view);
    }
  }
}

/** Resolves to where the game ended, which is still on the screen, or to where it was left. */
export async function playGame(terminal: Terminal, sitting: Sitting, start: Position): Promise<Position> {
  try {
    return await playOn(terminal, sitting, start);
  } catch (error) {
    throw inGame(sitting.scene.source.game, error);
  }
}
