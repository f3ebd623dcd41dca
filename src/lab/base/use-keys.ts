import { useLayoutEffect, useRef } from "preact/hooks";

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
