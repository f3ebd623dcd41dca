// The rows of a Craps system: its bets, its phases, and the ways to start one.

import type { JSX } from "preact";
import { useId, useMemo, useState } from "preact/hooks";
import { stringify } from "yaml";
import { optionsFrom, type RowsProps } from "../../../../lab/base/builder.ts";
import { announce } from "../../../../lab/base/focus.ts";
import { withAll } from "../../../../lab/base/settings.ts";
import { Blank, RemoveButton, RowFault, Typed } from "../../../../lab/widgets/blank.tsx";
import { unlessRefused } from "../../../../lib/base/errors.ts";
import { toValue } from "../../../../lib/schema/tree.ts";
import { parseYaml } from "../../../../lib/schema/yaml.ts";
import type { TableOptions } from "../../rules/options.ts";
import { PRESETS } from "../../strategy/presets.ts";
import { BetRowBlanks, ConditionBlanks } from "./bet-row.tsx";
import { betOptions, labelOfBet, rowFor, withUsualReset } from "./choices.ts";
import { PHASE_ENDS } from "./conditions.ts";
import { allRows, type Phase, type Row, rowOf, type System, systemIn, tableIn, withSystem } from "./rows.ts";
import { PRESET_OPTIONS, rowsOfPreset } from "./starts.ts";
import { sentencesTyped } from "./typed.ts";

const textOf = (written: unknown): string =>
  typeof written === "string"
    ? written
    : stringify(written ?? "", (_, value) => value ?? "", {
        schema: "failsafe",
        collectionStyle: "flow",
        lineWidth: 0,
      }).trim();

/** Text in braces is a rule with keys. If it cannot be read, it is kept as a sentence, whose fault is then shown. */
const ruleIn = (text: string): unknown =>
  (text.startsWith("{") && unlessRefused(() => toValue(parseYaml(text, "rule")))) || text;

interface ListProps extends Pick<RowsProps, "faultAt"> {
  rows: Row[];
  /** Every row of the system, and those that acted on the latest roll. */
  all: Row[];
  lit: readonly number[];
  table: TableOptions;
  /** Which list this is, such as " to phase 2". */
  where: string;
  onChange(this: void, rows: Row[]): void;
}

function RowList({ rows, all, lit, table, where, faultAt, onChange }: ListProps): JSX.Element {
  const made = all.flatMap(({ blanks }) => blanks?.bet ?? []);
  const bets = betOptions(table, made);
  const add = (bet: string): void => {
    onChange([...rows, { blanks: rowFor(bet, table) }]);
    announce(`${labelOfBet(bet)} is added.`);
  };
  return (
    <>
      <ol class="rows">
        {rows.map((row, at) => {
          const { blanks, written, path } = row;
          const [fault, name] = [path && faultAt(path), `Rule ${all.indexOf(row) + 1}`];
          const odds = bets.find(({ value }) => value === `odds ${blanks?.bet}` && !made.includes(value))?.value;
          return (
            <li key={at} class={lit.includes(all.indexOf(row)) ? "lit" : undefined}>
              <div role="group" aria-label={name}>
                <span class="row-name" aria-hidden="true">
                  {name}
                </span>
                {blanks ? (
                  <BetRowBlanks
                    row={blanks}
                    table={table}
                    bets={bets}
                    fault={fault}
                    onChange={(own) => onChange(rows.with(at, { blanks: withUsualReset(blanks, own, table) }))}
                  />
                ) : (
                  <>
                    <Typed
                      name={`${name}, as text`}
                      value={textOf(written)}
                      onChange={(text) => onChange(rows.toSpliced(at, 1, ...(text ? [{ written: ruleIn(text) }] : [])))}
                    />
                    {typeof written === "string" && Object.hasOwn(PRESETS, written) && (
                      <p class="note">{PRESETS[written].about}</p>
                    )}
                    <RowFault fault={fault} />
                  </>
                )}
                {odds && (
                  <button
                    type="button"
                    onClick={() => onChange(rows.toSpliced(at + 1, 0, { blanks: rowFor(odds, table) }))}
                  >
                    + Add odds
                  </button>
                )}
              </div>
              <div>
                <RemoveButton name={name.toLowerCase()} onClick={() => onChange(rows.toSpliced(at, 1))} />
                {at > 0 && (
                  <button
                    type="button"
                    class="icon"
                    aria-label={`Move ${name.toLowerCase()} up`}
                    onClick={() => onChange(rows.toSpliced(at - 1, 2, row, rows[at - 1]))}
                  >
                    ↑
                  </button>
                )}
              </div>
            </li>
          );
        })}
      </ol>
      <p class="row-add">
        <Blank name={`Add a bet${where}`} menu={`+ Add a bet${where}`} options={bets} onChange={add} />
      </p>
    </>
  );
}

/** The first phase takes the bets that there are, and the next begins as a copy of the last. */
function withAnotherPhase({ rows, phases, resets }: System): System {
  const [always, before] = phases.length > 0 ? [rows, phases] : [[], [{ rows, until: "" }]];
  const last = before[before.length - 1];
  return {
    rows: always,
    phases: [
      ...before.slice(0, -1),
      { ...last, until: last.until || "phase_wins >= 2" },
      { rows: last.rows, until: "" },
    ],
    resets: resets || phases.length === 0,
  };
}

function withoutPhase(system: System, at: number): System {
  const phases = system.phases.toSpliced(at, 1);
  return phases.length > 1
    ? { ...system, phases }
    : { rows: [...system.rows, ...(phases[0]?.rows ?? [])], phases: [], resets: false };
}

function Starts({
  settings,
  system,
  table,
  onChange,
  onStartAnother,
}: {
  settings: RowsProps["settings"];
  system: System;
  table: TableOptions;
  onChange(this: void, system: System): void;
  onStartAnother: RowsProps["onStartAnother"];
}): JSX.Element {
  const [id, [typed, setTyped]] = [useId(), useState("")];
  const startFrom = (name: string): void => {
    const preset = { rows: rowsOfPreset(name, settings), phases: [], resets: false };
    if (allRows(system).length === 0) onChange(preset);
    else onStartAnother(withSystem(withAll(settings, { name, strategy: undefined }), preset));
  };
  return (
    <div class="row-starts">
      <Blank
        name="Start from a preset"
        menu="Start from a well-known system"
        options={PRESET_OPTIONS}
        onChange={startFrom}
      />
      <form
        class="row"
        onSubmit={(event) => {
          event.preventDefault();
          const added = sentencesTyped(typed).map((own) => rowOf(own, table));
          onChange({ ...system, rows: [...system.rows, ...added] });
          setTyped("");
        }}
      >
        <label class="field" for={id}>
          Or say a bet in words
        </label>
        <input
          id={id}
          value={typed}
          placeholder="inside $44, press twice, then collect"
          autocomplete="off"
          autocapitalize="off"
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        <button type="submit">Add it</button>
      </form>
    </div>
  );
}

/** `lit` has the rows that acted on the latest roll of the small table. */
export function SystemRows({
  settings,
  onChange,
  onStartAnother,
  faultAt,
  lit,
}: RowsProps & { lit: readonly number[] }): JSX.Element {
  // The rows are drawn again each time that the estimate sharpens, and reading them takes longer than drawing them.
  const [system, table] = useMemo(() => [systemIn(settings), tableIn(settings)] as const, [settings]);
  const { rows, phases, resets } = system;
  const set = (own: System): void => onChange(withSystem(settings, own));
  const setPhase = (at: number, change: Partial<Phase>): void =>
    set({ ...system, phases: phases.with(at, { ...phases[at], ...change }) });
  const list = { all: allRows(system), lit, table, faultAt };
  const ends = resets
    ? PHASE_ENDS
    : PHASE_ENDS.with(0, { text: "", words: ["the session's end"] }).concat({
        text: "seven_out",
        words: ["a seven-out"],
      });
  return (
    <section class="card" aria-label="The bets">
      <h2>{phases.length > 0 ? "In every phase" : "The bets"}</h2>
      <RowList {...list} rows={rows} where="" onChange={(own) => set({ ...system, rows: own })} />
      {phases.map((phase, at) => (
        <div key={at} class="phase" role="group" aria-label={`Phase ${at + 1}`}>
          <div class="phase-top">
            <p>
              <strong>Phase {at + 1}</strong> lasts until{" "}
              <ConditionBlanks
                name={`What ends phase ${at + 1}`}
                text={phase.until}
                all={ends}
                onChange={(until) => setPhase(at, { until })}
              />
              .
            </p>
            <RemoveButton name={`phase ${at + 1}`} onClick={() => set(withoutPhase(system, at))} />
          </div>
          <RowFault fault={faultAt(["strategy", "phases", String(at), "until"])} />
          <RowList
            {...list}
            rows={phase.rows}
            where={` to phase ${at + 1}`}
            onChange={(own) => setPhase(at, { rows: own })}
          />
        </div>
      ))}
      {phases.length > 0 && (
        <p>
          A seven-out{" "}
          <Blank
            name="At a seven-out"
            value={resets ? "yes" : "no"}
            options={optionsFrom({ yes: "goes back to phase 1", no: "does not change the phase" })}
            onChange={(own) => set({ ...system, resets: own === "yes" })}
          />
          .
        </p>
      )}
      {list.all.length > 0 && (
        <button type="button" onClick={() => set(withAnotherPhase(system))}>
          {phases.length > 0 ? "Add a phase" : "Change the bets in mid-hand"}
        </button>
      )}
      <Starts settings={settings} system={system} table={table} onChange={set} onStartAnother={onStartAnother} />
    </section>
  );
}
