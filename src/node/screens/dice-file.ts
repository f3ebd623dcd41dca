import { LIMITS } from "../../core/base/limits.ts";
import { type Notation, parseRecorded, type Recorded } from "../../core/dice/recorded/read.ts";
import { readText } from "../system/read-text.ts";

export function readRecorded(path: string, notation: Notation): Recorded {
  return parseRecorded(readText(path, LIMITS.diceFileBytes), path, notation);
}
