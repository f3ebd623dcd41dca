// The types of a search for a named game, such as the first jackpot.

/** The named games that run.json does not record, and that must therefore be searched for. */
export const SOUGHT = ["jackpot", "comeback"] as const;

export function soughtIn(typed: string): GameSearch["sought"] | undefined {
  return SOUGHT.find((name) => name === typed.trim().toLowerCase());
}

export interface GameSearch {
  sought: (typeof SOUGHT)[number];
  seed: string;
  /** Search games 1 to `games`. */
  games: number;
  /** The result of `prepareJob`, if known, so that the search need not compute it. */
  prepared?: Uint8Array;
}

/** How a game was found. */
export interface HowFound extends Pick<GameSearch, "sought" | "games"> {
  /** Games 1 to `searched` were examined. */
  searched: number;
  /** For a comeback: the winner's turns without chips. */
  satOut?: number;
}

export interface Picked {
  game: number;
  find?: HowFound;
  /** The result of `prepareJob`, if the search was given it or computed it. */
  prepared?: Uint8Array;
}

/** A search yields now and then, so that its caller can do other work or cancel. */
export type Search = Generator<undefined, Picked>;
