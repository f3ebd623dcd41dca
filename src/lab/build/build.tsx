// The Build view: a system as rows that read as sentences, with its text, its estimate and what can be asked of it.

import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { addressOf, type UrlState } from "../../app/url-state.ts";
import { InputError } from "../../lib/base/errors.ts";
import { capitalised } from "../../lib/base/words.ts";
import { toValue } from "../../lib/schema/tree.ts";
import { withSettings } from "../base/editing.ts";
import { saveFile } from "../base/files.ts";
import { turnTo } from "../base/focus.ts";
import { type Keys, type Settings, settingAt, withAll, wordAt } from "../base/settings.ts";
import { keptItems } from "../base/store.ts";
import type { ViewProps } from "../base/view.ts";
import { BUILDERS, STARTERS } from "../games.ts";
import { OpenButton } from "../simulate/opener.tsx";
import { useChartsInFront } from "../simulate/result/figure.tsx";
import { Editor } from "../simulate/scenario/editor.tsx";
import { faultIn, nodeAt, treeOf } from "../simulate/scenario/reading.ts";
import { useLastRead } from "../simulate/scenario/use-last-read.ts";
import { RowFault, Typed } from "../widgets/blank.tsx";
import { Faults } from "../widgets/faults.tsx";
import { KeptCard } from "../widgets/kept-card.tsx";
import { CardLinks, CopyLink } from "../widgets/links.tsx";
import { Ask } from "./ask.tsx";
import { SPARE_SEED } from "./calls.ts";
import { EstimateCard, EstimateLine, useEstimate } from "./estimate.tsx";
import { type HeldSystem, UNNAMED, useSystem } from "./use-system.ts";

function Starts({ go }: ViewProps): JSX.Element {
  const kept = keptItems().filter(({ kind }) => kind === "system");
  return (
    <>
      <div class="heading">
        <div>
          <h1>Build a system</h1>
          <p class="question">Say what you bet by filling in blanks, and see at once what it does.</p>
        </div>
        <OpenButton />
      </div>
      <CardLinks choices={STARTERS} />
      {kept.length > 0 && <h2>Your systems</h2>}
      <ul class="kept-list">
        {kept.map((item) => (
          <li key={item.id} class="card">
            <KeptCard item={item} go={go} />
          </li>
        ))}
      </ul>
    </>
  );
}

function Workbench({ url, go, inFront, change, undo, isSafe }: ViewProps & HeldSystem): JSX.Element {
  const { scenario: text = "" } = url;
  const tree = useMemo(() => treeOf(url), [text]);
  const { read, inStep } = useLastRead(text, tree);
  const game = read?.game ?? "craps";
  const settings = useMemo(() => (read ? (toValue(read.tree) as Settings) : {}), [read]);
  const [builder, name] = [BUILDERS[game], wordAt(settings, ["name"]) || UNNAMED];
  const [showsText, setShowsText] = useState(!inStep);
  useLayoutEffect(() => {
    if (inFront) scrollTo(0, 0);
  }, []);

  // With a seed, a link or a file gives the figures that the page shows.
  const seeded = !inStep || settingAt(settings, ["seed"]) ? settings : withAll(settings, { seed: SPARE_SEED });
  const shared = useMemo(
    (): UrlState => ({ view: "build", scenario: seeded === settings ? text : withSettings(text, seeded) }),
    [text],
  );
  const { value, error } = useEstimate(url, inFront);
  const isCurrent = value?.text === text;
  const whyEmpty = useMemo(() => (inStep ? builder.whyEmpty(settings) : undefined), [settings, inStep]);
  const faults = isCurrent && value ? value.faults : [];
  const estimate = { value, error, isCurrent, whyEmpty };
  const onChange = (own: Settings): void => change(withSettings(text, own));
  const faultAt = (path: Keys): string | undefined => {
    const fault = whyEmpty ? undefined : faultIn([nodeAt(tree, path)], faults);
    return fault && capitalised(fault);
  };

  return (
    <div class="build">
      <div class="sim-top">
        <a class="back" href={addressOf({ view: "build" })}>
          ← All systems
        </a>
        <OpenButton />
      </div>
      <h1 class="unseen">Build a system</h1>
      <div class="build-top">
        <Typed
          name="The system's name"
          value={name}
          onChange={(own) => onChange(withAll(settings, { name: own || UNNAMED }))}
        />
        <CopyLink to={shared} />
        <button type="button" onClick={() => saveFile(`${name}.yaml`, shared.scenario ?? "")}>
          Save to a file
        </button>
      </div>
      <RowFault fault={faultAt(["name"])} />
      {!isSafe && (
        <p class="caution" role="alert">
          This browser will not keep the system. Copy its link, or save it to a file.
        </p>
      )}
      {!inStep && (
        <p class="sim-apart">
          The rows cannot follow this text, which has a fault, is very long, or uses anchors or JSON's comments. Change
          it in the text, below.
        </p>
      )}
      <div inert={!inStep}>
        <builder.Rows
          key={game}
          settings={settings}
          url={shared}
          go={go}
          onChange={onChange}
          onStartAnother={(own) => {
            change(text);
            go({ view: "build", scenario: withSettings(text, own) });
          }}
          faultAt={faultAt}
          estimate={<EstimateCard {...estimate} />}
        />
      </div>
      <div class="build-bar">
        <EstimateLine {...estimate} />
        <button type="button" onClick={() => turnTo(document.querySelector(".build-ask"))}>
          Ask…
        </button>
        <button type="button" aria-disabled={!undo} onClick={undo}>
          Undo
        </button>
      </div>
      <details
        class="card build-text"
        open={showsText}
        onToggle={({ currentTarget }) => setShowsText(currentTarget.open)}
      >
        <summary>The same as text</summary>
        {showsText && (
          <Editor
            text={text}
            checked={{ text: value?.text, faults: value?.faults ?? [] }}
            onChange={(own) => change(own, "typed")}
          />
        )}
        {showsText && faults.length > 0 && <Faults error={new InputError(...faults)} keepsPositions />}
      </details>
      <Ask
        key={game}
        game={game}
        settings={seeded}
        name={name}
        kept={url.kept}
        go={go}
        whyNot={whyEmpty ?? (inStep && !value?.faults.length ? undefined : "First mend the system above.")}
        onAsk={() => change(text, "asked")}
        onChange={onChange}
      />
    </div>
  );
}

export function Build(props: ViewProps): JSX.Element {
  const held = useSystem(props);
  useChartsInFront(props.inFront);
  return props.url.scenario === undefined ? <Starts {...props} /> : <Workbench key={held.visit} {...props} {...held} />;
}
