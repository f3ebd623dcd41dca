const isShown = (element: Element): boolean => element.getClientRects().length > 0;

/**
 * When the control that has the keyboard's focus goes away, the first element marked `data-focus` takes it: in the
 * control's own fieldset if that is still there, or else anywhere in view. If there is none, `main` does.
 */
export function keepFocus(main: HTMLElement): void {
  let latest: { control: Element; group: Element | null } = { control: main, group: null };
  main.addEventListener("focusin", ({ target }) => {
    if (target instanceof Element) latest = { control: target, group: target.closest("fieldset") };
  });
  const observer = new MutationObserver(() => {
    const { control, group } = latest;
    const isFree = [document.body, control].some((own) => own === document.activeElement);
    if (!isFree || isShown(control)) return;
    const heirs = [group, main].flatMap((within) => [...(within?.querySelectorAll<HTMLElement>("[data-focus]") ?? [])]);
    (heirs.find(isShown) ?? main).focus({ preventScroll: true });
  });
  observer.observe(main, { childList: true, subtree: true, attributeFilter: ["hidden"] });
}
