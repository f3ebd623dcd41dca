// Prints a result at the terminal: its warnings, its findings or JSON, and where the report is.

import type { Result } from "../engine/result/result.ts";
import { jsonLine, printable } from "../lib/base/words.ts";
import type { Finished } from "../node/folder/checkpoints.ts";
import type { Folder } from "../node/folder/folder.ts";
import { PAGE } from "../node/report/files.ts";
import { ownShell } from "../node/system/shell.ts";
import { bold, faint } from "../node/terminal/style.ts";
import { commandsOf } from "../report/commands.ts";
import { namedSummaryOf, warningsOn } from "../report/named-summary.ts";
import { isRolls, type Reported } from "../report/reported.ts";
import { recordOf, rollsRecordOf } from "../report/to-record.ts";
import { exactValuesOf } from "../report/words/overview.ts";
import { note, openPage, paragraph, print, table, warn } from "./output.ts";

export interface OutputFlags {
  json?: boolean;
  quiet?: boolean;
  charts?: boolean;
  open?: boolean;
}

/** `exact` writes no files unless asked, so it prints every figure. */
function exactTable({ variants, games }: Result): string[] {
  if (games !== null || variants.length > 1) return [];
  const { header, rows } = exactValuesOf(variants[0]);
  return ["", ...table(header, rows)];
}

function whereNext(result: Reported, folder: Folder, charts: boolean): string[] {
  const commands = isRolls(result) ? [] : commandsOf(result, folder.file("run.json"), ownShell());
  const width = Math.max("Report".length, ...commands.map(({ purpose }) => purpose.length)) + 1;
  return [
    "",
    ...commands.map(({ purpose, command }) => `  ${faint(`${purpose}:`.padEnd(width))} ${printable(command)}`),
    `  ${faint("Report:".padEnd(width))} ${bold(printable(charts ? folder.file(PAGE) : folder.path))}`,
  ];
}

const isComplete = (result: Reported): boolean => isRolls(result) || result.complete;

function findingsOf(result: Reported): string[] {
  const summary = namedSummaryOf(result);
  const indented = (lines: readonly string[]): string[] => lines.flatMap((line) => paragraph(line, "  "));
  const { name, description } = summary;
  return [
    ...paragraph(`${name}: ${summary.title}${isComplete(result) ? "" : " (INCOMPLETE)"}`).map(bold),
    ...indented(description ? [description] : []).map(faint),
    "",
    ...indented(summary.answer).map(bold),
    ...indented(summary.more),
    ...(summary.table
      ? [
          "",
          ...table(summary.table.header, summary.table.rows, true),
          ...indented(summary.table.note ? [summary.table.note] : []),
        ]
      : []),
    ...(isRolls(result) ? [] : exactTable(result)),
    "",
    ...indented([...summary.setting, summary.how]).map(faint),
  ];
}

/** With `follows`, blank lines separate the findings from those of an earlier scenario. */
export async function present(
  result: Reported,
  folder: Folder | undefined,
  flags: OutputFlags,
  follows = false,
): Promise<void> {
  const charts = flags.charts !== false;
  for (const warning of warningsOn(result)) warn(warning);
  if (flags.json) print([jsonLine(isRolls(result) ? rollsRecordOf(result) : recordOf(result))]);
  else if (!flags.quiet)
    print([...(follows ? ["", ""] : []), ...findingsOf(result), ...(folder ? whereNext(result, folder, charts) : [])]);
  if (flags.open && folder && charts && isComplete(result)) await openPage(folder.file(PAGE));
}

/** For a run that `--resume` found complete. Its tallies were not kept, so only report.html has the findings. */
export async function presentFinished(
  { record, scenario }: Finished,
  folder: Folder,
  flags: OutputFlags,
): Promise<void> {
  const charts = flags.charts !== false;
  note(`${folder.path} is already complete, with seed ${scenario.seed}; leave out --resume to play it again`);
  if (flags.json) print([jsonLine(record)]);
  else if (!flags.quiet) print([`Report: ${printable(charts ? folder.file(PAGE) : folder.path)}`]);
  if (flags.open && charts) await openPage(folder.file(PAGE));
}
