// The number boxes of the layout, with their bets and the puck.

import { Fragment, type JSX } from "preact";
import { betOf } from "../../rules/bet-names.ts";
import { OFF, pointsAt } from "../../rules/pass-line.ts";
import { isInUse, Spot, useScene } from "./spot.tsx";

/** Spelt out as on a real layout, where 6 and 9 look alike upside down. A box with the puck fits only a digit. */
const SPELT: Record<number, string> = { 6: "Six", 9: "Nine" };

/** The come and don't come bets that have moved to a number, and their odds. Their space is reserved while empty. */
function Travelled({ number }: { number: number }): JSX.Element {
  const scene = useScene();
  const bets = Object.entries({ [`dont-come ${number}`]: "Don't", [`come ${number}`]: "Come" });
  return (
    <div class="craps-travelled">
      {bets
        .filter(([bet]) => isInUse(scene, bet))
        .map(([bet, label]) => (
          <Fragment key={bet}>
            <Spot bet={bet} label={label} />
            <Spot bet={`odds ${bet}`} label="Odds" />
          </Fragment>
        ))}
    </div>
  );
}

export function Numbers(): JSX.Element {
  const { layout, table, actions } = useScene();
  const numbers = pointsAt(layout.plan.table.crapless);
  const mayTravel =
    actions !== undefined || layout.plan.strategy.rules.some(({ bet }) => ["come", "dont-come"].includes(betOf(bet)));
  return (
    <div class={numbers.length > 6 ? "craps-numbers craps-ten" : "craps-numbers"}>
      {numbers.map((number) => (
        <div key={number} class="craps-box">
          <Spot bet={`lay ${number}`} label="Lay" />
          <div class="craps-number">
            <span aria-hidden="true">{(table.point !== number && SPELT[number]) || number}</span>
            {table.point === number && (
              <span class="craps-puck craps-on" role="img" aria-label={`The puck is on ${number}`}>
                ON
              </span>
            )}
          </div>
          {mayTravel && <Travelled number={number} />}
          <Spot bet={`place ${number}`} label="Place" />
          <Spot bet={`buy ${number}`} label="Buy" />
        </div>
      ))}
    </div>
  );
}

/** Where the puck rests while there is no point. */
export function PuckRest(): JSX.Element {
  return (
    <div class="craps-rest">
      {useScene().table.point === OFF && (
        <span class="craps-puck" role="img" aria-label="The puck is off">
          OFF
        </span>
      )}
    </div>
  );
}
