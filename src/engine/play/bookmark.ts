// The dice stream without a moving part, so that a state can hold its own place in it.
import { keyOf } from "../../lib/dice/seed.ts";
import { DICE_LANE, Stream } from "../../lib/dice/stream.ts";
import type { SeededGame } from "./dice-source.ts";

/** The generator's four words. */
export type Bookmark = readonly number[];

/** A key and a lane only serve to open a game, so one stream can read on from any bookmark. */
const READER = new Stream([0, 0, 0, 0], DICE_LANE);

function bookmarkOf({ state }: Stream): Bookmark {
  return [state[0], state[1], state[2], state[3]];
}

export function startOfLane({ seed, game }: SeededGame, lane: number): Bookmark {
  return bookmarkOf(new Stream(keyOf(seed), lane).open(game));
}

/** What `read` draws from there, and where that leaves the stream. */
export function readFrom<T>(bookmark: Bookmark, read: (stream: Stream) => T): [T, Bookmark] {
  READER.state.set(bookmark);
  return [read(READER), bookmarkOf(READER)];
}
