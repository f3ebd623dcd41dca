import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { enlivenTables } from "../../../page/tables.ts";
import type { Html } from "../../../report/page/html.ts";

const FOCUSABLE = "[tabindex], button, summary";

/** A part of the report. When it is replaced, its table stays as it was sorted and scrolled, and keeps the focus. */
export function Markup({ html: { markup } }: { html: Html }): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const root = holder.current as HTMLDivElement;
    const all = (selector: string): HTMLElement[] => [...root.querySelectorAll<HTMLElement>(selector)];
    const focused = all(FOCUSABLE).findIndex((own) => own === document.activeElement);
    const { scrollLeft = 0, scrollTop = 0 } = all(".scroll").at(0) ?? {};
    const sorted = root.querySelector<HTMLTableCellElement>(".overview [aria-sort]");

    root.innerHTML = markup;
    const letGo = enlivenTables(root);
    if (sorted) {
      const button = all(".overview thead button").at(sorted.cellIndex);
      button?.click();
      if (sorted.getAttribute("aria-sort") === "descending") button?.click();
    }
    all(".scroll")[0]?.scrollTo(scrollLeft, scrollTop);
    all(FOCUSABLE)[focused]?.focus({ preventScroll: true });
    return letGo;
  }, [markup]);
  return <div ref={holder} />;
}
