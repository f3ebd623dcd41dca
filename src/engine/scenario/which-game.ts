// What `play` and `replay` share: finding the variant and the game that the flags name.
import { InputError } from "../../lib/base/errors.ts";
import { aboutFlag, byHost } from "../../lib/base/host.ts";
import { LIMITS } from "../../lib/base/limits.ts";
import { isRecord } from "../../lib/base/lists.ts";
import { parseCount } from "../../lib/base/numbers.ts";
import { didYouMean, folded, listed, listedBriefly, printable, quoted } from "../../lib/base/words.ts";
import { NOTABLE } from "../../lib/tally/columns.ts";
import { resolveScenario, type Scenario, type Variant, variantsOf } from "./resolve.ts";
import type { Source } from "./source.ts";

/** The games of LCR that have a name, and that no run records: they are searched for. */
export const SOUGHT = ["jackpot", "comeback"] as const;

export function findVariant(scenario: Scenario, label: string | undefined): Variant {
  const variants = variantsOf(scenario);
  if (label === undefined) return variants[0];
  // A label is also known as it is printed, with its control characters spelt out.
  const matching = (plain: (text: string) => string): Variant[] =>
    variants.filter((variant) => plain(variant.label) === plain(label));
  const [alike = []] = [String, printable, (text: string) => folded(printable(text))]
    .map(matching)
    .filter(({ length }) => length > 0);
  if (alike.length === 1) return alike[0];
  const renamed = scenario.storedLabels?.length === variants.length && variants[scenario.storedLabels.indexOf(label)];
  if (renamed) return renamed;
  const labels = variants.map((variant) => variant.label);
  throw new InputError(
    `${aboutFlag("--variant")}no variant is called ${quoted(label)}${didYouMean(label, labels) || `; there ${labels.length === 1 ? "is only" : "are"} ${listedBriefly(labels.map(quoted), 12)}`}`,
  );
}

function isGameNumber(game: unknown): game is number {
  return typeof game === "number" && Number.isInteger(game) && game >= 1 && game <= LIMITS.games;
}

function isChanged(source: Source, scenario: Scenario): boolean {
  return JSON.stringify(resolveScenario(source, "replay").settings) !== JSON.stringify(scenario.settings);
}

/** How many games of this variant the source's run played; undefined if it is no run, or flags have changed it. */
export function gamesPlayed(source: Source, scenario: Scenario, { label }: Variant): number | undefined {
  if (!Array.isArray(source.rows) || isChanged(source, scenario)) return undefined;
  const rows = source.rows.filter(isRecord).filter(({ variant }) => variant === label);
  return Math.max(0, ...rows.map(({ games }) => games).filter(isGameNumber)) || undefined;
}

function notableGame(name: string, source: Source, scenario: Scenario, played: Variant): number {
  if (!Array.isArray(source.notable)) {
    throw new InputError(
      `${aboutFlag("--game")}only a run knows its ${name} game; ${byHost("name its report's run.json", "find it under the result in Simulate")}, or give a number`,
    );
  }
  if (isChanged(source, scenario)) {
    throw new InputError(
      `${aboutFlag("--game")}--seed or --set has changed the run, so its ${name} game is not known; leave them out, or give a number`,
    );
  }
  // By place if need be, since a migration can change a label.
  const all = source.notable.filter(isRecord);
  const games = all.find(({ variant }) => variant === played.label) ?? all[variantsOf(scenario).indexOf(played)] ?? {};
  const game = games[name];
  if (isGameNumber(game)) return game;
  const known = NOTABLE.filter((own) => isGameNumber(games[own]));
  throw new InputError(
    `${aboutFlag("--game")}this run.json records no ${name} game; give ${listed([...known, "a number"], "or")}`,
  );
}

/** The number of the game that `--game` names, unless it is `SOUGHT`. */
export function findGame(typed: string, source: Source, scenario: Scenario, variant: Variant): number {
  const name = typed.trim().toLowerCase();
  if (NOTABLE.includes(name)) return notableGame(name, source, scenario, variant);
  const game = parseCount(typed);
  if (isGameNumber(game)) return game;
  const names = [...NOTABLE, ...SOUGHT];
  throw new InputError(
    `${aboutFlag("--game")}game is ${quoted(typed)}; it must be a whole number from 1 to 10^13, or ${listed(names, "or")}${didYouMean(typed, names)}`,
  );
}
