// `dicelab returns`: prints the return table of any bet.

import { askedReturns, onPayoutSweep, returnRecordOf, returnRows, sheetsOf } from "../games/returns.ts";
import { InputError } from "../lib/base/errors.ts";
import { percent } from "../lib/base/numbers.ts";
import { jsonLine } from "../lib/base/words.ts";
import { namesScenario, readSource } from "../node/system/scenario-file.ts";
import { bold, faint } from "../node/terminal/style.ts";
import { csvOf } from "../report/tables.ts";
import { paragraph, print, table } from "./output.ts";

export interface ReturnsFlags {
  names: string[];
  set?: string[];
  json?: boolean;
  csv?: boolean;
}

/** A sweep with more variants than this gets a row for each, and the whole table of only its two ends. */
const MOST_IN_FULL = 3;

export function returns({ names, set, json, csv }: ReturnsFlags): void {
  if (json && csv) throw new InputError("--csv: prints CSV, and --json prints JSON; give one or the other");
  const [scenario = "craps", second] = names.filter(namesScenario);
  if (second) throw new InputError(`returns takes one scenario, and both ${scenario} and ${second} are scenarios`);
  // A shell splits `place 6` into two words.
  const bets = names
    .filter((name) => !namesScenario(name))
    .join("\n")
    .replace(/\n(?=[\d$])|(?<=^odds|\nodds)\n/g, " ")
    .split("\n")
    .filter(Boolean);
  const { priced, setting } = askedReturns(readSource(scenario), bets, { set });
  if (json) return print([jsonLine(priced.map(returnRecordOf))]);
  if (csv) return print([csvOf(returnRows(priced)).trimEnd()]);
  const isLongSweep = new Set(priced.map(({ swept }) => JSON.stringify(swept))).size > MOST_IN_FULL;
  const sheets = sheetsOf(priced, isLongSweep ? 2 : Infinity).flatMap(({ title, header, rows, note }) => [
    ...paragraph(title).map(bold),
    ...table(header, rows),
    ...paragraph(note, "  "),
    "",
  ]);
  const edges = priced.map(({ swept, table: { bet, edge } }) => [
    bet,
    ...Object.values(swept).map(String),
    percent(edge, 4),
  ]);
  const breakEvens = onPayoutSweep(priced).flatMap((line) => paragraph(line));
  print([
    ...(breakEvens.length > 0 ? [...breakEvens.map(bold), ""] : []),
    ...(isLongSweep ? [...table(["Bet", ...Object.keys(priced[0].swept), "House edge"], edges), ""] : []),
    ...sheets,
    ...setting.flatMap((line) => paragraph(line)).map(faint),
  ]);
}
