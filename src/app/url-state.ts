// Where one is in the lab. It is all that the page's address holds, so a link or a reload shows the same thing.

import { stringify } from "yaml";
import { migratedText } from "../engine/scenario/migration.ts";
import { resolveScenario, type Scenario, variantsOf } from "../engine/scenario/resolve.ts";
import { FORMAT, nameOfFile, type Source, sourceFromText } from "../engine/scenario/source.ts";
import { unlessRefused } from "../lib/base/errors.ts";
import { LIMITS } from "../lib/base/limits.ts";
import { textOf, utf8 } from "../lib/base/text.ts";
import type { DiceText } from "../lib/dice/recorded/read.ts";

export const VIEWS = ["simulate", "watch", "play", "games"] as const;
export type ViewName = (typeof VIEWS)[number];

/** All text, as it was typed. The core checks it, and words any fault as it does for the command line. */
const PARTS = [
  // A scenario's text, and what its file is called.
  "scenario",
  "file",
  "seed",
  "variant",
  "game",
  // What that game is notable for, such as "worst".
  "called",
  // Of a replay. In Play, the step at which it was taken over.
  "step",
  // A log of dice, what its file is called, and how to read it.
  "dice",
  "diceFile",
  "column",
  "skipBad",
  // With a log: `game` is the number of one of its sessions.
  "bySession",
  // With a log: how many seeded nights it is ranked among.
  "nights",
  // The scenario is solved, not played.
  "exact",
  // The scenario's description, if it was written for the scenario before some change.
  "outdated",
  // The id under which this browser keeps the game or the run.
  "kept",
] as const;

export interface UrlState extends Partial<Record<(typeof PARTS)[number], string>> {
  view: ViewName;
  /** `dice` is a file as it was opened, notes and all, which no address may hold. One holds its `rolls`, once they are read. A `draft` is still being typed. */
  unshared?: { rolls?: string; draft?: string };
}

/** What `dicelab lab` writes into the page. */
export interface PageData {
  /** Where the page opens if its address says nothing. */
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
  const given = new URLSearchParams(address.replace(/^#/, ""));
  const view = VIEWS.find((name) => name === given.get("view"));
  if (!view) return undefined;
  const url = { view, ...Object.fromEntries([...given].filter(([part]) => PARTS.some((own) => own === part))) };
  return given.has("format") ? url : fromFormat1(url);
}

/** The links of format 1 did not say so. A scenario that cannot be read stays as it is, for its faults to be shown. */
export function fromFormat1(url: UrlState): UrlState {
  const { scenario, variant } = url;
  const moved = scenario && unlessRefused(() => ({ ...url, scenario: migratedText(scenario, sourceAt(url).tree) }));
  if (!moved) return url;
  if (variant === undefined) return moved;
  // A swept value that is now written otherwise names its variant otherwise.
  const [before, after] = [url, moved].map((own) =>
    unlessRefused(() => variantsOf(resolveScenario(sourceAt(own), "replay")).map(({ label }) => label)),
  );
  return { ...moved, variant: after?.[before?.indexOf(variant) ?? -1] ?? variant };
}

export function isSameUrl(a: UrlState, b: UrlState): boolean {
  return a.view === b.view && PARTS.every((part) => a[part] === b[part]);
}

/** Equal for the same place. */
export function keyOfUrl(url: UrlState): string {
  return JSON.stringify([url.view, ...PARTS.map((part) => url[part])]);
}

/** A scenario as it was understood, with its log, for one that has no text of its own. */
export function partsOf({ log, name, written }: Scenario): Omit<UrlState, "view"> {
  return {
    scenario: stringify(written, { aliasDuplicateObjects: false }),
    file: `${name}.yaml`,
    ...(log && { dice: log.text, diceFile: log.file, bySession: "yes", nights: String(log.nights) }),
  };
}

/** `game: craps`, where there is no text. */
export function sourceAt({ scenario = "game: craps", file = "scenario.yaml" }: UrlState): Source {
  return sourceFromText(textOf(utf8(scenario), file, LIMITS.fileBytes), file, nameOfFile(file));
}

export function diceAt({ dice, diceFile = "dice.txt", column, skipBad }: UrlState): DiceText | undefined {
  return dice === undefined ? undefined : { file: diceFile, text: dice, column, skipBad: skipBad !== undefined };
}
