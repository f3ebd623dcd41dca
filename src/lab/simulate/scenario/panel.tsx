// A scenario's form and text, side by side. The text is the single source of truth: the form reads it and edits it.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { addressOf, type UrlState } from "../../../app/url-state.ts";
import { nameOfFile } from "../../../engine/scenario/source.ts";
import { InputError } from "../../../lib/base/errors.ts";
import type { Node } from "../../../lib/schema/tree.ts";
import { saveFile } from "../../base/files.ts";
import { FORMS } from "../../games.ts";
import { Faults } from "../../widgets/faults.tsx";
import { Editor } from "./editor.tsx";
import { type Editing, Field } from "./field.tsx";
import { nodeAt } from "./reading.ts";
import { Strategies } from "./strategies.tsx";
import type { Checked } from "./use-faults.ts";
import { useLastRead } from "./use-last-read.ts";

function Form(props: Omit<Editing, "onHelp">): JSX.Element {
  const [help, onHelp] = useState("An empty field has its default. The text can say more than the form.");
  const editing = { ...props, onHelp };
  return (
    <>
      {Object.entries(FORMS[props.game].groups).map(([legend, fields]) => (
        <fieldset key={legend}>
          <legend>{legend}</legend>
          {FORMS[props.game].notes?.[legend] && <p class="note">{FORMS[props.game].notes?.[legend]}</p>}
          <div class="sim-fields">
            {Object.entries(fields).map(([key, label]) =>
              key === "compare" ? (
                <Strategies key={key} {...editing} />
              ) : (
                <Field key={key} label={label} path={key.split(".")} {...editing} />
              ),
            )}
          </div>
        </fieldset>
      ))}
      <p class="note sim-help">{help}</p>
    </>
  );
}

interface PanelProps {
  url: UrlState;
  tree: Node | undefined;
  checked: Checked;
  onChange(this: void, text: string): void;
  onRun(this: void): void;
  unadded: Editing["unadded"];
}

export function ScenarioPanel({ url, tree, checked, onChange, onRun, unadded }: PanelProps): JSX.Element {
  const { scenario: text = "", file = "scenario.yaml" } = url;
  const { read, inStep } = useLastRead(text, tree);

  const onKeyDown = (event: KeyboardEvent): void => {
    const inField = event.target instanceof HTMLInputElement;
    if (event.key !== "Enter" || event.isComposing || !(inField || event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    onRun();
  };
  const savedAs = `${nameOfFile(file)}${/^\s*[{/]/.test(text) && /\.jsonc?$/i.test(file) ? ".json" : ".yaml"}`;
  return (
    <div class="sim-panel" onKeyDown={onKeyDown}>
      <section class="card sim-form" aria-label="The usual choices">
        {!inStep && (
          <p class="sim-apart">
            The form cannot follow this text, which has a fault, is very long, or uses anchors or JSON's comments.
            Change it in the text.
          </p>
        )}
        {read && (
          <div inert={!inStep}>
            <Form
              key={read.game}
              {...read}
              text={text}
              faults={inStep ? checked.faults : []}
              onChange={onChange}
              unadded={unadded}
            />
          </div>
        )}
      </section>
      <section class="card sim-text" aria-label="The scenario as text">
        <div class="sim-text-top">
          <bdi>{file}</bdi>
          {inStep && !["compare", "sweep"].some((key) => nodeAt(tree, [key])) && (
            <a href={addressOf({ view: "build", scenario: text, file })}>Change it as rows</a>
          )}
          <button type="button" onClick={() => saveFile(savedAs, text)}>
            Save the scenario
          </button>
        </div>
        <Editor text={text} checked={checked} onChange={onChange} />
        {checked.faults.length > 0 && <Faults error={new InputError(...checked.faults)} keepsPositions />}
      </section>
    </div>
  );
}
