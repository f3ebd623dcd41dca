import type { JSX } from "preact";
import { sum } from "../../../../lib/base/lists.ts";
import { money } from "../../../../lib/base/numbers.ts";
import { capitalised } from "../../../../lib/base/words.ts";
import { betsOf } from "../../strategy/plan.ts";
import { useScene } from "./scene.ts";
import { Spot } from "./spot.tsx";

/** The rarer bets, by how their names start. Each start has a row. */
const FOLDS: Record<string, RegExp[]> = {
  "Bonus bets": [/^(fire|small|tall|all)$/, /^repeater/],
  "Hop and horn-high bets": [/^hop/, /^horn-high/],
  "Put and place-to-lose bets": [/^put/, /^odds put/, /^place-to-lose/],
};

const labelOf = (bet: string): string =>
  capitalised(bet.replace("place-to-lose", "to lose").replace("odds put", "odds"));

export function Folds(): JSX.Element {
  const { layout, table, hands } = useScene();
  const names = layout.spots.map(({ name }) => name);
  const own = betsOf(layout.plan.strategy);
  return (
    <>
      {Object.entries(FOLDS).map(([title, starts]) => {
        const rows = starts.map((start) => names.filter((name) => start.test(name)));
        const isPlayed = rows.flat().some((bet) => own.includes(bet));
        const staked = sum(rows.flat().map((bet) => table.stakes[layout.indexOf(bet)]));
        if (!hands && !isPlayed) return null;
        return (
          <details key={title} class="craps-fold" open={isPlayed}>
            <summary>
              <span>{title}</span>
              {staked > 0 && ` · ${money(staked)} up`}
            </summary>
            {rows.map((row) => (
              <div key={row[0]} class={row.length > 4 ? "craps-row" : "craps-row craps-few"}>
                {row.map((bet) => (
                  <Spot key={bet} bet={bet} label={labelOf(bet)} />
                ))}
              </div>
            ))}
          </details>
        );
      })}
    </>
  );
}
