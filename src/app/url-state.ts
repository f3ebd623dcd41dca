// The lab's URL state: what the page shows, encoded in its address so that a link or a reload shows the same thing.

import { stringify } from "yaml";
import { migratedText } from "../engine/scenario/migration.ts";
import { resolveScenario, type Scenario, variantsOf } from "../engine/scenario/resolve.ts";
import { FORMAT, nameOfFile, type Source, sourceFromText } from "../engine/scenario/source.ts";
import { unlessRefused } from "../lib/base/errors.ts";
import { LIMITS } from "../lib/base/limits.ts";
import { textOf, utf8 } from "../lib/base/text.ts";
import type { DiceText } from "../lib/dice/recorded/read.ts";

export const VIEWS = ["simulate", "build", "watch", "play", "games"] as const;
export type ViewName = (typeof VIEWS)[number];

/** The URL's parameters, as raw text. They are validated later, with the same messages as on the command line. */
const PARTS = [
  // A scenario's text, and what its file is called.
  "scenario",
  "file",
  "seed",
  "variant",
  "game",
  // What `game` is notable for, such as "worst".
  "called",
  // The current step of a replay. In Play, the step at which the user took the game over.
  "step",
  // A log of dice, what its file is called, and how to read it.
  "dice",
  "diceFile",
  "column",
  "skipBad",
  // With a log: `game` is the number of one of its sessions.
  "bySession",
  // With a log: how many simulated nights it is ranked among.
  "nights",
  // Set if the scenario is to be solved exactly instead of simulated.
  "exact",
  // Set if the best of the scenario's candidates is to be found.
  "search",
  // The scenario's description, if the scenario has been edited since that was written.
  "outdated",
  // The id under which this browser stores the game or the run.
  "kept",
] as const;

export interface UrlState extends Partial<Record<(typeof PARTS)[number], string>> {
  view: ViewName;
  /**
   * Set if `dice` is a raw file, whose notes must not leak into the URL. The URL holds `rolls` instead, once they have
   * been parsed. `draft` is text that is still being typed.
   */
  unshared?: { rolls?: string; draft?: string };
}

/** What `dicelab lab` writes into the page. */
export interface PageData {
  /** The state to open with if the URL has none. */
  opening: UrlState;
  /** The text of each bundled scenario, by its name. */
  scenarios: Record<string, string>;
  lcrRules: string;
  /** What a saved report needs, besides the page's own elements that are marked `data-report`. */
  report: { script: string; policy: string; notices: string };
}

export function addressOf(whole: UrlState): string {
  const url = whole.unshared ? { ...whole, dice: whole.unshared.rolls, column: undefined, skipBad: undefined } : whole;
  const parts = PARTS.flatMap((part): [string, string][] => (url[part] === undefined ? [] : [[part, url[part]]]));
  return `#${new URLSearchParams([["view", url.view], ["format", String(FORMAT)], ...parts]).toString()}`;
}

/** Undefined if the address names no view. */
export function urlStateAt(address: string): UrlState | undefined {
  const params = new URLSearchParams(address.replace(/^#/, ""));
  const view = VIEWS.find((name) => name === params.get("view"));
  if (!view) return undefined;
  const url = { view, ...Object.fromEntries([...params].filter(([part]) => PARTS.some((own) => own === part))) };
  return params.has("format") ? url : fromFormat1(url);
}

/**
 * Migrates a link of format 1, which has no `format` parameter. An unreadable scenario is left as it is, so that its
 * errors can be shown.
 */
export function fromFormat1(url: UrlState): UrlState {
  const { scenario, variant } = url;
  const moved = scenario && unlessRefused(() => ({ ...url, scenario: migratedText(scenario, sourceAt(url).tree) }));
  if (!moved) return url;
  if (variant === undefined) return moved;
  // Migration can respell a swept value, which changes its variant's label, so map the label by its index.
  const [before, after] = [url, moved].map((own) =>
    unlessRefused(() => variantsOf(resolveScenario(sourceAt(own), "replay")).map(({ label }) => label)),
  );
  return { ...moved, variant: after?.[before?.indexOf(variant) ?? -1] ?? variant };
}

export function isSameUrl(a: UrlState, b: UrlState): boolean {
  return a.view === b.view && PARTS.every((part) => a[part] === b[part]);
}

/** A string that is equal for equal URL states. */
export function keyOfUrl(url: UrlState): string {
  return JSON.stringify([url.view, ...PARTS.map((part) => url[part])]);
}

/** The URL parameters for a scenario that has no source text: its settings as YAML, and its log. */
export function partsOf({ log, name, written }: Scenario): Omit<UrlState, "view"> {
  return {
    scenario: stringify(written, { aliasDuplicateObjects: false }),
    file: `${name}.yaml`,
    ...(log && { dice: log.text, diceFile: log.file, bySession: "yes", nights: String(log.nights) }),
  };
}

/** The scenario in a URL state. Default: `game: craps`. */
export function sourceAt({ scenario = "game: craps", file = "scenario.yaml" }: UrlState): Source {
  return sourceFromText(textOf(utf8(scenario), file, LIMITS.fileBytes), file, nameOfFile(file));
}

export function diceAt({ dice, diceFile = "dice.txt", column, skipBad }: UrlState): DiceText | undefined {
  return dice === undefined ? undefined : { file: diceFile, text: dice, column, skipBad: skipBad !== undefined };
}
