// What a game gives the form: which keys to show. Their values, defaults and help are the schema's.

import type { Node } from "../../lib/schema/tree.ts";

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
