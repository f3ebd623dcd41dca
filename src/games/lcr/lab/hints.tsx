// Everyone's chance to win, after each move that the mover could make.

import type { JSX } from "preact";
import { type Ask, useAnswer } from "../../../lab/base/workers.ts";
import { Faults, Waiting } from "../../../lab/widgets/faults.tsx";
import { percent } from "../../../lib/base/numbers.ts";
import { printable } from "../../../lib/base/words.ts";
import { withNobody } from "../play/chances.ts";
import { type Fork, startOf } from "../play/moves.ts";
import type { Seating } from "../play/seating.ts";
import {
  chancesHeading,
  describeAssumption,
  describeBestMove,
  describeNoChances,
  labelOf,
} from "../play/words/chances.ts";
import type { Hint, LcrCalls } from "./calls.ts";
import { Lines } from "./lines.tsx";

function ChancesTable({ seating: { names, table }, hint }: { seating: Seating; hint: Hint }): JSX.Element {
  const { fork, prospects, playingBest, strategies } = hint;
  if ("why" in prospects) return <p>{describeNoChances(prospects)}</p>;
  const columns = prospects.map(({ wins }) => withNobody(table, wins));
  const showsStrategies = table.reverse && !("victims" in fork);
  const heading = chancesHeading(names, table, fork);
  return (
    <>
      <Lines class="lcr-verdict" lines={describeBestMove(names, table, fork, prospects)} />
      <p class="note">{heading}</p>
      <div class="lcr-scroll" role="group" aria-label={heading} tabIndex={0}>
        <table class="lcr-figures">
          <thead>
            <tr>
              <th scope="col">Player</th>
              {prospects.map(({ move }, column) => (
                <th key={column} scope="col">
                  {labelOf(table, move, names)}
                </th>
              ))}
              {showsStrategies && <th scope="col">Reverses later</th>}
            </tr>
          </thead>
          <tbody>
            {columns[0].map((_, seat) => (
              <tr key={seat} class={seat === startOf(fork).state.mover ? "lcr-mover" : undefined}>
                <th scope="row">{seat < names.length ? names[seat] : "(nobody)"}</th>
                {columns.map((wins, column) => (
                  <td key={column}>{percent(wins[seat])}</td>
                ))}
                {showsStrategies && <td>{printable(strategies[seat] ?? "")}</td>}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <Lines class="note" lines={describeAssumption(names, playingBest)} />
    </>
  );
}

/** `ask` must call a worker on which `openForecaster` has run. */
export function Hints({ seating, fork, ask }: { seating: Seating; fork: Fork; ask: Ask<LcrCalls> }): JSX.Element {
  const { value: hint, error, isStale } = useAnswer(fork, () => ask((calls) => calls.hint(fork)));
  if (error) return <Faults error={error} />;
  if (!hint) return <Waiting>Working out the chances…</Waiting>;
  return (
    <div class="lcr-hints" aria-busy={isStale}>
      <p class="lcr-busy">Working out the chances…</p>
      <div>
        <ChancesTable seating={seating} hint={hint} />
      </div>
    </div>
  );
}
