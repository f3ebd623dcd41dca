// LCR's side of the `Game` contract for reading scenarios: its compared strategies, its checks and its warnings.

import { type Check, type Game, isOfKind } from "../../../engine/contract/game.ts";
import { InputError } from "../../../lib/base/errors.ts";
import { isRecord, keysOf } from "../../../lib/base/lists.ts";
import { either, optional, type Path, record, refined, type ValueOf } from "../../../lib/schema/fields.ts";
import { word } from "../../../lib/schema/scalars.ts";
import { hasWilds, type Seat, type Table } from "../rules/table.ts";
import { STANDARD_RULES, WILD_TARGETS } from "../rules/turn.ts";
import { factsOf } from "../simulation/facts.ts";
import { modelOf } from "../simulation/model.ts";
import {
  condition,
  PRESETS,
  strategyField,
  strategyOf,
  type StrategySetting,
  withParamsIn,
  WRITTEN_KEYS,
} from "../strategy/strategies.ts";
import {
  checkTable,
  KEYS,
  type LineUp,
  lineUpIn,
  type SeatOne,
  type Settings,
  spellOutPlayers,
  tableFor,
} from "./keys.ts";

const entryField = refined(
  record({
    ...WRITTEN_KEYS,
    chance: optional(WRITTEN_KEYS.chance, "The chance of reversing when it holds. Default: 1"),
    strategy: optional(strategyField, "A strategy, in place of when and chance"),
    wildTarget: optional(word(WILD_TARGETS), "Whom the first player's wilds rob"),
  }),
  (entry) => {
    if (entry.strategy !== undefined && (entry.when ?? entry.chance) !== undefined)
      throw new InputError("a compared strategy has both strategy and when or chance; keep one or the other");
    // An entry with neither `strategy` nor `wildTarget` is a written strategy, so its chance defaults to 1.
    return (entry.strategy ?? entry.wildTarget) === undefined ? { ...entry, chance: entry.chance ?? 1 } : entry;
  },
);

const contenderField = either([word(keysOf(PRESETS)), entryField]);
export type Contender = ValueOf<typeof contenderField>;

const presetNamed = (name: string | undefined): keyof typeof PRESETS | undefined =>
  keysOf(PRESETS).find((preset) => preset === name);

/** An entry with only a target keeps the first player's own strategy, unless it is named after a built-in one. */
function seatOneOf(entry: Contender): SeatOne {
  if (typeof entry === "string") return { strategy: entry };
  const { name, when, chance, strategy, wildTarget } = entry;
  const written = (when ?? chance) === undefined ? undefined : { name, when, chance: chance ?? 1 };
  return { strategy: strategy ?? written ?? presetNamed(name), wildTarget };
}

/** What reports call the entry, once it is in its seat. */
function nameOfContender(entry: Contender, { strategy }: Seat): string {
  if (typeof entry === "string") return entry;
  const { name, wildTarget } = entry;
  if (name !== undefined && !(wildTarget && presetNamed(name))) return name;
  return wildTarget ? `${strategy.name} + rob ${wildTarget}` : strategy.name;
}

const sweepsDice = (swept: Check["swept"]): boolean => swept.includes("wilds") || swept.includes("faces");

/** Warnings about keys that have no effect. A key is exempt if a sweep may make it matter in other variants. */
function caveatsOn({ match, players }: LineUp, table: Table, swept: Check["swept"]): string[] {
  const idleWilds = table.threeWilds !== STANDARD_RULES.threeWilds && !hasWilds(table);
  const idleStrategies = !table.reverse && table.seats.some(({ strategy }) => strategy.chance > 0);
  return [
    match && "match is heeded only by play; these figures are for single games",
    players.some(({ human }) => human) && "human is heeded only by play; here every seat follows its strategy",
    idleWilds && !sweepsDice(swept) && "threeWilds has no effect, since the dice have no wild; add wilds: true",
    idleStrategies &&
      !swept.includes("reverse") &&
      "with reverse: false no one may reverse, so every strategy plays like never",
  ].filter((caveat) => caveat !== false);
}

/** The path of the scenario key that makes this seat optimal. */
function pathOfOptimal(
  settings: Settings,
  table: Table,
  seat: number,
  contender?: { value: Contender; path: Path },
): Path {
  const key = table.seats[seat].strategy.optimal ? "strategy" : "wildTarget";
  if (seat === 0 && contender && seatOneOf(contender.value)[key]) return contender.path;
  const player = typeof settings.players === "number" ? undefined : settings.players[seat];
  return typeof player === "object" && player[key] ? ["players", seat, key] : [key];
}

/** Every written condition, with its path. They are parsed here and not by their fields, since they may use params. */
function conditionsOf(settings: Settings, contender?: { value: Contender; path: Path }): [Path, string][] {
  const within = (path: Path, holder: unknown): [Path, string][] => {
    if (!isRecord(holder)) return [];
    const own: [Path, string][] = typeof holder.when === "string" ? [[[...path, "when"], holder.when]] : [];
    return [...own, ...within([...path, "strategy"], holder.strategy)];
  };
  const players = typeof settings.players === "number" ? [] : settings.players;
  return [
    ...within([], settings),
    ...players.flatMap((player, seat) => within(["players", seat], player)),
    ...within(contender?.path ?? [], contender?.value),
  ];
}

export const lcr: Game<Settings, Contender> = {
  name: "lcr",
  keys: KEYS,
  contender: contenderField,
  computedKeys: /^(chips|pot|stake|reverseprice|players\.\d+\.chips|.*\.chance)$/,
  charts: ["win-rates"],
  spellOut: spellOutPlayers,

  model(settings, check, contender) {
    const seatOne = contender && seatOneOf(contender.value);
    const isSound = conditionsOf(settings, contender).map(([path, when]) =>
      check.attempt(path, () => condition(when, check.params)),
    );
    const written = lineUpIn(settings, seatOne);
    // After a fault the model is never played, but the other checks still need a table.
    const bound = (own: StrategySetting): StrategySetting =>
      isSound.every(Boolean) ? withParamsIn(own, check.params) : "never";
    const lineUp = {
      ...written,
      players: written.players.map((player) => ({ ...player, strategy: bound(player.strategy) })),
    };
    const table = tableFor(lineUp);
    if (settings.wilds && !hasWilds(table)) {
      check.fault(["wilds"], `wilds needs a dot to replace, and the faces are ${table.faces}; write the W into faces`);
    }
    if (check.sound("players")) checkTable(table, check, (seat) => pathOfOptimal(settings, table, seat, contender));
    const caveats = caveatsOn(lineUp, table, check.swept);
    if (seatOne?.wildTarget && !hasWilds(table) && !sweepsDice(check.swept))
      caveats.push("wildTarget has no effect, since the dice have no wild; add wilds: true");
    const name = contender && nameOfContender(contender.value, table.seats[0]);
    return { ...modelOf(table, contender !== undefined, lineUp, check.swept), contender: name, caveats };
  },

  facts(model) {
    if (isOfKind(model, "lcr")) return factsOf(model.job.setup);
    throw new Error("an LCR scenario has only models of LCR");
  },
  settingsFor: (contender) =>
    Object.entries(seatOneOf(contender)).flatMap(([key, value]) =>
      value === undefined ? [] : [[["players", "0", key], value]],
    ),

  async catalogues() {
    const names = keysOf(PRESETS);
    const source = (name: keyof typeof PRESETS): [string, string] => {
      const { when, chance, optimal } = strategyOf(name);
      const lines = [
        "strategy:",
        `  name: my-${name}`,
        ...(when ? [`  when: ${when.text}`] : []),
        `  chance: ${chance}`,
      ];
      return [
        name,
        [
          "game: lcr",
          ...(optimal ? ["players: [{ strategy: optimal }, Player 2, Player 3, Player 4]"] : lines),
          "",
        ].join("\n"),
      ];
    };
    return [
      {
        topic: "strategies",
        title: "LCR strategies",
        header: ["Name", "Reverses"],
        rows: () => names.map((name) => [name, PRESETS[name].reverses]),
        sources: new Map(names.map(source)),
      },
    ];
  },
};
