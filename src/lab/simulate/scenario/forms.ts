import { CRAPS_FORM } from "../../../games/craps/lab/form.ts";
import { LCR_FORM } from "../../../games/lcr/lab/form.ts";

/** By the game's name in a scenario. */
export const FORMS = { craps: CRAPS_FORM, lcr: LCR_FORM };
export type GameName = keyof typeof FORMS;
