// The input and output of terminal play: implemented by a screen with a keyboard, and by a pair of pipes.

import type { ScreenView } from "./layout.ts";

/** The input ran out, or the player pressed Ctrl-D. */
export class InputEnded extends Error {}

export interface Question {
  prompt: string;
  /** What was wrong with the last answer. */
  complaint?: string;
  /** On a keyboard: whether what has been typed is a whole answer, with no need for Enter. */
  isWhole?: (typed: string) => boolean;
}

export interface Device {
  show(view: ScreenView): void;
  /** Adds a line under the view. */
  say(line: string): void;
  answer(question: Question): Promise<string>;
  /** A character in lower case, or a key's name. Undefined if none came in time, or there is no keyboard. */
  key(prompt: string, milliseconds?: number): Promise<string | undefined>;
  /** Restores the terminal to its original state. */
  close(): void;
}
