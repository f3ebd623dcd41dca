// What a game gives `play` and `replay`.

import { printable } from "../../core/base/words.ts";
import { shellFlag } from "../system/shell.ts";
import type { Terminal } from "../terminal/terminal.ts";
import type { Frame } from "../terminal/viewer.ts";

/** Where a replay's dice come from. With a file, `coins` seeds the choices that strategies leave to chance. */
export type Source = { seed: string; game: number } | { file: string; coins: string };

export interface PlayOptions {
  seed: string;
  /** The number of the first game. */
  game: number;
  /** False for plain `play lcr`, which asks its own questions. */
  fromScenario: boolean;
  rules?: string;
  save?: string;
}

export interface Screens {
  /** `prepared` spares it the job's preparation. */
  replay(source: Source, prepared?: Uint8Array): Iterable<Frame>;
  /** Resolves to the lines that stay on the screen afterwards. */
  play(terminal: Terminal, options: PlayOptions): Promise<string[]>;
}

export function describeSource(source: Source): string {
  return "file" in source ? "recorded dice" : `seed ${source.seed}, game ${source.game}`;
}

/** How to have a game again. */
export function sameDice({ seed, game }: { seed: string; game: number }): string {
  const flag = printable(shellFlag("seed", seed));
  return `For the same dice again, play with ${flag}${game === 1 ? "" : ` --game ${game}`}`;
}
