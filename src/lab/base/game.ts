// What a game gives the lab: the screens that draw its play, and the form that edits its scenarios.

import type { JSX } from "preact";
import type { Model } from "../../engine/contract/game.ts";
import type { GameKind } from "../../engine/contract/worker.ts";
import type { DiceSource, SeededGame } from "../../engine/play/dice-source.ts";
import type { Node } from "../../lib/schema/tree.ts";
import type { Entry, Kept } from "./store.ts";
import type { ViewProps } from "./view.ts";

/** A view is remounted for each game, so these props never change while it is mounted. */
interface Chosen<K extends GameKind> {
  model: Model<K>;
  /** The result of `prepareJob`, such as the policy of optimal play. */
  prepared: Uint8Array | undefined;
}

export interface WatchProps<K extends GameKind = GameKind> extends Chosen<K> {
  dice: DiceSource;
  /** The step from the URL, unchecked, so it may lie past the end. */
  step: number;
  onStep(this: void, step: number): void;
  /** Switches to Play at this step. A game that needs more than the URL state to begin passes it as `entry`. */
  onTakeOver(this: void, step: number, entry?: Omit<Entry, "url">): void;
  inFront: boolean;
}

/** `url` always has a seed, a game number and a store id (`kept`). The view is remounted for each id. */
export interface PlayProps<K extends GameKind = GameKind> extends Chosen<K>, ViewProps {
  first: SeededGame;
  /** The dice of the game, which may be recorded ones if a replay was taken over. */
  dice: DiceSource;
  /** The stored entry with that id, if any. */
  kept: Kept | undefined;
  /** False if the user chose only the game, and no scenario, so the game must still ask for its own settings. */
  fromScenario: boolean;
}

export interface GameViews<K extends GameKind> {
  Watch: (props: WatchProps<K>) => JSX.Element;
  Play: (props: PlayProps<K>) => JSX.Element;
}

/** Which scenario keys a game's form shows. Their values, defaults and help come from the schema. */
export interface GameForm {
  title: string;
  /** Whether the game's recorded dice can be analysed without a scenario. */
  hasLogs?: boolean;
  /** Whether this text can only be a log of this game. */
  isOwnLog?(this: void, text: string): boolean;
  /** The bundled scenarios that are to be searched, and not run. */
  searches: string[];
  /** The scenario from which a user starts their own. */
  starter: { about: string; parts: { file: string; scenario: string } };
  comparing: {
    label: string;
    /** The scenario key that holds a single strategy, if the same list edits that too. */
    lone?: string;
    /** The description of each strategy, by name. */
    options: Record<string, string>;
  };
  /** Field labels, by group title and then by key path. `compare` stands for the list of strategies. */
  groups: Record<string, Record<string, string>>;
  /** The note under each group's title. */
  notes?: Record<string, string>;
  /** By key: labels for its values, where their names are not clear enough. */
  options?: Record<string, Record<string, string>>;
  /** The placeholder of an empty field, where its default depends on other fields. */
  placeholder?(this: void, tree: Node, key: string): string | undefined;
}

/** The labels of the run's own fields, which every game's form has. */
export const RUN_FIELDS = { games: "Games", seed: "Seed", precision: "Precision" };
