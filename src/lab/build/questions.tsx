// The questions that can be asked of a system, each as a sentence with blanks and a button.

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { UrlState } from "../../app/url-state.ts";
import { counted } from "../../lib/base/numbers.ts";
import { LIMITS } from "../../lib/base/limits.ts";
import type { GameBuilder, Option, Question, Variables } from "../base/builder.ts";
import type { Settings } from "../base/settings.ts";
import { Blank, RemoveButton } from "../widgets/blank.tsx";
import { comparing, type Range, type Rival, searching, trying, urlAsking, usualRange, valuesIn } from "./asking.ts";

export interface QuestionProps {
  builder: GameBuilder;
  settings: Settings;
  name: string;
  variables: Variables;
  /** Why nothing can be asked yet. */
  whyNot: string | undefined;
  onAsk(this: void, url: UrlState): void;
}

interface AskedProps extends Pick<QuestionProps, "whyNot" | "onAsk"> {
  /** What the question is, for a screen reader. */
  name: string;
  button: string;
  /** What this question alone still needs. */
  lacks?: string;
  url(this: void): UrlState;
  children: ComponentChildren;
}

function Asked({ name, button, whyNot, lacks, url, onAsk, children }: AskedProps): JSX.Element {
  const isOff = (whyNot ?? lacks) !== undefined;
  return (
    <li>
      <div role="group" aria-label={name}>
        <div>
          {children}
          {!whyNot && lacks && <p class="note">{lacks}</p>}
        </div>
        <button type="button" aria-disabled={isOff} onClick={() => isOff || onAsk(url())}>
          {button}
        </button>
      </div>
    </li>
  );
}

export function InFull({ settings, ...props }: QuestionProps): JSX.Element {
  return (
    <Asked
      {...props}
      name="The whole report"
      button="Show it"
      url={() => urlAsking("What should I expect of it?", settings)}
    >
      <p>The whole report, with its charts.</p>
    </Asked>
  );
}

export function ReadyMade({ question, settings, ...props }: QuestionProps & { question: Question }): JSX.Element {
  const {
    words: [before, after],
    options,
    usual,
    lacks,
    settingsFor,
  } = question;
  const [choice, setChoice] = useState(usual);
  const inWords = `${before} ${options.find(({ value }) => value === choice)?.label}${after}`;
  return (
    <Asked
      {...props}
      name={before}
      button="Ask"
      lacks={lacks?.(settings)}
      url={() => urlAsking(inWords, settingsFor(settings, choice))}
    >
      <p>
        {before} <Blank name={before} value={choice} options={options} onChange={setChoice} />
        {after}
      </p>
    </Asked>
  );
}

const MOST_RIVALS = 5;

export function Compare({ rivals, ...props }: QuestionProps & { rivals: (Option & Rival)[] }): JSX.Element {
  const [picked, setPicked] = useState([props.builder.rivals[0].value]);
  const chosen = picked.flatMap((value) => rivals.find((own) => own.value === value) ?? []);
  const free = (own?: string): Option[] => rivals.filter(({ value }) => value === own || !picked.includes(value));
  return (
    <Asked
      {...props}
      name="Compare"
      button="Compare"
      lacks={chosen.length > 0 ? undefined : "Choose something to compare it with."}
      url={() => comparing(props.builder, props.settings, props.name, chosen)}
    >
      <p>
        Compare it with{" "}
        {chosen.map(({ value }, at) => (
          <span key={at}>
            <Blank
              name={`Rival ${at + 1}`}
              value={value}
              options={[...free(value), ...(chosen.length > 1 ? [{ value: "", label: "leave this one out" }] : [])]}
              onChange={(own) => setPicked(picked.flatMap((old) => (old === value ? own || [] : old)))}
            />{" "}
          </span>
        ))}
        {chosen.length < MOST_RIVALS && free().length > 0 && (
          <Blank
            name="Another rival"
            menu="+ another"
            options={free()}
            onChange={(own) => setPicked([...picked, own])}
          />
        )}
      </p>
    </Asked>
  );
}

/** A range as it was chosen. Its ends are values, since a change to the rows may change the options. */
interface Chosen {
  key: string;
  ends?: [string, string];
}

/** A search spends few games on poor values, so it can afford a wider range. */
const AROUND = { tried: 3, searched: 7 };

function rangeOf({ all }: Variables, { key, ends }: Chosen, around: number): Range | undefined {
  const variable = all.find((own) => own.key === key);
  const [from = -1, to = -1] = ends?.map((end) => variable?.options.findIndex(({ value }) => value === end)) ?? [];
  return variable && (from < 0 || to < 0 ? usualRange(variable, around) : { variable, from, to });
}

const keyOptions = (all: Variables["all"]): Option[] => all.map(({ key, label }) => ({ value: key, label }));

function RangeBlanks({
  range: { variable, from, to },
  all,
  onChange,
}: {
  range: Range;
  all: Variables["all"];
  onChange(this: void, chosen: Chosen): void;
}): JSX.Element {
  const { key, options } = variable;
  const [first, last] = [options[from].value, options[to].value];
  return (
    <>
      <Blank
        name="The number to vary"
        value={key}
        options={keyOptions(all)}
        onChange={(own) => onChange({ key: own })}
      />
      , from{" "}
      <Blank
        name="From"
        value={first}
        options={options.slice(0, -1)}
        onChange={(own) =>
          onChange({ key, ends: [own, Number(own) < Number(last) ? last : options[options.length - 1].value] })
        }
      />{" "}
      to{" "}
      <Blank
        name="To"
        value={last}
        options={options.slice(from + 1)}
        onChange={(own) => onChange({ key, ends: [first, own] })}
      />
      .
    </>
  );
}

export function TryRange(props: QuestionProps): JSX.Element {
  const { variables } = props;
  const [chosen, setChosen] = useState<Chosen>({ key: "" });
  const range = rangeOf(variables, chosen, AROUND.tried) ?? usualRange(variables.all[0], AROUND.tried);
  return (
    <Asked {...props} name="Try a range" button="Try them" url={() => trying(variables, range)}>
      <p>
        Try a range of <RangeBlanks range={range} all={variables.all} onChange={setChosen} />
      </p>
    </Asked>
  );
}

/** Until the user chooses, a search varies this many of the rows' numbers. */
const USUALLY_VARIED = 2;

export function FindBest(props: QuestionProps): JSX.Element {
  const {
    builder: { aims, requirements },
    settings,
    variables,
  } = props;
  const [label, setLabel] = useState("");
  const [bounds, setBounds] = useState<Record<string, string>>({});
  const [picked, setPicked] = useState<Chosen[]>();
  const aim = aims.find((own) => own.label === label) ?? aims.find(({ lacks }) => !lacks?.(settings)) ?? aims[0];
  const chosen = (
    picked ??
    variables.all
      .filter(({ key }) => key.startsWith("params."))
      .slice(0, USUALLY_VARIED)
      .map(({ key }) => ({ key }))
  ).filter((own) => rangeOf(variables, own, AROUND.searched));
  const ranges = chosen.flatMap((own) => rangeOf(variables, own, AROUND.searched) ?? []);
  const free = (own?: string): Variables["all"] =>
    variables.all.filter(({ key }) => key === own || !chosen.some((other) => other.key === key));
  const offered = requirements.filter(({ lacks }) => !lacks?.(settings));
  const count = ranges.reduce((product, own) => product * valuesIn(own).length, 1);
  const lacks =
    aim.lacks?.(settings) ??
    (ranges.length === 0
      ? "Choose a number to vary."
      : count > LIMITS.candidates
        ? "That is too many; narrow a range."
        : undefined);
  return (
    <Asked
      {...props}
      name="Find the best"
      button="Find the best"
      lacks={lacks}
      url={() =>
        searching(
          variables,
          ranges,
          aim,
          offered.flatMap((own) => bounds[own.label] || []),
        )
      }
    >
      <p>
        Find{" "}
        <Blank
          name="The aim"
          value={aim.label}
          options={aims.map((own) => ({ value: own.label, label: own.label }))}
          onChange={setLabel}
        />
        , {ranges.length > 0 ? `among ${counted(count, "choice")} of` : "by varying"}:
      </p>
      {ranges.map((range, at) => (
        <p key={at} class="pay-line" role="group" aria-label={`Range ${at + 1}`}>
          <span>
            <RangeBlanks
              range={range}
              all={free(range.variable.key)}
              onChange={(own) => setPicked(chosen.with(at, own))}
            />
          </span>
          <RemoveButton name={`range ${at + 1}`} onClick={() => setPicked(chosen.toSpliced(at, 1))} />
        </p>
      ))}
      {free().length > 0 && (
        <p class="row-add">
          <Blank
            name="Vary another number"
            menu="+ Vary another number"
            options={keyOptions(free())}
            onChange={(key) => setPicked([...chosen, { key }])}
          />
        </p>
      )}
      {offered.map((own) => (
        <p key={own.label}>
          {own.label}{" "}
          <Blank
            name={own.label}
            value={bounds[own.label] ?? ""}
            options={[{ value: "", label: "may be anything" }, ...own.options]}
            onChange={(bound) => setBounds({ ...bounds, [own.label]: bound })}
          />
          .
        </p>
      ))}
    </Asked>
  );
}
