// A Craps system as rows: read from a scenario's `strategy`, and written back as sentences. A rule becomes a row only if
// the row's sentence reads back as that same rule. Any other stays as it was written.

import { type Settings, settingAt, withSetting, wordAt } from "../../../../lab/base/settings.ts";
import { unlessRefused } from "../../../../lib/base/errors.ts";
import { isRecord } from "../../../../lib/base/lists.ts";
import { parseCents } from "../../../../lib/base/numbers.ts";
import { readOption } from "../../../../lib/schema/scalars.ts";
import { record } from "../../../../lib/schema/fields.ts";
import { isOptimal } from "../../optimal/strategy.ts";
import { splitGroup } from "../../rules/groups.ts";
import { STANDARD_TABLE, type TableOptions } from "../../rules/options.ts";
import { TABLE_KEYS, tableOf } from "../../scenario/table.ts";
import { plainMoveIn } from "../../strategy/moves.ts";
import { presetIn } from "../../strategy/presets.ts";
import { strategyField } from "../../strategy/schema.ts";
import { sentencesIn, withClausesRead } from "../../strategy/sentence.ts";
import type { RuleKeys, WrittenValues } from "../../strategy/written.ts";

/** A move, and for how many wins or losses in a row. The last of a list has no count, and goes on for ever. */
export interface Step {
  move: string;
  times: string;
}

export interface BetRow {
  /** A bet or a group, as in `place 6 and 8`. */
  bet: string;
  amount: string;
  /** A condition; empty for none. */
  when: string;
  exceptPoint: boolean;
  working: boolean | undefined;
  /** Whether a win on one of a group moves them all. */
  together: boolean;
  onWin: Step[];
  onLoss: Step[];
  progression: string;
  afresh: boolean;
}

/** `written` is the rule as the scenario has it, until the row is changed. Without `blanks`, it is shown as text. */
export interface Row {
  written?: unknown;
  blanks?: BetRow;
  /** Where the scenario has it. */
  path?: string[];
}

export interface Phase {
  rows: Row[];
  until: string;
}

export interface System {
  /** With phases, these hold in every phase. */
  rows: Row[];
  phases: Phase[];
  /** Whether a seven-out goes back to the first phase. */
  resets: boolean;
}

export const newRow = (bet: string, amount: string): BetRow => ({
  bet,
  amount,
  when: "",
  exceptPoint: false,
  working: undefined,
  together: false,
  onWin: [],
  onLoss: [],
  progression: "",
  afresh: false,
});

/** While the table has a fault, the rows go by the standard one. */
export function tableIn(settings: Settings): TableOptions {
  return (
    unlessRefused(() => tableOf(readOption(record(TABLE_KEYS), settingAt(settings, ["table"]) ?? {}, "table"))) ??
    STANDARD_TABLE
  );
}

/** Whether the bet is several that can be up together. */
function isGroup(bet: string): boolean {
  const { amount } = unlessRefused(() => splitGroup(bet, true).group) ?? {};
  return amount === "total" || amount === "each";
}

export const hasMoves = ({ onWin, onLoss, progression }: Pick<BetRow, "onWin" | "onLoss" | "progression">): boolean =>
  onWin.length + onLoss.length > 0 || progression !== "";

function movesText(result: string, steps: readonly Step[]): string | false {
  const counts: Record<string, string> = { "": "", 1: " once", 2: " twice" };
  return (
    steps.length > 0 &&
    `after a ${result} ${steps.map(({ move, times }) => move + (counts[times] ?? ` ${times} times`)).join(", then ")}`
  );
}

export function sentenceOf({
  bet,
  amount,
  when,
  exceptPoint,
  working,
  together,
  onWin,
  onLoss,
  progression,
  afresh,
}: BetRow): string {
  const conditions: Record<string, string> = {
    "": "",
    point: " while a point is on",
    "not point": ", on the come-out",
  };
  const clauses = [
    `${bet} ${amount}`.trim() + (Object.hasOwn(conditions, when) ? conditions[when] : ` when ${when}`),
    exceptPoint && "but not on the point",
    working !== undefined && `${working ? "working" : "off"} on the come-out`,
    hasMoves({ onWin, onLoss, progression }) && isGroup(bet) && (together ? "all together" : "each number by itself"),
    movesText("win", onWin),
    movesText("loss", onLoss),
    progression,
    afresh && "afresh for each shooter",
  ];
  return clauses.filter(Boolean).join(", ");
}

const SAID = { down: "come down", reset: "start again" };

/** One spelling for each move, so that it is found among a blank's choices. */
function spelt(move: string | number): string {
  const text = String(move)
    .replace(/^\+ ?/, "press by ")
    .replace(/^(- ?|down (by )?)(?=[$\d])/, "go down by ")
    .replace(/^press (?=[$\d])/, "press by ");
  const plain = text.includes(" each") ? undefined : plainMoveIn(text);
  if (plain) return plain === "down" || plain === "reset" ? SAID[plain] : plain;
  return parseCents(text) === undefined ? text : `go to $${text.replace("$", "")}`;
}

function stepsOf(moves: WrittenValues | undefined): Step[] {
  const all = [moves ?? []].flat().map(spelt);
  const steps: Step[] = [];
  for (const move of all.slice(0, -1)) {
    const latest = steps.at(-1);
    if (latest?.move === move) latest.times = String(Number(latest.times) + 1);
    else steps.push({ move, times: "1" });
  }
  // Starting again is what happens without a list.
  return all.every((move) => move === SAID.reset) ? [] : [...steps, { move: all[all.length - 1], times: "" }];
}

/** Undefined if the rule has a key that rows lack, or cannot be read. */
function blanksOf(written: unknown, table: TableOptions): BetRow | undefined {
  return unlessRefused(() => {
    const [rule] = [readOption(strategyField, [written], "rule")].flat() as (string | RuleKeys)[];
    if (presetIn(rule) || isOptimal(rule)) return undefined;
    const keys = withClausesRead(typeof rule === "string" ? { bet: rule } : rule, { params: new Map(), table });
    const {
      bet,
      amount,
      when = "",
      except,
      working,
      onWin,
      onAnyWin,
      onLoss,
      progression = "",
      reset,
      ...others
    } = keys;
    if (Object.values(others).some((own) => own !== undefined) || Array.isArray(amount) || typeof working === "string")
      return undefined;
    const { group, rest } = splitGroup(bet, amount !== undefined, Object.keys(table.bets));
    if ((rest && amount !== undefined) || (onWin !== undefined && onAnyWin !== undefined)) return undefined;
    const text = String(amount ?? rest).replace(/^(\$[\d.,]+) \(\$.*\)$/, "$1");
    return {
      bet: group.name,
      amount:
        group.amount === "each"
          ? text.replace(/ each$/, "").replace(/^[\d.]+$/, "$$$&")
          : text.replace(/^(?!$)[\d.]+$/, group.name.startsWith("odds") ? "$&" : "$$$&"),
      when,
      exceptPoint: except !== undefined,
      working,
      together: onAnyWin !== undefined && isGroup(group.name),
      onWin: stepsOf(onAnyWin ?? onWin),
      onLoss: stepsOf(onLoss),
      progression,
      afresh: reset !== undefined,
    };
  });
}

export function rowOf(written: unknown, table: TableOptions): Row {
  const blanks = blanksOf(written, table);
  const isFaithful = blanks && JSON.stringify(blanksOf(sentenceOf(blanks), table)) === JSON.stringify(blanks);
  return { written, blanks: isFaithful ? blanks : undefined };
}

function rowsOf(rules: unknown, path: string[], table: TableOptions): Row[] {
  const entries: [unknown, string[]][] = Array.isArray(rules)
    ? rules.map((own, at) => [own, [...path, String(at)]])
    : rules
      ? [[rules, path]]
      : [];
  return entries.flatMap(([rule, at]) =>
    (typeof rule === "string" && rule.includes(";") ? sentencesIn(rule.toLowerCase()) : [rule]).map((own) => ({
      ...rowOf(own, table),
      path: at,
    })),
  );
}

/** Whether a strategy is written as `{bets, phases, …}`, and not as rules alone. */
export const isWhole = (strategy: unknown): boolean => isRecord(strategy) && settingAt(strategy, ["bet"]) === undefined;

export function systemIn(settings: Settings): System {
  const [strategy, table] = [settingAt(settings, ["strategy"]), tableIn(settings)];
  if (!isWhole(strategy)) return { rows: rowsOf(strategy, ["strategy"], table), phases: [], resets: false };
  const phases = settingAt(strategy, ["phases"]);
  return {
    rows: rowsOf(settingAt(strategy, ["bets"]), ["strategy", "bets"], table),
    phases: (Array.isArray(phases) ? phases : []).map((phase, at) => ({
      rows: rowsOf(settingAt(phase, ["bets"]), ["strategy", "phases", String(at), "bets"], table),
      until: wordAt(phase, ["until"]),
    })),
    resets: wordAt(strategy, ["reset"]) !== "",
  };
}

/** The strategy's other keys, such as its variables, stay as they are. */
export function withSystem(settings: Settings, { rows, phases, resets }: System): Settings {
  const rulesOf = (own: readonly Row[]): unknown[] | undefined =>
    own.length > 0 ? own.map(({ written, blanks }) => written ?? (blanks && sentenceOf(blanks))) : undefined;
  const old = settingAt(settings, ["strategy"]);
  const parts = {
    reset: resets && phases.length > 0 ? "shooter" : undefined,
    bets: rulesOf(rows),
    phases:
      phases.length > 0
        ? phases.map((own) => ({ bets: rulesOf(own.rows) ?? [], ...(own.until && { until: own.until }) }))
        : undefined,
  };
  const whole = Object.entries(parts).reduce(
    (own, [key, value]) => withSetting(own, [key], value),
    isWhole(old) ? (old as Settings) : {},
  );
  const isList = Object.keys(whole).length === Number(rows.length > 0);
  // Optimal play cannot stand in a list.
  const isAlone = rows.length === 1 && isOptimal(rows[0].written);
  return withSetting(settings, ["strategy"], isList ? (isAlone ? rows[0].written : parts.bets) : whole);
}

/** Every row, in the order in which the strategy numbers its lines. */
export const allRows = ({ rows, phases }: System): Row[] => [...rows, ...phases.flatMap((phase) => phase.rows)];

/** The system with one of `allRows` changed. */
export function withRow(system: System, index: number, change: (blanks: BetRow) => BetRow): System {
  const target = allRows(system)[index];
  const changed = (rows: Row[]): Row[] =>
    rows.map((row) => (row === target && row.blanks ? { blanks: change(row.blanks) } : row));
  return {
    ...system,
    rows: changed(system.rows),
    phases: system.phases.map((phase) => ({ ...phase, rows: changed(phase.rows) })),
  };
}
