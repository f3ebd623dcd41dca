// Where one is in the lab. It is all that the page's address holds, so a link or a reload shows the same thing.

import { utf8 } from "../base/bytes.ts";
import { LIMITS } from "../base/limits.ts";
import { textOf } from "../base/text.ts";
import type { DiceText } from "../dice/recorded/read.ts";
import { nameOfFile, type Source, sourceFromText } from "../scenario/source.ts";

export const VIEWS = ["simulate", "watch", "play"] as const;
export type ViewName = (typeof VIEWS)[number];

/** All text, as it was typed. The core checks it, and words any fault as it does for the command line. */
const PARTS = [
  // A scenario's text, and what its file is called.
  "scenario",
  "file",
  "seed",
  "variant",
  "game",
  // Of a replay.
  "step",
  // A log of dice, what its file is called, and how to read it.
  "dice",
  "diceFile",
  "column",
  "skipBad",
  // With a log: `game` is the number of one of its sessions.
  "bySession",
] as const;

export type Place = { view: ViewName } & Partial<Record<(typeof PARTS)[number], string>>;

/** What `dicelab lab` writes into the page. */
export interface Given {
  /** Where the page opens if its address says nothing. */
  opening: Place;
  /** The text of each bundled scenario, by its name. */
  scenarios: Record<string, string>;
  lcrRules: string;
}

export function addressOf(place: Place): string {
  const parts = PARTS.flatMap((part): [string, string][] => (place[part] === undefined ? [] : [[part, place[part]]]));
  return `#${new URLSearchParams([["view", place.view], ...parts]).toString()}`;
}

/** Undefined if the address names no view. */
export function placeAt(address: string): Place | undefined {
  const given = new URLSearchParams(address.replace(/^#/, ""));
  const view = VIEWS.find((name) => name === given.get("view"));
  return view && { view, ...Object.fromEntries([...given].filter(([part]) => PARTS.some((own) => own === part))) };
}

/** `game: craps`, where there is no text. */
export function sourceAt({ scenario = "game: craps", file = "scenario.yaml" }: Place): Source {
  return sourceFromText(textOf(utf8(scenario), file, LIMITS.fileBytes), file, nameOfFile(file));
}

export function diceAt({ dice, diceFile = "dice.txt", column, skipBad }: Place): DiceText | undefined {
  return dice === undefined ? undefined : { file: diceFile, text: dice, column, skipBad: skipBad !== undefined };
}
