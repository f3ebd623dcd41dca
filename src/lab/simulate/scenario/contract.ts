// What a game gives the form: which keys to show. Their values, defaults and help are the schema's.

export interface GameForm {
  title: string;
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
}

export const THE_RUN = { games: "Games", seed: "Seed", precision: "Precision" };
