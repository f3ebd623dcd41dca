import type { JSX } from "preact";
import { type PlayState, setsWon } from "../play/play.ts";
import { type Seating, setsIn } from "../play/seating.ts";
import { describeMoney, nameOfWinner } from "../play/words/ending.ts";
import { Lines } from "./lines.tsx";

/** The sets of a match that have been played. */
export function Standing({
  seating: { names, table },
  state,
}: {
  seating: Seating;
  state: PlayState;
}): JSX.Element | null {
  const results = setsWon(state);
  if (!state.lineUp.match || results.length === 0) return null;
  return (
    <section class="card lcr-standing">
      <h2>
        The match, after {results.length} of {setsIn(state.lineUp)} sets
      </h2>
      <table class="lcr-figures">
        <thead>
          <tr>
            <th scope="col">Winner</th>
            <th scope="col">Set</th>
            <th scope="col">Chips</th>
          </tr>
        </thead>
        <tbody>
          {results.map(({ winner, chips }, set) => (
            <tr key={set}>
              <th scope="row">{nameOfWinner(names, winner)}</th>
              <td>{set + 1}</td>
              <td>{chips}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {!state.over && <Lines lines={describeMoney(names, table, results)} />}
    </section>
  );
}
