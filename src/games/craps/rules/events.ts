// The words in which a side bet is defined: events, such as `3-3` or `point made`, and outcomes that are made of
// events, such as `point 4 made 3 times`. docs/side-bets.md has the grammar.

import { InputError } from "../../../lib/base/errors.ts";
import { times } from "../../../lib/base/lists.ts";
import { didYouMean, quoted } from "../../../lib/base/words.ts";
import { type Call, CRAPLESS_POINTS, OFF } from "./pass-line.ts";

/** A roll, with the table's point before it and what it does to the pass line. */
export interface CalledThrow {
  total: number;
  /** The lower of the two dice. */
  low: number;
  point: number;
  call: Call;
}

type Test = (roll: CalledThrow) => boolean;

const isMade: Test = ({ point, call }) => point !== OFF && call === "win";

/** The events that have no number, each with its plural. */
const WORDS: Record<string, [plural: string, test: Test]> = {
  roll: ["rolls", () => true],
  pair: ["pairs", ({ total, low }) => total === 2 * low],
  "point set": ["points set", ({ call }) => call === "point"],
  "point made": ["points made", isMade],
  "pass win": ["pass wins", ({ call }) => call === "win"],
  decision: ["decisions", ({ call }) => call === "win" || call === "loss"],
  "seven-out": ["seven-outs", ({ point, call }) => point !== OFF && call === "loss"],
};

const EASY_AND_HARD = new Map(
  Object.entries({
    "easy 4": "1-3",
    "easy 6": "1-5/2-4",
    "easy 8": "2-6/3-5",
    "easy 10": "4-6",
    hardway: "2-2/3-3/4-4/5-5",
    hardways: "2-2/3-3/4-4/5-5",
  }),
);

const OTHER_WORDS = new Map(
  Object.entries({ seven: "7", sevens: "7", yo: "11", double: "pair", doubles: "pair", points: "point made" }),
);

/** The rolls that have a name of their own, or make a range such as `2 to 6`, as a list such as `2/3/4/5/6`. */
function asList(text: string): string {
  const [, from, to] = /^(\d\d?) (?:to|through) (\d\d?)$/.exec(text) ?? [];
  if (from) return times(Math.max(0, Number(to) - Number(from) + 1), (step) => Number(from) + step).join("/");
  return EASY_AND_HARD.get(text) ?? text;
}

/** An event's name and test; undefined if the text is no event. `6/8` is a roll of either. */
function eventIn(typed: string): [name: string, test: Test] | undefined {
  const parts = typed.split("/").flatMap((part) => asList(part.trim()).split("/"));
  const events = parts.map(singleEventIn).filter((event) => event !== undefined);
  if (events.length < parts.length) return undefined;
  return [events.map(([name]) => name).join("/"), (roll) => events.some(([, test]) => test(roll))];
}

function singleEventIn(typed: string): [name: string, test: Test] | undefined {
  const text =
    OTHER_WORDS.get(typed) ??
    typed.replace(/^(seven|7)[ -]out/, "seven-out").replace(/^hard (4|6|8|10)$/, (_, n) => `${n / 2}-${n / 2}`);
  const word = Object.entries(WORDS).find(([name, [plural]]) => text === name || text === plural);
  if (word) return [word[0], word[1][1]];
  const faces = /^([1-6])-([1-6])$/
    .exec(text)
    ?.slice(1)
    .map(Number)
    .sort((a, b) => a - b);
  if (faces) return [faces.join("-"), ({ total, low }) => low === faces[0] && total === faces[0] + faces[1]];
  const [, point, digits] = /^point (\d+) made$|^(\d+)$/.exec(text) ?? [];
  const number = Number(point ?? digits);
  if (point && CRAPLESS_POINTS.includes(number))
    return [`point ${number} made`, (roll) => isMade(roll) && roll.total === number];
  return digits && number >= 2 && number <= 12 ? [String(number), ({ total }) => total === number] : undefined;
}

function eventOrFault(text: string): [name: string, test: Test] {
  const event = eventIn(text.replace(/^(a|an|the) /, ""));
  if (event) return event;
  const all =
    'it must be a total from 2 to 12, a range such as "2 to 6", a pair such as 3-3, a choice such as 6/8, "hard 6", "easy 6", "pair", "point made", "point 4 made", "point set", "pass win", "decision", "seven-out" or "roll"';
  throw new InputError(
    `${quoted(text)} is no event that a bet can name${(/\d/.test(text) ? "" : didYouMean(text, Object.keys(WORDS))) || `; ${all}`}`,
  );
}

/** The usual spelling of an event. Throws an InputError if the text is none. */
export const eventNamed = (text: string): string => eventOrFault(text)[0];

export const testOf = (event: string): Test => eventOrFault(event)[1];

/** An event in the plural, to follow a count. */
export function pluralOf(event: string): string {
  return Object.hasOwn(WORDS, event) ? WORDS[event][0] : /^\d/.test(event) ? `rolls of ${event}` : `times ${event}`;
}

/** An event has happened `times` times; or the bet's first rolls were the events of `first`, in order. */
export type Step = { event: string; times: number } | { first: string[] };

/** Any one of several alternatives, each of which needs all its steps. */
export type Outcome = Step[][];

/** The largest count in an outcome or a pay table. */
export const MOST_COUNT = 500;

export function checkCount(count: number): number {
  if (count >= 1 && count <= MOST_COUNT) return count;
  throw new InputError(`${count} is no count that a bet can use; it must be from 1 to ${MOST_COUNT}`);
}

function stepIn(text: string): Step {
  if (/ then | first$/.test(text))
    return {
      first: text
        .replace(/ first$/, "")
        .split(" then ")
        .map(eventNamed),
    };
  const [, before, after] = /^(.+) (?:(\d+) times|twice)$/.exec(text) ?? [];
  if (before) return { event: eventNamed(before), times: checkCount(Number(after ?? 2)) };
  if (eventIn(text)) return { event: eventNamed(text), times: 1 };
  const [, count, plural] = /^(\d+) ([a-z].*)$/.exec(text) ?? [];
  return plural
    ? { event: eventNamed(plural), times: checkCount(Number(count)) }
    : { event: eventNamed(text), times: 1 };
}

/** Throws an InputError if the text is no outcome. */
export function outcomeIn(text: string): Outcome {
  const [, one, joint, other, count] = /(?:^| or | and )([\d-]+) (or|and) ([\d-]+) (twice|\d+ times)$/.exec(text) ?? [];
  if (one) {
    const together = joint === "or" ? `${one}/${other} ${count}` : `${one} ${count} and ${other} ${count}`;
    throw new InputError(
      `${quoted(text)} can be read in two ways; write "${together}" or, if one ${one} is enough, "${other} ${count} ${joint} ${one}"`,
    );
  }
  return text.split(/,? or |, /).map((alternative) => alternative.split(" and ").map(stepIn));
}

function describeStep(step: Step): string {
  if ("first" in step) return step.first.length > 1 ? step.first.join(" then ") : `${step.first[0]} first`;
  const { event, times } = step;
  return times === 1 ? event : Object.hasOwn(WORDS, event) ? `${times} ${pluralOf(event)}` : `${event} ${times} times`;
}

/** The usual spelling of an outcome. */
export function spellingOf(outcome: Outcome): string {
  return outcome.map((steps) => steps.map(describeStep).join(" and ")).join(" or ");
}

/** All that a bet can know of a roll. */
export interface Roll {
  total: number;
  /** The lower of the two dice. */
  low: number;
  /** The table's point before the roll. */
  point: number;
  /** What the bet remembers, this roll included. */
  memory: number;
}

/** A come bet `moves` to its number. */
export type Verdict = "stays" | "wins" | "loses" | "pushes" | "moves";
