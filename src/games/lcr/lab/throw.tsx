// The turn shown, in dice and in words.
import type { JSX } from "preact";
import { Die } from "../../../lab/widgets/die.tsx";
import type { Seating } from "../play/seating.ts";
import { describeOpening } from "../play/words/setup.ts";
import {
  describeBriefly,
  describeChoice,
  describeDice,
  describeLastRoll,
  describeNext,
  describeOpenDice,
} from "../play/words/turn.ts";
import { describeHouseRules } from "../report/setting.ts";
import { type Moment, turnShown } from "./circle.tsx";
import { Lines } from "./lines.tsx";

/** Who threw, and then a line for each die. None before the first turn shown. */
export function tellThrow({ names, table }: Seating, moment: Moment): string[] {
  const turn = turnShown(moment);
  if (!turn) return [];
  const dice = moment.wild ? describeOpenDice(names, moment.wild) : describeDice(names, turn);
  return [describeChoice(names, table, turn), ...dice];
}

export function Throw({ seating, moment }: { seating: Seating; moment: Moment }): JSX.Element {
  const { position, wild } = moment;
  const turn = turnShown(moment);

  const [choice, ...dice] = tellThrow(seating, moment);
  return (
    <section class="card lcr-throw" aria-label="The turn">
      {turn && <h2>{choice}</h2>}
      {!turn && position.turns === 0 && <Lines lines={describeOpening(seating, position.state.mover)} />}
      {!turn && position.turns > 0 && (
        <Lines lines={[describeNext(seating.names, position.state), ...describeHouseRules(seating.table)]} />
      )}
      {turn && dice.length > 0 && (
        <ul key={turn.after.turns} class="lcr-dice">
          {turn.effects.map(({ face }, die) => (
            <li key={die}>
              <span aria-hidden="true">
                <Die face={face === "." ? 1 : face} />
              </span>
              {dice[die]}
            </li>
          ))}
        </ul>
      )}
      {!wild && <Lines class="lcr-notice" lines={describeLastRoll(seating.names, position.state)} />}
    </section>
  );
}

/** The throws before the one shown, the latest first. */
export function Earlier({ seating, moment }: { seating: Seating; moment: Moment }): JSX.Element | null {
  const earlier = moment.recent.filter((turn) => turn !== turnShown(moment) && turn.dice.length > 0);
  if (earlier.length === 0) return null;
  return (
    <section class="card lcr-earlier">
      <h2>Earlier throws</h2>
      <Lines class="note" lines={earlier.map((turn) => describeBriefly(seating.names, turn)).reverse()} />
    </section>
  );
}
