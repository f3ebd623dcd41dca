// The games that can be run over a log. Only Craps can: an LCR throw fits only the game that it was thrown in.
export { type Log, readLog } from "./craps/log/read.ts";
export { checkPlaysLogs, logFrom, playLog } from "./craps/night/play.ts";
