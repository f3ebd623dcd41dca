import { keysOf } from "../../base/lists.ts";
import type { Game } from "../../contract/game.ts";
import type { Path } from "../../schema/fields.ts";
import { modelOf } from "./model.ts";
import { checkTable, entrantsOf, KEYS, type Settings, spellOutPlayers, tableOf, withWild } from "./schema.ts";
import { PRESETS, type StrategySetting, strategyField, strategyOf } from "./strategies.ts";

export const lcr: Game<Settings, StrategySetting> = {
  name: "lcr",
  keys: KEYS,
  contender: strategyField,
  charts: ["win-rates"],
  spellOut: spellOutPlayers,

  model(settings, check, contender) {
    const faces = settings.wilds ? withWild(settings.faces) : settings.faces;
    if (settings.wilds && !faces.includes("W")) {
      check.fault(["wilds"], `wilds needs a dot to replace, and the faces are ${faces}; write the W into faces`);
    }
    const entrants = entrantsOf(settings, contender?.value);
    const table = tableOf(entrants, faces, settings.chips, settings.first);
    const strategyPath = (seat: number): Path => {
      if (seat === 0 && contender) return contender.path;
      const player = typeof settings.players === "number" ? undefined : settings.players[seat];
      return typeof player === "object" && player.strategy ? ["players", seat, "strategy"] : ["strategy"];
    };
    if (check.sound("players")) checkTable(table, check, strategyPath);
    const lineUp = { players: entrants, faces, chips: settings.chips, first: settings.first, match: settings.match };
    const caveats = [
      ...(settings.match ? ["match is heeded only by play; these figures are for single games"] : []),
      ...(entrants.some(({ human }) => human)
        ? ["human is heeded only by play; here every seat follows its strategy"]
        : []),
    ];
    return { ...modelOf(table, contender !== undefined, lineUp, check.swept), caveats };
  },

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
