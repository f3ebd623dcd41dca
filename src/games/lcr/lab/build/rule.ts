// The first player's rule for reversing, as rows of comparisons: read from a scenario, and written back.

import { type Settings, settingAt, withAll, withSetting, wordAt } from "../../../../lab/base/settings.ts";
import { LIMITS } from "../../../../lib/base/limits.ts";
import { isRecord, keysOf, times } from "../../../../lib/base/lists.ts";
import { PLAYERS } from "../../scenario/keys.ts";
import { PRESETS } from "../../strategy/strategies.ts";

/** What a rule can count, by its expression. */
export const COUNTS = {
  chips: "my chips",
  "left + right": "my neighbours' chips together",
  left: "the chips on my left",
  right: "the chips on my right",
  richest: "the richest opponent's chips",
  holders: "the opponents who have chips",
  pot: "the chips in the pot",
};
export const SIGNS = {
  ">=": "are at least",
  ">": "are more than",
  "==": "are exactly",
  "<=": "are at most",
  "<": "are fewer than",
};

/** A count, against a number or against another count plus that number. */
export interface Comparison {
  count: string;
  sign: string;
  other: string;
  number: string;
}

export interface Rule {
  /** With none, the player always reverses. */
  comparisons: Comparison[];
  joiner: string;
  /** A condition that comparisons cannot say, which then stands in their place. */
  text?: string;
  /** Empty for every time. */
  chance: string;
}

const anyOf = (words: object): string => Object.keys(words).join("|").replaceAll("+", "\\+");
const COMPARISON = new RegExp(
  `^(${anyOf(COUNTS)}) (${anyOf(SIGNS)}) (?:(\\d+)|(${anyOf(COUNTS)})(?: ([-+]) ([1-9]\\d*))?)$`,
);

function comparisonIn(text: string): Comparison | undefined {
  const [, count, sign, alone, other = "", way = "", margin = "0"] = COMPARISON.exec(text) ?? [];
  return count ? { count, sign, other, number: alone ?? way.replace("+", "") + margin } : undefined;
}

function textOf({ count, sign, other, number }: Comparison): string {
  const margin = number === "0" ? "" : number.startsWith("-") ? ` - ${number.slice(1)}` : ` + ${number}`;
  return `${count} ${sign} ${other ? other + margin : number}`;
}

/** `written` is a strategy as a scenario has it. Undefined for `optimal`, which is no rule. */
function ruleOf(written: unknown): Rule | undefined {
  const preset = keysOf(PRESETS).find((name) => name === written);
  if (preset === "optimal") return undefined;
  const own = preset ? PRESETS[preset] : written;
  const [when, chance] = [wordAt(own, ["when"]), settingAt(own, ["chance"])];
  const joiner = when.includes(" or ") ? "or" : "and";
  const parts = when ? when.split(` ${joiner} `) : [];
  const comparisons = parts.flatMap((part) => comparisonIn(part) ?? []);
  const rest = {
    joiner,
    chance: typeof chance === "number" || typeof chance === "string" ? String(chance).replace(/^1$/, "") : "",
  };
  return comparisons.length === parts.length ? { ...rest, comparisons } : { ...rest, comparisons: [], text: when };
}

export const STRATEGY = ["players", "0", "strategy"];

/** The first player's strategy, as it is written: their own, or else the table's. */
export const strategyIn = (settings: Settings): unknown =>
  settingAt(settings, STRATEGY) ?? settingAt(settings, ["strategy"]) ?? "never";

export const ruleIn = (settings: Settings): Rule | undefined => ruleOf(strategyIn(settings));

/** The players as a list, however the scenario gives them. */
export function playersIn(settings: Settings): unknown[] {
  const players = settingAt(settings, ["players"]);
  return Array.isArray(players) ? players : withCount([], Math.min(LIMITS.players, Number(players) || PLAYERS));
}

export const withCount = (players: readonly unknown[], count: number): unknown[] =>
  times(count, (seat) => players[seat] ?? `Player ${seat + 1}`);

export function nameIn(settings: Settings): string {
  const [first] = playersIn(settings);
  return typeof first === "string" ? first : wordAt(first, ["name"]) || "Player 1";
}

/** Sets a key of the first player. */
export function withMine(settings: Settings, key: string, value: unknown): Settings {
  const [first, ...others] = playersIn(settings);
  return withAll(settings, {
    players: [withSetting(isRecord(first) ? first : { name: first }, [key], value), ...others],
  });
}

export function withRule(settings: Settings, { comparisons, joiner, text, chance }: Rule): Settings {
  const when = text ?? comparisons.map(textOf).join(` ${joiner} `);
  return withMine(
    settings,
    "strategy",
    when || chance ? { ...(when && { when }), ...(chance && { chance }) } : "always",
  );
}
