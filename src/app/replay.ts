// Chooses the variant, the game and the dice for `replay` and `play`. The command line, the library and the lab all use
// it.

import { type DiceSource, gameOfRun } from "../engine/play/dice-source.ts";
import { type HowFound, type Picked, type Search, SOUGHT, soughtIn } from "../engine/play/game-search.ts";
import { DEFAULT_GAMES } from "../engine/scenario/keys.ts";
import type { Overrides } from "../engine/scenario/overrides.ts";
import { resolveScenario, type Scenario, type Variant, variantsOf } from "../engine/scenario/resolve.ts";
import type { Source } from "../engine/scenario/source.ts";
import { searchOf } from "../games/replays.ts";
import { InputError } from "../lib/base/errors.ts";
import { aboutFlag, byHost } from "../lib/base/host.ts";
import { LIMITS } from "../lib/base/limits.ts";
import { isRecord } from "../lib/base/lists.ts";
import { grouped, parseCount } from "../lib/base/numbers.ts";
import { didYouMean, folded, listed, listedBriefly, printable, quoted } from "../lib/base/words.ts";
import type { DiceText } from "../lib/dice/recorded/read.ts";
import { NOTABLE } from "../lib/tally/columns.ts";

export function findVariant(scenario: Scenario, label: string | undefined): Variant {
  const variants = variantsOf(scenario);
  if (label === undefined) return variants[0];
  // Try the exact label, then the label as printed (control characters escaped), then ignore case and spacing too.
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

/** How many games of this variant a saved run played. Undefined if the source is not a run, or flags changed it. */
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
  // Fall back to the variant's index, since a migration can change its label.
  const all = source.notable.filter(isRecord);
  const games = all.find(({ variant }) => variant === played.label) ?? all[variantsOf(scenario).indexOf(played)] ?? {};
  const game = games[name];
  if (isGameNumber(game)) return game;
  const known = NOTABLE.filter((own) => isGameNumber(games[own]));
  throw new InputError(
    `${aboutFlag("--game")}this run.json records no ${name} game; give ${listed([...known, "a number"], "or")}`,
  );
}

/** The number of the game that `--game` names. The names in `SOUGHT` need a search, and are not handled here. */
function findGame(typed: string, source: Source, scenario: Scenario, variant: Variant): number {
  const name = typed.trim().toLowerCase();
  if (NOTABLE.includes(name)) return notableGame(name, source, scenario, variant);
  const game = parseCount(typed);
  if (isGameNumber(game)) return game;
  const names = [...NOTABLE, ...SOUGHT];
  throw new InputError(
    `${aboutFlag("--game")}game is ${quoted(typed)}; it must be a whole number from 1 to 10^13, or ${listed(names, "or")}${didYouMean(typed, names)}`,
  );
}

export interface GameRequest extends Overrides {
  purpose: "replay" | "play";
  /** A variant's label. Default: the first. */
  variant?: string;
  /** A number, or a name such as "worst". Default: 1. */
  game?: string;
  /** Recorded dice to play instead of seeded dice. With `bySession`, `game` is the number of a session in them. */
  dice?: DiceText;
  bySession?: boolean;
  /** Called only if the scenario has no seed. A caller that requires a seed throws here. */
  spareSeed(this: void): string;
}

export interface ChosenGame {
  scenario: Scenario;
  variant: Variant;
  seed: string;
  game: number;
  dice: DiceSource;
  /** The result of `prepareJob`, if the caller passed it in or a search had to compute it. */
  prepared: Uint8Array | undefined;
  /** How the game was found, if it was searched for. */
  note: string | undefined;
}

export function describeFind(game: number, { sought, searched, games, satOut = 0 }: HowFound): string {
  if (sought === "jackpot") return `Game ${game} is the first that is won by three wilds.`;
  const short = searched < games ? ` The search stops there, short of all ${grouped(games)}.` : "";
  return `Game ${game} is the greatest comeback of games 1 to ${grouped(searched)}: its winner has no chips on ${grouped(satOut)} of their own turns.${short}`;
}

/** A validated request. The constructor throws on bad input, before any long search begins. */
export class GameChoice {
  readonly scenario: Scenario;
  readonly variant: Variant;
  readonly #source: Source;
  readonly #request: GameRequest;
  readonly #seed: string;
  /** Undefined if the game must be searched for. */
  readonly #game: number | undefined;

  constructor(source: Source, request: GameRequest) {
    const { purpose, seed, set, variant, game = "1" } = request;
    this.scenario = resolveScenario(source, purpose, { seed, set });
    this.variant = findVariant(this.scenario, variant);
    this.#source = source;
    this.#request = request;
    this.#seed = this.scenario.seed ?? request.spareSeed();
    this.#game = soughtIn(game) ? undefined : findGame(game, source, this.scenario, this.variant);
  }

  get needsSearch(): boolean {
    return this.#game === undefined;
  }

  /** Yields now and then during a search, so that the caller can do other work or cancel. */
  *steps(prepared?: Uint8Array): Generator<undefined, ChosenGame> {
    const { scenario, variant } = this;
    const [seed, { dice: file, bySession }] = [this.#seed, this.#request];
    const picked: Picked = this.#game === undefined ? yield* this.#search(prepared) : { game: this.#game, prepared };
    const { game, find } = picked;
    const dice = file
      ? { ...file, coins: seed, session: bySession ? game : undefined }
      : gameOfRun(scenario, seed, game);
    return { scenario, variant, seed, game, dice, prepared: picked.prepared, note: find && describeFind(game, find) };
  }

  /** Runs `steps` to the end without pausing. */
  now(): ChosenGame {
    const steps = this.steps();
    for (;;) {
      const step = steps.next();
      if (step.done) return step.value;
    }
  }

  #search(prepared: Uint8Array | undefined): Search {
    const { scenario, variant } = this;
    const sought = soughtIn(this.#request.game ?? "") ?? "comeback";
    const planned = scenario.games ?? DEFAULT_GAMES;
    // Without a saved run, look for a jackpot in at least DEFAULT_GAMES games, even if the scenario plans fewer.
    const unplayed = sought === "jackpot" ? Math.max(planned, DEFAULT_GAMES) : planned;
    const games = gamesPlayed(this.#source, scenario, variant) ?? unplayed;
    return searchOf(variant.model, { sought, seed: this.#seed, games, prepared });
  }
}
