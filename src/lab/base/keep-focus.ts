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
