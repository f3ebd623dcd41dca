// A side bet, typed in from its placard, with its return table.

import type { JSX } from "preact";
import { numberOptions, type Option, optionsFrom, type RowsProps } from "../../../../lab/base/builder.ts";
import { type Settings, settingAt, withAll, withSetting, wordAt } from "../../../../lab/base/settings.ts";
import { Blank, RemoveButton, RowFault, Typed } from "../../../../lab/widgets/blank.tsx";
import { isRecord, pairs, times } from "../../../../lib/base/lists.ts";
import type { Sheet } from "../../../../report/words/game-wording.ts";
import { EACH_POINT } from "../../rules/options.ts";
import { POINTS } from "../../rules/pass-line.ts";
import { newRow, type Row, sentenceOf, systemIn, withSystem } from "./rows.ts";

const TOTALS = times(11, (at) => String(at + 2));
const PAIRS = times(6, (at) => `${at + 1}-${at + 1}`);
const ROLLS: Option[] = [
  ...TOTALS.map((value) => ({ value, label: `a total of ${value}` })),
  ...PAIRS.map((value) => ({ value, label: `the pair ${value}` })),
  ...pairs(6).map(([a, b]) => ({ value: `${a + 1}-${b + 1}`, label: `a ${a + 1} and a ${b + 1}` })),
];

export const FIRST_PLACARD = { pays: { 12: "30" } };

/** Each kind of bet, with the one that a user begins with. */
const KINDS: Record<string, { label: string; bet: Settings }> = {
  roll: { label: "one roll", bet: FIRST_PLACARD },
  collect: {
    label: "how many of some numbers come",
    bet: { collect: ["4", "5", "6"], until: "seven", pays: { 3: "5" } },
  },
  different: {
    label: "how many different points are made",
    bet: { collect: EACH_POINT, until: "seven-out", pays: { 4: "24" } },
  },
  "points made": {
    label: "how many points are made, repeats included",
    bet: { count: "points made", until: "seven-out", pays: { 3: "10" } },
  },
  "pass wins": {
    label: "how often the pass line wins",
    bet: { count: "pass wins", until: "seven-out", pays: { 4: "6" } },
  },
  rolls: { label: "how many rolls there are", bet: { count: "rolls", until: "seven-out", pays: { 20: "8" } } },
};

/** Undefined for a bet that the rows cannot show. */
function kindOf(bet: unknown): string | undefined {
  const [collect, count, until] = ["collect", "count", "until"].map((key) => settingAt(bet, [key]));
  if (!isRecord(settingAt(bet, ["pays"]))) return undefined;
  if (collect === EACH_POINT) return "different";
  if (collect)
    return Array.isArray(collect) && collect.every((own) => [...TOTALS, ...PAIRS].includes(own))
      ? "collect"
      : undefined;
  return count ? Object.keys(KINDS).find((own) => own === count) : until ? undefined : "roll";
}

interface PlacardProps {
  bet: Settings;
  kind: string;
  onChange(this: void, bet: Settings): void;
}

function Collected({ bet, onChange }: PlacardProps): JSX.Element {
  const chosen = settingAt(bet, ["collect"]) as string[];
  const all = [...TOTALS.filter((own) => own !== "7"), ...PAIRS];
  const toggle = (goal: string): void =>
    onChange(withAll(bet, { collect: all.filter((own) => chosen.includes(own) !== (own === goal)) }));
  return (
    <div class="keys" role="group" aria-label="The numbers that it collects">
      {all.map((goal) => (
        <button key={goal} type="button" aria-pressed={chosen.includes(goal)} onClick={() => toggle(goal)}>
          {goal}
        </button>
      ))}
    </div>
  );
}

function PayLines({ bet, kind, onChange }: PlacardProps): JSX.Element {
  const lines = Object.entries(settingAt(bet, ["pays"]) as Settings);
  const most =
    kind === "collect"
      ? (settingAt(bet, ["collect"]) as string[]).length
      : ({ rolls: 60, different: POINTS.length }[kind] ?? 15);
  const all = kind === "roll" ? ROLLS : numberOptions(1, most, (count) => `${count} or more`);
  const free = all.filter(({ value }) => !lines.some(([key]) => key === value));
  const set = (own: [string, unknown][]): void => onChange(withAll(bet, { pays: Object.fromEntries(own) }));
  return (
    <>
      {lines.map(([key, payout], at) => (
        <p key={key} class="pay-line">
          <span>
            On{" "}
            <Blank
              name={`Line ${at + 1}`}
              value={key}
              options={all.filter((own) => own.value === key || free.includes(own))}
              onChange={(own) => set(lines.with(at, [own, payout]))}
            />{" "}
            it pays{" "}
            <Typed
              name={`The payout on ${key}`}
              value={typeof payout === "string" ? payout : ""}
              size={5}
              onChange={(own) => set(lines.with(at, [key, own]))}
            />
            {/^[\d.,]*$/.test(String(payout)) && " to 1"}.
          </span>
          {lines.length > 1 && (
            <RemoveButton name={`the line for ${key}`} onClick={() => set(lines.toSpliced(at, 1))} />
          )}
        </p>
      ))}
      {free.length > 0 && (
        <p class="row-add">
          <Blank name="Add a line" menu="+ Add a line" options={free} onChange={(key) => set([...lines, [key, "1"]])} />
        </p>
      )}
      <p class="note">Anything else loses. Type 0 for a push, and "30 for 1" if the placard says "for".</p>
    </>
  );
}

function ReturnTable({ sheet: { title, header, rows, note } }: { sheet: Sheet }): JSX.Element {
  return (
    <>
      <p class="placard-answer">{note}</p>
      <div class="scroll" role="region" aria-label={`The return table of ${title}`} tabIndex={0}>
        <table>
          <thead>
            <tr>
              {header.map((own) => (
                <th key={own} scope="col">
                  {own}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(([name, ...cells]) => (
              <tr key={name}>
                <th scope="row">{name}</th>
                {cells.map((cell, at) => (
                  <td key={at}>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}

/** The settings with a bet under a new name, or without it; and likewise the rows that make it. */
function withName(settings: Settings, old: string, name: string | undefined): Settings {
  const system = systemIn(settings);
  const bets = Object.entries(settingAt(settings, ["table", "bets"]) as Settings).flatMap(([key, bet]) =>
    key !== old ? [[key, bet]] : name ? [[name, bet]] : [],
  );
  // While a bet has a fault, its rows are text.
  const renamed = (rows: Row[]): Row[] =>
    rows.flatMap((row): Row[] => {
      const text = row.blanks ? sentenceOf(row.blanks) : row.written;
      if (typeof text !== "string" || !`${text} `.startsWith(`${old} `)) return [row];
      return name ? [{ written: text.replace(old, name).replaceAll(`"${old}"`, `"${name}"`) }] : [];
    });
  const changed = {
    ...system,
    rows: renamed(system.rows),
    phases: system.phases.map((own) => ({ ...own, rows: renamed(own.rows) })),
  };
  return withSystem(
    withAll(settings, { "table.bets": bets.length > 0 ? Object.fromEntries(bets) : undefined }),
    changed,
  );
}

/** `sheets` has the return table of each sound bet, by its name. */
export function Placards({
  settings,
  onChange,
  faultAt,
  sheets,
}: Pick<RowsProps, "settings" | "onChange" | "faultAt"> & { sheets: Record<string, Sheet> }): JSX.Element {
  const all = settingAt(settings, ["table", "bets"]);
  const bets = Object.entries(isRecord(all) ? all : {});
  const add = (): void => {
    const name =
      times(bets.length + 1, (at) => `my-bet${at > 0 ? `-${at + 1}` : ""}`).find(
        (own) => !bets.some(([key]) => key === own),
      ) ?? "";
    const system = systemIn(settings);
    onChange(
      withSystem(withSetting(settings, ["table", "bets", name], KINDS.roll.bet), {
        ...system,
        rows: [...system.rows, { blanks: newRow(name, "$1") }],
      }),
    );
  };
  return (
    <section class="card" aria-label="Your own side bets">
      <h2>Your own side bets</h2>
      {bets.map(([name, bet]) => {
        const [path, kind] = [["table", "bets", name], kindOf(bet)];
        const set = (own: Settings): void => onChange(withSetting(settings, path, own));
        const rename = (typed: string): void => {
          const own = typed
            .toLowerCase()
            .replace(/['’]/g, "")
            .replace(/[^a-z\d]+/g, "-")
            .replace(/^-|-$/g, "");
          if (own && !bets.some(([key]) => key === own)) onChange(withName(settings, name, own));
        };
        const props = kind && isRecord(bet) && { bet, kind, onChange: set };
        return (
          <div
            key={bets.findIndex(([key]) => key === name)}
            class="phase"
            role="group"
            aria-label={`The side bet ${name}`}
          >
            <div class="phase-top">
              <p>
                <Typed name="The side bet's name" value={name} size={12} onChange={rename} />
                {kind ? (
                  <>
                    {" "}
                    pays by{" "}
                    <Blank
                      name="What it pays by"
                      value={kind}
                      options={Object.entries(KINDS).map(([value, { label }]) => ({ value, label }))}
                      onChange={(own) => set(KINDS[own].bet)}
                    />
                  </>
                ) : (
                  " is written in the text"
                )}
                {kind && kind !== "roll" && (
                  <>
                    {" "}
                    before{" "}
                    <Blank
                      name="What ends it"
                      value={wordAt(bet, ["until"])}
                      options={optionsFrom({ seven: "any 7", "seven-out": "the seven-out" })}
                      onChange={(until) => set(withSetting(bet, ["until"], until))}
                    />
                  </>
                )}
                .
              </p>
              <RemoveButton
                name={`the side bet ${name}`}
                onClick={() => onChange(withName(settings, name, undefined))}
              />
            </div>
            <RowFault fault={faultAt(path)} />
            {props && kind === "collect" && <Collected {...props} />}
            {props && <PayLines {...props} />}
            {Object.hasOwn(sheets, name) && <ReturnTable sheet={sheets[name]} />}
          </div>
        );
      })}
      <button type="button" onClick={add}>
        Type in a side bet from its placard
      </button>
    </section>
  );
}
