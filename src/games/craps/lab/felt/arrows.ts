// The felt is one stop for the Tab key. The arrow keys go from spot to spot, as they lie.

import type { TargetedKeyboardEvent } from "preact";

const DIRECTIONS = new Map([
  ["ArrowLeft", [-1, 0]],
  ["ArrowRight", [1, 0]],
  ["ArrowUp", [0, -1]],
  ["ArrowDown", [0, 1]],
]);

/** How far `to` lies that way, with a step aside counting for more. Infinity if it does not lie that way. */
function distance(from: DOMRect, to: DOMRect, [x, y]: number[]): number {
  const gaps = {
    left: from.left - to.right,
    right: to.left - from.right,
    up: from.top - to.bottom,
    down: to.top - from.bottom,
  };
  const ahead = x < 0 ? gaps.left : x > 0 ? gaps.right : y < 0 ? gaps.up : gaps.down;
  const aside = x === 0 ? Math.max(gaps.left, gaps.right) : Math.max(gaps.up, gaps.down);
  const offLine = Math.abs(x === 0 ? to.left - from.left : to.top - from.top);
  return ahead < -1 ? Infinity : ahead + (aside < -1 ? 0 : 1000 + aside) + offLine / 100;
}

export function followArrow(event: TargetedKeyboardEvent<HTMLElement>): void {
  const direction = DIRECTIONS.get(event.key);
  if (!direction || event.altKey || event.metaKey || !(event.target instanceof Element)) return;
  event.preventDefault();
  const from = event.target.getBoundingClientRect();
  const [nearest] = [...event.currentTarget.querySelectorAll<HTMLElement>("button, summary")]
    .filter((own) => own.localName === "summary" || !own.closest("details:not([open])"))
    .map((own) => ({ own, far: distance(from, own.getBoundingClientRect(), direction) }))
    .filter(({ far }) => far < Infinity)
    .sort((a, b) => a.far - b.far);
  nearest?.own.focus();
}
