// A die, drawn in SVG.

import type { JSX } from "preact";

/** The pips of each face, as cells of a three-by-three grid numbered row by row. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** A number is shown as pips (none for 0), and text as it is. A new `key` for each throw makes the die tumble. */
export function Die({ face, label = String(face) }: { face: number | string; label?: string }): JSX.Element {
  return (
    <svg class="die" viewBox="0 0 60 60" role="img" aria-label={label}>
      <rect x="1" y="1" width="58" height="58" rx="11" />
      {typeof face === "number" ? (
        PIPS[face].map((cell) => (
          <circle key={cell} cx={16 + 14 * (cell % 3)} cy={16 + 14 * Math.floor(cell / 3)} r="5" />
        ))
      ) : (
        <text x="30" y="42" text-anchor="middle">
          {face}
        </text>
      )}
    </svg>
  );
}
