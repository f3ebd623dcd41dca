// Options as the command line and the library both take them.
import { ENGINE_CHOICES, type EngineChoice } from "../../engine/schedule/engines.ts";
import { InputError } from "../../lib/base/errors.ts";
import { listed } from "../../lib/base/words.ts";
import { readOption } from "../../lib/schema/option.ts";
import { whole, word } from "../../lib/schema/scalars.ts";
import { coresAvailable } from "./cores.ts";

const MOST_THREADS = 256;

export function threadsOf(value: unknown, at: string): number {
  return value === undefined ? Math.min(MOST_THREADS, coresAvailable()) : readOption(whole(1, MOST_THREADS), value, at);
}

export function engineOf(value: unknown, at: string): EngineChoice {
  return value === undefined ? "auto" : readOption(word(ENGINE_CHOICES), value, at);
}

const isText = (value: unknown): boolean => typeof value === "string";
const isNumber = (value: unknown): boolean => Number.isFinite(value) || typeof value === "bigint";

/** An empty one, or one with a # or a new line, would be passed over or split when it is read. */
function isThrow(value: unknown): boolean {
  const dice = [value].flat();
  return dice.length > 0 && dice.every((die) => isNumber(die) || (isText(die) && /^[\w.][\w. ]*$/.test(String(die))));
}

/** What each of the library's options must be. `threads` and `engine` are read as their flags are. */
const KINDS: Record<string, { must: string; fits(value: unknown): boolean }> = {
  signal: { must: "an AbortSignal", fits: (value) => value instanceof AbortSignal },
  onProgress: { must: "a function", fits: (value) => typeof value === "function" },
  onGames: { must: "a function", fits: (value) => typeof value === "function" },
  distributions: { must: "true or false", fits: (value) => typeof value === "boolean" },
  dice: {
    must: "a list of throws, such as [[3, 4], [6, 6]] or [7, 12], or the text of a dice file",
    fits: (value) => isText(value) || (Array.isArray(value) && Array.from(value).every(isThrow)),
  },
  variant: { must: "text: the label of a variant", fits: isText },
  seed: { must: "text or a number", fits: (value) => isText(value) || isNumber(value) },
  game: { must: 'a number, or a name such as "longest"', fits: (value) => isText(value) || isNumber(value) },
};

/** JavaScript callers have no compiler to stop them, and a misplaced `games` would be passed over in silence. */
export function checkOptions(options: unknown, ...known: string[]): void {
  if (Object.prototype.toString.call(options) !== "[object Object]") {
    throw new InputError(`options: must be an object with any of ${listed(known)}, or left out`);
  }
  for (const [key, value] of Object.entries(options as object)) {
    if (!known.includes(key)) {
      throw new InputError(
        `options.${key}: is not an option; they are ${listed(known)}, and the rest belongs in the scenario`,
      );
    }
    const kind = KINDS[key];
    if (kind && value !== undefined && value !== null && !kind.fits(value))
      throw new InputError(`options.${key}: must be ${kind.must}`);
  }
}
