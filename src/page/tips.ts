// Tooltips for the marks of a chart, on hover or after a tap. The text is the mark's `aria-label`.
const MARKS = "[role=graphics-symbol][aria-roledescription]:not(g)";
/** How far a tap may be from a mark, in pixels. A finger is far wider than a dot. */
const REACH = 24;

function markAt({ clientX, clientY }: PointerEvent): Element | undefined {
  return document.elementsFromPoint(clientX, clientY).find((element) => element.matches(MARKS));
}

function markNear({ clientX: x, clientY: y }: PointerEvent, chart: Element): Element | undefined {
  let nearest: Element | undefined;
  let least = REACH;
  for (const mark of chart.querySelectorAll(MARKS)) {
    const { left, right, top, bottom } = mark.getBoundingClientRect();
    const distance = Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
    if (distance <= least) [nearest, least] = [mark, distance];
  }
  return nearest;
}

function show(tip: HTMLElement, mark: Element | undefined, { clientX, clientY }: PointerEvent): void {
  tip.hidden = !mark;
  if (!mark) return;
  tip.textContent = mark.getAttribute("aria-label");
  (document.fullscreenElement ?? document.body).append(tip);
  // Above the pointer, where a finger does not hide it, and never off the screen.
  const left = Math.min(clientX - tip.offsetWidth / 2, document.documentElement.clientWidth - tip.offsetWidth - 8);
  const above = clientY - tip.offsetHeight - 16;
  Object.assign(tip.style, { left: `${Math.max(8, left)}px`, top: `${above > 0 ? above : clientY + 20}px` });
}

function chartOf({ target }: Event): Element | undefined {
  return (target instanceof Element && target.closest(".live svg.marks")) || undefined;
}

/** Call this once for a page. */
export function showTips(): void {
  const tip = Object.assign(document.createElement("div"), { id: "tip", hidden: true });
  const hide = (): void => {
    tip.hidden = true;
  };
  addEventListener("pointermove", (event) => {
    if (event.pointerType === "mouse") show(tip, chartOf(event) && markAt(event), event);
  });
  addEventListener("pointerup", (event) => {
    const chart = chartOf(event);
    show(tip, chart && (markAt(event) ?? markNear(event, chart)), event);
  });
  addEventListener("scroll", hide, { passive: true });
  addEventListener("keydown", ({ key }) => key === "Escape" && hide());
}
