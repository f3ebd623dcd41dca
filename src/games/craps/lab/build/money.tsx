// The rows for the bankroll, the stop rules and the table.

import type { JSX } from "preact";
import { optionsFrom, type RowsProps } from "../../../../lab/base/builder.ts";
import { type Settings, withAll, wordAt } from "../../../../lab/base/settings.ts";
import type { VariableKeys } from "../../../../lab/base/variables.ts";
import { Blank, KeyBlank, RowFault } from "../../../../lab/widgets/blank.tsx";
import { counted } from "../../../../lib/base/numbers.ts";
import { DEFAULT_SHOOTERS } from "../../scenario/keys.ts";
import { sums } from "./conditions.ts";

export const GAINS = sums(25, 50, 75, 100, 150, 200, 250, 300, 400, 500, 750, 1000, 1500, 2000, 3000, 5000);

/** The keys whose values are dollars, with what a question calls each. */
export const MONEY_KEYS: VariableKeys = {
  bankroll: {
    label: "The bankroll",
    options: sums(50, 100, 150, 200, 250, 300, 400, 500, 600, 750, 1000, 1500, 2000, 3000, 5000, 10_000),
  },
  "stop.win": { label: "The goal", options: GAINS },
  "stop.loss": { label: "The loss limit", options: GAINS },
  "stop.trailing": { label: "The fall from the peak", options: GAINS },
  "table.min": { label: "The table's minimum", options: sums(1, 3, 5, 10, 15, 20, 25, 50, 100) },
  "table.max": { label: "The table's maximum", options: sums(100, 200, 300, 500, 1000, 2000, 3000, 5000, 10_000) },
};

const TABLE_BLANKS = ["min", "max", "odds", "crapless", "chip", "field", "commission"].map((key) => `table.${key}`);

const CLOCKS = {
  hours: [1, 2, 3, 4, 6, 8, 12, 24],
  shooters: [1, 2, 3, 5, 10, 20, 30],
  rolls: [50, 100, 200, 500],
  decisions: [],
};
const TIMES = Object.entries(CLOCKS).flatMap(([clock, counts]) =>
  counts.map((count) => ({ value: `${count} ${clock}`, label: counted(count, clock.slice(0, -1)) })),
);

/** Such as "2 hours". Several clocks are joined by "or", and none is empty. */
function timeIn(settings: Settings): string {
  if (settings.stop === undefined) return `${DEFAULT_SHOOTERS} shooters`;
  const set = Object.keys(CLOCKS).filter((clock) => wordAt(settings, ["stop", clock]));
  return set.map((clock) => `${wordAt(settings, ["stop", clock])} ${clock}`).join(" or ");
}

function withTime(settings: Settings, time: string): Settings {
  const [count, own] = time.split(" ");
  return withAll(
    settings,
    Object.fromEntries(Object.keys(CLOCKS).map((clock) => [`stop.${clock}`, clock === own ? count : undefined])),
  );
}

/** Writes out the usual number of shooters, whose place a first stop rule would otherwise take. */
export const withItsTime = (settings: Settings): Settings =>
  settings.stop === undefined ? withTime(settings, timeIn(settings)) : settings;

export function MoneyRows({
  settings,
  onChange,
  faultAt,
}: Pick<RowsProps, "settings" | "onChange" | "faultAt">): JSX.Element {
  const blank = (key: string, none: string, words = (sum: string): string => sum): JSX.Element => {
    const { label, options } = MONEY_KEYS[key];
    const timed = key.startsWith("stop.") ? withItsTime(settings) : settings;
    return (
      <Blank
        name={label}
        value={wordAt(settings, key.split(".")).replace(/^\$|^none$/, "")}
        options={[{ value: "", label: none }, ...options.map((own) => ({ ...own, label: words(own.label) }))]}
        fault={faultAt(key.split(".")) && "money-fault"}
        onChange={(value) => onChange(withAll(timed, { [key]: value || undefined }))}
      />
    );
  };
  const rule = (name: string, key: string, usual: string, labels: Record<string, string>): JSX.Element => (
    <KeyBlank
      name={name}
      path={key}
      usual={usual}
      options={optionsFrom(labels)}
      settings={settings}
      onChange={onChange}
    />
  );
  const when = wordAt(settings, ["stop", "when"]);
  return (
    <section class="card" aria-label="The money and the table">
      <h2>The money and the table</h2>
      <p>I bring {blank("bankroll", "as much as it takes")}.</p>
      <p>
        I leave after{" "}
        <Blank
          name="The time"
          value={timeIn(settings)}
          options={[...TIMES, { value: "", label: "no set time" }]}
          onChange={(time) => onChange(withTime(settings, time))}
        />
        , with {blank("stop.win", "no goal", (sum) => `a goal of ${sum} up`)},{" "}
        {blank("stop.loss", "no loss limit", (sum) => `a loss limit of ${sum}`)} and{" "}
        {blank("stop.trailing", "no limit on a fall from my peak", (sum) => `a limit of ${sum} on a fall from my peak`)}
        {when && `; or when ${when}`}.
      </p>
      <p>
        The table has {blank("table.min", "no minimum", (sum) => `a ${sum} minimum`)},{" "}
        {blank("table.max", "no maximum", (sum) => `a ${sum} maximum`)} and{" "}
        {rule(
          "The table's odds",
          "table.odds",
          "3-4-5x",
          Object.fromEntries(["1x", "2x", "3-4-5x", "5x", "10x", "20x", "100x"].map((own) => [own, `${own} odds`])),
        )}
        .
      </p>
      <details>
        <summary>More about the table and the dice</summary>
        <p>
          It is {rule("The game", "table.crapless", "false", { false: "ordinary craps", true: "crapless craps" })}, and
          pays {rule("The smallest chip", "table.chip", "1", { 1: "in whole dollars", "0.01": "to the cent" })}. The
          field pays {rule("The field's 12", "table.field.12", "3", { 3: "triple", 2: "double" })} on a 12. Commission
          is paid{" "}
          {rule("The commission", "table.commission", "on-win", { "on-win": "on a win", "up-front": "up front" })}.
        </p>
        <p>
          The dice show a 7{" "}
          {rule("The dice", "dice.srr", "6", {
            6: "once in 6 rolls, as fair ones do",
            ...Object.fromEntries(["6.1", "6.2", "6.3", "6.5", "7"].map((own) => [own, `once in ${own} rolls`])),
          })}
          .
        </p>
      </details>
      <RowFault
        id="money-fault"
        fault={["bankroll", "stop", "dice", ...TABLE_BLANKS].map((key) => faultAt(key.split("."))).find(Boolean)}
      />
    </section>
  );
}
