// The games whose recorded dice can be examined by themselves. Only Craps' can: an LCR throw depends on the chips.
export { type RollsResult, rollsResultOf } from "./craps/logs/result.ts";
