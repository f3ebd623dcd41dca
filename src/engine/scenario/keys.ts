// The keys that every scenario has, whatever its game.
import { GAMES } from "../../games/index.ts";
import { LIMITS } from "../../lib/base/limits.ts";
import {
  either,
  type Field,
  jsonOf,
  listOf,
  optional,
  required,
  type ValuesOf,
  withDefault,
} from "../../lib/schema/fields.ts";
import { gameCount, seed, share, text, word } from "../../lib/schema/scalars.ts";
import type { Game } from "../contract/game.ts";
import { measuresField } from "./measures.ts";
import { paramsField } from "./params.ts";

export const DEFAULT_GAMES = 1_000_000;
export const SEARCH_KEYS = ["require", "worstCase"];
export const NOT_SWEPT = [
  "require",
  "worstcase",
  "game",
  "name",
  "description",
  "seed",
  "games",
  "headline",
  "measures",
  "sweep",
  "compare",
];

/** A placeholder: sweep.ts reads the contents of `sweep` and `worstCase`. */
const sweep: Field<undefined> = {
  read: () => undefined,
  json: { type: "object", additionalProperties: { type: ["array", "object", "string"], maxItems: LIMITS.variants } },
};

const description: Field<string | undefined> = {
  json: text(5000).json,
  read: (node, name, faults) =>
    node.kind === "text" && !node.text.trim() ? undefined : text(5000).read(node, name, faults),
};

export const COMMON_KEYS = {
  name: optional(text(200), "Names the report's folder. Default: the file's name, less its extension"),
  description: optional(description, "Shown in the report"),
  game: required(word(GAMES.map(({ name }) => name)), "Which game to play"),
  seed: optional(seed, "Any text. Default: a fresh one, which is printed and recorded"),
  games: optional(gameCount, "Games for each variant, such as 250k or 10M. Default: 1M, or no cap with precision"),
  confidence: withDefault(
    share(0.5, 0.999999, "from 0.5 to 0.999999, or a percentage such as 99%"),
    0.95,
    "The level of every interval",
  ),
  headline: optional(
    text(200),
    "What the scenario is about: a metric, and its subject if it has one. Default: what the other keys suggest",
  ),
  precision: optional(
    share(1e-12, 0.999, "a fraction above 0 and below 1, such as 0.001, or a percentage such as 0.1%"),
    "Stop once the interval's half-width is at most this",
  ),
  params: optional(paramsField, "Named numbers, for any expression or amount"),
  measures: optional(measuresField, "Your own figures, each an expression over a finished game or session"),
  sweep: optional(sweep, "Keys with lists or ranges of values; every combination is a variant"),
  require: optional(
    either([text(200), listOf(text(200), 1, 8, "a requirement")]),
    "For search: what the winner must meet, such as ruin_rate < 10% or hours >= 1",
  ),
  worstCase: optional(
    sweep,
    "For search: keys with lists of values, such as the opponents' strategy. A candidate counts as at its worst over them",
  ),
};

export type CommonSettings = ValuesOf<typeof COMMON_KEYS> & { compare: unknown[] | undefined };

/** With a named headline, `precision` is in that figure's unit, such as dollars or turns, and so may exceed 1. */
const HEADLINE_PRECISION = optional(
  share(1e-12, 1e9, "a number above 0, in the headline's unit, such as 0.01, or a percentage such as 0.1%"),
  "Stop once the interval's half-width is at most this",
);

export function keysFor(game: Game, headline: boolean): typeof COMMON_KEYS & { compare: Field<unknown[] | undefined> } {
  const compare = optional(
    listOf(game.contender, 2, 16, "a compared strategy"),
    "Strategies to set side by side, on the same dice",
  );
  return { ...COMMON_KEYS, ...(headline && { precision: HEADLINE_PRECISION }), ...game.keys, compare };
}

/** The JSON Schema for editors. dicelab itself is more lenient, for example about letter case. */
export function scenarioSchema(): object {
  return {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: "dicelab scenario",
    type: "object",
    required: ["game"],
    properties: { game: COMMON_KEYS.game.json },
    allOf: GAMES.map((game) => {
      const anyText = optional(text(1000), "Where this schema is");
      // `then` is JSON Schema's keyword here, not a promise's method.
      const rule: [string, object][] = [
        ["if", { properties: { game: { const: game.name } } }],
        ["then", jsonOf({ $schema: anyText, ...keysFor(game, true) })],
      ];
      return Object.fromEntries(rule);
    }),
  };
}
