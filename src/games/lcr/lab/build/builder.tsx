// What LCR gives the Build view: the rows of a rule for reversing and of the table, and what can be asked of them.

import type { JSX } from "preact";
import {
  type GameBuilder,
  numberOptions,
  type Option,
  optionsFrom,
  type RowsProps,
  type Variables,
} from "../../../../lab/base/builder.ts";
import { textOfSettings } from "../../../../lab/base/editing.ts";
import { type Settings, withAll, wordAt } from "../../../../lab/base/settings.ts";
import { type NumberBlank, variablesFrom } from "../../../../lab/base/variables.ts";
import { Blank, KeyBlank, RemoveButton, RowFault, Typed } from "../../../../lab/widgets/blank.tsx";
import { LabLink } from "../../../../lab/widgets/links.tsx";
import { keysOf } from "../../../../lib/base/lists.ts";
import { counted } from "../../../../lib/base/numbers.ts";
import { capitalised } from "../../../../lib/base/words.ts";
import { describePreset, robbingOf } from "../../report/setting.ts";
import { WILD_TARGETS } from "../../rules/turn.ts";
import { PRESETS } from "../../strategy/strategies.ts";
import {
  type Comparison,
  COUNTS,
  nameIn,
  playersIn,
  type Rule,
  ruleIn,
  SIGNS,
  STRATEGY,
  strategyIn,
  withCount,
  withMine,
  withRule,
} from "./rule.ts";

const numbersFor = ({ other }: Comparison): Option[] =>
  other ? numberOptions(-3, 4, (own) => (own < 0 ? `less ${-own}` : `plus ${own}`)) : numberOptions(0, 12);

const CHIPS = numberOptions(1, 10, (own) => counted(own, "chip"));
const PRICES = numberOptions(3, 10, (own) => counted(own, "chip"));
const CHANCES = optionsFrom({
  "": "every time",
  0.75: "three times in four",
  0.5: "on a coin flip",
  0.25: "one time in four",
  0: "never",
});
const STRATEGIES = keysOf(PRESETS).map((value) => ({
  value,
  label: value,
  about: describePreset(value).replace(/^\w+: /, ""),
}));

function ComparisonBlanks({
  own,
  onChange,
}: {
  own: Comparison;
  onChange(this: void, own: Comparison): void;
}): JSX.Element {
  const others = optionsFrom({ "": "the number", ...COUNTS }).filter(({ value }) => value !== own.count);
  const withOther = (other: string): Comparison => ({
    ...own,
    other,
    number: Boolean(other) === Boolean(own.other) ? own.number : other ? "0" : "3",
  });
  return (
    <>
      <Blank
        name="What is counted"
        value={own.count}
        options={optionsFrom(COUNTS)}
        onChange={(count) => onChange({ ...(count === own.other ? withOther("") : own), count })}
      />{" "}
      <Blank
        name="How it compares"
        value={own.sign}
        options={optionsFrom(SIGNS)}
        onChange={(sign) => onChange({ ...own, sign })}
      />{" "}
      <Blank
        name="What it is compared with"
        value={own.other}
        options={others}
        onChange={(other) => onChange(withOther(other))}
      />{" "}
      <Blank
        name="The number"
        value={own.number}
        options={numbersFor(own)}
        onChange={(number) => onChange({ ...own, number })}
      />
    </>
  );
}

function RuleRows({ rule, onChange }: { rule: Rule; onChange(this: void, rule: Rule): void }): JSX.Element {
  const { comparisons, joiner, text, chance } = rule;
  const set = (own: Comparison[]): void => onChange({ ...rule, comparisons: own });
  const unused = keysOf(COUNTS).find((count) => comparisons.every((own) => own.count !== count));
  const add = (): void =>
    onChange({
      ...rule,
      chance: chance === "0" ? "" : chance,
      comparisons: [...comparisons, { count: unused ?? "chips", sign: ">=", other: "", number: "4" }],
    });
  return (
    <>
      <p>
        I pay to reverse{" "}
        <Blank
          name="How often"
          value={chance}
          options={CHANCES}
          onChange={(own) => onChange({ ...rule, chance: own })}
        />
        {(text ?? comparisons.length > 0)
          ? ", if I can afford it and:"
          : chance === "0"
            ? "."
            : ", if I can afford it."}
      </p>
      {text !== undefined && (
        <Typed name="The condition, as text" value={text} onChange={(own) => onChange({ ...rule, text: own })} />
      )}
      <ol class="rows">
        {comparisons.map((own, at) => (
          <li key={at}>
            <p role="group" aria-label={`Condition ${at + 1}`}>
              {at > 0 && (
                <>
                  <Blank
                    name="And, or or"
                    value={joiner}
                    options={optionsFrom({ and: "and", or: "or" })}
                    onChange={(word) => onChange({ ...rule, joiner: word })}
                  />{" "}
                </>
              )}
              <ComparisonBlanks own={own} onChange={(changed) => set(comparisons.with(at, changed))} />
            </p>
            <RemoveButton name={`condition ${at + 1}`} onClick={() => set(comparisons.toSpliced(at, 1))} />
          </li>
        ))}
      </ol>
      {text === undefined && (
        <button type="button" onClick={add}>
          Add a condition
        </button>
      )}
    </>
  );
}

function TableRows({ settings, onChange, faultAt }: RowsProps): JSX.Element {
  const players = playersIn(settings);
  const blank = (name: string, key: string, usual: string, options: Option[]): JSX.Element => (
    <KeyBlank name={name} path={key} usual={usual} options={options} settings={settings} onChange={onChange} />
  );
  const target = wordAt(settings, ["players", "0", "wildTarget"]) || wordAt(settings, ["wildTarget"]) || "richest";
  return (
    <section class="card" aria-label="The table">
      <h2>The table</h2>
      <p>
        We are{" "}
        <Blank
          name="The players"
          value={String(players.length)}
          options={numberOptions(2, 12, (own) => `${own} players`)}
          onChange={(count) => onChange(withAll(settings, { players: withCount(players, Number(count)) }))}
        />
        , with {blank("The chips", "chips", "3", CHIPS)} each. I am <bdi>{nameIn(settings)}</bdi>, and the others play{" "}
        {blank("What the others play", "strategy", "never", STRATEGIES)}.
      </p>
      <p>
        A reverse costs {blank("The price of a reverse", "reversePrice", "3", PRICES)}, and the dice have{" "}
        {blank("Wilds", "wilds", "false", optionsFrom({ false: "no wilds", true: "wilds" }))}
        {wordAt(settings, ["wilds"]) === "true" && (
          <>
            , which I use for{" "}
            <Blank
              name="Whom my wilds rob"
              value={target}
              options={WILD_TARGETS.map((value) => ({ value, label: robbingOf(value) }))}
              onChange={(own) => onChange(withMine(settings, "wildTarget", own))}
            />
          </>
        )}
        .
      </p>
      <RowFault fault={["chips", "strategy", "reversePrice", "wilds"].map((key) => faultAt([key])).find(Boolean)} />
    </section>
  );
}

function Rows(props: RowsProps): JSX.Element {
  const { settings, url, go, onChange, faultAt, estimate } = props;
  const rule = ruleIn(settings);
  const { scenario } = url;
  return (
    <div class="build-columns">
      <div>
        <section class="card" aria-label="My rule">
          <h2>My rule</h2>
          <p class="note">
            A player who reverses pays chips to the pot, and then takes chips where the dice would give them.
          </p>
          {rule ? (
            <RuleRows rule={rule} onChange={(own) => onChange(withRule(settings, own))} />
          ) : (
            <p>I reverse {PRESETS.optimal.reverses}.</p>
          )}
          <RowFault fault={faultAt(STRATEGY)} />
          <p class="row-starts">
            <Blank
              name="Start from a preset"
              menu="Start from a built-in rule"
              options={STRATEGIES}
              onChange={(name) => onChange(withMine(settings, "strategy", name))}
            />
          </p>
        </section>
      </div>
      <div class="build-beside">
        {estimate}
        <section class="card" aria-label="See it play">
          <h2>See it play</h2>
          <div class="row">
            <LabLink to={{ view: "watch", scenario, game: "1" }} go={go}>
              Watch a game
            </LabLink>
            <LabLink to={{ view: "play", scenario }} go={go}>
              Play it yourself
            </LabLink>
          </div>
        </section>
      </div>
      <div>
        <TableRows {...props} />
      </div>
    </div>
  );
}

function variablesOf(settings: Settings): Variables {
  const rule = ruleIn(settings);
  const blanks = (rule?.comparisons ?? []).map(
    (own, at): NumberBlank<Rule | undefined> => ({
      name: `${own.count.replace("left + right", "neighbours")}_${own.other ? "margin" : "limit"}`,
      label: `${capitalised(COUNTS[own.count as keyof typeof COUNTS])}: the ${own.other ? "margin" : "number"}`,
      text: own.number,
      options: numbersFor(own).slice(own.other ? 0 : 1),
      put: (made, number) => made && { ...made, comparisons: made.comparisons.with(at, { ...own, number }) },
    }),
  );
  const keys = {
    chips: { label: "The chips of each player", options: CHIPS },
    reversePrice: { label: "The price of a reverse", options: PRICES },
  };
  return variablesFrom(
    settings,
    { rows: rule, blanks, write: (own) => (own ? withRule(settings, own) : settings) },
    keys,
  );
}

const START = {
  name: "My rule",
  game: "lcr",
  seed: 1,
  games: "1M",
  players: withCount([{ name: "Player 1", strategy: { when: "chips >= 4" } }], 4),
  chips: 3,
  strategy: "always",
  headline: "win_rate_by_player Player 1",
};

export const LCR_BUILDER: GameBuilder = {
  starters: [
    {
      title: "When should I reverse in LCR?",
      about: "Tap in a rule, see how often it wins, and find a better one.",
      scenario: textOfSettings(START),
    },
  ],
  Rows,
  whyEmpty: () => undefined,
  variablesOf,
  rivals: STRATEGIES,
  asContender(settings, name) {
    return { contender: { name, strategy: strategyIn(settings) }, others: withMine(settings, "strategy", undefined) };
  },
  questions: [
    {
      words: ["How often does a game last over", "?"],
      options: [2, 5, 10, 15, 20, 30].map((own) => ({ value: String(own), label: `${own} minutes` })),
      usual: "5",
      settingsFor: (settings, most) => ({
        ...settings,
        measures: { [`Over ${most} minutes`]: `minutes > ${most}` },
        headline: `Over ${most} minutes`,
      }),
    },
  ],
  aims: [
    {
      label: "my best chance to win",
      changesFor: (settings) => ({ headline: `win_rate_by_player ${nameIn(settings)}` }),
    },
    {
      label: "my best chance, whether the others always or never reverse",
      changesFor: (settings) => ({
        headline: `win_rate_by_player ${nameIn(settings)}`,
        worstCase: { strategy: ["always", "never"] },
      }),
    },
  ],
  requirements: [],
};
