import type { Model } from "../../../core/contract/game.ts";
import { priceList } from "../../../core/play/craps/table/prices.ts";
import type { TableTerms } from "../../../core/play/craps/table/terms.ts";
import type { Survey } from "../../../core/play/craps/tape.ts";
import { type Frame, type Seat, type Watched, watched } from "../../../core/play/craps/watched.ts";
import type { DiceSource } from "../../../core/play/dice-source.ts";

/** A worker serves one replay, which it keeps between errands. */
let replay: Watched;

export const CRAPS_ERRANDS = {
  priceList,
  open(model: Model, dice: DiceSource, prepared: Uint8Array | undefined): TableTerms {
    replay = watched(model, dice, prepared);
    return replay.terms;
  },
  walk: (rolls: number): Survey => replay.walk(rolls),
  frameAt: (step: number): Frame => replay.frameAt(step),
  seatAt: (step: number): Seat => replay.seatAt(step),
};
