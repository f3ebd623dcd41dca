import type { JSX } from "preact";
import { OFF, pointsAt } from "../../../../core/games/craps/rules.ts";
import { isInUse, useScene } from "./scene.ts";
import { Spot } from "./spot.tsx";

/** As on a real layout, where they would read alike from across the table. The puck leaves no room for that. */
const SPELT: Record<number, string> = { 6: "Six", 9: "Nine" };

/** A come or don't come bet on its number, and the odds behind it. */
function Travelled({ bet, label }: { bet: string; label: string }): JSX.Element {
  const scene = useScene();
  return (
    <div class="craps-travelled">
      {isInUse(scene, bet) && (
        <>
          <Spot bet={bet} label={label} />
          <Spot bet={`odds ${bet}`} label="Odds" />
        </>
      )}
    </div>
  );
}

export function Numbers(): JSX.Element {
  const scene = useScene();
  const { layout, table, hands } = scene;
  const numbers = pointsAt(layout.plan.table.crapless);
  // A replay keeps the room throughout, so that its felt lies still.
  const isShown = (bet: string): boolean =>
    hands
      ? numbers.some((number) => isInUse(scene, `${bet} ${number}`))
      : layout.plan.strategy.rules.some((rule) => rule.bet === bet);
  return (
    <div class={numbers.length > 6 ? "craps-numbers craps-ten" : "craps-numbers"}>
      {numbers.map((number) => (
        <div key={number} class="craps-box">
          <Spot bet={`lay ${number}`} label="Lay" />
          {isShown("dont-come") && <Travelled bet={`dont-come ${number}`} label="Don't" />}
          <div class="craps-number">
            <span aria-hidden="true">{(table.point !== number && SPELT[number]) || number}</span>
            {table.point === number && (
              <span class="craps-puck craps-on" role="img" aria-label={`The puck is on ${number}`}>
                ON
              </span>
            )}
          </div>
          {isShown("come") && <Travelled bet={`come ${number}`} label="Come" />}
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
