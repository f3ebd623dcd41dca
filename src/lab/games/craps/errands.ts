import type { Model } from "../../../core/contract/game.ts";
import { priceList } from "../../../core/play/craps/table/prices.ts";
import type { TableTerms } from "../../../core/play/craps/table/terms.ts";
import type { ListedRoll, Survey } from "../../../core/play/craps/tape.ts";
import { type Frame, type Seat, type Watched, watched } from "../../../core/play/craps/watched.ts";
import type { DiceSource } from "../../../core/play/dice-source.ts";

/** The list of rolls reaches so far to either side of the one shown. */
const ROLLS_AROUND = 150;

/** A worker serves one replay, which it keeps between errands. */
let replay: Watched;

export const CRAPS_ERRANDS = {
  priceList,
  open(model: Model, dice: DiceSource, prepared: Uint8Array | undefined): TableTerms {
    replay = watched(model, dice, prepared);
    return replay.terms;
  },
  walk: (rolls: number): Survey => replay.walk(rolls),
  frameAt: (step: number): Frame & { around: ListedRoll[] } => ({
    ...replay.frameAt(step),
    around: replay.rollsAround(step, ROLLS_AROUND),
  }),
  seatAt(model: Model, dice: DiceSource, prepared: Uint8Array | undefined, step: number): Seat {
    const own = watched(model, dice, prepared);
    return own.seatAt(own.walk(step).last);
  },
};
