// Parses the rows of games.csv into objects. Worker threads start each row with its variant's index.

import { type Scenario, type Variant, variantsOf } from "../engine/scenario/resolve.ts";
import type { GameRow } from "./record.ts";

/** A cell is empty, a number, or a word such as a session's ending. */
const valueOf = (cell: string): GameRow[string] => (!cell ? null : /^[a-z]/.test(cell) ? cell : Number(cell));

export class GameRows {
  readonly #variants: Variant[];
  readonly #decoder = new TextDecoder();

  constructor(scenario: Scenario) {
    this.#variants = variantsOf(scenario);
  }

  rowStart = (variant: Variant): string => `${this.#variants.indexOf(variant)},`;

  read(bytes: Uint8Array): GameRow[] {
    return this.#decoder
      .decode(bytes)
      .trimEnd()
      .split("\n")
      .map((line) => {
        const [index, game, ...cells] = line.split(",");
        const { label, model } = this.#variants[Number(index)];
        const row: GameRow = { variant: label, game: Number(game) };
        for (const [place, column] of model.outline.perGame.entries()) row[column] = valueOf(cells[place]);
        return row;
      });
  }
}
