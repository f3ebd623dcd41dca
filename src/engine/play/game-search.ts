// A search for a game that has a name, and that no run records.
/** The games that have a name, and that no run records, so that they are searched for. */
export const SOUGHT = ["jackpot", "comeback"] as const;

export function soughtIn(typed: string): GameSearch["sought"] | undefined {
  return SOUGHT.find((name) => name === typed.trim().toLowerCase());
}

export interface GameSearch {
  sought: (typeof SOUGHT)[number];
  seed: string;
  /** It is to be found among games 1 to this one. */
  games: number;
  /** Spares the search the job's preparation. */
  prepared?: Uint8Array;
}

/** How a game was found. */
export interface HowFound extends Pick<GameSearch, "sought" | "games"> {
  /** Games 1 to this one were looked at. */
  searched: number;
  /** For a comeback: the winner's turns without chips. */
  satOut?: number;
}

export interface Picked {
  game: number;
  find?: HowFound;
  /** The job's preparation, if it is at hand by now. */
  prepared?: Uint8Array;
}

/** It pauses now and then, so that its caller can let other work in, or give up. */
export type Search = Generator<undefined, Picked>;
