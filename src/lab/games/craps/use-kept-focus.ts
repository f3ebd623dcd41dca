import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** For the control that takes the keyboard's focus if, after a change, nothing has it. */
export function useKeptFocus(active: boolean, change: unknown): RefObject<HTMLButtonElement | null> {
  const control = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (active && document.activeElement === document.body) control.current?.focus({ preventScroll: true });
  }, [change]);
  return control;
}
