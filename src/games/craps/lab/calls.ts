// The worker calls of the lab's Craps screens: prices, replays, taking a replay over, and trying a system out.

import type { Model } from "../../../engine/contract/game.ts";
import type { DiceSource } from "../../../engine/play/dice-source.ts";
import type { ListedRoll, ReplayOverview } from "../play/history.ts";
import { priceList } from "../play/table/prices.ts";
import type { CrapsKind, TableTerms } from "../play/table/terms.ts";
import { type ReplayFrame, type TakeOver, type Watched, watched } from "../play/watched.ts";
import { ownSheets, triedOut } from "./build/try-out.ts";

/** The list of rolls extends this far on each side of the roll shown. */
const ROLLS_AROUND = 150;

/** A worker serves one replay, which it keeps between calls. */
let replay: Watched;

export const CRAPS_CALLS = {
  priceList,
  triedOut,
  ownSheets,
  open(model: Model<CrapsKind>, dice: DiceSource, prepared: Uint8Array | undefined): TableTerms {
    replay = watched(model, dice, prepared);
    return replay.terms;
  },
  walk: (rolls: number): ReplayOverview => replay.walk(rolls),
  frameAt: (step: number): ReplayFrame & { around: ListedRoll[] } => ({
    ...replay.frameAt(step),
    around: replay.rollsAround(step, ROLLS_AROUND),
  }),
  seatAt(model: Model<CrapsKind>, dice: DiceSource, prepared: Uint8Array | undefined, step: number): TakeOver {
    const own = watched(model, dice, prepared);
    return own.seatAt(own.walk(step).last);
  },
};
