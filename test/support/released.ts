// Screens as the first release showed them. They are only ever read, so that `vitest -u` cannot record them again.
import { readFileSync } from "node:fs";

export function releasedScreens(name: string): string {
  return readFileSync(new URL(`../fixtures/transcripts/${name}.txt`, import.meta.url), "utf8");
}

/** The dice that were drawn, and what is said of each. These outlast any change of layout. */
export function diceIn(screens: string): string[] {
  return screens.split("\n").filter((line) => line.startsWith("|"));
}
