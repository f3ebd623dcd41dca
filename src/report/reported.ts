// What a report is about: either a scenario's result, or the statistics of a log from `dicelab rolls`.

import type { Result } from "../engine/result/result.ts";
import type { RollsResult } from "../games/logs.ts";

export type Reported = Result | RollsResult;

export const isRolls = (reported: Reported): reported is RollsResult => !("variants" in reported);
