import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * When the control that has the keyboard's focus goes away, the first element marked `data-focus` takes it: in the
 * control's own fieldset if that is still there, or else anywhere.
 */
export function KeepsFocus({ children }: { children: ComponentChildren }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const focused = useRef<{ control: Element; group: Element | null } | undefined>(undefined);
  useLayoutEffect(() => {
    const observer = new MutationObserver(() => {
      const { control, group } = focused.current ?? {};
      if (!control || control.isConnected || document.activeElement !== document.body) return;
      (group?.isConnected ? group : box.current)?.querySelector<HTMLElement>("[data-focus]")?.focus();
    });
    if (box.current) observer.observe(box.current, { childList: true, subtree: true });
    return () => observer.disconnect();
  }, []);
  return (
    <div
      ref={box}
      class="lcr"
      onFocusIn={({ target }) => {
        if (target instanceof Element) focused.current = { control: target, group: target.closest("fieldset") };
      }}
    >
      {children}
    </div>
  );
}
