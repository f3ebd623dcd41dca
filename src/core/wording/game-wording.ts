import type { Doubt } from "../contract/estimator.ts";
import type { Figures } from "../contract/figures.ts";
/** The words of one kind of game. Each is plain text; a line that starts with two spaces belongs to the one before. */
export interface GameWording<Setup = unknown, Advice = unknown> {
  /** What was played, in parts of a few words. The variants of a run show those that they share. */
  title(setup: Setup, comparing: boolean): string[];
  /** The scenario as it was understood. */
  setting(setup: Setup, comparing: boolean): string[];
  /** Sentences on one variant, the answer first. */
  findings(setup: Setup, figures: Figures): string[];
  /** Where play often departed from what the strategy asked for. */
  departures?(setup: Setup, figures: Figures): string[];
  doubts?(doubts: readonly Doubt[]): string[];
  advice?(advice: Advice): string[];
}
