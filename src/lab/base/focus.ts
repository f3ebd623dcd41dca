// Keeping the player's attention: the keyboard's focus and shortcuts, what is in sight, and what a screen reader says.

import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";

/** Has a screen reader say it, even if it said the same just before. */
export function announce(text: string): void {
  document
    .getElementById("announcements")
    ?.replaceChildren(Object.assign(document.createElement("p"), { textContent: text }));
}

const isShown = (element: Element): boolean => element.getClientRects().length > 0;

/**
 * When the control that has the keyboard's focus goes away, the first element marked `data-focus` takes it: in the
 * control's own fieldset if that is still there, or else anywhere in view. If there is none, `main` does,
 * until one that is marked `first` appears.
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
    const heirs = [group, main].flatMap((within) => [...(within?.querySelectorAll<HTMLElement>(marked) ?? [])]);
    const heir = heirs.find(isShown) ?? (control === main ? undefined : main);
    heir?.focus({ preventScroll: true });
  });
  observer.observe(main, { childList: true, subtree: true, attributeFilter: ["hidden"] });
}

/**
 * For a table, with its dice and its controls, which may need the whole of a small screen: scrolls it into sight when its
 * view comes to the front, and when `occasion` changes. Someone who is choosing a game in the heading is left there.
 */
export function useInSight(inFront: boolean, context?: unknown): RefObject<HTMLDivElement | null> {
  const table = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (inFront && !document.activeElement?.matches(".heading select"))
      table.current?.scrollIntoView({ block: "nearest" });
  }, [inFront, context]);
  return table;
}

/** Whether the element has a use of its own for the key. */
function takes(target: EventTarget | null, key: string): boolean {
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
      if (!act || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || takes(event.target, key))
        return;
      event.preventDefault();
      act();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [active]);
}
