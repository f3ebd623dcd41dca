// Logs of dice, examined alone or with systems played over them. Only Craps has them: an LCR throw depends on the chips
// in hand, so it fits only the game that it was thrown in.
export { type Log, readLog } from "./craps/logs/read.ts";
export { type RollsResult, rollsResultOf } from "./craps/logs/result.ts";
export { checkPlaysLogs, logFrom, playLog } from "./craps/logs/run.ts";
