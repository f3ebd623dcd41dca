// What a game gives the lab. Its views draw the machines of core/play, and hold no rule and no finding.

import type { ComponentType } from "preact";
import type { Model } from "../../engine/contract/game.ts";
import type { DiceSource, SeededGame } from "../../engine/play/dice-source.ts";
import type { Entry, Kept } from "./store.ts";
import type { ViewProps } from "./view.ts";

/** A view is mounted afresh for each game, so these never change under it. */
interface Chosen {
  model: Model;
  /** What the job's preparation gave, such as optimal play. */
  prepared: Uint8Array | undefined;
}

export interface WatchProps extends Chosen {
  dice: DiceSource;
  /** As the address has it, so it may lie past the end. */
  step: number;
  onStep(this: void, step: number): void;
  /** Goes to Play. A game that needs more than its place to begin gives that as `entry`. */
  onTakeOver(this: void, step: number, entry?: Omit<Entry, "url">): void;
  inFront: boolean;
}

/** Its place has a seed, a game and an id in full. It is mounted afresh for each id. */
export interface PlayProps extends Chosen, ViewProps {
  first: SeededGame;
  /** Those of a replay that was taken over, which may be recorded ones. */
  dice: DiceSource;
  /** What the browser keeps under that id, if anything. */
  kept: Kept | undefined;
  /** False if only the game was chosen, and so its own questions are still to be asked. */
  fromScenario: boolean;
}

export interface GameViews {
  Watch: ComponentType<WatchProps>;
  Play: ComponentType<PlayProps>;
}
