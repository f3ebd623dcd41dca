// What a game gives the lab: the screens that draw its play, and the form that edits its scenarios.

import type { JSX } from "preact";
import type { Model } from "../../engine/contract/game.ts";
import type { GameKind } from "../../engine/contract/worker.ts";
import type { DiceSource, SeededGame } from "../../engine/play/dice-source.ts";
import type { Node } from "../../lib/schema/tree.ts";
import type { Entry, Kept } from "./store.ts";
import type { ViewProps } from "./view.ts";

/** A view is mounted afresh for each game, so these never change under it. */
interface Chosen<K extends GameKind> {
  model: Model<K>;
  /** What the job's preparation gave, such as optimal play. */
  prepared: Uint8Array | undefined;
}

export interface WatchProps<K extends GameKind = GameKind> extends Chosen<K> {
  dice: DiceSource;
  /** As the address has it, so it may lie past the end. */
  step: number;
  onStep(this: void, step: number): void;
  /** Goes to Play. A game that needs more than its place to begin gives that as `entry`. */
  onTakeOver(this: void, step: number, entry?: Omit<Entry, "url">): void;
  inFront: boolean;
}

/** Its place has a seed, a game and an id in full. It is mounted afresh for each id. */
export interface PlayProps<K extends GameKind = GameKind> extends Chosen<K>, ViewProps {
  first: SeededGame;
  /** Those of a replay that was taken over, which may be recorded ones. */
  dice: DiceSource;
  /** What the browser keeps under that id, if anything. */
  kept: Kept | undefined;
  /** False if only the game was chosen, and so its own questions are still to be asked. */
  fromScenario: boolean;
}

export interface GameViews<K extends GameKind> {
  Watch: (props: WatchProps<K>) => JSX.Element;
  Play: (props: PlayProps<K>) => JSX.Element;
}

// What a game gives the form: which keys to show. Their values, defaults and help are the schema's.

export interface GameForm {
  title: string;
  /** Whether its recorded dice can be tested by themselves. */
  hasLogs?: boolean;
  /** Whether this text can only be a log of this game. */
  isOwnLog?(this: void, text: string): boolean;
  /** A scenario to start one's own from. */
  starter: { about: string; parts: { file: string; scenario: string } };
  comparing: {
    label: string;
    /** The key for a single strategy, if that is chosen here too. */
    lone?: string;
    /** What each does, by its name. */
    options: Record<string, string>;
  };
  /** Labels, by their group and the path of their key. `compare` stands for the list of strategies. */
  groups: Record<string, Record<string, string>>;
  /** What is said under a group's title. */
  notes?: Record<string, string>;
  /** By key: the words for its values, where their names do not say enough. */
  options?: Record<string, Record<string, string>>;
  /** What an empty field means, where that depends on others. */
  placeholder?(this: void, tree: Node, key: string): string | undefined;
}

export const THE_RUN = { games: "Games", seed: "Seed", precision: "Precision" };
