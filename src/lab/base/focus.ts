// Accessibility: keyboard focus and shortcuts, scrolling into view, and announcements for screen readers.

import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";

/** Has a screen reader say the text, even if it has just said the same. */
export function announce(text: string): void {
  document
    .getElementById("announcements")
    ?.replaceChildren(Object.assign(document.createElement("p"), { textContent: text }));
}

/** Brings a section to the top of the screen, and the keyboard with it. */
export function turnTo(section: HTMLElement | null): void {
  section?.focus({ preventScroll: true });
  section?.scrollIntoView();
}

const isShown = (element: Element): boolean => element.getClientRects().length > 0;

/**
 * When the focused control disappears, moves the focus to the first visible `data-focus` element: in the control's own
 * fieldset if possible, or else anywhere in `main`. If there is none, `main` takes the focus, until an element with
 * `data-focus="first"` appears.
 */
export function keepFocus(main: HTMLElement): void {
  let latest: { control: Element; group: Element | null } = { control: main, group: null };
  main.addEventListener("focusin", ({ target }) => {
    if (target instanceof Element) latest = { control: target, group: target.closest("fieldset") };
  });
  const observer = new MutationObserver(() => {
    const { control, group } = latest;
    const isFree = [document.body, control].some((own) => own === document.activeElement);
    if (!isFree || (control !== main && isShown(control))) return;
    const marked = control === main ? "[data-focus=first]" : "[data-focus]";
    const candidates = [group, main].flatMap((within) => [...(within?.querySelectorAll<HTMLElement>(marked) ?? [])]);
    const next = candidates.find(isShown) ?? (control === main ? undefined : main);
    next?.focus({ preventScroll: true });
  });
  observer.observe(main, { childList: true, subtree: true, attributeFilter: ["hidden"] });
}

/**
 * A ref for a game's table, which may need the whole of a small screen. The table is scrolled into sight when its view
 * comes to the front and when `trigger` changes, unless the user is choosing a game in the heading.
 */
export function useInSight(inFront: boolean, trigger?: unknown): RefObject<HTMLDivElement | null> {
  const table = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (inFront && !document.activeElement?.matches(".heading select"))
      table.current?.scrollIntoView({ block: "nearest" });
  }, [inFront, trigger]);
  return table;
}

/** Whether the element handles the key itself, so that no shortcut should fire. */
function handlesKey(target: EventTarget | null, key: string): boolean {
  if (!(target instanceof Element)) return false;
  if (
    target.closest(
      "input:not([type=range], [type=checkbox], [type=radio]), select, textarea, [contenteditable], dialog",
    )
  )
    return true;
  if (target.closest("input")) return key.length > 1 || key === " ";
  return (key === " " || key === "Enter") && target.closest("button, a, summary, [role=button]") !== null;
}

/** Shortcuts, by `KeyboardEvent.key` with letters in lower case. They work while `active`. */
export function useKeys(active: boolean, keys: Record<string, (() => void) | undefined>): void {
  const latest = useRef(keys);
  latest.current = keys;
  useLayoutEffect(() => {
    if (!active) return undefined;
    const onKey = (event: KeyboardEvent): void => {
      const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
      const act = Object.hasOwn(latest.current, key) ? latest.current[key] : undefined;
      if (
        !act ||
        event.defaultPrevented ||
        event.ctrlKey ||
        event.metaKey ||
        event.altKey ||
        handlesKey(event.target, key)
      )
        return;
      event.preventDefault();
      act();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [active]);
}
