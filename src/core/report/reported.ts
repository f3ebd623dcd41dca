// A report is of a scenario's result, or of a log's rolls alone.
import type { RollsResult } from "../findings/logs.ts";
import type { Result } from "../result/result.ts";

export type Reported = Result | RollsResult;

export const isRolls = (reported: Reported): reported is RollsResult => !("variants" in reported);
