// A report is of a scenario's result, or of a log's rolls alone.
import type { Result } from "../engine/result/result.ts";
import type { RollsResult } from "../games/logs.ts";

export type Reported = Result | RollsResult;

export const isRolls = (reported: Reported): reported is RollsResult => !("variants" in reported);
