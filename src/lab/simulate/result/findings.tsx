// Shows a result, laid out as in report.html.

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { grouped } from "../../../lib/base/numbers.ts";
import { enhanceTables } from "../../../page/tables.ts";
import type { Html } from "../../../report/page/html.ts";
import { HEADINGS } from "../../../report/page/page.ts";
import type { Go } from "../../base/view.ts";
import type { Answer } from "../use-run.ts";
import { Figure } from "./figure.tsx";
import { Onward } from "./onward.tsx";
import { Saving } from "./saving.tsx";

const FOCUSABLE = "[tabindex], button, summary";

/** A part of the report's HTML. When it is replaced, its table keeps its sort order, scroll position and focus. */
function Markup({ html: { markup } }: { html: Html }): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const root = holder.current as HTMLDivElement;
    const all = (selector: string): HTMLElement[] => [...root.querySelectorAll<HTMLElement>(selector)];
    const focused = all(FOCUSABLE).findIndex((own) => own === document.activeElement);
    const { scrollLeft = 0, scrollTop = 0 } = all(".scroll").at(0) ?? {};
    const sorted = root.querySelector<HTMLTableCellElement>(".overview [aria-sort]");

    root.innerHTML = markup;
    const cleanUp = enhanceTables(root);
    if (sorted) {
      const button = all(".overview thead button").at(sorted.cellIndex);
      button?.click();
      if (sorted.getAttribute("aria-sort") === "descending") button?.click();
    }
    all(".scroll")[0]?.scrollTo(scrollLeft, scrollTop);
    all(FOCUSABLE)[focused]?.focus({ preventScroll: true });
    return cleanUp;
  }, [markup]);
  return <div ref={holder} />;
}

function MoreCharts({ labRun, shown }: Answer): JSX.Element {
  const [label, setLabel] = useState("");
  const [picked, setPicked] = useState<{ of: unknown; variant: number; names: string[] }>();
  // The variant is remembered by its label, so that the choice survives a run with different variants.
  const variant = shown.variants.length > 1 ? shown.variants.findIndex((own) => own.label === label) : -1;
  useEffect(() => {
    if (variant >= 0) void labRun.calls.chartNames(variant).then((names) => setPicked({ of: shown, variant, names }));
  }, [shown, variant]);
  const each =
    variant >= 0 && picked ? { ...picked, variant, of: picked } : { names: shown.each, variant: undefined, of: shown };
  return (
    <section>
      <h2>{HEADINGS.charts}</h2>
      {shown.across.map((name) => (
        <Figure key={name} labRun={labRun} name={name} of={shown} />
      ))}
      {shown.variants.length > 1 && (
        <p class="picker">
          <label for="chart-variant">Variant to chart</label>
          <select
            id="chart-variant"
            value={variant < 0 ? "" : label}
            onChange={({ currentTarget }) => setLabel(currentTarget.value)}
          >
            <option value="">All {grouped(shown.variants.length)} variants</option>
            {shown.variants.map((own) => (
              <option key={own.label} value={own.label}>
                {own.label}
              </option>
            ))}
          </select>
        </p>
      )}
      <div>
        {each.names.map((name) => (
          <Figure key={name} labRun={labRun} name={name} variant={each.variant} of={each.of} />
        ))}
      </div>
    </section>
  );
}

/** `isUnderQuestion` is for a page that has a title of its own. The question is then the only heading. */
export function Findings({
  labRun,
  shown,
  go,
  isUnderQuestion,
}: Answer & { go: Go; isUnderQuestion?: boolean }): JSX.Element {
  const { ending } = shown;
  return (
    <div class={ending ? "sim-findings" : "sim-findings sim-interim"}>
      <p class="kicker">
        <bdi>{shown.name}</bdi>
        {!ending && <span class="sim-so-far">So far</span>}
      </p>
      {isUnderQuestion ? <h2 class="asked">{shown.description}</h2> : <h1>{shown.title}</h1>}
      {!isUnderQuestion && shown.description && (
        <p class="question" dir="auto">
          {shown.description}
        </p>
      )}
      <Markup html={shown.answer} />
      {shown.lead && <Figure key={shown.lead} labRun={labRun} name={shown.lead} of={shown} />}
      <Markup html={shown.remarks} />
      {ending && (
        <div class="sim-next">
          {shown.variants.length > 0 && <Onward key={labRun.spareSeed} labRun={labRun} shown={shown} go={go} />}
          <Saving labRun={labRun} files={ending.files} />
        </div>
      )}
      <MoreCharts labRun={labRun} shown={shown} />
      {ending &&
        (["figures", "method"] as const).map((part) => (
          <section key={part}>
            <h2>{HEADINGS[part]}</h2>
            <Markup html={ending[part]} />
          </section>
        ))}
    </div>
  );
}
