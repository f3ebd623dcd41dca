// What a game gives the Build view: its rows, a place to see them play, and what can be asked of them.

import type { JSX } from "preact";
import type { UrlState } from "../../app/url-state.ts";
import type { VariantResult } from "../../engine/result/result.ts";
import { times } from "../../lib/base/lists.ts";
import type { Keys, Settings } from "./settings.ts";
import type { Go } from "./view.ts";

/** One choice of a blank. `group` is a heading in a long list, and `about` follows the label there. */
export interface Option {
  value: string;
  label: string;
  group?: string;
  about?: string;
}

export const optionsFrom = (labels: Record<string, string>): Option[] =>
  Object.entries(labels).map(([value, label]) => ({ value, label }));

/** The whole numbers from `first` to `last`. */
export const numberOptions = (first: number, last: number, words: (own: number) => string = String): Option[] =>
  times(last - first + 1, (at) => ({ value: String(first + at), label: words(first + at) }));

export interface RowsProps {
  settings: Settings;
  url: UrlState;
  go: Go;
  onChange(this: void, settings: Settings): void;
  /** Opens another system, and leaves this one as it is kept. */
  onStartAnother(this: void, settings: Settings): void;
  /** The first fault at or within a path, in a player's words. */
  faultAt(this: void, path: Keys): string | undefined;
  /** The first estimate, which the game puts beside its rows. */
  estimate: JSX.Element;
}

/** A number that a question can vary. */
export interface Variable {
  /** The key to sweep. */
  key: string;
  label: string;
  /** The values that it may take, in ascending order. Each `value` is a number. */
  options: Option[];
  now: number | undefined;
}

export interface Variables {
  all: Variable[];
  /** The settings, with a param in the place of each of these numbers of the rows. */
  withParams(this: void, keys: readonly string[]): Settings;
  withValues(this: void, values: Record<string, unknown>): Settings;
}

/** A ready-made question. It has a blank between its two parts, which starts at `usual`. */
export interface Question {
  words: [before: string, after: string];
  options: Option[];
  usual: string;
  /** Why it cannot be asked of these settings, if so. */
  lacks?(this: void, settings: Settings): string | undefined;
  settingsFor(this: void, settings: Settings, choice: string): Settings;
}

/** Something that a search can aim at. */
export interface Aim extends Pick<Question, "lacks"> {
  label: string;
  /** The keys to set, by their dotted paths. */
  changesFor(this: void, settings: Settings): Settings;
}

/** A question that is answered by building, with the text of the scenario to start from. */
export interface Starter {
  title: string;
  about: string;
  scenario: string;
}

export interface GameBuilder {
  starters: Starter[];
  Rows: (props: RowsProps) => JSX.Element;
  /** What to do first, if there is no system yet. */
  whyEmpty(this: void, settings: Settings): string | undefined;
  /** For the first estimate: figures beside the report's first few, each with its label; and plainer words for a line that restates the system. */
  moreFigures?(this: void, variant: VariantResult): [string, string][];
  inRowWords?(this: void, line: string, settings: Settings): string;
  variablesOf(this: void, settings: Settings): Variables;
  /** The built-in strategies to compare with. */
  rivals: Option[];
  /** The system as an entry of `compare`, and the settings without it. */
  asContender(this: void, settings: Settings, name: string): { contender: unknown; others: Settings };
  questions: Question[];
  aims: Aim[];
  /** For each kind of requirement, its choices. Each `value` is an entry of `require`. */
  requirements: ({ label: string; options: Option[] } & Pick<Question, "lacks">)[];
}
